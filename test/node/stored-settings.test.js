/** What was stored before a game gained a rule setting still counts afterwards. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openReplay } from '../../src/core/replay.js';
import { addedLater, defaultsOf, flag } from '../../src/core/settings.js';
import { areSameSettings, bestScoreKey } from '../../src/core/stored-settings.js';
import { catalogue } from '../../src/games/catalogue.js';

const turbo = flag({ default: false, group: 'play', about: 'A setting that no release had.' });

const gaining = (rules, setting) => ({ ...rules, settings: { ...rules.settings, turbo: setting } });

const goldensOf = ({ tag, revision }) =>
  JSON.parse(readFileSync(new URL(`../golden/${tag}.r${revision}.json`, import.meta.url), 'utf8'));

for (const { rules } of catalogue) {
  test(`${rules.tag} plays its golden replays after it gains a flag, with the flag off`, () => {
    for (const { replay, expected } of goldensOf(rules)) {
      const { run, ticks } = openReplay(replay, [gaining(rules, addedLater(turbo))]);
      const { world } = run;
      while (world.tick < ticks && !world.reason) run.step();
      assert.deepEqual(
        [world.settings.turbo, world.score, world.reason, world.prizesTaken],
        [false, expected.score, expected.reason, expected.prizes],
      );
      assert.equal('turbo' in replay.settings, false);
    }
  });
}

const released = catalogue.find(({ rules }) => rules.tag === 'snake-game').rules;
const grown = gaining(released, addedLater(turbo));
const [{ replay }] = goldensOf(released);
const stored = replay.settings;

test('only a setting that was added later may be missing from a replay, and it is checked when present', () => {
  const open = (changes) => openReplay({ ...replay, settings: { ...stored, ...changes } }, [grown]);
  assert.equal(open({ turbo: true }).run.world.settings.turbo, true);
  assert.match(open({ turbo: null }), /turbo is not true or false/);
  assert.match(open({ walls: undefined }), /walls is not one of/);
  assert.match(openReplay(replay, [gaining(released, turbo)]), /turbo is not true or false/);
});

test('a ticket and a replay match when one lacks an added setting that the other has off', () => {
  for (const [other, expected] of [
    [{ ...stored }, true],
    [{ ...stored, turbo: false }, true],
    [{ ...stored, turbo: true }, false],
    [{ ...stored, turbo: null }, false],
    [{ ...stored, walls: undefined }, false],
    [{ ...stored, maxSeconds: stored.maxSeconds - 1 }, false],
    [{ ...stored, lives: 9 }, false],
    [null, false],
  ]) {
    assert.equal(areSameSettings(grown.settings, stored, other), expected);
    assert.equal(areSameSettings(grown.settings, other, stored), expected);
  }
});

test('a best score keeps its key until the added setting is turned on', () => {
  const values = { ...defaultsOf(grown.settings), walls: 'solid', maxSeconds: 60 };
  assert.equal(bestScoreKey(grown, values), 'snake-game maxSeconds=60 walls=solid');
  assert.equal(
    bestScoreKey(grown, { ...values, turbo: true }),
    'snake-game maxSeconds=60 turbo=true walls=solid',
  );
});
