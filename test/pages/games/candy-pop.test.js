import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startCandyGame } from '../../support/stage.js';

async function startGame(t, { extra = '', ...options } = {}) {
  const host = await startCandyGame(t, 'candy-pop', `seed="mint" max-seconds="5" ${extra}`, options);
  // The clock's first frame has no length.
  await host.advance(100, 10);

  const board = () => host.page.evaluate('game.snapshot().board');
  const cleared = async () =>
    (await host.events('CandiesCleared')).map(({ detail }) => [detail.count, detail.kind]);
  return {
    ...host,
    board,
    cleared,
    at: ({ column, row }) => host.onBoard((column + 0.5) / 8, (row + 0.5) / 10),
    async play(ms) {
      await host.settle();
      await host.advance(ms, ms < 100 ? 50 : 10);
    },
    async finish() {
      await host.leaveRenderer();
      const { reason, score, badge } = await host.runOut(6000);
      return [reason, score, badge];
    },
  };
}

/** Every cell of a board, with its kind and the cells of its group. */
function cellsOf(board) {
  const cells = board.flatMap((kinds, row) => kinds.map((kind, column) => ({ column, row, kind })));
  const joins = (one, other) =>
    one.kind === other.kind && Math.abs(one.column - other.column) + Math.abs(one.row - other.row) === 1;
  for (const cell of cells) {
    const group = new Set([cell]);
    for (const member of group) for (const other of cells) if (joins(member, other)) group.add(other);
    cell.group = [...group];
  }
  return cells;
}

const largest = (board) => cellsOf(board).sort((one, other) => other.group.length - one.group.length)[0];

for (const renderer of ['2d', '3d', '3d-physical']) {
  test(`a finger pops a group as it comes down, in ${renderer}`, async (t) => {
    const { page, board, at, play, cleared, finish } = await startGame(t, { renderer });
    const cell = largest(await board());
    await page.touchscreen.touchStart(...at(cell));
    await play(20);
    assert.deepEqual(await cleared(), [[cell.group.length, cell.kind]]);
    await page.touchscreen.touchEnd();
    assert.deepEqual(await finish(), ['time', cell.group.length * 10, null]);
  });
}

test('a tap takes the candy under the finger, though the rules have already dropped it', async (t) => {
  const { page, board, at, play, cleared } = await startGame(t);
  const before = cellsOf(await board());
  const first = largest(await board());
  await page.touchscreen.tap(...at(first));
  await play(20);
  const after = cellsOf(await board());
  const find = (column, row) => after.find((cell) => cell.column === column && cell.row === row);
  const landing = ({ column, row }) =>
    find(column, row + first.group.filter((cell) => cell.column === column && cell.row > row).length);
  const seen = before.find(
    (cell) =>
      !first.group.some(({ column, row }) => column === cell.column && row === cell.row) &&
      find(cell.column, cell.row).kind !== cell.kind &&
      landing(cell).group.length > 1,
  );
  await page.touchscreen.tap(...at(seen));
  await play(200);
  assert.deepEqual((await cleared())[1], [landing(seen).group.length, seen.kind]);
});

test('a tap off the board changes nothing, and one on a lone candy is rejected', async (t) => {
  const { page, board, at, play, events } = await startGame(t);
  const before = await board();
  await page.touchscreen.tap(...at({ column: 3, row: 9.7 }));
  await play(200);
  assert.deepEqual(await events('MoveRejected'), []);
  await page.touchscreen.tap(...at(cellsOf(before).find(({ group }) => group.length === 1)));
  await play(200);
  assert.equal((await events('MoveRejected')).length, 1);
  assert.deepEqual(await board(), before);
});

test('the keyboard alone moves, pops with Space and Enter, and earns a badge', async (t) => {
  const { page, board, play, cleared, finish } = await startGame(t, {
    phone: false,
    extra: 'bronze-score="40"',
  });
  const expected = [];
  for (const pop of ['Space', 'Enter']) {
    const { column, row, kind, group } = largest(await board());
    const presses = { ArrowLeft: 8, ArrowUp: 10, ArrowRight: column, ArrowDown: row, [pop]: 1 };
    for (const [key, times] of Object.entries(presses))
      for (let time = 0; time < times; time++) await page.keyboard.press(key);
    await play(200);
    expected.push([group.length, kind]);
  }
  assert.deepEqual(await cleared(), expected);
  assert.deepEqual(await finish(), ['time', (expected[0][0] + expected[1][0]) * 10, 'bronze']);
  assert.match(await page.$eval('#game >>> [part~=trophy]', (trophy) => trophy.textContent), /Bronze/);
});

test('a finger and a key each earn a booster and fire it', async (t) => {
  const { page, board, at, play, events } = await startGame(t, { extra: 'boosters candy-kinds="2"' });
  const byFinger = (cell) => page.touchscreen.tap(...at(cell));
  async function byKeys({ column, row }) {
    const presses = { ArrowLeft: 8, ArrowUp: 10, ArrowRight: column, ArrowDown: row, Space: 1 };
    for (const [key, times] of Object.entries(presses))
      for (let time = 0; time < times; time++) await page.keyboard.press(key);
  }
  const boostersIn = async (name) => (await events(name)).map(({ detail }) => detail.booster);
  const earned = [];
  for (const pop of [byFinger, byKeys]) {
    await pop(largest(await board()));
    await play(800);
    const [booster] = await page.evaluate('game.snapshot().boardBoosters');
    earned.push(booster.booster);
    await pop(booster);
    await play(1300);
    assert.deepEqual([await boostersIn('BoosterEarned'), await boostersIn('BoosterUsed')], [earned, earned]);
  }
});
