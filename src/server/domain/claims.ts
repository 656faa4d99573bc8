/** Hands out codes for what a run earned: each code once, and each reward once to a person. */
import { latestEmail, saveLead, type Lead } from './leads.js';
import { readNickname } from './nicknames.js';
import { Refusal } from './request-error.js';
import type { Service } from './service.js';
import { takeCode } from '../store/codes.js';
import { lock } from '../store/database.js';
import { findRun } from '../store/runs.js';
import type { ClaimTable, Db } from '../store/schema.js';
import { authorize, unknownRun } from './tickets.js';

export interface ClaimRequest {
  token: string;
  nickname?: string | null;
  lead?: Lead | null;
}

export interface ClaimedReward {
  name: string;
  code: string | null;
  reason?: string;
}

type Ask = Omit<ClaimTable, 'code' | 'reason'>;
type Answer = Pick<ClaimTable, 'code' | 'reason'>;

/** A person is their browser, their email, and any other browser that gave that email. */
async function hasHad(db: Db, { campaign, reward, player, email }: Ask): Promise<boolean> {
  const given = db
    .selectFrom('claims')
    .select('run_id')
    .where('campaign', '=', campaign)
    .where('reward', '=', reward)
    .where('code', 'is not', null);
  const browsers = db
    .selectFrom('leads')
    .select('player')
    .where('campaign', '=', campaign)
    .where('email', '=', email);
  const toPlayer = given.where('player', '=', player);
  const toPerson = email
    ? toPlayer.unionAll(given.where('email', '=', email)).unionAll(given.where('player', 'in', browsers))
    : toPlayer;
  return !!(await toPerson.executeTakeFirst());
}

async function answer(transaction: Db, ask: Ask): Promise<Answer> {
  const earlier = await transaction
    .selectFrom('claims')
    .select(['code', 'reason'])
    .where('run_id', '=', ask.run_id)
    .where('reward', '=', ask.reward)
    .executeTakeFirst();
  if (earlier) return earlier;

  const isRepeat = await hasHad(transaction, ask);
  const code = isRepeat ? null : await takeCode(transaction, ask.campaign, ask.reward, ask.claimed_at);
  const reason = code !== null ? null : isRepeat ? 'already-claimed' : 'sold-out';
  await transaction
    .insertInto('claims')
    .values({ ...ask, code, reason })
    .execute();
  return { code, reason };
}

export async function claim(
  service: Service,
  runId: string,
  { token, nickname: given, lead }: ClaimRequest,
): Promise<ClaimedReward[]> {
  const found = await authorize(service, runId, token);
  if (!('replay' in found)) throw new Refusal('no-result', "Send this run's result before claiming.");
  const { campaign, player } = found;
  const nickname = typeof given === 'string' && readNickname(given, service.campaign.blockedWords);
  const now = service.now();

  return service.store.write(async (transaction) => {
    await lock(transaction, campaign, 'player', player);
    // Read again under the lock: it may just have been disqualified or erased.
    const run = await findRun(transaction, runId);
    if (!run) throw unknownRun();
    if (run.disqualified_at !== null) throw new Refusal('disqualified', 'This run was disqualified.');
    if (lead) await saveLead(transaction, campaign, player, lead, now);
    if (nickname) {
      await transaction
        .insertInto('players')
        .values({ campaign, player, nickname })
        .onConflict((conflict) => conflict.columns(['campaign', 'player']).doUpdateSet({ nickname }))
        .execute();
    }
    const email = await latestEmail(transaction, campaign, player);
    if (email) await lock(transaction, campaign, 'email', email);

    const names: string[] = JSON.parse(run.rewards);
    const claimed: ClaimedReward[] = [];
    // Stock is always locked in the order of its names, so that two claims cannot deadlock.
    for (const name of [...names].sort()) {
      const { code, reason } = await answer(transaction, {
        run_id: runId,
        reward: name,
        campaign,
        player,
        email,
        claimed_at: now,
      });
      claimed[names.indexOf(name)] = { name, code, ...(reason && { reason }) };
    }
    return claimed;
  });
}
