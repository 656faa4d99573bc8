/** How a solid turns in depth: at rest, as it falls and lands, when it is chosen, and when a neighbour breaks. */
import { clamp, type Point } from '../../core/math.js';
import { approach } from '../ease.js';
import { TURN } from '../paint.js';
import { noise } from './pose.js';
import { swing, type Spring } from './spring.js';
import type { Body } from './tracker.js';

/** A `jelly` keeps its face to the front. A `sweet` sits in a cell. A model does too, or lies `loose` in a pile. */
export type Movement = 'flat' | 'jelly' | 'sweet' | 'model' | 'loose';

export interface Moment {
  time: number;
  delta: number;
  /** What the jellies look at: the last one chosen. */
  focus: Point | undefined;
}

const ROCK = { frequency: 11, damping: 4.5 };
const GLANCE = { frequency: 12, damping: 7 };
const WOBBLE = { frequency: 19, damping: 3.6 };
const QUIVER = { frequency: 27, damping: 4.5 };
/** Radians a second. */
const CHOSEN_SPIN = 7;
const FASTEST_TUMBLE = 15;
const CHOSEN_GLOW = 0.3;
/** In candy widths a second. */
const SLOWEST_FALL = 0.3;
const BLAST_REACH = 3.2;

export const isChosen = ({ glow }: Body): boolean => glow > CHOSEN_GLOW;

/** Spins at `speed`. Without one, it rocks to the nearest whole turn. */
function spin(spring: Spring, speed: number, delta: number): number {
  if (!speed) return swing(spring, TURN * Math.round(spring.value / TURN), delta, ROCK);
  spring.speed = approach(spring.speed, speed, delta, 0.06);
  return (spring.value += spring.speed * delta);
}

function moveJelly(body: Body, { time, delta, focus }: Moment): void {
  const { springs, seed, velocity, bump } = body;
  const [toX, toY] = focus ? [focus.x - body.x, focus.y - body.y] : [0, 0];
  const distance = Math.hypot(toX, toY);
  const [lookX, lookY] = focus
    ? [(0.55 * toX) / (distance + 0.5), (0.45 * toY) / (distance + 0.5)]
    : [0.42 * Math.sin(time * 0.7 + 9 * noise(seed)), 0.26 * Math.sin(time * 0.5 + 9 * noise(seed + 0.5))];
  const nod = focus && isChosen(body) ? 0.3 * Math.sin(time * 11 + seed) : 0;
  const [yaw, pitch] = [lookX + nod, clamp(-velocity.y / 16, -0.3, 0.35) - lookY];
  // With no time passing, a new jelly takes its pose at once.
  if (!body.isLasting && !delta) [springs.yaw.value, springs.pitch.value] = [yaw, pitch];
  body.yaw = clamp(swing(springs.yaw, yaw, delta, GLANCE), -0.7, 0.7);
  body.pitch = clamp(swing(springs.pitch, pitch, delta, GLANCE), -0.5, 0.5);
  if (delta) {
    springs.sway.speed += 0.22 * (bump.y * noise(seed) - 2 * bump.x);
    springs.ripple.speed += 0.2 * bump.y;
  }
  body.sway = clamp(swing(springs.sway, 0, delta, WOBBLE), -0.3, 0.3);
  body.ripple = clamp(swing(springs.ripple, 0, delta, QUIVER), -0.12, 0.12);
}

function moveSolid(body: Body, movement: Movement, { time, delta }: Moment): void {
  const { springs, seed, velocity } = body;
  const fall = -velocity.y > SLOWEST_FALL ? -velocity.y : 0;
  const twirl = isChosen(body) ? CHOSEN_SPIN : fall && Math.sign(noise(seed)) * 2.2;
  const tumble = fall > 3 ? Math.min(FASTEST_TUMBLE, fall * (movement === 'loose' ? 0.6 : 1.1)) : 0;
  // A product keeps its label to the front, and shows its top.
  const spread = movement === 'sweet' ? 0.32 : 0.25;
  const idle = 0.16 * Math.sin(time * 1.3 + seed);
  body.yaw = spread * noise(seed) + idle + spin(springs.yaw, twirl, delta);
  body.pitch = 0.42 + 0.16 * noise(seed + 0.5) + spin(springs.pitch, tumble, delta);
  if (movement === 'loose') {
    body.rolled += (2 * velocity.x + 0.3 * fall * noise(seed + 0.2)) * delta;
    body.roll = 1.2 * noise(seed + 0.7) + body.rolled;
  } else body.roll += (movement === 'model' ? 0.3 : 0) + 0.16 * noise(seed + 0.7);
}

/** With no `delta` and a constant `time`, it keeps its resting pose. */
export function move(body: Body, movement: Movement, moment: Moment): void {
  body.roll = body.piece.turn ?? 0;
  if (movement === 'flat') body.pitch = body.yaw = body.sway = body.ripple = 0;
  else if (movement === 'jelly') moveJelly(body, moment);
  else moveSolid(body, movement, moment);
  const height = isChosen(body) ? 1 : Math.min(1, Math.abs(body.velocity.y) / 6);
  body.lift = approach(body.lift, height, moment.delta, 0.06);
}

/** Rocks a body away from where another broke. */
export function knock({ x, y, springs }: Body, from: Point): void {
  const distance = Math.hypot(x - from.x, y - from.y);
  if (!distance || distance > BLAST_REACH) return;
  const force = (1 - distance / BLAST_REACH) / distance;
  const push = (spring: Spring, speed: number, most: number): void => {
    spring.speed = clamp(spring.speed + speed * force, -most, most);
  };
  push(springs.yaw, 7 * (x - from.x), 12);
  push(springs.pitch, 7 * (from.y - y), 12);
  push(springs.sway, 3 * (x - from.x), 5);
  push(springs.ripple, 2 * distance, 3);
}
