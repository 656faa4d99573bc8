import type { Rules } from '../../../core/game.js';
import { isWhole, ticksToMs } from '../../../core/math.js';
import type { PrizeName } from '../../../core/prizes.js';
import { blast, FEVER_FACTOR, leaveBomb, light, stepBoosters } from './boosters.js';
import { canLink, type Piece } from './chains.js';
import { stepBodies } from './physics.js';
import { measurePile, mostSpawned, placePrizes, spawnCandies, stepDanger } from './pile.js';
import { ruleSettings, type Settings } from './settings.js';
import {
  BOMB,
  createState,
  mostAtStart,
  type BlastWorld,
  type Candy,
  type ViewEvent,
  type State,
} from './state.js';

export type { Candy, State } from './state.js';

export interface Board {
  dangerY: number;
  /** How long the pile has been over the line. */
  dangerMs: number;
  /** In a field of 270 by 480, `y` downward. */
  candies: Piece[];
  /** The linked ids, in order. */
  chain: number[];
  boardPrizes: { prize: PrizeName; id: number }[];
  /** This and the next two are there only with `boosters`. Bombs are not among `candies`. */
  boardBoosters?: (Omit<Piece, 'kind'> & { booster: 'bomb'; lit: boolean })[];
  /** From 0 to 1. Full, it starts a fever. */
  gauge?: number;
  /** What is left of a fever. */
  feverMs?: number;
}

export type Input = { type: 'link'; id: number } | { type: 'unlink' | 'release' | 'cancel' };

export const candyWithId = ({ candies }: State, id?: number): Candy | undefined =>
  candies.find((candy) => candy.id === id);

/** What a chain of `count`, at least the minimum, earns. */
export function chainPoints({ minChainLength, scoreIncrement, chainBonus }: Settings, count: number): number {
  const extra = count - minChainLength;
  return count * scoreIncrement + (chainBonus * extra * (extra + 1)) / 2;
}

function link(world: BlastWorld, id: number): boolean {
  const { state, viewEvents } = world;
  const candy = candyWithId(state, id);
  if (!candy || !canLink(state, candy)) return false;
  if (candy.kind === BOMB) return light(world, candy);
  viewEvents.push({ name: 'link', length: state.chain.push(id), candy });
  return true;
}

function unlink({ state, viewEvents }: BlastWorld): boolean {
  const candy = candyWithId(state, state.chain.pop());
  if (candy) viewEvents.push({ name: 'unlink', length: state.chain.length, candy });
  return !!candy;
}

function cancel({ state, viewEvents }: BlastWorld): boolean {
  const wasHeld = state.chain.splice(0).length > 0;
  if (wasHeld) viewEvents.push({ name: 'drop' });
  return wasHeld;
}

function release(world: BlastWorld): boolean {
  const { state, settings } = world;
  const count = state.chain.length;
  if (count < settings.minChainLength) return cancel(world);
  const candies = state.chain.splice(0).map((id) => candyWithId(state, id)!);
  blast(world, candies, chainPoints(settings, count));
  leaveBomb(world, candies);
  return true;
}

function start(world: BlastWorld): void {
  measurePile(world);
  placePrizes(world);
}

export const rules: Rules<typeof ruleSettings, State, ViewEvent, Board> & { tag: 'candy-blast' } = {
  tag: 'candy-blast',
  revision: 1,
  settings: ruleSettings,
  // As if all the candies of a run went in one chain, in a fever. A bomb gives no more for a candy than a chain does.
  limits: (settings) => ({
    score:
      chainPoints(settings, mostAtStart(settings) + mostSpawned(settings)) *
      (settings.boosters ? FEVER_FACTOR : 1),
    seconds: settings.maxSeconds,
    scoreSetting: ['score-increment', settings.scoreIncrement],
  }),
  inputs: {
    link: { read: ({ id }) => (isWhole(id, 1, Infinity) ? id : null), apply: link, gap: 2 },
    unlink: { apply: unlink },
    release: { apply: release },
    cancel: { apply: cancel },
  },
  createState,
  start,
  step(world): void {
    stepBoosters(world);
    spawnCandies(world);
    stepBodies(world.state.candies);
    measurePile(world);
    placePrizes(world);
    stepDanger(world);
  },
  snapshot: ({ state: { dangerY, dangerTicks, candies, chain, gauge, feverTicks }, settings }) => ({
    dangerY,
    dangerMs: ticksToMs(dangerTicks),
    candies: candies
      .filter(({ kind }) => kind !== BOMB)
      .map(({ id, kind, x, y, radius }) => ({ id, kind, x, y, radius })),
    chain: [...chain],
    boardPrizes: candies.flatMap(({ prize, id }) => (prize ? { prize, id } : [])),
    ...(settings.boosters && {
      boardBoosters: candies
        .filter(({ kind }) => kind === BOMB)
        .map(({ id, x, y, radius, fuseTicks }) => ({ booster: 'bomb', id, x, y, radius, lit: !!fuseTicks })),
      gauge,
      feverMs: ticksToMs(feverTicks),
    }),
  }),
};
