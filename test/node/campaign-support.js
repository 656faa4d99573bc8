/** A campaign's flow with a game, clock, storage and server that a test moves by hand. */
import { setImmediate } from 'node:timers/promises';
import { changePerson, connectFlow, createFlow, disconnectFlow } from '../../src/campaign/flow/flow.js';
import { CELEBRATION_MS } from '../../src/campaign/flow/steps.js';
import { hiddenPrizes, rewardView, stepView } from '../../src/campaign/flow/views.js';

export const KEY = 'arcade-elements:campaign:crunch';
export const ENDPOINT = 'https://server.test/campaigns/crunch';
export const LEAD = { email: 'ann@example.com' };

/** Lets promises run until nothing is left that does not wait for the clock. */
export const settle = () => setImmediate();

/** `untilIdle` is awaited before each timer. */
export function createClock(time = Date.parse('2027-03-03T12:00Z'), untilIdle = settle) {
  const timers = new Set();
  return {
    timers,
    now: () => time,
    setTimer(callback, delayMs) {
      const timer = { at: time + delayMs, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async advance(ms) {
      const end = time + ms;
      for (;;) {
        await untilIdle();
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        time = next.at;
        next.callback();
      }
      time = end;
    },
  };
}

export function createStorage(items = {}) {
  return { items, getItem: (key) => items[key] ?? null, setItem: (key, value) => (items[key] = value) };
}

/** Answers for a route of `createServer`. */
export const refuse = (status, error) => () => ({ status, body: { error, message: `It is ${error}.` } });
export const answer = (body) => () => ({ status: 200, body });
export const unreachable = () => Promise.reject(new TypeError('Failed to fetch'));
export const silent = () => new Promise(() => {});

/** It answers results as the first release did. A route is named by the last part of its path, and a test may replace it. */
export function createServer() {
  let runCount = 0;
  const server = {
    requests: [],
    routes: {
      runs: () => answer({ runId: `run-${++runCount}`, token: 'secret', seed: 'seed', settings: {} })(),
      status: answer({ state: 'open', rewards: [] }),
      result: answer({ rewards: ['thanks'] }),
      claim: answer({ rewards: [{ name: 'thanks', code: 'CODE-1' }] }),
      leads: () => ({ status: 204 }),
      leaderboard: answer({ entries: [], own: null }),
    },
    asked: () => server.requests.map(({ route }) => route),
    async fetch(url, { body, signal, ...init }) {
      const route = new URL(url).pathname.split('/').at(-1);
      const request = { route, url, body: body && JSON.parse(body), ...init };
      server.requests.push(request);
      const aborted = new Promise((_, reject) => (signal.onabort = () => reject(signal.reason)));
      const reply = await Promise.race([aborted, server.routes[route](request)]);
      return { status: reply.status, ok: reply.status < 300, json: async () => reply.body };
    },
  };
  return server;
}

export const reward = (settings) => ({
  name: '',
  prize: '',
  minScore: 0,
  isScoreInvalid: false,
  code: 'PAGE-CODE',
  label: settings?.name ?? '',
  ...settings,
});

/** Calls the flow in the order in which a game fires its events. */
function createGame(runs) {
  let prizes = [];
  const game = {
    state: 'ready',
    score: 0,
    replay: () => ({ ended: game.state === 'over' }),
    async start() {
      const before = game.state;
      const { isAllowed, options } = runs().starting();
      if (!isAllowed) return;
      game.state = 'starting';
      try {
        if (options) game.options = await options;
      } catch {
        if (game.state === 'starting') game.state = before;
      }
      if (game.state !== 'starting') return;
      game.state = 'playing';
      prizes = [];
      runs().started();
    },
    collect(prize, score = 0) {
      prizes.push(prize);
      runs().prizeCollected({ prize, score });
    },
    stop(score = 0) {
      const wasPlaying = game.state === 'playing';
      game.state = 'ready';
      if (wasPlaying) runs().stopped({ prizes, score });
    },
    end(score = 0) {
      game.state = 'over';
      runs().ended({ prizes, score, reason: 'time', newBest: false });
    },
  };
  return game;
}

/** One visit to a page. Options other than those named are the campaign's settings. */
export function openFlow(options = {}) {
  const {
    form = false,
    leaderboard = false,
    refusalSlot = false,
    rewards = [],
    prizes = [],
    randomId = () => 'player-1',
    browserStorage = createStorage(),
    server = createServer(),
    clock = createClock(),
    ...given
  } = options;
  const settings = {
    ...{ name: 'crunch', endpoint: '', storage: 'local', leadForm: 'after-game', leadOptional: false },
    ...{ startsAt: '', endsAt: '', shareUrl: '', playerToken: '' },
    ...given,
  };
  const warnings = new Set();
  const tracked = [];
  const posts = [];
  const game = createGame(() => flow.runs);
  let isStale = true;
  let shown;
  const host = {
    ...{ settings, clock, storage: browserStorage, fetch: server.fetch },
    randomId,
    offersPrize: (prize) => prizes.includes(prize),
    currentGame: () => game,
    startGame: () => game.start(),
    language: () => 'en',
    hasLeadForm: () => form,
    hasLeaderboard: () => leaderboard,
    hasRefusalSlot: () => refusalSlot,
    pageRewards: () => rewards,
    viewChanged: () => (isStale = true),
    warn: (message) => warnings.add(message),
    track: (event) => tracked.push(event),
  };
  const flow = createFlow(host);
  connectFlow(flow);
  const openTab = () =>
    openFlow({ ...options, playerToken: settings.playerToken, browserStorage, server, clock });

  return {
    ...{ flow, game, settings, clock, server, browserStorage, tracked, posts },
    warnings: () => [...warnings],
    /** As an element would show it: a change that the flow did not announce is not seen. */
    view() {
      if (isStale) shown = stepView(flow);
      isStale = false;
      return shown;
    },
    hiddenPrizes: () => hiddenPrizes(flow),
    rewardViews: () => rewards.flatMap((each) => rewardView(flow, each) ?? []),
    stored: () => JSON.parse(browserStorage.getItem(settings.endpoint ? `${KEY}:served` : KEY)),
    async play(score = 0) {
      await game.start();
      game.end(score);
      await clock.advance(CELEBRATION_MS);
    },
    submit: (submission) =>
      flow.lead.submit({
        fields: LEAD,
        notifyPage: async () => {},
        postToAction: async () => void posts.push(LEAD),
        ...submission,
      }),
    openTab,
    /** As the element does when its token is another member's, or for `reset()` without one. */
    changePerson(playerToken) {
      settings.playerToken = playerToken ?? '';
      changePerson(flow, host, playerToken === undefined);
      connectFlow(flow);
    },
    reload() {
      disconnectFlow(flow);
      return openTab();
    },
  };
}

export const openServed = (options) =>
  openFlow({ endpoint: ENDPOINT, rewards: [reward({ name: 'thanks' })], ...options });
