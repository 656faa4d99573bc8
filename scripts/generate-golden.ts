/**
 * Records the golden replays of each game's current revision, if it has none: one file without `boosters`, and one with.
 * A file that exists is never rewritten: when it stops passing, the rules have changed and need a new revision.
 */
import { existsSync, writeFileSync } from 'node:fs';
import { SKILL_LEVELS } from '../src/core/bot.js';
import type { Rules } from '../src/core/game.js';
import { mapValues, type Setting, type SettingValue } from '../src/core/settings.js';
import { simulate } from '../src/core/simulate.js';
import { catalogue } from '../src/games/catalogue.js';
import { createRun, verifyReplay } from '../src/rules.js';
import { fromRoot } from './paths.js';

/** Brings in what the defaults leave out: every item and prize, each last choice and each flag's other side. */
function busyValue(setting: Setting, name: string): SettingValue {
  if (setting.kind === 'choice') return setting.choices.at(-1)!;
  if (setting.kind === 'flag') return !setting.default;
  if (name.endsWith('VisibleProbability')) return setting.default || 7.5;
  if (name.endsWith('MaxVisibleTimes')) return 3;
  return /^prize.+ScoreIncrement$/.test(name) ? 25 : setting.default;
}

for (const { rules, bot } of catalogue) {
  const table = (rules as Rules).settings;
  const variants = { default: {}, busy: mapValues(table, busyValue) };
  for (const boosters of table.boosters ? [false, true] : [false]) {
    const path = `test/golden/${rules.tag}.r${rules.revision}${boosters ? '.boosters' : ''}.json`;
    const file = fromRoot(path);
    if (existsSync(file)) continue;
    const goldens = Object.entries(variants).flatMap(([variant, values]) =>
      SKILL_LEVELS.map((level) => {
        const settings = table.boosters ? { ...values, boosters } : values;
        const run = createRun(rules.tag, { seed: `golden-${variant}-${level}`, settings });
        simulate(run, bot, level);
        return {
          name: `${level}, ${variant} settings${boosters ? ', boosters' : ''}`,
          replay: run.replay(),
          expected: verifyReplay(run.replay()),
        };
      }),
    );
    writeFileSync(file, `${JSON.stringify(goldens, null, 2)}\n`);
    console.log(`Wrote ${path}`);
  }
}
