/** Prints the table of boosters in docs/bots.md: `npx tsx scripts/figures/boosters.ts [tag or all] [runs]`. */
import { SKILL_LEVELS } from '../../src/core/bot.js';
import { boostedGames, outcomesOf, skillRatio, type Outcomes } from './booster-outcomes.js';

const [tag = 'all', runs] = process.argv.slice(2);
const RUNS = Number(runs) || 200;

const games = boostedGames.filter(({ rules }) => tag === 'all' || rules.tag === tag);
if (!games.length) {
  console.error(`Name a game: ${[...boostedGames.map(({ rules }) => rules.tag), 'all'].join(', ')}.`);
  process.exit(1);
}

const scores = (outcomes: Outcomes): string =>
  SKILL_LEVELS.map((level) => Math.round(outcomes[level].meanScore).toLocaleString('en')).join(' / ');

console.log(
  '| Game | Beginner earns one | Average’s first | Scores without | Scores with | Expert ÷ beginner |',
);
console.log(`${'| --- '.repeat(6)}|`);
for (const game of games) {
  const [off, on] = [outcomesOf(game, RUNS, false), outcomesOf(game, RUNS, true)];
  const cells = [
    `\`${game.rules.tag}\``,
    `${Number((on.beginner.earnedShare * 100).toFixed(1))}%`,
    `${on.average.firstSeconds.toFixed(1)} s`,
    scores(off),
    scores(on),
    `${skillRatio(off).toFixed(2)} → ${skillRatio(on).toFixed(2)}`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
