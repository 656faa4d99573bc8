import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SKILLS } from '../../src/core/bot.js';
import { range } from '../../src/core/math.js';
import { simulate } from '../../src/core/simulate.js';
import { bot } from '../../src/games/candy-blast/rules/bot.js';
import { openBlast } from '../support/blast-board.js';

function outcome(level, seed, settings) {
  const run = openBlast(settings, seed);
  let [waited, longestWait] = [0, 0];
  const step = () => {
    waited = run.world.state.stuck ? waited + 1 : 0;
    longestWait = Math.max(longestWait, waited);
    return run.step();
  };
  const { score, reason, elapsedMs } = simulate({ ...run, step }, bot, level).at(-1).detail;
  return { score, reason, seconds: elapsedMs / 1000, waitSeconds: longestWait / 60 };
}

test('a beginner lasts about a minute and an expert about three, scoring more, and neither waits long', () => {
  const levels = Object.keys(SKILLS).map((level) => range(6).map((seed) => outcome(level, seed)));
  const means = (name) => levels.map((runs) => runs.reduce((sum, run) => sum + run[name], 0) / runs.length);
  for (const name of ['seconds', 'score']) {
    const [beginner, average, expert] = means(name);
    assert.ok(beginner < average && average < expert, `${name}: ${means(name)}`);
  }
  const [beginner, , expert] = means('seconds');
  assert.ok(beginner > 48 && beginner < 75 && expert > 155 && expert < 205, `${means('seconds')}`);
  for (const { reason, waitSeconds } of levels.flat()) {
    assert.equal(reason, 'overflow');
    assert.ok(waitSeconds < 4, `${waitSeconds} s without a chain`);
  }
});

test('an expert overflows in the end, at the kindest settings too', () => {
  for (const candySize of [0, 10]) {
    const settings = { candySize, candyKinds: 2, minChainLength: 2, spawnSpeed: 0, startFill: 0 };
    assert.equal(outcome('expert', 'kind', { ...settings, maxSeconds: 900 }).reason, 'overflow');
  }
});
