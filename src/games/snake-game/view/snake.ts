/** The whole snake, from any mix of default and brand parts, and what its face is doing. */
import { range, type Point } from '../../../core/math.js';
import { approach, easeOut, overshoot, progress, pulse } from '../../../stage/ease.js';
import { fill, oval, pictureArt, posed, stroke, TURN, type Context } from '../../../stage/paint.js';
import { createSprite } from '../../../stage/sprite.js';
import type { Frame, ViewHost } from '../../../stage/view.js';
import { drawHead, type Face } from '../art/head.js';
import { effectColors, skinOf } from '../art/palette.js';
import { dizzyStar } from '../art/pieces.js';
import { markOn, plainHead } from '../art/plain.js';
import type { Direction } from '../rules/grid.js';
import type { SnakeWorld } from '../rules/state.js';
import { bodyStyle, drawBody, type Gulp } from './body.js';
import { createMotion, shortest } from './motion.js';
import { drawTail, drawTiles, paintTiles } from './tiles.js';
import { drawAt, spotAt, type Spot, type Track } from './track.js';

export interface SnakeView {
  gulp(): void;
  crash(direction: Direction): void;
  draw(context: Context, frame: Frame): void;
}

const GULP_SECONDS = 1.1;
const GULP_CELLS_PER_SECOND = 7;
const BLINK = { every: 3.7, seconds: 0.2 };
const FLICK = { every: 2.3, seconds: 0.45 };
/** The mouth opens for something good this near, and this nearly straight ahead. */
const HUNGRY_RANGE = { cells: 2.4, angle: 0.7 };
const STARS = 5;
const BEAD = { radius: 0.08, swell: 0.14 };
const CRASHES = ['wall', 'self', 'trap'];

/** `headSize` is the default head's, in cells. A brand's is exactly one. */
export function createSnakeView(world: SnakeWorld, host: ViewHost<unknown>, headSize: number): SnakeView {
  const { state } = world;
  const { palette } = host;
  const { scale } = host.surface;
  const [head, body, corner, tail] = ['head', 'body', 'bodyCorner', 'tail'].map(
    (part) => host.pictures(`${part}Image`)[0],
  );
  const brandHead = head && createSprite(pictureArt(head), 1, scale);
  const star = createSprite(dizzyStar, headSize * 0.55, scale);
  const tiles = paintTiles({ body, corner, tail }, scale);
  const skin = skinOf(palette);
  const { shield } = effectColors(host);
  const style = bodyStyle(palette, scale);
  const plain = palette.isPlain && {
    heads: [false, true].map(
      (hasCrashed) => brandHead ?? createSprite(plainHead(palette, hasCrashed), headSize, scale),
    ),
    bead: markOn(palette.player, palette),
  };
  const motion = createMotion(world, plain ? easeOut : overshoot);
  let age = 0;
  let gulpTimes: number[] = [];
  let crashTime = -Infinity;
  let mouth = 0;
  let gaze = 0;

  const isDizzy = (): boolean => CRASHES.includes(world.reason!);

  function faceAt({ x, y, angle }: Spot, delta: number): Face {
    const distance = (to: Point): number => Math.hypot(to.x + 0.5 - x, to.y + 0.5 - y);
    const [treat] = world.reason
      ? []
      : state.items.filter(({ kind }) => kind !== 'trap').sort((a, b) => distance(a) - distance(b));
    const bearing = treat ? Math.atan2(treat.y + 0.5 - y, treat.x + 0.5 - x) - angle : 0;
    const isHungry =
      treat && distance(treat) < HUNGRY_RANGE.cells && Math.cos(bearing) > Math.cos(HUNGRY_RANGE.angle);
    mouth = approach(mouth, isHungry ? 1 : 0, delta, 0.06);
    gaze = approach(gaze, gaze + shortest(bearing - gaze, TURN), delta || Infinity, 0.08);
    const dizzy = isDizzy();
    // Offset so that the one frame behind the start screen has open eyes and its tongue out.
    const blink = pulse(((age + 1) % BLINK.every) / BLINK.seconds);
    const flick = pulse(((age + FLICK.seconds / 2) % FLICK.every) / FLICK.seconds);
    return { angle, gaze, blink, mouth, dizzy, tongue: dizzy ? 0.6 : mouth > 0.05 ? 0 : flick };
  }

  /** Any head, a brand's too, swells at a gulp, and after a crash is squashed, wobbles and has stars round it. */
  function drawPosedHead(context: Context, track: Track, delta: number): void {
    const sinceCrash = age - crashTime;
    const reeling = host.reducedMotion ? 0 : 1 - progress(sinceCrash / 1.2);
    const squash = 0.22 * pulse(sinceCrash / 0.2);
    const swell = 1 + 0.2 * pulse((age - (gulpTimes.at(-1) ?? -1)) / 0.22);
    const pose = {
      angle: reeling && reeling * 0.3 * Math.sin(sinceCrash * 16),
      scaleX: swell * (1 - squash),
      scaleY: swell * (1 + squash),
    };
    const face = !brandHead && faceAt(spotAt(track, track.head), delta);
    drawAt(context, track, track.head, () => {
      posed(context, pose, () => {
        if (!face) return brandHead!(context, {});
        context.scale(headSize / 100, headSize / 100);
        drawHead(context, face, skin);
      });
      if (!isDizzy()) return;
      for (const index of range(STARS)) {
        const angle = (index * TURN) / STARS - reeling * reeling * 4;
        const radius = headSize * 0.8 * (host.reducedMotion ? 1 : overshoot(sinceCrash / 0.3));
        star(context, { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius, angle });
      }
    });
  }

  /** One on each cell of the plain body, so that its length can be counted. A swallowed food passes down them. */
  function drawBeads(context: Context, track: Track, gulps: Gulp[], color: string): void {
    for (let behind = 1; track.head - behind >= track.tail - 0.01; behind++) {
      const nearness = gulps.map((gulp) => gulp.size * progress(1 - Math.abs(gulp.behind - behind)));
      const { x, y } = spotAt(track, track.head - behind);
      fill(context, oval(x, y, BEAD.radius + BEAD.swell * Math.max(0, ...nearness)), color);
    }
  }

  return {
    gulp: () => gulpTimes.push(age),
    crash(direction): void {
      crashTime = age;
      motion.crash(direction);
    },
    draw(context, frame): void {
      age += frame.delta;
      gulpTimes = gulpTimes.filter((time) => age - time < GULP_SECONDS);
      const track = motion.advance(frame);
      const gulps = gulpTimes.map((time) => ({
        behind: (age - time) * GULP_CELLS_PER_SECOND,
        size: 1 - ((age - time) / GULP_SECONDS) ** 2,
      }));

      posed(context, {}, () => {
        context.beginPath();
        context.rect(0, 0, state.columns, state.rows);
        context.clip();
        if (!body) drawBody(context, track, gulps, style, scale, !tail);
        if (!body && plain) drawBeads(context, track, gulps, plain.bead);
        if (tiles.corner) drawTiles(context, track, tiles);
        if (tiles.tail && state.snake.length > 1) drawTail(context, track, tiles.tail);
      });

      if (state.shield)
        drawAt(context, track, track.head, () =>
          stroke(context, oval(0, 0, headSize * 0.8), shield, headSize / 7),
        );
      if (plain) drawAt(context, track, track.head, () => plain.heads[Number(isDizzy())]!(context, {}));
      else drawPosedHead(context, track, frame.delta);
    },
  };
}
