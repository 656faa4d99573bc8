/** Answers the claim of one run for one reward. The caller holds the person's locks. */
import { CONFIRM_HOLD_MS } from '../../protocol/limits.js';
import { saveClaim } from '../store/claims.js';
import { markGiven } from '../store/codes.js';
import { markHeld, releaseHold } from '../store/holds.js';
import type { Person } from '../store/people.js';
import type { StoredRun } from '../store/runs.js';
import type { ClaimTable, Db } from '../store/schema.js';
import type { Campaign } from './campaign-file.js';
import { lockCodeFor, winOf } from './holds.js';
import { isRecipient, queueMail } from './mail/queue-mail.js';
import { queueEvent } from './outbox/events.js';

interface Claimant {
  run: StoredRun;
  person: Person;
  reward: string;
  /** The code is to be held until the address is confirmed. */
  mustConfirm?: boolean;
}

/** Gives the person's held code or a free one, or says why they get none. Nothing stays held, unless it is `unconfirmed`. */
export async function settleClaim(
  transaction: Db,
  campaign: Campaign,
  { run, person, reward, mustConfirm }: Claimant,
  now: number,
): Promise<ClaimTable> {
  const win = winOf(campaign, run, reward);
  const { period } = win;
  const claim: ClaimTable = {
    run_id: run.run_id,
    reward,
    period,
    ...person,
    code: null,
    reason: null,
    claimed_at: now,
  };
  const found = await lockCodeFor(transaction, person, win, now);
  await releaseHold(transaction, person, reward, period);
  if (typeof found === 'string') claim.reason = found;
  else if (mustConfirm) {
    claim.reason = 'unconfirmed';
    await markHeld(transaction, [
      { id: found.id, held_by: person.player, held_until: now + CONFIRM_HOLD_MS, held_period: period },
    ]);
  } else {
    claim.code = found.code;
    await markGiven(transaction, found.id, now);
    const data = { runId: run.run_id, reward, code: found.code };
    await queueEvent(transaction, campaign, { type: 'reward.claimed', about: person, data }, now);
  }
  await saveClaim(transaction, claim);
  return claim;
}

/** One mail for the codes among one person's `claims`. False where there is no code, or no address. */
export async function mailCodes(
  transaction: Db,
  claims: ClaimTable[],
  language: string,
  now: number,
): Promise<boolean> {
  const rewards = claims.flatMap(({ reward, code }) => (code ? [{ name: reward, code }] : []));
  if (!rewards.length || !isRecipient(claims[0]!)) return false;
  await queueMail(transaction, claims[0], { type: 'code', language, rewards }, now);
  return true;
}
