/** The three prizes that every game has. A game only says where one goes and when it is taken. */
import { docsOnly } from './docs-only.js';
import type { Warning } from './parse.js';
import type { Random } from './random.js';
import {
  camelCase,
  capitalize,
  percent,
  points,
  prefixed,
  whole,
  type Table,
  type Values,
} from './settings.js';
import {
  countDown,
  createSpawn,
  hideSpawn,
  showOrHide,
  visibleDuration,
  visibleProbability,
  type Spawn,
} from './spawn.js';

export const PRIZE_NAMES = ['prize-one', 'prize-two', 'prize-three'] as const;
export const PRIZE_PREFIXES = ['prizeOne', 'prizeTwo', 'prizeThree'] as const;
export type PrizeName = (typeof PRIZE_NAMES)[number];

export const isPrizeName = (kind: string): kind is PrizeName =>
  (PRIZE_NAMES as readonly string[]).includes(kind);

export const prizeSettings = prefixed(PRIZE_PREFIXES, {
  visibleProbability: visibleProbability(0, 'prizes'),
  scoreIncrement: points({ default: 0, group: 'prizes', about: docsOnly('Points when it is taken.') }),
  minScore: points({
    default: 0,
    group: 'prizes',
    about: docsOnly('It appears only from this score on, inclusive.'),
  }),
  maxVisibleTimes: whole('count', {
    default: 1,
    min: 0,
    max: 1_000_000,
    group: 'prizes',
    about: docsOnly('Appearances in one run, taken or not. 0 is never.'),
  }),
  runPercent: percent({
    default: 100,
    group: 'prizes',
    about: docsOnly('Share of runs in which it can appear at all.'),
  }),
});

/** For games whose prizes wait on the board. Without these, a prize stays until the game takes or loses it. */
export const prizeDurations = prefixed(PRIZE_PREFIXES, { visibleDuration: visibleDuration(5, 'prizes') });

export interface Prize extends Spawn {
  name: PrizeName;
  points: number;
  minScore: number;
  timesLeft: number;
}

/** The part of a run's `World` that prizes use. */
export interface PrizeWorld {
  /** Separate from the board's random numbers, so that adding a prize does not change the board. */
  readonly prizeRandom: Random;
  readonly prizes: Prize[];
  readonly prizesTaken: PrizeName[];
  score: number;
  /** Adds points, emits the named events with `points` in their detail, then `ScoreChanged`. */
  award(points: number, names: string[], detail?: Record<string, unknown>): void;
}

export interface PrizePlacement {
  /** Returns false when there is no place for it yet. Use `random` here, not the board's random numbers. */
  place(prize: Prize, random: Random): boolean;
  remove(prize: Prize): void;
}

export const settingOf = (settings: Values<Table>, prize: PrizeName, suffix: string): number =>
  settings[camelCase(`${prize}-${suffix}`)] as number;

/** The first setting that is 0 and so keeps this prize out of every run. */
export const blockedBy = (settings: Values<Table>, prize: PrizeName): string | undefined =>
  ['visible-probability', 'max-visible-times', 'run-percent'].find(
    (suffix) => settingOf(settings, prize, suffix) === 0,
  );

/** The settings that keep these prizes out of a run. */
export const withoutPrizes = (prizes: readonly PrizeName[]): Values<Table> =>
  Object.fromEntries(prizes.map((prize) => [camelCase(`${prize}-visible-probability`), 0]));

/** Warns of a prize that was set up, by an image or a number, but can never appear. */
export const prizeConflicts = (settings: Values<Table>): Warning[] =>
  PRIZE_NAMES.flatMap((prize) => {
    const isSetUp = ['image', 'score-increment', 'min-score'].some((suffix) =>
      settingOf(settings, prize, suffix),
    );
    const blocker = blockedBy(settings, prize);
    const attribute = `${prize}-${blocker}`;
    return isSetUp && blocker
      ? { message: `${prize} is set up but never appears: ${attribute} is 0.`, attribute }
      : [];
  });

export const createPrizes = (settings: Values<Table>, random: Random): Prize[] =>
  PRIZE_NAMES.map((name) => {
    const read = (suffix: string): number => settingOf(settings, name, suffix);
    return {
      name,
      points: read('score-increment'),
      minScore: read('min-score'),
      timesLeft: random.chance(read('run-percent') / 100) ? read('max-visible-times') : 0,
      ...createSpawn(read('visible-probability'), read('visible-duration') ?? 10, random),
    };
  });

export const prizeNamed = (world: PrizeWorld, name: PrizeName): Prize =>
  world.prizes[PRIZE_NAMES.indexOf(name)]!;

/** A prize's wait runs only while the score allows it. Call it in `start` too, for those that appear at once. */
export function stepPrizes(world: PrizeWorld, placement: PrizePlacement): void {
  for (const prize of world.prizes) {
    if (!prize.visible && (prize.timesLeft === 0 || prize.probability === 0 || world.score < prize.minScore))
      continue;
    if (!countDown(prize)) continue;
    showOrHide(prize, world.prizeRandom, {
      place() {
        const placed = prize.timesLeft > 0 && placement.place(prize, world.prizeRandom);
        if (placed) prize.timesLeft--;
        return placed;
      },
      remove: () => placement.remove(prize),
    });
  }
}

/** The prize left the board without being taken. */
export const losePrize = (world: PrizeWorld, name: PrizeName): void =>
  hideSpawn(prizeNamed(world, name), world.prizeRandom);

export function takePrize(world: PrizeWorld, name: PrizeName): void {
  const prize = prizeNamed(world, name);
  hideSpawn(prize, world.prizeRandom);
  if (!world.prizesTaken.includes(name)) world.prizesTaken.push(name);
  world.award(prize.points, [`${capitalize(camelCase(name))}Collected`, 'PrizeCollected'], { prize: name });
}
