/** Prints Falling Candy's table of levels, each played alone: `npx tsx scripts/figures/falling-levels.ts [runs]`. */
import { SKILL_LEVELS, type SkillLevel } from '../../src/core/bot.js';
import { range } from '../../src/core/math.js';
import { simulate } from '../../src/core/simulate.js';
import { bot } from '../../src/games/falling-candy/rules/bot.js';
import { LEVELS } from '../../src/games/falling-candy/rules/levels.js';
import { createRun } from '../../src/rules.js';

const RUNS = Number(process.argv[2]) || 100;

/** The share of runs that reach the goal, and their median time. */
function figure(level: number, skill: SkillLevel): string {
  const settings = { startLevel: level, lastLevel: level };
  const seconds = range(RUNS)
    .map(
      (index) =>
        simulate(createRun('falling-candy', { seed: `figures-${index}`, settings }), bot, skill).at(-1)!
          .detail,
    )
    .filter(({ reason }) => reason === 'won')
    .map(({ elapsedMs }) => Math.round(elapsedMs / 1000))
    .sort((one, other) => one - other);
  const median = seconds[Math.floor(seconds.length / 2)];
  return `${Math.round((100 * seconds.length) / RUNS)}%${median ? `, ${median} s` : ''}`;
}

console.log(`| Level | ${SKILL_LEVELS.join(' | ')} |\n| --- | --- | --- | --- |`);
for (let level = 1; level <= LEVELS.length; level++)
  console.log(`| ${level} | ${SKILL_LEVELS.map((skill) => figure(level, skill)).join(' | ')} |`);
