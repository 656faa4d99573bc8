/** Several browsers, each with tabs that run the real flow and rules, joined to the real server by a faulty network. */
import { storageChanged } from '../../src/campaign/flow/flow.js';
import { disqualifyRun } from '../../lib/server/domain/runs.js';
import { erasePerson } from '../../lib/server/domain/erase.js';
import { SKILLS } from '../../src/core/bot.js';
import { ticksToMs } from '../../src/core/math.js';
import { createRandom } from '../../src/core/random.js';
import { catalogue } from '../../src/games/catalogue.js';
import { createRun } from '../../src/rules.js';
import { HOUR_MS, startCampaign } from '../server/support.js';
import { createClock, KEY, openServed, reward, settle } from './campaign-support.js';

const OPENS = Date.parse('2027-03-03T12:00Z');
export const CLOSES = OPENS + 4 * HOUR_MS;
export const REWARDS = ['thanks', 'box'];
const TABLES = ['tickets', 'bests', 'tallies', 'claims', 'runs', 'players', 'leads', 'codes', 'erasures'];
const SETTINGS = {
  maxSeconds: 6,
  snakeBaseSpeed: 8,
  prizeOneVisibleProbability: 10,
  prizeOneVisibleDuration: 10,
};
/** The first two are one person's. */
const BROWSERS = [
  { email: 'ann@example.com', storage: 'local' },
  { email: 'ann@example.com', storage: 'local' },
  { email: 'bob@example.com', storage: 'local' },
  { email: 'cem@example.com', storage: 'none' },
];
export const BROWSER_COUNT = BROWSERS.length;

/** A bot's run, which `until` plays up to the first event of that name, or to its end. */
function botRun({ seed = 'practice', settings }) {
  const run = createRun('snake-game', { seed, settings: { ...SETTINGS, ...settings } });
  const { bot } = catalogue.find(({ rules }) => rules.tag === 'snake-game');
  const play = bot(run, {
    settings: run.replay().settings,
    skill: SKILLS.expert,
    random: createRandom(seed),
  });
  function until(name) {
    for (;;) {
      play();
      const events = run.step().filter((event) => /^(PrizeCollected|GameOver)$/.test(event.name));
      if (events.some((event) => event.name === name || event.name === 'GameOver')) return events;
    }
  }
  return { ...run, until };
}

const LUCKY_SEED = [...'abcdefghijklmnopqrstuvwxyz'].find(
  (seed) => botRun({ seed }).until('PrizeCollected')[0].name === 'PrizeCollected',
);

/** One server serves every world in turn, since starting its worker is slow. */
export const startServer = (t) =>
  startCampaign(t, {
    settings: SETTINGS,
    endsAt: new Date(CLOSES).toISOString(),
    rewards: [{ name: 'thanks' }, { name: 'box', for: 'prize-one' }],
    limits: { requestsPerMinute: 1e6, playerRequestsPerMinute: 1e6 },
  });

export async function createWorld(api, { form, leadForm, stock }) {
  const { db } = api.store;
  for (const table of TABLES) await db.deleteFrom(table).execute();
  /** Requests are served one at a time, so that a seed always gives the same order. */
  let queue = Promise.resolve();
  async function untilIdle() {
    for (let last; last !== queue; await settle()) await (last = queue);
  }
  const clock = createClock(OPENS, untilIdle);
  Object.defineProperty(api.clock, 'time', { configurable: true, get: clock.now });
  const manager = { campaign: { name: 'crunch' }, store: api.store, now: clock.now };
  let codeCount = 0;
  let idCount = 0;
  const playerOfRun = new Map();

  async function serve(url, { method, headers, body }) {
    const response = await api.server.fetch(new Request(url, { method, headers, body }));
    const answer = response.status === 204 ? undefined : await response.json();
    if (answer?.seed) {
      playerOfRun.set(answer.runId, JSON.parse(body).player);
      answer.seed = LUCKY_SEED;
      await db.updateTable('tickets').set({ seed: LUCKY_SEED }).execute();
    }
    await noteStock();
    return { status: response.status, ok: response.ok, json: async () => answer };
  }

  async function noteStock() {
    const free = (await api.rows('codes')).filter((code) => !code.given_at && code.held_until <= clock.now());
    for (const name of REWARDS) if (!free.some((code) => code.reward === name)) world.everSoldOut.add(name);
  }

  async function request(browser, url, init) {
    const route = new URL(url).pathname.split('/').at(-1);
    world.requestCount++;
    const index = browser.faults.findIndex((fault) => [route, 'any'].includes(fault.route));
    const kind = index < 0 ? undefined : browser.faults.splice(index, 1)[0].kind;
    if (kind === 'request lost') throw new TypeError('Failed to fetch');
    if (kind === '503') return Response.json({ error: 'busy', message: 'It is busy.' }, { status: 503 });
    const response = await (queue = queue.then(() => serve(url, init)));
    if (kind === 'answer lost') throw new TypeError('Failed to fetch');
    if (kind === 'answer late') await new Promise((resolve) => clock.setTimer(resolve, 3000));
    return response;
  }

  /** A closed tab gets no further answer, timer or event, as when a phone kills it. */
  function openTab(browser) {
    let isClosed = false;
    const unlessClosed = (promise) => promise.finally(() => isClosed && new Promise(() => {}));
    function setItem(key, value) {
      if (browser.items[key] === value) return;
      browser.items[key] = value;
      queueMicrotask(() => browser.tabs.forEach((other) => other !== tab && storageChanged(other.flow)));
    }
    const tab = openServed({
      ...{ form, leadForm, storage: browser.storage, prizes: ['prize-one'] },
      rewards: [reward({ name: 'thanks' }), reward({ name: 'box', prize: 'prize-one' })],
      randomId: () => `player-${++idCount}`,
      browserStorage: { getItem: (key) => browser.items[key] ?? null, setItem },
      server: { fetch: (url, init) => unlessClosed(request(browser, url, init)) },
      clock: { ...clock, setTimer: (callback, ms) => clock.setTimer(() => isClosed || callback(), ms) },
    });
    const { game } = tab;
    let run;
    let optionsOfRun;
    game.replay = () => run.replay();
    browser.tabs.push(tab);
    return Object.assign(tab, {
      browser,
      saved: () => tab.flow.readSaved(),
      close() {
        isClosed = true;
        browser.tabs.splice(browser.tabs.indexOf(tab), 1);
      },
      async playUntil(name) {
        // Every practice run has the same options.
        if (optionsOfRun !== game.options || run.snapshot().over) run = botRun(game.options);
        optionsOfRun = game.options;
        const { tick } = run.snapshot();
        const events = run.until(name);
        await clock.advance(Math.ceil(ticksToMs(run.snapshot().tick - tick)));
        game.score = run.snapshot().score;
        const isCounted = !tab.view().isPractice;
        for (const { name, detail } of events) {
          const earned = name === 'GameOver' ? 'thanks' : 'box';
          const { runId } = game.options;
          const win = { player: playerOfRun.get(runId), runId, reward: earned };
          if (isCounted || !win.runId) (win.runId ? world.wins : world.practiceWins).push(win);
          if (name === 'GameOver') game.end(detail.score);
          else game.collect(detail.prize, detail.score);
        }
      },
    });
  }

  const world = {
    ...{ clock, openTab, untilIdle, rows: api.rows },
    browsers: BROWSERS.map((browser) => ({ ...browser, items: {}, faults: [], tabs: [] })),
    /** What counted runs earned, as the player saw it happen, and the same for practice runs. */
    wins: [],
    practiceWins: [],
    everSoldOut: new Set(),
    requestCount: 0,
    /** What a manager did, of which a page learns only when it next asks. */
    erasedPlayers: new Set(),
    disqualifiedPlayers: new Set(),
    disqualifiedRuns: new Set(),
    stored: (browser) => JSON.parse(browser.items[`${KEY}:served`] ?? 'null'),
    restock: (name, count) =>
      count &&
      api.addCodes(
        name,
        Array.from({ length: count }, () => `CODE-${++codeCount}`),
      ),
    /** Other players take every code that is free. */
    sellOut: (name) =>
      db
        .updateTable('codes')
        .set({ given_at: clock.now() })
        .where('reward', '=', name)
        .where('given_at', 'is', null)
        .where('held_until', '<=', clock.now())
        .execute(),
    async disqualify({ run_id, player }) {
      await disqualifyRun(manager, run_id);
      world.disqualifiedPlayers.add(player);
      world.disqualifiedRuns.add(run_id);
    },
    async erase(player) {
      await erasePerson(manager, player);
      world.erasedPlayers.add(player);
    },
  };
  for (const name of REWARDS) await world.restock(name, stock);
  world.browsers.forEach(openTab);
  return world;
}
