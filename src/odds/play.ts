/** Bots play a game's settings over fixed seeds, so the same input always gives the same odds. */
import { SKILLS, type Bot, type SkillLevel } from '../core/bot.js';
import type { Rules } from '../core/game.js';
import { TICKS_PER_SECOND } from '../core/math.js';
import { parseSettings } from '../core/parse.js';
import type { PrizeName } from '../core/prizes.js';
import type { Reward } from '../core/reward.js';
import { openRun } from '../core/run.js';
import { mapValues, type Table, type Values } from '../core/settings.js';
import { simulate } from '../core/simulate.js';
import { catalogue } from '../games/catalogue.js';

/** Runs at each skill level: enough for a margin of 7 points at worst, and of 2 for a prize that nobody took. */
export const DEFAULT_RUNS = 200;

export const MOST_RUNS = 100_000;

export interface OddsInput {
  game: string;
  /** By property or attribute name. Any that is no rule setting is ignored. */
  settings: Record<string, unknown>;
  rewards: readonly Reward[];
}

/** Everything that affects the runs. Rewards do not: they are counted afterwards. */
export interface Setup {
  game: string;
  /** Every rule setting, parsed and corrected. */
  settings: Values<Table>;
}

export interface Outcome {
  seconds: number;
  score: number;
  /** The highest that the score stood, as some games take points away. */
  peakScore: number;
  reason: string | null;
  appeared: PrizeName[];
  /** Those taken. */
  prizes: PrizeName[];
}

/** One seed, played at every skill level. */
export type Round = Record<SkillLevel, Outcome>;

function entryOf(game: string): { rules: Rules; bot: Bot } {
  const entry = catalogue.find(({ rules }) => rules.tag === game);
  if (!entry) throw new RangeError(`"${game}" is not a game.`);
  return entry;
}

export function setupOf({ game, settings }: Omit<OddsInput, 'rewards'>): Setup {
  const { rules } = entryOf(game);
  const { values } = parseSettings(rules.settings, settings);
  rules.reconcile?.(values);
  return { game, settings: values };
}

export function playRun({ game, settings }: Setup, level: SkillLevel, index: number): Outcome {
  const { rules, bot } = entryOf(game);
  const run = openRun(rules, `odds-${index}`, settings);
  const { world } = run;
  // An appearance emits no event, but it lowers the prize's `timesLeft`. The first may be on the opening board.
  const timesAllowed = world.prizes.map(({ timesLeft, visible }) => timesLeft + Number(visible));
  const events = simulate(run, bot, level);
  return {
    seconds: world.tick / TICKS_PER_SECOND,
    score: world.score,
    peakScore: events.reduce((peak, { detail }) => Math.max(peak, detail.score), 0),
    reason: world.reason,
    appeared: world.prizes
      .filter(({ timesLeft }, at) => timesLeft < timesAllowed[at]!)
      .map(({ name }) => name),
    prizes: world.prizesTaken,
  };
}

/** Plays the rounds from `from` up to `to`, one at a time. Those before `from` need not be played again. */
export function* playRounds(setup: Setup, from: number, to: number): Generator<Round> {
  for (let index = from; index < to; index++)
    yield mapValues(SKILLS, (_, level) => playRun(setup, level, index));
}
