import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/paths.js';
import { BIN } from '../support/command.js';
import { playRounds, setupOf } from '../../src/odds/play.js';
import { sumUp } from '../../src/odds/sum.js';

const CAMPAIGN = {
  name: 'crunch',
  game: 'snake-game',
  settings: { maxSeconds: 5, prizeOneVisibleProbability: 10, prizeOneMinScore: 5000 },
  rewards: [{ name: 'thanks' }, { name: 'box', for: 'prize-one' }],
};

test('odds prints the sums as text or JSON, refuses a bad count and makes no database', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'odds-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'campaign.json');
  writeFileSync(file, JSON.stringify(CAMPAIGN));
  const odds = (...args) =>
    spawnSync(process.execPath, [BIN, 'odds', file, ...args], { cwd: ROOT, encoding: 'utf8' });

  const { stdout, stderr, status } = odds('--runs', '80', '--plays-per-day', '100', '--codes', '500');
  assert.deepEqual([status, stderr], [0, '']);
  assert.match(
    stdout,
    /^snake-game, 80 runs at each skill level\.\n.*simulated players, not measured people/,
  );
  assert.match(stdout, /Beginner\n[^]*Average\n[^]*Expert\n/);
  assert.match(stdout, /prize-one is taken +0% +0–4\.6%/);
  assert.match(stdout, /thanks in 1,000 plays +1,000 +954–1,000/);
  assert.match(stdout, /Stock of 500 at 100 plays a day[^]*thanks lasts +5 days *\n +box lasts +never won/);
  assert.match(stdout, /Almost nobody wins prize-one\. It needs 5,000 points[^]*prize-one-min-score/);

  const setup = setupOf(CAMPAIGN);
  assert.deepEqual(
    JSON.parse(odds('--runs', '5', '--json').stdout),
    sumUp(setup, CAMPAIGN.rewards, [...playRounds(setup, 0, 5)]),
  );

  const refused = odds('--runs', '0');
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /--runs must be a whole number from 1/);
  assert.deepEqual(readdirSync(folder), ['campaign.json']);
});
