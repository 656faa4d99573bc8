/**
 * Random players, failures and managers against the real flow and server. For a long run:
 * MODEL_RUNS=2000 MODEL_SEED=7 node --import tsx --test test/node/slow/campaign-model.test.js
 * Shrinking a failure is slow, so it is done only with MODEL_SHRINK=1.
 */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { needsLead } from '../../../src/campaign/flow/player.js';
import { HOLD_MS } from '../../../src/protocol/limits.js';
import { checkEveryStep, checkNothingIsLost } from '../campaign-model-checks.js';
import { BROWSER_COUNT, CLOSES, createWorld, REWARDS, startServer } from '../campaign-model-world.js';

const isPlaying = (tab) => tab.game.state === 'playing';
const submit = (tab) => void tab.submit({ fields: { email: tab.browser.email } });

async function pressPlay(world, tab) {
  if (tab.view().step === 'lead' || !['ready', 'over'].includes(tab.game.state)) return;
  const isHeard = !tab.browser.faults.length;
  const before = tab.view().step;
  tab.game.start();
  await world.untilIdle();
  if (!isHeard) return;
  if (world.clock.now() >= CLOSES)
    assert.ok(!isPlaying(tab) && tab.view().title !== 'beforeGame', 'closed is said first');
  // A quick Play again shows what was just won, and asks the server nothing.
  if (before !== 'game' || tab.view().step === 'game')
    assert.ok(!world.erasedPlayers.has(tab.saved().player), 'an erased player is a new visitor');
}

/** What a player does in a tab. One that is not possible just then does nothing. */
const PLAYER_ACTIONS = {
  pressPlay,
  takePrize: (world, tab) => isPlaying(tab) && tab.playUntil('PrizeCollected'),
  /** Does whatever comes next, so that most sequences get as far as a reward. */
  async goOn(world, tab) {
    if (tab.view().step === 'lead') return submit(tab);
    await pressPlay(world, tab);
    if (isPlaying(tab)) await tab.playUntil('GameOver');
    await world.clock.advance(2000);
  },
  finish: (world, tab) => isPlaying(tab) && tab.playUntil('GameOver'),
  stop: (world, tab) => isPlaying(tab) && tab.game.stop(tab.game.score),
  practise: (world, tab) => tab.view().canPractise && tab.flow.steps.practise(),
  hide: (world, tab) => tab.flow.runs.pageHidden(),
  comeOnline: (world, tab) => tab.flow.delivery.send(),
  giveNickname: (world, tab) =>
    void (
      tab.saved().ticket &&
      !needsLead(tab.flow) &&
      tab.flow.delivery.sendNickname('Ann').catch(() => {})
    ),
  reload(world, tab) {
    tab.close();
    world.openTab(tab.browser);
  },
  openSecondTab: (world, { browser }) => browser.tabs.length < 2 && world.openTab(browser),
  closeTab: (world, tab) => tab.browser.tabs.length > 1 && tab.close(),
  async beDisqualified(world, tab) {
    const run = (await world.rows('runs')).findLast(({ player }) => player === tab.saved().player);
    if (run) await world.disqualify(run);
  },
  async beErased(world, tab) {
    const run = (await world.rows('runs')).find(({ player }) => player === tab.saved().player);
    if (run) await world.erase(run.player);
  },
};

const seen = new Set();

const command = (label, act) => ({
  check: () => true,
  toString: () => label,
  async run(model, world) {
    const { requestCount } = world;
    await act(world);
    await world.clock.advance(0);
    assert.ok(world.requestCount - requestCount < 100, 'pages fall quiet');
    await checkEveryStep(world, seen);
  },
});

// Half of all that happens goes to the first browser, whose story then gets long.
const browserIndex = fc.oneof(fc.constant(0), fc.nat(BROWSER_COUNT - 1));
const rewardName = fc.constantFrom(...REWARDS);

const playerCommand = (...names) =>
  fc.tuple(fc.constantFrom(...names), browserIndex, fc.nat(1)).map(([name, browser, tab]) =>
    command(`${name}(${browser}, ${tab})`, (world) => {
      const { tabs } = world.browsers[browser];
      return PLAYER_ACTIONS[name](world, tabs[tab % tabs.length]);
    }),
  );

const failure = fc
  .record({
    kind: fc.constantFrom('request lost', 'answer lost', 'answer late', '503'),
    route: fc.constantFrom('any', 'status', 'runs', 'result', 'claim', 'leads'),
    times: fc.integer({ min: 1, max: 3 }),
    browser: browserIndex,
  })
  .map(({ kind, route, times, browser }) =>
    command(`${kind}(${browser}, ${route}, ${times})`, (world) =>
      world.browsers[browser].faults.push(...Array(times).fill({ kind, route })),
    ),
  );

const wait = fc
  .constantFrom(1000, 5000, 60_000, HOLD_MS)
  .map((ms) => command(`wait(${ms})`, ({ clock }) => clock.advance(ms)));
const restock = rewardName.map((name) => command(`restock(${name})`, (world) => world.restock(name, 1)));
const sellOut = rewardName.map((name) => command(`sellOut(${name})`, (world) => world.sellOut(name)));
const close = fc.constant(command('close', ({ clock }) => clock.advance(Math.max(0, CLOSES - clock.now()))));

const anyCommand = fc.oneof(
  ...[
    [16, playerCommand('goOn')],
    [8, playerCommand('pressPlay', 'takePrize')],
    [16, playerCommand(...Object.keys(PLAYER_ACTIONS))],
    [10, failure],
    [5, wait],
    [3, restock],
    [3, sellOut],
    [1, close],
  ].map(([weight, arbitrary]) => ({ weight, arbitrary })),
);

const setUp = fc.record({
  form: fc.constantFrom(true, true, true, false),
  leadForm: fc.constantFrom('before-reward', 'after-game', 'before-game'),
  stock: fc.nat(2),
});

/** Few random sequences lose a result in the one browser that stores nothing. */
const UNSAVED_RESULT = [
  { form: false, leadForm: 'after-game', stock: 1 },
  [
    command('request lost(3, result, 1)', ({ browsers }) =>
      browsers[3].faults.push({ kind: 'request lost', route: 'result' }),
    ),
    command('goOn(3, 0)', (world) => PLAYER_ACTIONS.goOn(world, world.browsers[3].tabs[0])),
  ],
];

test('whatever the order, what a player reads is true, and no lead or code is lost or doubled', async (t) => {
  const api = await startServer(t);
  await fc.assert(
    fc.asyncProperty(
      setUp,
      fc.commands([anyCommand], { maxCommands: 60, size: 'max' }),
      async (options, commands) => {
        const world = await createWorld(api, options);
        try {
          await fc.asyncModelRun(() => ({ model: {}, real: world }), commands);
          await checkNothingIsLost(world, seen);
        } finally {
          for (const { tabs } of world.browsers) for (const tab of [...tabs]) tab.close();
          await world.untilIdle();
        }
      },
    ),
    {
      seed: Number(process.env.MODEL_SEED ?? 1),
      examples: [UNSAVED_RESULT],
      numRuns: Number(process.env.MODEL_RUNS ?? 41),
      endOnFailure: !process.env.MODEL_SHRINK,
      includeErrorInReport: true,
    },
  );
  const expected = [
    'code',
    'waiting',
    'soldOut',
    'alreadyClaimed',
    'announced',
    'practice',
    'closed',
    'refused',
    'unsent',
    'unsaved',
    'leadFailed',
    'beforeReward',
    'whileStocksLast',
  ];
  assert.deepEqual(
    expected.filter((text) => !seen.has(text)),
    [],
    'every message was reached',
  );
});
