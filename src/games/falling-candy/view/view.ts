/** Draws one run of Falling Candy, and reacts to its events. */
import type { Point } from '../../../core/math.js';
import { prizeNamed } from '../../../core/prizes.js';
import { createPrizeBadge } from '../../../stage/candy/prize-badge.js';
import { createStage } from '../../../stage/candy/stage.js';
import { createEffects, type Burst } from '../../../stage/effects.js';
import { inflate, stroke } from '../../../stage/paint.js';
import { createSprite } from '../../../stage/sprite.js';
import type { Field, View } from '../../../stage/view.js';
import { paintCase } from '../art/case.js';
import { COMBO_POINTS, DUST, POINTS, SPARKS } from '../art/palette.js';
import { dustAt, dustArt, paintScenery } from '../art/scenery.js';
import { CANDIES, CELL } from '../art/pieces.js';
import { freeRow } from '../rules/pair.js';
import { entryColumn } from '../rules/settings.js';
import type { Candy, ViewEvent, FallingWorld } from '../rules/state.js';
import { drawBoosters } from './boosters.js';
import { praise } from './feedback.js';
import { createGuides } from './guides.js';
import { createPreviewPile } from './preview-pile.js';
import { centreOf, createPieces, sweptTo } from './pieces.js';
import type { FallingHost } from './settings.js';
import { createWitch, HEADROOM } from './witch.js';

const SIZE = CELL * 0.92;
/** The player is warned when the entry's column has no more free rows than this. */
const DANGER_ROWS = 4;

export const field = ({ settings }: FallingWorld): Field => ({
  width: settings.horizontalGridSize * CELL,
  height: settings.verticalGridSize * CELL,
  margin: 18,
  marginTop: HEADROOM,
});

export function createView(world: FallingWorld, host: FallingHost): View<ViewEvent> {
  const { state, settings } = world;
  const { surface, palette } = host;
  const { isPlain } = palette;
  const { width, height } = field(world);
  const glass = { x: 0, y: 0, width, height };
  const window = inflate({ ...glass, y: -HEADROOM, height: height + HEADROOM }, CELL / 2);
  const entry = entryColumn(settings);
  const previewCentre = { x: (entry + 0.5) * CELL, y: -108 };
  const stage = createStage(host, { candies: CANDIES, size: SIZE, finish: 'clearcoat', window });
  const effects = createEffects(host, CELL * 0.7);
  const witch = createWitch(host, previewCentre);
  const previewPile = createPreviewPile(world);
  const drawBadge = createPrizeBadge(host, SIZE);
  const dust = DUST.map((color) => createSprite(dustArt(color), 44, surface.scale));
  const sparkle = (at: Point, count: number, reach: number, more?: Partial<Burst>): void => {
    if (!isPlain) effects.burst(at, { colors: SPARKS, shape: 'spark', count, reach, size: 0.26, ...more });
  };
  const pieces = createPieces(world, host, previewCentre, (piece) => {
    const colors = stage.colorsOf(piece.kind);
    effects.burst(piece, { colors, count: 7, reach: 2, size: 0.2, fall: 1.4 });
    if (!isPlain) effects.ring(piece, colors[1]!, 1.1);
    sparkle(piece, 3, 1.6);
  });
  const guides = createGuides(world, host, stage);

  function land(candies: Candy[], dropped: number): void {
    for (const candy of candies) if (candy.row === candy.fromRow) pieces.of(candy).sinceBump = 0;
    // The trail's colour suits only the witch's own glass.
    if (dropped && !host.reducedMotion && !palette.board) {
      const places = candies.map(({ column, fromRow }) => centreOf({ column, row: fromRow }));
      guides.streak(places);
      for (const at of places) sparkle(at, 5, 1.5);
    }
    host.sound('land');
    host.vibrate(50);
  }

  function clear(candies: Candy[], combo: number, points: number): void {
    const at = centreOf(candies[candies.length >> 1]!);
    effects.float(
      at,
      `+${host.number(points)}`,
      combo > 1 ? COMBO_POINTS : POINTS,
      Math.min(1.5, 0.8 + combo / 6),
    );
    const rating = praise(world);
    if (rating) sparkle(at, 12 * rating, 2 + rating);
    for (const { booster } of state.fired) host.sound(booster === 'color-clear' ? 'color' : 'striped');
    if (combo > 1) host.banner(`${host.text('combo')} ×${host.number(combo)}`);
    // Each step of a combo chimes a whole tone higher.
    host.sound('clear', combo > 1 ? 2 ** (Math.min(combo - 1, 6) / 6) : undefined);
    host.vibrate(100);
    witch.cheer();
  }

  return {
    get renderer(): View['renderer'] {
      return stage.renderer;
    },
    paintBackdrop: (context) => paintScenery(context, surface.bounds, glass),
    paintBoard: (context) => paintCase(context, host, glass, previewCentre.x),
    onEvent(event): void {
      if (event.name === 'move') host.sound('move');
      if (event.name === 'rotate') host.sound('turn');
      if (event.name === 'land') land(event.candies, event.dropped);
      if (event.name === 'clear') clear(event.candies, event.combo, event.points);
      if (event.name === 'level') host.banner(`${host.text('level')} ${host.number(event.level)}`);
      if (event.name === 'booster') {
        // It appears afresh, as a new candy does.
        pieces.of(event.candy).age = 0;
        host.sound('earn');
      }
      if (event.name === 'emptied') host.banner(`${host.text('allClear')} +${host.number(event.points)}`);
      if (event.name === 'enter') {
        witch.cast();
        sparkle(previewCentre, 10, 1.8);
      }
      if (event.name === 'level-clear' || event.name === 'emptied') {
        witch.cheer();
        host.sound('level', 1);
        sparkle({ x: width / 2, y: height / 3 }, 50, 7, { size: 0.4, fall: 3, seconds: 1.4 });
      }
    },
    draw(context, frame): void {
      const { time, delta } = frame;
      if (!host.hasBrandBackdrop && !host.reducedMotion)
        dustAt(surface.bounds, time).forEach((pose, index) => {
          // Over the glass, dust could be mistaken for a piece.
          if (pose.x! < 0 || pose.x! > width || pose.y! < 0) dust[index % 2]!(context, pose);
        });
      const isInDanger = world.reason !== 'won' && freeRow(world, entry) < DANGER_ROWS;
      witch.draw(context, frame, isInDanger);
      guides.draw(context, delta, isInDanger);
      const above = stage.draw(context, [...previewPile(delta), ...pieces.pose(frame)], frame);
      drawBoosters(above, world, host, pieces, frame);
      for (const candy of state.stacks.flat())
        if (candy.prize && !pieces.of(candy).hasPopped)
          drawBadge(above, prizeNamed(world, candy.prize), pieces.of(candy), time);
      if (isPlain && !host.reducedMotion && state.phase === 'level-clear') {
        // A rule rises from the floor, and the candies vanish as it passes.
        const y = height * sweptTo((state.phaseTicks + frame.between) / state.phaseLength);
        if (y > 0 && y < height) stroke(above, `M0 ${y}H${width}`, palette.points!, 6);
      }
      effects.draw(above, delta);
    },
  };
}
