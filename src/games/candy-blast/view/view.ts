/** Draws one run of Candy Blast, and reacts to its events. */
import { clamp, type Point } from '../../../core/math.js';
import { prizeNamed } from '../../../core/prizes.js';
import { drawCursor } from '../../../stage/candy/cursor.js';
import { createPrizeBadge } from '../../../stage/candy/prize-badge.js';
import { createStage, ringColorOf } from '../../../stage/candy/stage.js';
import { createEffects } from '../../../stage/effects.js';
import { oval } from '../../../stage/paint.js';
import { createSprite } from '../../../stage/sprite.js';
import type { View } from '../../../stage/view.js';
import { bubbleArt, bubblesAt, createLip, insideOf, paintJar, paintScenery } from '../art/scenery.js';
import { COUNTERS } from '../art/counters.js';
import { colorsOf } from '../art/palette.js';
import { DELIGHTED, JELLIES } from '../art/pieces.js';
import { paintPlainJar } from '../art/plain.js';
import { HEIGHT, WIDTH } from '../rules/physics.js';
import { BOMB, meanRadius, type BlastWorld, type Candy, type ViewEvent } from '../rules/state.js';
import { createBombs, EFFECT_UNIT } from './bombs.js';
import { createChainLine } from './chain.js';
import { createDangerLine } from './danger.js';
import { praise } from './feedback.js';
import { createFever } from './fever.js';
import { createJellies, JAR, type Jelly } from './pieces.js';
import type { BlastHost } from './settings.js';

/** Where the player is pointing, which the rules know nothing of. */
export interface Aim {
  finger?: Point;
  cursor?: Candy;
}

export interface BlastView extends View<ViewEvent> {
  aim: Aim;
}

/** Seconds until a blast's first pop, and from there to its last. */
const [POP_DELAY, POP_SPREAD] = [0.06, 0.2];
/** In the plain look a piece shrinks away instead. */
const SHRINK_SECONDS = 0.14;

/** The frequency ratio of a step up the major scale. It stays at the top of the second octave. */
const scalePitch = (step: number): number => 2 ** (Math.floor((12 * Math.min(step, 14) + 5) / 7) / 12);

export function createView(world: BlastWorld, host: BlastHost): BlastView {
  const { state, settings } = world;
  const { surface, palette } = host;
  const { isPlain } = palette;
  const colors = colorsOf(palette);
  const size = 2 * meanRadius(settings);
  const window = isPlain ? JAR : { ...JAR, x: -40, width: WIDTH + 80, height: HEIGHT + 40 };
  const stage = createStage(host, {
    candies: JELLIES,
    size,
    finish: 'jelly',
    window,
    walls: JAR,
    flatArt: COUNTERS,
  });
  const effects = createEffects(host, EFFECT_UNIT);
  const jellies = createJellies(world, host);
  const bombs = createBombs(world, host, jellies, effects);
  const fever = createFever(world, host, effects);
  const chain = createChainLine(world, host, jellies, bombs.sprite);
  const drawDanger = createDangerLine(world, host);
  const drawLip = createLip(palette, JAR);
  const drawBadge = createPrizeBadge(host, size);
  const bubble = createSprite(bubbleArt, 22, surface.scale);
  /** Already removed by the rules. They grow until their turn to pop. */
  let popping: (Jelly & { popsIn: number })[] = [];

  const sparkle = (at: Point, count: number, reach: number): void =>
    effects.burst(at, { colors: colors.sparks, shape: 'spark', count, reach, size: 0.28 });

  function blast(candies: Candy[], points: number, at: Point): void {
    const { length } = candies;
    const extra = clamp(length - settings.minChainLength, 0, 6);
    const rating = praise(world);
    candies.forEach((candy, index) => {
      if (candy.prize) sparkle(candy, 24, 4);
      const popsIn = POP_DELAY + (POP_SPREAD * index) / length;
      popping.push({ ...jellies.of(candy), decal: DELIGHTED, glow: 1, popsIn });
    });
    if (isPlain || rating) sparkle(at, 12 * rating, 1.6 + 1.2 * rating);
    if (points)
      effects.float(
        at,
        `+${host.number(points)}`,
        extra ? colors.largePoints : colors.points,
        isPlain ? 0.75 : 1 + extra / 9,
      );
    host.sound('blast', extra ? scalePitch(extra) : undefined);
    host.vibrate(30);
  }

  function advancePopping(delta: number): void {
    popping = popping.filter((jelly) => {
      if (isPlain) return (jelly.scale -= delta / SHRINK_SECONDS) > 0;
      if (!host.reducedMotion) jelly.scale += 1.6 * delta;
      if ((jelly.popsIn -= delta) > 0) return true;
      // In 3D it breaks into drops of its own.
      if (stage.renderer === '2d')
        effects.burst(jelly, { colors: stage.colorsOf(jelly.kind), reach: 2.3, size: 0.26, fall: 1.6 });
      effects.ring(jelly, ringColorOf(stage, palette, jelly.kind));
      sparkle(jelly, 3, 1.8);
      return false;
    });
  }

  const view: BlastView = {
    aim: {},
    get renderer() {
      return stage.renderer;
    },
    paintBackdrop: (context) => paintScenery(context, surface.bounds, JAR),
    paintBoard: (context) =>
      palette.isPlain
        ? paintPlainJar(context, host, palette, JAR, state.dangerY)
        : paintJar(context, palette, JAR),
    boardShape: isPlain ? undefined : insideOf(JAR),
    onEvent(event): void {
      bombs.onEvent(event);
      fever.onEvent(event);
      if (event.name === 'blast') blast(event.candies, event.points, event.bomb ?? event.candies.at(-1)!);
      if (event.name === 'recolor') for (const candy of event.candies) sparkle(candy, 8, 1.4);
      if (event.name === 'drop') host.sound('drop');
      if (event.name === 'link' || event.name === 'unlink') {
        jellies.wobble(event.candy, 0.16);
        host.vibrate(10);
        if (event.length > 1) host.sound('link', scalePitch(event.length - 2));
        else host.sound('touch');
      }
    },
    draw(context, frame): void {
      const { time, delta } = frame;
      const { finger, cursor } = world.reason ? ({} as Aim) : view.aim;
      fever.draw(context, frame);
      if (!host.hasBrandBackdrop)
        for (const pose of bubblesAt(surface.bounds, host.reducedMotion ? 0 : time)) bubble(context, pose);
      advancePopping(delta);
      const standing = jellies.pose(frame).filter(({ kind }) => kind !== BOMB);
      chain.drawBelow(context, finger);
      const above = stage.draw(context, [...standing, ...popping], frame);
      bombs.draw(above, frame);
      if (!isPlain) drawLip(above);
      chain.drawAbove(above, finger);
      for (const candy of state.candies)
        if (candy.prize) drawBadge(above, prizeNamed(world, candy.prize), jellies.of(candy), time);
      drawDanger(above, delta);
      if (cursor) {
        const { x, y, scale } = jellies.of(cursor);
        drawCursor(above, oval(x, y, size * scale * 0.56), palette, colors.cursor);
      }
      effects.draw(above, delta);
    },
  };
  return view;
}
