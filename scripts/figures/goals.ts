/** Prints the table of the goals' scores in docs/odds.md: `npx tsx scripts/figures/goals.ts [runs]`. */
import { GOAL_RULES, GOAL_SCORES } from '../../src/configurator/starters/scores.js';
import { MIXES, mixedShare } from '../../src/odds/mix.js';
import { DEFAULT_RUNS, playRounds, setupOf } from '../../src/odds/play.js';
import { shareOf } from '../../src/odds/statistics.js';
import { grouped, margin, percent } from '../../src/odds/wording.js';

const RUNS = Number(process.argv[2]) || DEFAULT_RUNS;
/** The scores were chosen on the seeds before this one. */
const FIRST_SEED = 1000;

console.log('| Game | Easy score | Beginners who reach it | Hard score | Plays that reach it |');
console.log(`${'| --- '.repeat(5)}|`);
for (const [game, { easy, hard }] of Object.entries(GOAL_SCORES)) {
  const rounds = [...playRounds(setupOf({ game, settings: GOAL_RULES }), FIRST_SEED, FIRST_SEED + RUNS)];
  const [beginners, crowd] = [
    shareOf(rounds, ({ beginner }) => beginner.score >= easy),
    mixedShare(rounds, MIXES.casual, ({ score }) => score >= hard),
  ].map((wins) => `${percent(wins.share)} (${margin(wins)})`);
  console.log(`| \`${game}\` | ${grouped(easy)} | ${beginners} | ${grouped(hard)} | ${crowd} |`);
}
