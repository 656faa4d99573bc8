/** Prints a game's table for its page in docs/games: `npx tsx scripts/figures/bots.ts snake-game [runs]`. */
import { SKILL_LEVELS } from '../../src/core/bot.js';
import { range } from '../../src/core/math.js';
import { simulate } from '../../src/core/simulate.js';
import { catalogue } from '../../src/games/catalogue.js';
import { createRun } from '../../src/rules.js';
import { spread } from './spread.js';

const RUNS = Number(process.argv[3]) || 500;

const game = catalogue.find(({ rules }) => rules.tag === process.argv[2]);
if (!game) {
  console.error(`Name a game: ${catalogue.map(({ rules }) => rules.tag).join(', ')}.`);
  process.exit(1);
}

const countReasons = (reasons: string[]): string =>
  [...new Set(reasons)]
    .sort()
    .map((reason) => `\`${reason}\` ${reasons.filter((other) => other === reason).length}`)
    .join(', ');

console.log('| Level | Score | Seconds | Runs by ending |\n| --- | --- | --- | --- |');
for (const level of SKILL_LEVELS) {
  const endings = range(RUNS).map(
    (index) =>
      simulate(createRun(game.rules.tag, { seed: `figures-${index}` }), game.bot, level).at(-1)!.detail,
  );
  const scores = spread(endings.map(({ score }) => score));
  const seconds = spread(endings.map(({ elapsedMs }) => elapsedMs / 1000));
  console.log(
    `| ${level} | ${scores} | ${seconds} | ${countReasons(endings.map(({ reason }) => String(reason)))} |`,
  );
}
