/** What a manager does with one run. No token is asked for, so the caller decides who may. */
import { recomputeBests } from '../store/bests.js';
import { claimsOfRun } from '../store/claims.js';
import { lock } from '../store/locks.js';
import { findRun, markDisqualified, type StoredRun } from '../store/runs.js';
import type { CampaignContext } from './context.js';
import { releaseUnearnedHolds } from './holds.js';
import { RequestError } from './request-error.js';

export interface Disqualification {
  score: number;
  /** The codes that the run was given, which stay spent. */
  codes: { reward: string; code: string }[];
}

async function requireRun({ campaign, store }: CampaignContext, runId: string): Promise<StoredRun> {
  const run = await findRun(store.db, runId);
  if (run?.campaign === campaign.name) return run;
  throw new RequestError(
    'unknown-run',
    `${campaign.name} has no result for the run "${runId}". export-results lists them.`,
  );
}

export const getReplayJson = async (context: CampaignContext, runId: string): Promise<string> =>
  (await requireRun(context, runId)).replay;

/** Takes a run out of the rankings, frees the codes held for it, and makes its further claims fail. */
export async function disqualifyRun(context: CampaignContext, runId: string): Promise<Disqualification> {
  const { id, campaign, player, score, disqualified_at } = await requireRun(context, runId);
  const claims = await context.store.write(async (transaction) => {
    await lock(transaction, campaign, 'player', player);
    await markDisqualified(transaction, id, disqualified_at ?? context.now());
    await releaseUnearnedHolds(transaction, campaign, player, context.now());
    await recomputeBests(transaction, campaign, player);
    return claimsOfRun(transaction, runId);
  });
  return { score, codes: claims.flatMap(({ reward, code }) => (code ? [{ reward, code }] : [])) };
}
