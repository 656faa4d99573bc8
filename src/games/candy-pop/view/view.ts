/** Draws one run of Candy Pop, and reacts to its events. */
import { TICKS_PER_SECOND, type Point } from '../../../core/math.js';
import { prizeNamed } from '../../../core/prizes.js';
import { cornerOf } from '../../../stage/board.js';
import { drawCursor } from '../../../stage/candy/cursor.js';
import { createPrizeBadge } from '../../../stage/candy/prize-badge.js';
import { createStage, type CandyHost } from '../../../stage/candy/stage.js';
import { distance } from '../../../stage/distance.js';
import { easeOut, overshoot } from '../../../stage/ease.js';
import { createEffects } from '../../../stage/effects.js';
import { inflate, posed, roundedRect, stroke, type Context } from '../../../stage/paint.js';
import { createSprite, type Sprite } from '../../../stage/sprite.js';
import type { Field, View } from '../../../stage/view.js';
import { floorOf, paintScenery, paintTray, rimOf } from '../art/scenery.js';
import { medalArt } from '../art/medal.js';
import { colorsOf } from '../art/palette.js';
import { SWEETS } from '../art/pieces.js';
import { drawCross, outlineOf, paintGrid } from '../art/plain.js';
import {
  groupOf,
  type Candy,
  type Clearing,
  type Power,
  type ViewEvent,
  type PopWorld,
} from '../rules/state.js';
import { createBoosterPainter, previewsOf } from './boosters.js';
import { bestMove, ratingOf } from './moves.js';
import { CELL, createPieces, type CandyPiece } from './pieces.js';
import { createPopping } from './popping.js';

export interface PopView extends View<ViewEvent> {
  /** The keyboard's cell, which the rules know nothing of. */
  cursor?: { column: number; row: number };
  /** The candy that the player sees at a point, wherever the rules already have it. */
  candyAt(point: Point): Candy | undefined;
}

const SIZE = 0.88 * CELL;
/** In the plain look a missed piece is crossed out. */
const CROSS_SECONDS = 0.36;
/** Reaches a cell's corners, and no further into the gap that a pop has left. */
const TAP_REACH = 0.72 * CELL;
/** Text that rose from any higher would pass under the HUD. */
const HIGHEST_TEXT = 2 * CELL;
/** Small, since its label covers the pieces. */
const PLAIN_TEXT_SIZE = 0.55;
/** A player who has popped nothing by this tick is shown a group. */
const HINT_TICK = 3 * TICKS_PER_SECOND;

export const field = ({ state }: PopWorld): Field => ({
  width: state.columns * CELL,
  height: state.rows * CELL,
  margin: 15,
  marginTop: 30,
});

export function createView(world: PopWorld, host: CandyHost): PopView {
  const { state, settings } = world;
  const { surface, palette } = host;
  const { isPlain } = palette;
  const colors = colorsOf(palette);
  const { width, height } = field(world);
  const tray = { x: 0, y: 0, width, height };
  const stage = createStage(host, {
    candies: SWEETS,
    size: SIZE,
    finish: 'standard',
    window: isPlain ? tray : inflate(tray, 2),
  });
  const effects = createEffects(host, CELL);
  const pieces = createPieces(state, host);
  const boosters = createBoosterPainter(host, stage);
  const popping = createPopping(host, stage, effects, pieces, boosters);
  const drawPrize = createPrizeBadge(host, SIZE);
  const medals: Record<string, Sprite> = {};
  const medalAt = isPlain ? { x: width - 11, y: -17 } : { x: width - 24, y: -17 };
  /** Made again after each pop. */
  let previews: Map<Candy, Power | undefined> | undefined;
  let medalAge = 1;
  let alarm = 0;
  let hasWarned = false;
  let hint: Candy[] | undefined;

  const float = ({ x, y }: Point, text: string, color: string, size: number, role?: 'danger'): void =>
    effects.float({ x, y: Math.max(y, HIGHEST_TEXT) }, text, color, isPlain ? PLAIN_TEXT_SIZE : size, role);

  /** The group under the cursor, or the largest for a player who has yet to begin. */
  function highlightedGroup(cursor: PopView['cursor']): Candy[] {
    const { candies, columns } = state;
    if (cursor) return groupOf(state, candies[cursor.row * columns + cursor.column]!);
    if (world.score || world.tick < HINT_TICK) return [];
    return (hint ??= bestMove(state));
  }

  function pop(clearing: Clearing, points: number): void {
    const { candies, blasts, earned, multiplier } = clearing;
    const extra = Math.min(8, candies.length - settings.minGroupSize);
    hint = [];
    previews = undefined;
    const tapped = pieces.of(candies[0]!);
    const size = 0.7 + extra / 20 + ratingOf(clearing) / 10;
    if (multiplier > 1) float(tapped, `×${host.number(multiplier)}`, colors.points, size);
    popping.add(clearing, () => {
      if (points)
        float(tapped, `+${host.number(points)}`, extra > 1 ? colors.largePoints : colors.points, size);
    });
    if (blasts) return host.sound('fuse');
    if (earned) host.sound('earned');
    host.sound('pop', 2 ** (extra / 6) * (0.985 + 0.03 * Math.random()));
    host.vibrate(50);
  }

  function miss(piece: CandyPiece, lostTicks: number): void {
    piece.missedAge = 0;
    if (!isPlain) effects.ring(piece, colors.danger, 0.7);
    if (lostTicks) {
      const lost = lostTicks / TICKS_PER_SECOND;
      const seconds = host.text('secondsLost', lost).replace('{n}', host.number(lost));
      float(piece, seconds, colors.lostTime, 0.6, 'danger');
    }
    host.sound('miss');
  }

  /** The rim pulses as the clock runs out. In the plain look a second rule appears. */
  function drawAlarm(context: Context): void {
    const rim = isPlain ? roundedRect(inflate(tray, 5), cornerOf(host, 8) * 1.6) : rimOf(tray);
    posed(context, { opacity: alarm }, () => stroke(context, rim, colors.danger, isPlain ? 2 : 13));
  }

  function drawMedal(context: Context, badge: NonNullable<typeof state.badge>): void {
    const entrance = isPlain ? easeOut(medalAge * 4) : overshoot(medalAge * 2);
    medals[badge] ??= createSprite(medalArt(badge, palette), isPlain ? 0.6 * CELL : CELL, surface.scale);
    medals[badge](context, { ...medalAt, scaleX: host.reducedMotion ? 1 : entrance });
  }

  const view: PopView = {
    get renderer() {
      return stage.renderer;
    },
    candyAt(point): Candy | undefined {
      const { x, y } = point;
      if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
      const away = (piece: Point): number => distance(piece, point);
      // A second tap on a bursting candy is no miss.
      let nearest = Math.min(TAP_REACH, ...popping.advance(0).map(away));
      let seen: Candy | undefined;
      for (const candy of state.candies)
        if (away(pieces.of(candy)) < nearest) nearest = away(pieces.of((seen = candy)));
      return seen;
    },
    paintBackdrop: (context) => paintScenery(context, surface.bounds, tray),
    paintBoard: (context) =>
      palette.isPlain
        ? paintGrid(context, host, palette, tray, CELL)
        : paintTray(context, palette, tray, CELL),
    boardShape: isPlain ? undefined : floorOf(tray),
    onEvent(event): void {
      if (event.name === 'pop') pop(event, event.points);
      if (event.name === 'miss') miss(pieces.of(event.candy), event.lostTicks);
      if (event.name === 'shuffle') {
        pieces.shuffle();
        host.banner(host.text('shuffled'));
        host.sound('shuffle');
      }
      if (event.name === 'badge') {
        medalAge = 0;
        effects.burst(medalAt, { colors: colors.sparks, shape: 'spark', size: 0.3 });
        host.banner(host.text(event.badge));
        host.sound('badge', 1);
      }
      if (event.name === 'tick') {
        // The clock may dip under ten seconds again and again, and the rim must not flash with it.
        if (alarm < 0.3) alarm = 0.85;
        if (!hasWarned) host.banner(host.text('hurry'));
        hasWarned = true;
        host.sound('tick', event.seconds > 3 ? 1 : 1.25);
      }
    },
    draw(context, frame): void {
      const { time, delta } = frame;
      const { badge, candies } = state;
      const cursor = world.reason ? undefined : view.cursor;
      const group = highlightedGroup(cursor);
      const bursting = popping.advance(delta);
      medalAge += delta;
      alarm = Math.max(0, alarm - 1.3 * delta);
      if (alarm) drawAlarm(context);
      const selected = group.length < settings.minGroupSize && !group[0]?.power ? [] : group;
      const standing = pieces.pose(frame, selected);
      const all = [...standing, ...bursting];
      const above = stage.draw(
        context,
        all.filter(({ power }) => !power),
        frame,
      );
      if (settings.boosters)
        for (const [candy, power] of (previews ??= previewsOf(state)))
          if (power && pieces.of(candy).y > 0) boosters.drawPreview(above, power, pieces.of(candy));
      popping.drawBlasts(above);
      for (const piece of all) if (piece.power) boosters.draw(above, piece.power, piece);
      if (palette.isPlain) {
        stroke(above, outlineOf(selected, CELL), palette.tones[0]!, 2.5);
        for (const piece of standing) if (piece.missedAge < CROSS_SECONDS) drawCross(above, palette, piece);
      }
      if (badge) drawMedal(above, badge);
      for (const candy of candies)
        if (candy.prize && pieces.of(candy).y > 0)
          drawPrize(above, prizeNamed(world, candy.prize), pieces.of(candy), time);
      if (cursor) {
        const square = { x: cursor.column * CELL, y: cursor.row * CELL, width: CELL, height: CELL };
        drawCursor(above, roundedRect(square, isPlain ? cornerOf(host, 8) : 10), palette, colors.cursor);
      }
      effects.draw(above, delta);
    },
  };
  return view;
}
