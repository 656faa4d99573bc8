import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/core/math.js';
import { mapValues } from '../../src/core/settings.js';
import { canLink } from '../../src/games/candy-blast/rules/chains.js';
import { rules } from '../../src/games/candy-blast/rules/rules.js';
import { allChains, candyAt, drawnBlast, give, openBlast } from '../support/blast-board.js';
import { namesOf, stepTimes } from '../support/play.js';

const idsFrom = (first, count) => range(count).map((index) => first + index);

test('the settings have their published defaults and ranges', () => {
  const published = {
    candyKinds: [5, 2, 5],
    candySize: [5, 0, 10],
    minChainLength: [3, 2, 5],
    scoreIncrement: [10, 0, 1_000_000],
    chainBonus: [5, 0, 1_000_000],
    startFill: [40, 0, 70],
    spawnSpeed: [5, 0, 10],
    dangerTime: [3, 0, 60],
  };
  const rangeOf = ({ default: preset, min, max }) => [preset, min, max];
  assert.deepEqual(
    mapValues(published, (_, name) => rangeOf(rules.settings[name])),
    published,
  );
});

test('a snapshot has the published fields', () => {
  const run = drawnBlast(['12']);
  give(run, 102);
  assert.deepEqual(run.snapshot(), {
    ...{ tick: 2, score: 0, over: false, dangerY: 80, dangerMs: 0, chain: [102], boardPrizes: [] },
    candies: [
      { id: 101, kind: 1, x: 15, y: 465, radius: 15 },
      { id: 102, kind: 2, x: 45, y: 465, radius: 15 },
    ],
  });
});

test('release blasts the chain, and only the chain', () => {
  const run = drawnBlast(['12222']);
  const [cleared, scored] = give(run, 102, 103, 104, 'release');
  assert.deepEqual([cleared.name, scored.name], ['CandiesCleared', 'ScoreChanged']);
  assert.deepEqual([cleared.detail.count, cleared.detail.kind, cleared.detail.points], [3, 2, 30]);
  const { candies, chain } = run.snapshot();
  assert.deepEqual([candies.map(({ id }) => id), chain], [[101, 105], []]);
});

test('each candy past the minimum earns more than the one before', () => {
  const earned = (count, settings) => {
    const run = drawnBlast(['111111'], settings);
    give(run, ...idsFrom(101, count), 'release');
    return run.snapshot().score;
  };
  assert.deepEqual([earned(2), earned(3), earned(4), earned(5), earned(6)], [0, 30, 45, 65, 90]);
  assert.equal(earned(4, { minChainLength: 2, scoreIncrement: 7, chainBonus: 100 }), 7 + 7 + 107 + 207);
  assert.deepEqual([earned(4, { minChainLength: 5 }), earned(5, { minChainLength: 5 })], [0, 50]);
});

test('a short chain and a cancelled one are dropped', () => {
  for (const inputs of [
    [101, 102, 'release'],
    [101, 102, 103, 'cancel', 'release'],
  ]) {
    const run = drawnBlast(['111']);
    assert.deepEqual(give(run, ...inputs), []);
    assert.deepEqual([run.snapshot().chain, run.snapshot().candies.length], [[], 3]);
  }
});

test('unlink takes the last link off, and it can be linked again', () => {
  const run = drawnBlast(['111']);
  give(run, 101, 102, 103, 'unlink', 'unlink');
  assert.deepEqual(run.snapshot().chain, [101]);
  give(run, 102);
  assert.deepEqual(run.snapshot().chain, [101, 102]);
});

test('candies are adjacent in any direction, up to 1.25 times the sum of their radii', () => {
  const first = candyAt(100, 100, { id: 1, radius: 10 });
  const reaches = (x, y) =>
    canLink({ candies: [first], chain: [1] }, candyAt(100 + x, 100 + y, { id: 2, radius: 30 }));
  assert.ok(reaches(50, 0) && reaches(0, -50) && reaches(-30, 40));
  assert.ok(!reaches(50.01, 0) && !reaches(-30, 40.01));
});

test('a far, repeated, unknown, malformed or differently coloured link is ignored', () => {
  const run = drawnBlast(['111211']);
  give(run, 102, 103);
  const { inputs } = run.replay();
  for (const id of [
    101,
    105,
    102,
    103,
    104,
    999,
    run.world.state.next[0].id,
    0,
    -1,
    101.5,
    '101',
    null,
    NaN,
  ]) {
    run.act({ type: 'link', id });
    stepTimes(run, 2);
    assert.deepEqual([run.snapshot().chain, run.replay().inputs], [[102, 103], inputs], `${id}`);
  }
});

test('with no chain, unlink, release and cancel do nothing', () => {
  const run = drawnBlast(['111']);
  give(run, 'unlink', 'release', 'cancel');
  assert.equal(run.replay().inputs, '');
});

test('one link counts in two ticks, and a release waits behind the links', () => {
  const run = drawnBlast(['111']);
  for (const id of [101, 102, 103]) run.act({ type: 'link', id });
  run.act({ type: 'release' });
  const lengths = range(5).map(() => (run.step(), run.snapshot().chain.length));
  assert.deepEqual([lengths, run.snapshot().score], [[1, 1, 2, 2, 0], 30]);
});

test('a link holds however the pile shifts', () => {
  const run = drawnBlast(['111']);
  give(run, 101, 102, 103);
  run.world.state.candies[2].x = 250;
  stepTimes(run, 30);
  assert.equal(give(run, 'release')[0].detail.count, 3);
});

test('the view gets an event for each link, unlink, drop and blast', () => {
  const run = drawnBlast(['111']);
  const { step, world } = run;
  const viewEvents = [];
  run.step = () => [step(), viewEvents.push(...world.viewEvents)][0];
  give(run, 101, 'unlink', 101, 'release', 103, 102, 101, 'release');
  const told = viewEvents.map(({ name, length, points }) => `${name} ${length ?? points ?? ''}`.trim());
  assert.equal(told.join(), 'link 1,unlink 0,link 1,drop,link 1,link 2,link 3,blast 30');
  assert.deepEqual(
    viewEvents.at(-1).candies.map(({ x }) => x),
    [75, 45, 15],
  );
});

const ALL_PRIZES = {
  prizeOneVisibleProbability: 10,
  prizeTwoVisibleProbability: 10,
  prizeThreeVisibleProbability: 10,
};

test('each prize rides on its own candy, in a possible chain', () => {
  for (const seed of range(20)) {
    const { candies, boardPrizes } = openBlast(ALL_PRIZES, seed).snapshot();
    const chained = allChains(candies, 3).flatMap((chain) => chain.map(({ id }) => id));
    const carriers = new Set(boardPrizes.map(({ id }) => id));
    assert.ok(carriers.size === 3 && [...carriers].every((id) => chained.includes(id)), `${seed}`);
  }
});

test('a prize waits for a chain, and is taken when its candy is blasted', () => {
  const run = drawnBlast(['11213'], { ...ALL_PRIZES, prizeTwoScoreIncrement: 7, prizeOneMaxVisibleTimes: 0 });
  for (const prize of run.world.prizes) Object.assign(prize, { visible: false, ticksLeft: 0 });
  run.world.prizes[1].timesLeft = 1;
  stepTimes(run, 20);
  assert.deepEqual(run.snapshot().boardPrizes, []);
  run.world.state.candies[2].kind = 1;
  stepTimes(run, 20);
  assert.equal(run.snapshot().boardPrizes[0].prize, 'prize-two');
  assert.deepEqual(give(run, 101, 102, 103, 104, 'cancel'), []);
  assert.equal(
    namesOf(give(run, 101, 102, 103, 104, 'release')).join(),
    'CandiesCleared,ScoreChanged,PrizeTwoCollected,PrizeCollected,ScoreChanged',
  );
  assert.deepEqual([run.snapshot().score, run.snapshot().boardPrizes], [52, []]);
});

test('a prize that runs out leaves its candy behind', () => {
  const run = openBlast({ prizeOneVisibleProbability: 10, prizeOneVisibleDuration: 0 });
  const [{ id }] = run.snapshot().boardPrizes;
  stepTimes(run, 61);
  assert.deepEqual(run.snapshot().boardPrizes, []);
  assert.ok(run.snapshot().candies.some((candy) => candy.id === id));
});
