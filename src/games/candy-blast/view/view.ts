/** Draws one run of Candy Blast, and reacts to its events. */
import type { Point } from '../../../core/math.js';
import { prizeNamed } from '../../../core/prizes.js';
import { drawCursor } from '../../../stage/candy/cursor.js';
import { createPrizeBadge } from '../../../stage/candy/prize-badge.js';
import { createStage, type CandyHost } from '../../../stage/candy/stage.js';
import { createEffects } from '../../../stage/effects.js';
import { oval } from '../../../stage/paint.js';
import { createSprite } from '../../../stage/sprite.js';
import type { View } from '../../../stage/view.js';
import { bubbleArt, bubblesAt, createLip, DEEP, paintJar, paintScenery } from '../art/scenery.js';
import { DELIGHTED, GOLD, JELLIES, WHITE } from '../art/pieces.js';
import { HEIGHT, WIDTH } from '../rules/physics.js';
import { meanRadius, type BlastWorld, type Candy, type ViewEvent } from '../rules/state.js';
import { createChainLine } from './chain.js';
import { createDangerLine } from './danger.js';
import { createJellies, type Jelly } from './pieces.js';

/** Where the player is pointing, which the rules know nothing of. */
export interface Aim {
  finger?: Point;
  cursor?: Candy;
}

export interface BlastView extends View<ViewEvent> {
  aim: Aim;
}

const JAR = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
/** Seconds until a blast's first pop, and from there to its last. */
const [POP_DELAY, POP_SPREAD] = [0.06, 0.2];

/** The frequency ratio of a step up the major scale. It stays at the top of the second octave. */
const scalePitch = (step: number): number => 2 ** (Math.floor((12 * Math.min(step, 14) + 5) / 7) / 12);

export function createView(world: BlastWorld, host: CandyHost): BlastView {
  const { state, settings } = world;
  const { surface } = host;
  const size = 2 * meanRadius(settings);
  const window = { ...JAR, x: -40, width: WIDTH + 80, height: HEIGHT + 40 };
  const stage = createStage(host, { candies: JELLIES, size, finish: 'jelly', window, isRound: true });
  const effects = createEffects(host, 30);
  const jellies = createJellies(world, host);
  const drawChain = createChainLine(world, host, jellies);
  const drawDanger = createDangerLine(world, host);
  const drawLip = createLip(JAR);
  const drawBadge = createPrizeBadge(host, size);
  const bubble = createSprite(bubbleArt, 22, surface.scale);
  /** Already removed by the rules. They grow until their turn to pop. */
  let popping: (Jelly & { popsIn: number })[] = [];

  const sparkle = (at: Point, count: number, reach: number): void =>
    effects.burst(at, { colors: [WHITE, GOLD], shape: 'spark', count, reach, size: 0.28 });

  function blast(candies: Candy[], points: number): void {
    const { length } = candies;
    const extra = Math.min(6, length - settings.minChainLength);
    candies.forEach((candy, index) => {
      if (candy.prize) sparkle(candy, 24, 4);
      const popsIn = POP_DELAY + (POP_SPREAD * index) / length;
      popping.push({ ...jellies.of(candy), decal: DELIGHTED, glow: 1, popsIn });
    });
    if (points)
      effects.float(candies.at(-1)!, `+${host.number(points)}`, extra ? GOLD : WHITE, 1 + extra / 9);
    host.sound('blast', extra ? scalePitch(extra) : undefined);
    host.vibrate(30);
  }

  function advancePopping(delta: number): void {
    popping = popping.filter((jelly) => {
      if (!host.reducedMotion) jelly.scale += 1.6 * delta;
      if ((jelly.popsIn -= delta) > 0) return true;
      const colors = stage.colorsOf(jelly.kind);
      effects.burst(jelly, { colors, reach: 2.3, size: 0.26, fall: 1.6 });
      effects.ring(jelly, colors[1]!);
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
    paintBoard: (context) => paintJar(context, JAR),
    onEvent(event): void {
      if (event.name === 'blast') blast(event.candies, event.points);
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
      if (!host.hasBrandBackdrop)
        for (const pose of bubblesAt(surface.bounds, host.reducedMotion ? 0 : time)) bubble(context, pose);
      advancePopping(delta);
      const above = stage.draw(context, [...jellies.pose(frame), ...popping], frame);
      drawLip(above);
      drawChain(above, finger);
      for (const candy of state.candies)
        if (candy.prize) drawBadge(above, prizeNamed(world, candy.prize), jellies.of(candy), time);
      drawDanger(above, delta);
      if (cursor) {
        const { x, y, scale } = jellies.of(cursor);
        drawCursor(above, oval(x, y, size * scale * 0.56), host.palette, DEEP);
      }
      effects.draw(above, delta);
    },
  };
  return view;
}
