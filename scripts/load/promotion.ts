/**
 * Four weeks of a promotion across a change to summer time, on a clock moved by hand and two copies of the server.
 * It throws where a promise is broken. Replays are not played, since only their scores matter here.
 */
import assert from 'node:assert/strict';
import { SignJWT } from 'jose';
import { range } from '../../src/core/math.js';
import type { ClaimedReward, RunResponse } from '../../src/protocol/messages.js';
import { parseCampaign } from '../../src/server/domain/campaign-file.js';
import { claimRewards } from '../../src/server/domain/claims.js';
import type { ServerContext, Verifier } from '../../src/server/domain/context.js';
import { momentsTable } from '../../src/server/domain/export-moments.js';
import { submitLead } from '../../src/server/domain/leads.js';
import type { RequestError } from '../../src/server/domain/request-error.js';
import { acceptResult } from '../../src/server/domain/results.js';
import { createRunSaver } from '../../src/server/domain/save-runs.js';
import { addCodes } from '../../src/server/domain/stock.js';
import { issueTicket } from '../../src/server/domain/tickets.js';
import type { Store } from '../../src/server/store/database.js';

const HOUR_MS = 3_600_000;
const DAYS = 28;
const PLAYS = 3;
/** Every so many players, one is a regular, who comes three times on two devices and always tries too often. */
const REGULAR_EVERY = 50;
const KEY = new TextEncoder().encode('the secret of a simulated shop, long enough');

/** Warsaw's clocks, worked out here so that the server's calendar does not check itself. Day 0 is a Monday. */
const OPENING = Date.parse('2027-03-15T00:00+01:00');
const SUMMER_TIME = Date.parse('2027-03-28T01:00Z');
const CLOSING = Date.parse('2027-04-12T00:00+02:00');
const hoursOnClock = (time: number): number => (time - OPENING) / HOUR_MS + (time < SUMMER_TIME ? 0 : 1);
const dayOf = (time: number): number => Math.floor(hoursOnClock(time) / 24);

const campaignFile = (codesPerDay: number): object => ({
  name: 'spring',
  game: 'snake-game',
  timeZone: 'Europe/Warsaw',
  startsAt: '2027-03-15',
  endsAt: '2027-04-11',
  plays: { limit: PLAYS, per: 'day' },
  identity: { secretEnv: 'UNUSED' },
  form: { email: 'email', required: ['email', 'terms'], consents: { terms: 'I accept the terms.' } },
  rewards: [
    {
      name: 'voucher',
      minScore: 100,
      per: 'week',
      release: { count: codesPerDay, per: 'day', between: '08:00-22:00' },
    },
  ],
});

/** A replay's `inputs` is its score. */
const verifier = {
  verify: async ({ inputs }: { inputs: string }) => ({
    valid: true,
    score: Number(inputs),
    ticks: 0,
    reason: 'time',
    prizes: [],
  }),
} as unknown as Verifier;

interface Visitor {
  person: number;
  player: string;
  token?: string;
}

/** What the players saw. */
interface Seen {
  /** By person and day. */
  plays: Map<string, number>;
  refusals: number;
  wins: { person: number; time: number; code: string }[];
  /** When a qualifying run was told `not-now`. */
  misses: number[];
}

/** Half of the regulars are members. The others are known by an email, which has another +tag on each device. */
async function arrive(copy: ServerContext, person: number, device: number): Promise<Visitor> {
  const player = `browser-${person}-${device}`;
  if (person % (2 * REGULAR_EVERY) === 0) {
    const claims = { sub: `member-${person}`, exp: copy.now() / 1000 + 60 };
    return {
      person,
      player,
      token: await new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(KEY),
    };
  }
  if (person % REGULAR_EVERY === 0) await submitLead(copy, { player, lead: leadOf(person, device) });
  return { person, player };
}

const leadOf = (person: number, device = 0): Record<string, string> => ({
  email: `p${person}+${device}@example.com`,
  terms: 'on',
});

/** The ticket and the claim go to one copy, and the result to the other. */
async function play(
  [one, other]: ServerContext[],
  seen: Seen,
  { person, player, token: playerToken }: Visitor,
): Promise<void> {
  const time = one!.now();
  const ticket: RunResponse | undefined = await issueTicket(one!, { player }, playerToken).catch(
    ({ error }: RequestError) => {
      assert.equal(error, 'no-plays-left');
      seen.refusals++;
      return undefined;
    },
  );
  if (!ticket) return;
  const key = `${person} ${dayOf(time)}`;
  seen.plays.set(key, (seen.plays.get(key) ?? 0) + 1);

  const { runId, token, seed, settings } = ticket;
  const { game, revision } = one!.campaign;
  const replay = {
    version: 1,
    game,
    revision,
    seed,
    settings,
    ticks: 0,
    inputs: person % 3 === 1 ? '50' : '150',
  };
  const { rewards, unavailable = [] } = await acceptResult(other!, runId, { token, replay });
  if (unavailable[0]?.reason === 'not-now') seen.misses.push(time);
  if (rewards.length === unavailable.length) return;
  const [{ code }] = (await claimRewards(one!, runId, { token, lead: leadOf(person) })).rewards as [
    ClaimedReward,
  ];
  if (code) seen.wins.push({ person, time, code });
}

/** In order of time. A regular comes back later that day, and again the next, where those fall within the dates. */
function visitsOf(players: number): { person: number; time: number }[] {
  return range(players)
    .flatMap((person) => {
      const first = OPENING + Math.ceil(((person + 1) * (CLOSING - 1 - OPENING)) / players);
      const delays = person % REGULAR_EVERY ? [0] : [0, 5, 26];
      return delays.map((hours) => ({ person, time: first + hours * HOUR_MS }));
    })
    .filter(({ time }) => time < CLOSING)
    .sort((one, other) => one.time - other.time);
}

function check({ plays, wins, misses }: Seen, moments: number[], codesPerDay: number): void {
  for (const [key, count] of plays) assert.equal(count, parseInt(key) % REGULAR_EVERY ? 1 : PLAYS, key);
  const winners = wins.map(({ person, time }) => `${person} ${Math.floor(dayOf(time) / 7)}`);
  assert.equal(new Set(winners).size, wins.length, 'Somebody won twice in a week.');
  assert.equal(new Set(wins.map(({ code }) => code)).size, wins.length, 'A code was given twice.');

  const slotOf = (time: number): number =>
    dayOf(time) * codesPerDay + Math.floor((((hoursOnClock(time) % 24) - 8) / 14) * codesPerDay);
  assert.deepEqual(moments.map(slotOf), range(DAYS * codesPerDay), 'Each slot has one moment.');
  wins.forEach(({ time }, index) => assert.ok(time >= moments[index]!, 'A code was won before its moment.'));
  for (const time of misses) {
    const won = wins.filter((win) => win.time <= time).length;
    assert.equal(won, moments.filter((moment) => moment <= time).length, 'An unlocked code was withheld.');
  }
  assert.equal(wins.length, moments.length, 'Every code is won.');
}

/** `stores` are two connections to one empty database. */
export async function simulatePromotion(
  stores: Store[],
  { players, codesPerDay }: { players: number; codesPerDay: number },
): Promise<Record<'plays' | 'refusals' | 'wins' | 'misses', number>> {
  let clock = OPENING;
  const campaign = parseCampaign(campaignFile(codesPerDay));
  const copies = stores.map((store) => {
    const context = { campaign, store, identityKey: KEY, now: (): number => clock };
    return { ...context, verifier, saveRun: createRunSaver(context) };
  });
  const orders = [copies, [...copies].reverse()];
  await addCodes(
    copies[0]!,
    'voucher',
    range(2 * DAYS * codesPerDay).map((index) => `CODE-${index}`),
  );

  const seen: Seen = { plays: new Map(), refusals: 0, wins: [], misses: [] };
  for (const { person, time } of visitsOf(players)) {
    clock = time;
    const isRegular = person % REGULAR_EVERY === 0;
    const devices = await Promise.all(
      range(isRegular ? 2 : 1).map((device) => arrive(copies[device]!, person, device)),
    );
    const tries = isRegular ? [...devices, ...devices] : devices;
    await Promise.all(tries.map((visitor, index) => play(orders[(person + index) % 2]!, seen, visitor)));
  }
  // A few more come in the last millisecond, for whatever unlocked late on the last day.
  clock = CLOSING - 1;
  for (const late of range(codesPerDay)) {
    const person = 3 * REGULAR_EVERY * (players + late) + 2;
    await play(copies, seen, { person, player: `late-${late}` });
  }

  const moments: number[] = [];
  for await (const [, moment] of momentsTable(copies[1]!).rows) moments.push(Date.parse(`${moment}`));
  check(seen, moments, codesPerDay);
  const plays = [...seen.plays.values()].reduce((sum, count) => sum + count);
  return { plays, refusals: seen.refusals, wins: seen.wins.length, misses: seen.misses.length };
}
