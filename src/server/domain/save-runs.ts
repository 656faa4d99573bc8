/** Stores verified runs, several to a transaction: each spends its ticket, holds its codes and is ranked. */
import QuickLRU from 'quick-lru';
import { ticksToMs } from '../../core/math.js';
import { isEarned } from '../../core/reward.js';
import type { ResultResponse, UnavailableReward } from '../../protocol/messages.js';
import { rankRuns } from '../store/bests.js';
import { startOfQuarter } from '../store/counters.js';
import { lockAll } from '../store/locks.js';
import { saveRanks } from '../store/rankings.js';
import { insertRuns, type NewRun, type StoredRun } from '../store/runs.js';
import type { Db } from '../store/schema.js';
import { deleteTickets } from '../store/tickets.js';
import { createBatcher } from './batches.js';
import { calendarOf } from './calendar.js';
import type { Campaign } from './campaign-file.js';
import type { CampaignContext, SaveRun, VerifiedRun } from './context.js';
import { holdForNewRuns } from './holds.js';
import { queueEvents, type OutboxEvent } from './outbox/events.js';
import { unlockDueCodes } from './release.js';

export const answerFor = (run: StoredRun, unavailable: UnavailableReward[]): ResultResponse => ({
  score: run.score,
  prizes: JSON.parse(run.prizes),
  rewards: JSON.parse(run.rewards),
  unavailable,
  rank: run.disqualified_at === null ? run.rank : null,
});

/** Asking a time zone is slow, and a day is made of whole quarters of an hour. */
const calendars = new QuickLRU<string, ReturnType<typeof calendarOf>>({ maxSize: 200 });

function cachedCalendarOf(time: number, timeZone: string): ReturnType<typeof calendarOf> {
  const key = `${timeZone} ${startOfQuarter(time)}`;
  if (!calendars.has(key)) calendars.set(key, calendarOf(time, timeZone));
  return calendars.get(key)!;
}

function rowOf(campaign: Campaign, { ticket, replay, outcome }: VerifiedRun, now: number): NewRun {
  const { run_id, player, token_hash, issued_at } = ticket;
  const earned = campaign.rewards.filter((reward) => isEarned(reward, outcome));
  return {
    run_id,
    campaign: campaign.name,
    player,
    token_hash,
    issued_at,
    finished_at: now,
    // The day on which it ended, by the server's own clock and re-run, however late it was delivered.
    ...cachedCalendarOf(issued_at + ticksToMs(outcome.ticks), campaign.timeZone),
    score: outcome.score,
    ticks: outcome.ticks,
    reason: outcome.reason,
    prizes: JSON.stringify(outcome.prizes),
    rewards: JSON.stringify(earned.map(({ name }) => name)),
    rank: null,
    replay: JSON.stringify(replay),
    disqualified_at: null,
  };
}

const finishedEvent = (run: StoredRun): OutboxEvent => ({
  type: 'run.finished',
  about: run.player,
  data: {
    runId: run.run_id,
    score: run.score,
    prizes: JSON.parse(run.prizes),
    rewards: JSON.parse(run.rewards),
    reason: run.reason,
  },
});

/** Returns the answers by run id, without those whose ticket another request spent first. */
async function storeRuns(
  transaction: Db,
  campaign: Campaign,
  rows: NewRun[],
  now: number,
): Promise<Map<string, ResultResponse>> {
  const players = rows.map(({ player }) => player);
  const runIds = rows.map(({ run_id }) => run_id);
  await lockAll(transaction, campaign.name, 'player', players);
  const spent = await deleteTickets(transaction, runIds);
  if (!spent.size) return new Map();

  const fresh = rows.filter(({ run_id }) => spent.has(run_id));
  const runs = await insertRuns(transaction, campaign.name, fresh);
  const unavailable = await holdForNewRuns(transaction, campaign, runs, now);
  await queueEvents(transaction, campaign, runs.map(finishedEvent), now);
  // A run that was stopped is not ranked.
  const ended = runs.filter(({ reason }) => reason !== null);
  const bests = await rankRuns(transaction, campaign.name, ended);
  const ranks = await saveRanks(transaction, ended, bests);
  return new Map(
    runs.map((run) => [run.run_id, answerFor({ ...run, rank: ranks.get(run.id) ?? null }, unavailable(run))]),
  );
}

export function createRunSaver(context: CampaignContext): SaveRun {
  const { campaign, store } = context;
  async function save(batch: VerifiedRun[]): Promise<(ResultResponse | undefined)[]> {
    const now = context.now();
    const rows = batch.map((run) => rowOf(campaign, run, now));
    const earned = rows.flatMap(({ rewards }): string[] => JSON.parse(rewards));
    await unlockDueCodes(context, earned, now);
    const answers = await store.write((transaction) => storeRuns(transaction, campaign, rows, now));
    return rows.map(({ run_id }) => answers.get(run_id));
  }
  // A player's second run depends on what their first one stored.
  return createBatcher(save, ({ ticket }) => ticket.player);
}
