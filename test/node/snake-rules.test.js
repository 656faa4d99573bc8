import assert from 'node:assert/strict';
import { test } from 'node:test';
import { catchWarnings, namesOf, stepTimes } from '../support/play.js';
import { draw, move, openSnake, rowsOf, snakeFrom } from '../support/snake-board.js';
import { createRun } from '../../src/rules.js';

const shows = (run, drawing) => assert.deepEqual(draw(run), rowsOf(drawing));

test('the snake starts centred and heading right', () => {
  const run = openSnake({ horizontalGridSize: 7, verticalGridSize: 3 });
  shows(run, '....... ..>>H.. .......');
  assert.deepEqual(run.world.state.vacated, { x: 1, y: 1, heading: 'right' });
  assert.deepEqual(run.snapshot(), {
    tick: 0,
    score: 0,
    over: false,
    columns: 7,
    rows: 3,
    snake: [4, 3, 2].map((x) => ({ x, y: 1 })),
    direction: 'right',
    stepMs: 246,
    items: [],
  });
});

test('a snake too long for the grid is cut, with a warning, and has one move before a solid wall', () => {
  const settings = { horizontalGridSize: 3, verticalGridSize: 3, snakeStartSize: 9, walls: 'solid' };
  const { result: run, logged } = catchWarnings(() => createRun('snake-game', { seed: 'a', settings }));
  assert.match(logged.join(), /snake-start-size="9".*using 2/);
  assert.deepEqual(run.snapshot().snake, [
    { x: 1, y: 1 },
    { x: 0, y: 1 },
  ]);
  stepTimes(run, 15);
  assert.deepEqual([run.snapshot().snake[0], run.snapshot().over], [{ x: 2, y: 1 }, false]);
});

test('food grows the snake by one cell and scores', () => {
  const run = snakeFrom('..... >Hf.. .....', { scoreIncrement: 7 });
  const events = move(run);
  shows(run, '..... >>H.. .....');
  assert.deepEqual(namesOf(events), ['FoodCollected', 'ScoreChanged']);
  assert.deepEqual(events[0].detail, { game: 'snake-game', score: 7, elapsedMs: 250, points: 7, length: 3 });
  assert.deepEqual(run.world.viewEvents, [{ name: 'take', kind: 'food', x: 2, y: 1, points: 7, praise: 0 }]);
  assert.equal(run.world.state.grew, true);
  move(run);
  shows(run, '..... .>>H. .....');
  assert.deepEqual([run.world.state.grew, run.world.state.vacated.x], [false, 0]);
});

test('Up then Left within one move makes both turns, and a third is dropped', () => {
  const run = snakeFrom('..... ..... >>H.. .....');
  move(run, 'up', 'left', 'up');
  shows(run, '..... ..H.. .>^.. .....');
  move(run);
  move(run);
  shows(run, '..... H<<.. ..... .....');
});

test('a reversal or a repeat is ignored, and takes no place in the queue', () => {
  const run = snakeFrom('..... >>H.. .....');
  move(run, 'left', 'right', 'up', 'up', 'down', 'right');
  move(run);
  shows(run, '..>H. ..^.. .....');
  assert.equal(run.replay().inputs, '1a 0d');
});

for (const [turn, before, after] of [
  ['right', '... .>H ...', '... H.> ...'],
  ['left', '... H<. ...', '... <.H ...'],
  ['up', '>H. ... ...', '.^. ... .H.'],
  ['down', '... ... >H.', '.H. ... .v.'],
]) {
  test(`going ${turn} wraps to the far side, or ends at a solid wall`, () => {
    const wrapping = snakeFrom(before);
    move(wrapping, turn);
    shows(wrapping, after);
    const solid = snakeFrom(before, { walls: 'solid' });
    assert.equal(move(solid, turn).at(-1).detail.reason, 'wall');
    assert.deepEqual(solid.world.viewEvents, [{ name: 'crash', direction: turn }]);
    shows(solid, before);
  });
}

test('the cell that the tail is leaving is safe, and the one before it is not', () => {
  const chasing = snakeFrom('.>v. .H<. ....');
  assert.deepEqual(move(chasing, 'up'), []);
  shows(chasing, '.Hv. .^<. ....');
  const biting = snakeFrom('>>v. .H<. ....');
  assert.equal(move(biting, 'up').at(-1).detail.reason, 'self');
  shows(biting, '>>v. .H<. ....');
});

test('a trap ends the run and fires no prize event', () => {
  const run = snakeFrom('.... >Hx. ....');
  const events = move(run);
  assert.deepEqual(namesOf(events), ['TrapCollected', 'GameOver']);
  assert.deepEqual([events[1].detail.reason, events[1].detail.prizes], ['trap', []]);
  shows(run, '.... .>H. ....');
});

test('powers change the interval, add up, and do not grow the snake', () => {
  const run = snakeFrom('..... >H+-. .....', { snakeBaseSpeed: 0, speedUpScale: 10, speedDownScale: 0 });
  const changes = [...move(run), ...move(run)].map(({ name, detail }) => [name, detail.stepMs]);
  assert.deepEqual(changes, [
    ['SpeedIncreased', 260],
    ['SpeedDecreased', 265],
  ]);
  shows(run, '..... ..>H. .....');
});

test('the interval stays within 60 and 500 ms', () => {
  for (const [power, from, limit] of [
    ['+', 70, 60],
    ['-', 490, 500],
  ]) {
    const run = snakeFrom(`... >H${power} ...`);
    run.world.state.stepMs = from;
    assert.equal(move(run)[0].detail.stepMs, limit);
  }
});

test('intervals hold exactly on average', () => {
  for (const [snakeBaseSpeed, stepMs] of [
    [0, 300],
    [3, 246],
    [7.5, 165],
    [10, 120],
  ]) {
    const run = openSnake({ snakeBaseSpeed });
    stepTimes(run, 36_000);
    assert.equal(run.world.state.moves, Math.floor(600_000 / stepMs));
  }
});

test('filling the board wins', () => {
  const run = snakeFrom('>>v v<< >Hf', { foodVisibleProbability: 10 });
  assert.equal(move(run).at(-1).detail.reason, 'won');
  assert.deepEqual(run.world.viewEvents.at(-1), { name: 'won' });
  shows(run, '>>v v<< >>H');
});
