/** The pieces of a broken candy, which tumble toward the viewer. */
import { clamp, range, type Point } from '../../core/math.js';
import { easeIn } from '../ease.js';
import { TURN } from '../paint.js';
import type { Box } from '../surface.js';
import { noise, poseAt, type Pose } from './pose.js';

interface Shard {
  from: Point;
  velocity: Point;
  kind: number;
  seed: number;
  age: number;
}

const PER_CANDY = 5;
/** Keeps a cleared board within the frame's triangles. */
export const MAX_SHARDS = 96;
const SECONDS = 0.8;
/** In candy widths and seconds. */
const [SPEED, TOSS, GRAVITY] = [2.6, 2.6, 13];
/** The share of the way to the viewer that the fastest shard covers. */
const APPROACH = 0.72;

/** The camera has no perspective, so a shard grows and spreads as it would through a lens. */
function poseOf({ from, velocity, kind, seed, age }: Shard, window: Box): Pose {
  const life = age / SECONDS;
  const nearness = 1 / (1 - APPROACH * life * (0.75 + 0.25 * noise(seed + 0.1)));
  const x = from.x + velocity.x * (age + 0.08) * nearness;
  const y = from.y + (velocity.y * (age + 0.08) + TOSS * age - (GRAVITY * age * age) / 2) * nearness;
  const size = (0.6 + 0.14 * noise(seed + 0.2)) * nearness * (1 - easeIn((life - 0.7) / 0.3));
  // It shrinks away at the canvas's edge, which would otherwise cut it.
  const room = Math.min(
    x - window.x,
    window.x + window.width - x,
    y - window.y,
    window.y + window.height - y,
  );
  const turn = (axis: number): number => noise(seed + axis) * (3 + 12 * age);
  return {
    ...poseAt({ x, y }, kind),
    scale: clamp(2 * room, 0, size),
    pitch: turn(0.3),
    yaw: turn(0.4),
    roll: turn(0.5),
    glow: Math.max(0, 1 - 6 * life),
  };
}

export class Shards {
  #shards: Shard[] = [];
  #count = 0;

  add(broken: readonly Pose[]): void {
    const each = clamp(Math.floor(MAX_SHARDS / broken.length), 1, PER_CANDY);
    for (const { x, y, kind } of broken) {
      for (const index of range(each)) {
        const seed = ++this.#count;
        const angle = (TURN * (index + 0.4 * noise(seed))) / each + x + y;
        const speed = SPEED * (1 + 0.4 * noise(seed + 0.6));
        const velocity = { x: speed * Math.cos(angle), y: speed * Math.sin(angle) };
        this.#shards.push({ from: { x, y }, velocity, kind, seed, age: 0 });
      }
    }
    this.#shards = this.#shards.slice(-MAX_SHARDS);
  }

  /** Moves them on, and returns them back to front. `window` is in the poses' units. */
  advance(delta: number, window: Box): Pose[] {
    this.#shards = this.#shards.filter((shard) => (shard.age += delta) < SECONDS);
    return this.#shards.map((shard) => poseOf(shard, window)).sort((one, other) => one.scale - other.scale);
  }

  clear(): void {
    this.#shards = [];
  }
}
