import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SKILLS, timingErrorMs } from '../../../src/core/bot.js';
import { range } from '../../../src/core/math.js';
import { createRandom } from '../../../src/core/random.js';
import { catalogue } from '../../../src/games/catalogue.js';
import { play } from '../../support/play.js';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** A run with physics costs more, and varies less. */
const SEEDS = { 'candy-blast': 2, 'falling-candy': 3 };

const endingsOf = (game, level, settings) =>
  range(SEEDS[game.rules.tag] ?? 12).map((seed) => play(game, { seed, level, settings }).ending);

test('the skills that prize odds rest on have not changed', () => {
  assert.deepEqual(SKILLS, {
    beginner: {
      reactionMs: 450,
      actionMs: 260,
      searchMs: 1100,
      timingErrorMs: 90,
      mistakeRate: 0.12,
      optionsSeen: 2,
    },
    average: {
      reactionMs: 320,
      actionMs: 180,
      searchMs: 650,
      timingErrorMs: 55,
      mistakeRate: 0.05,
      optionsSeen: 6,
    },
    expert: {
      reactionMs: 220,
      actionMs: 110,
      searchMs: 300,
      timingErrorMs: 25,
      mistakeRate: 0.01,
      optionsSeen: 24,
    },
  });
});

test('a timing error has the standard deviation that the skill states', () => {
  const random = createRandom('timing');
  const errors = range(10_000).map(() => timingErrorMs(SKILLS.beginner, random));
  assert.ok(Math.abs(mean(errors)) < 3);
  assert.ok(Math.abs(Math.sqrt(mean(errors.map((error) => error * error))) - 90) < 3);
});

for (const game of catalogue) {
  test(`${game.rules.tag}: a better bot scores more`, () => {
    const scores = Object.keys(SKILLS).map((level) => mean(endingsOf(game, level).map(({ score }) => score)));
    assert.ok(scores[0] > 0 && scores[0] < scores[1] && scores[1] < scores[2], `${scores}`);
  });
}

const snake = catalogue.find(({ rules }) => rules.tag === 'snake-game');

test('snake-game: a beginner dies sooner, with either kind of wall', () => {
  for (const walls of ['wrap', 'solid']) {
    const lasts = (level) => mean(endingsOf(snake, level, { walls }).map(({ elapsedMs }) => elapsedMs));
    assert.ok(lasts('beginner') * 2 < lasts('expert'), walls);
  }
});

test('snake-game: an expert steers round traps', () => {
  const settings = {
    horizontalGridSize: 10,
    verticalGridSize: 10,
    maxSeconds: 20,
    trapVisibleProbability: 10,
    trapVisibleDuration: 1,
  };
  const trapped = range(60).filter((seed) => play(snake, { seed, settings }).ending.reason === 'trap');
  assert.ok(trapped.length <= 6, `${trapped.length} of 60`);
});
