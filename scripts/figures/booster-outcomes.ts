/** How a game's bots fare in runs of a minute, with and without boosters. */
import { SKILL_LEVELS, type SkillLevel } from '../../src/core/bot.js';
import { range } from '../../src/core/math.js';
import { simulate } from '../../src/core/simulate.js';
import { catalogue } from '../../src/games/catalogue.js';
import { createRun } from '../../src/rules.js';

type CatalogueGame = (typeof catalogue)[number];

export interface Outcome {
  meanScore: number;
  /** The share of runs in which a booster was earned. */
  earnedShare: number;
  /** The median time of the first `BoosterEarned`. A run without one counts as endless. */
  firstSeconds: number;
}

export type Outcomes = Record<SkillLevel, Outcome>;

export const boostedGames = catalogue.filter(({ rules }) => 'boosters' in rules.settings);

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

function outcomeOf(
  { rules, bot }: CatalogueGame,
  level: SkillLevel,
  runs: number,
  boosters: boolean,
): Outcome {
  const settings = { maxSeconds: 60, boosters };
  const played = range(runs).map((index) => {
    const events = simulate(createRun(rules.tag, { seed: `figures-${index}`, settings }), bot, level);
    const first = events.find(({ name }) => name === 'BoosterEarned');
    return { score: events.at(-1)!.detail.score, seconds: first ? first.detail.elapsedMs / 1000 : Infinity };
  });
  const times = played.map(({ seconds }) => seconds).sort((one, other) => one - other);
  return {
    meanScore: mean(played.map(({ score }) => score)),
    earnedShare: times.filter(Number.isFinite).length / runs,
    firstSeconds: times[Math.floor(runs / 2)]!,
  };
}

export const outcomesOf = (game: CatalogueGame, runs: number, boosters: boolean): Outcomes =>
  Object.fromEntries(
    SKILL_LEVELS.map((level) => [level, outcomeOf(game, level, runs, boosters)]),
  ) as Outcomes;

/** How many times a beginner's score an expert makes. */
export const skillRatio = ({ beginner, expert }: Outcomes): number => expert.meanScore / beginner.meanScore;
