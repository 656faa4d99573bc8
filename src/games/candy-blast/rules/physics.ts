/**
 * A position-based solver for discs in a box: move, push apart, and take the speed from where each ended up.
 * Many small steps make a stiffer pile than many passes over one. Speeds are in units a tick.
 */
import type { Point } from '../../../core/math.js';

export const WIDTH = 270;
export const HEIGHT = 480;

export interface Body extends Point {
  radius: number;
  /** Where it was one tick ago. */
  lastX: number;
  lastY: number;
  vx: number;
  vy: number;
  /** The downward speed that it lost in the last tick. */
  impact: number;
  /** It has touched the floor or the pile, and so is part of the pile. */
  landed: boolean;
}

export const GRAVITY = 0.25;
export const TOP_SPEED = 9;
const SUBSTEPS = 10;
const BOUNCE = 0.25;
/** A softer impact than this gives no bounce. */
const HARD_IMPACT = 2;
/** Below this speed drag settles the pile. It is too weak to stop a fall. */
const SLOW = 0.4;
const DRAG = 0.96;
/** Static friction: a body that would move less than this in a tick stays exactly where it is. */
const STATIC_FRICTION = 0.02;

const limit = (value: number, most: number): number => (value > most ? most : value < -most ? -most : value);

export const isWithin = (one: Point, other: Point, reach: number): boolean =>
  (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y) <= reach * reach;

/**
 * The solver works on one flat array, where a body starts at a multiple of `FIELDS`. An engine may box an object's
 * numbers, which made a step several times slower. `FROM_X` and `FROM_Y` are its place one substep ago.
 */
const X = 0;
const Y = 1;
const FROM_X = 2;
const FROM_Y = 3;
const RADIUS = 4;
const LANDED = 5;
const FIELDS = 6;

/** Where the bodies that may touch in this tick start, two by two. A grid keeps the cost in step with their number. */
function nearPairs(flat: Float64Array, cellSize: number): number[] {
  const columns = Math.ceil(WIDTH / cellSize) + 1;
  // Each cell is a linked list of bodies, counted from 1.
  const newestIn = Array<number>(columns * Math.ceil(HEIGHT / cellSize + 4)).fill(0);
  const older = [0];
  const pairs: number[] = [];
  for (let one = 0; one < flat.length; one += FIELDS) {
    const cell =
      ((Math.max(0, flat[one + Y]!) / cellSize + 2) | 0) * columns + ((flat[one + X]! / cellSize) | 0);
    for (let row = cell - columns; row <= cell + columns; row += columns) {
      for (let near = row - 1; near <= row + 1; near++) {
        for (let entry = newestIn[near]; entry; entry = older[entry]) {
          const other = (entry - 1) * FIELDS;
          const x = flat[other + X]! - flat[one + X]!;
          const y = flat[other + Y]! - flat[one + Y]!;
          const reach = flat[one + RADIUS]! + flat[other + RADIUS]! + TOP_SPEED;
          if (x * x + y * y < reach * reach) pairs.push(other, one);
        }
      }
    }
    newestIn[cell] = older.push(newestIn[cell]!) - 1;
  }
  return pairs;
}

function advance(flat: Float64Array): void {
  const most = TOP_SPEED / SUBSTEPS;
  for (let at = 0; at < flat.length; at += FIELDS) {
    const x = flat[at + X]! - flat[at + FROM_X]!;
    const y = flat[at + Y]! - flat[at + FROM_Y]!;
    const drag = x * x + y * y < (SLOW * SLOW) / SUBSTEPS / SUBSTEPS ? DRAG : 1;
    flat[at + FROM_X] = flat[at + X]!;
    flat[at + FROM_Y] = flat[at + Y]!;
    flat[at + X]! += limit(x * drag, most);
    flat[at + Y]! += limit(y * drag + GRAVITY / SUBSTEPS / SUBSTEPS, most);
  }
}

function separate(flat: Float64Array, pairs: number[]): void {
  for (let index = 0; index < pairs.length; index += 2) {
    const one = pairs[index]!;
    const other = pairs[index + 1]!;
    const x = flat[other + X]! - flat[one + X]!;
    const y = flat[other + Y]! - flat[one + Y]!;
    const reach = flat[one + RADIUS]! + flat[other + RADIUS]!;
    const squared = x * x + y * y;
    if (squared >= reach * reach) continue;
    // Half the overlap as a share of the distance, near enough: it avoids a square root.
    const share = (reach * reach) / (squared + reach * reach) - 0.5;
    flat[one + X]! -= x * share;
    flat[one + Y]! -= y * share;
    flat[other + X]! += x * share;
    flat[other + Y]! += y * share;
    flat[one + LANDED] = flat[other + LANDED] ||= flat[one + LANDED]!;
  }
}

function keepInside(flat: Float64Array): void {
  for (let at = 0; at < flat.length; at += FIELDS) {
    const radius = flat[at + RADIUS]!;
    if (flat[at + X]! < radius) flat[at + X] = radius;
    if (flat[at + X]! > WIDTH - radius) flat[at + X] = WIDTH - radius;
    if (flat[at + Y]! > HEIGHT - radius) {
      flat[at + Y] = HEIGHT - radius;
      flat[at + LANDED] = 1;
    }
  }
}

/** Takes a body's new place from the solver, and says whether it is on the move. */
function finish(body: Body, flat: Float64Array, at: number): boolean {
  const { x, y } = body;
  // Only a tick that starts and ends without speed will repeat itself.
  const hadSpeed = !!(body.vx || body.vy);
  const moves = Math.abs(flat[at + X]! - x) + Math.abs(flat[at + Y]! - y) > STATIC_FRICTION;
  const vy = moves ? (flat[at + Y]! - flat[at + FROM_Y]!) * SUBSTEPS : 0;
  body.impact = Math.max(0, body.vy - Math.max(0, vy));
  body.vx = moves ? (flat[at + X]! - flat[at + FROM_X]!) * SUBSTEPS : 0;
  body.vy = body.impact > HARD_IMPACT ? vy - body.impact * BOUNCE : vy;
  body.lastX = x;
  body.lastY = y;
  body.x = moves ? flat[at + X]! : x;
  body.y = moves ? flat[at + Y]! : y;
  body.landed = flat[at + LANDED]! > 0;
  return moves || hadSpeed;
}

let scratch = new Float64Array();

/** Moves the bodies by one tick, and says whether any of them is on the move. */
export function stepBodies(bodies: readonly Body[]): boolean {
  // Every field is written before it is read, so nothing carries over from another tick or run.
  if (scratch.length !== bodies.length * FIELDS) scratch = new Float64Array(bodies.length * FIELDS);
  const flat = scratch;
  let largest = 0;
  let at = 0;
  for (const { x, y, vx, vy, radius, landed } of bodies) {
    flat[at + X] = x;
    flat[at + Y] = y;
    flat[at + FROM_X] = x - vx / SUBSTEPS;
    flat[at + FROM_Y] = y - vy / SUBSTEPS;
    flat[at + RADIUS] = radius;
    flat[at + LANDED] = landed ? 1 : 0;
    largest = Math.max(largest, radius);
    at += FIELDS;
  }
  const pairs = nearPairs(flat, 2 * largest + TOP_SPEED);
  for (let count = 0; count < SUBSTEPS; count++) {
    advance(flat);
    separate(flat, pairs);
    keepInside(flat);
  }
  return bodies.filter((body, index) => finish(body, flat, index * FIELDS)).length > 0;
}
