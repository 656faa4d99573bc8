/** The challenge link, which players keep, and the goal that it sets. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readChallenge, writeChallenge } from '../../src/element/challenge-link.js';
import { Goal } from '../../src/element/goal.js';
import { shared } from '../../src/locales/en.js';

/** A link of version 1. Never change it. */
const SAVED = '1.snake-game.2560.friday.827150';
const read = (text, tag = 'snake-game') => readChallenge(tag, `?a=b&challenge=${encodeURIComponent(text)}`);
const english = { text: (key) => shared[key], number: (value) => value.toLocaleString('en') };

test('a link of version 1 opens, and any seed survives the trip', () => {
  assert.deepEqual(read(SAVED), { score: 2560, seed: 'friday' });
  for (const seed of ['', '1.2.3', 'a&b=c #d+é'])
    assert.deepEqual(read(writeChallenge('snake-game', { score: 7, seed })), { score: 7, seed });
});

test('a link that is cut short, altered, for another game or without a score is ignored', () => {
  for (let at = 0; at < SAVED.length; at++) {
    assert.equal(read(SAVED.slice(0, at)), undefined);
    assert.equal(read(SAVED.slice(0, at) + (SAVED[at] === '2' ? '3' : '2') + SAVED.slice(at + 1)), undefined);
  }
  assert.equal(read(SAVED, 'candy-pop'), undefined);
  for (const score of [0, -5, NaN, 1e21])
    assert.equal(read(writeChallenge('snake-game', { score, seed: 'a' })), undefined);
  assert.equal(readChallenge('snake-game', '?challenge=%E0%'), undefined);
});

test('a challenge is not beaten by a tie, and stays until it is beaten', () => {
  const goal = new Goal({ goalScore: 0 }, { score: 2560, seed: '' });
  assert.equal(goal.update(2560, true), undefined);
  assert.equal(goal.result(2560, english), 'Beat 2,560 · 1 to go');
  goal.reset();
  assert.deepEqual(goal.update(2561, false), { goal: 2561, challenge: true });
  assert.equal(goal.update(3000, true), undefined);
  assert.equal(goal.result(3000, english), 'Goal reached!');
  goal.reset();
  assert.equal(goal.result(0, english), '');
});

test('a link does not change when GoalReached fires for the page’s own goal', () => {
  const goal = new Goal({ goalScore: 500 }, { score: 1, seed: '' });
  assert.equal(goal.update(499, false), undefined);
  assert.equal(goal.isReached, true);
  assert.deepEqual(goal.update(500, false), { goal: 500, challenge: false });
  goal.reset();
  assert.equal(goal.label(english), 'Goal 500');
});
