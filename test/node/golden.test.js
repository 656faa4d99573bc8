import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openReplay } from '../../src/core/replay.js';
import { catalogue } from '../../src/games/catalogue.js';
import { verifyReplay } from '../../src/rules.js';

/** Checks the file `<tag>.r<revision><suffix>.json`, and returns its replays. */
function checkGoldens(tag, revision, suffix = '') {
  const file = new URL(`../golden/${tag}.r${revision}${suffix}.json`, import.meta.url);
  assert.ok(existsSync(file), 'Record them with: npx tsx scripts/generate-golden.ts');
  const goldens = JSON.parse(readFileSync(file, 'utf8'));
  assert.ok(goldens.some(({ expected }) => expected.score > 0 && expected.prizes.length > 0));
  for (const { name, replay, expected } of goldens) {
    assert.deepEqual([replay.game, replay.revision, expected.valid], [tag, revision, true]);
    assert.deepEqual(verifyReplay(replay), expected, `${name}: a changed outcome needs a new revision`);
  }
  return goldens.map(({ replay }) => replay);
}

function usesBooster(replay, rules) {
  const { run, ticks } = openReplay(replay, [rules]);
  while (run.world.tick < ticks && !run.world.reason)
    if (run.step().some(({ name }) => name === 'BoosterUsed')) return true;
  return false;
}

for (const { rules } of catalogue) {
  const { tag } = rules;
  for (let revision = 1; revision <= rules.revision; revision++) {
    test(`${tag} revision ${revision} plays its golden replays as recorded`, () => {
      assert.ok(checkGoldens(tag, revision).every(({ settings }) => !settings.boosters));
    });

    if (!rules.settings.boosters) continue;
    test(`${tag} revision ${revision} plays its golden replays with boosters as recorded`, () => {
      const replays = checkGoldens(tag, revision, '.boosters');
      assert.ok(replays.every(({ settings }) => settings.boosters));
      if (revision === rules.revision) assert.ok(replays.some((replay) => usesBooster(replay, rules)));
    });
  }
}
