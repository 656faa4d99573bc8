import type { World } from '../../../core/game.js';
import { wrap } from '../../../core/math.js';
import type { PrizeName } from '../../../core/prizes.js';
import type { Random } from '../../../core/random.js';
import { findChain, recolorChain, type Piece } from './chains.js';
import { HEIGHT, stepBodies, WIDTH, type Body } from './physics.js';
import type { Settings } from './settings.js';

export interface Candy extends Piece, Body {
  prize: PrizeName | null;
  /** Ticks until a bomb that has been lit goes off. */
  fuseTicks?: number;
}

/** A bomb tumbles with the candies and is listed with them, as this kind. */
export const BOMB = 0;

export interface State {
  /** Oldest first. */
  candies: Candy[];
  /** The three that come next, soonest first. Each waits at `y` 0, and keeps its id when it falls. */
  next: Candy[];
  /** The linked ids, in order. */
  chain: number[];
  dangerY: number;
  /** How long the pile has stood above the line. */
  dangerTicks: number;
  /** How high the pile stands: 0 at the floor, 1 at the line. */
  pileShare: number;
  /** The first of `next` falls when this reaches 1. */
  due: number;
  /** The pile had no chain when it was last looked over. */
  stuck: boolean;
  /** From 0 to 1. In a fever it shows the time that is left. */
  gauge: number;
  feverTicks: number;
}

export type ViewEvent =
  /** `length` is the chain's, afterwards. */
  | { name: 'link' | 'unlink'; length: number; candy: Candy }
  /** A chain was let go too short, or cancelled. */
  | { name: 'drop' }
  /** The candies are in the chain's order, or are those round `bomb`. `points` includes the prizes'. */
  | { name: 'blast'; candies: Candy[]; points: number; bomb?: Candy }
  /** A chain left a bomb, or one was lit. */
  | { name: 'bomb' | 'fuse'; bomb: Candy }
  | { name: 'fever' | 'fever-end' }
  | { name: 'recolor'; candies: Candy[] };

export type BlastWorld = World<Settings, State, ViewEvent>;

export const DANGER_Y = 80;
/** Equal discs would stack like a honeycomb. */
const SIZE_SPREAD = 0.08;
const MAX_SETTLING_TICKS = 600;

export const meanRadius = ({ candySize }: Settings): number => 12 + 1.4 * candySize;

/** The share of the area under the line that these candies cover. */
export const coverage = (candies: readonly Piece[]): number =>
  candies.reduce((area, { radius }) => area + Math.PI * radius * radius, 0) / WIDTH / (HEIGHT - DANGER_Y);

/** The most candies that a run can start with. */
export function mostAtStart(settings: Settings): number {
  const smallest = { id: 0, kind: 1, x: 0, y: 0, radius: meanRadius(settings) * (1 - SIZE_SPREAD) };
  return Math.max(settings.minChainLength, Math.ceil(settings.startFill / 100 / coverage([smallest])));
}

/** Each enters about a third of the width on from the one before, so that three can wait side by side. */
export function createCandy(settings: Settings, random: Random, before?: Candy): Candy {
  const margin = meanRadius(settings) * (1 + SIZE_SPREAD);
  const span = WIDTH - 2 * margin;
  const x = margin + wrap((before?.x ?? 0) - margin + span * random.between(0.27, 0.36), span);
  return {
    id: (before?.id ?? 0) + 1,
    kind: random.below(settings.candyKinds) + 1,
    radius: meanRadius(settings) * random.between(1 - SIZE_SPREAD, 1 + SIZE_SPREAD),
    x,
    y: 0,
    lastX: x,
    lastY: 0,
    vx: 0,
    vy: 0,
    impact: 0,
    landed: false,
    prize: null,
  };
}

/** Lowers a candy into the deepest hollow, which leaves the solver little to settle. */
function placeOnPile(candy: Candy, pile: Candy[]): void {
  const { radius } = candy;
  // The newest two rows hide the rest.
  const surface = pile.slice(-WIDTH / radius);
  for (let x = radius; x <= WIDTH - radius; x += radius / 3) {
    let y = HEIGHT - radius;
    for (const other of surface) {
      const rise = (radius + other.radius) * (radius + other.radius) - (x - other.x) * (x - other.x);
      if (rise > 0) y = Math.min(y, other.y - Math.sqrt(rise));
    }
    if (y > candy.y) {
      candy.x = x;
      candy.y = y;
    }
  }
  candy.landed = true;
}

export function createState(settings: Settings, random: Random): State {
  const { startFill, minChainLength } = settings;
  let candies: Candy[] = [];
  let newest: Candy | undefined;
  const create = (): Candy => (newest = createCandy(settings, random, newest));
  while (candies.length < minChainLength || coverage(candies) < startFill / 100) {
    placeOnPile(create(), candies);
    candies.push(newest!);
  }
  for (let tick = 0; tick < MAX_SETTLING_TICKS && stepBodies(candies);) tick++;
  // The largest candies at the highest fill can poke over the line.
  candies = candies.filter(({ y, radius }) => y - radius > DANGER_Y);
  if (!findChain(candies, minChainLength)) recolorChain(candies, minChainLength, random);
  return {
    candies,
    next: [create(), create(), create()],
    chain: [],
    dangerY: DANGER_Y,
    dangerTicks: 0,
    pileShare: 0,
    due: 0,
    stuck: false,
    gauge: 0,
    feverTicks: 0,
  };
}
