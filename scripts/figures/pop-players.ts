/** Prints Candy Pop's table for its page in docs/games: `npx tsx scripts/figures/pop-players.ts [runs] [candy kinds] [boosters]`. */
import { SKILL_LEVELS } from '../../src/core/bot.js';
import { BADGES } from '../../src/games/candy-pop/rules/state.js';
import { outcomesOf } from './pop-outcomes.js';
import { spread } from './spread.js';

const RUNS = Number(process.argv[2]) || 200;
const settings = { candyKinds: Number(process.argv[3]) || 5, boosters: process.argv[4] === 'boosters' };
const BLIND_RATES = settings.boosters ? [1, 3, 5, 10] : [3, 5, 10];

console.log('| Player | Score | Seconds | No badge | Bronze | Silver | Gold |');
console.log(`${'| --- '.repeat(7)}|`);
for (const player of [...SKILL_LEVELS, ...BLIND_RATES]) {
  const outcomes = outcomesOf(player, RUNS, settings);
  const cells = [
    typeof player === 'number' ? `blind, ${player} ${player > 1 ? 'taps' : 'tap'} a second` : player,
    spread(outcomes.map(({ score }) => score)),
    spread(outcomes.map(({ elapsedMs }) => elapsedMs / 1000)),
    ...[null, ...BADGES].map((best) => outcomes.filter(({ badge }) => badge === best).length),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
