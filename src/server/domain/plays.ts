/** How many runs a person may still start. */
import type { PlaysNotice } from '../../protocol/messages.js';
import { lock } from '../store/locks.js';
import { findPerson, lockPerson, type Person } from '../store/people.js';
import type { Db } from '../store/schema.js';
import { countStarts, insertStart } from '../store/starts.js';
import { spanAround } from './calendar.js';
import type { Campaign } from './campaign-file.js';
import type { CampaignContext } from './context.js';
import { RequestError } from './request-error.js';

const ALL_TIME = { start: 0, end: Number.MAX_SAFE_INTEGER };

type Allowance = Required<PlaysNotice>;

/** The campaign has `plays`. With no person, it is a new visitor's. */
async function allowanceOf(
  db: Db,
  campaign: Campaign,
  person: Person | undefined,
  now: number,
): Promise<Allowance> {
  const { limit, per } = campaign.plays!;
  const { start, end } = per === 'campaign' ? ALL_TIME : spanAround(now, per, campaign.timeZone);
  return {
    playsLeft: Math.max(0, limit - (person ? await countStarts(db, person, start, end) : 0)),
    nextPlayAt: end < (campaign.endsAt ?? ALL_TIME.end) ? new Date(end).toISOString() : null,
  };
}

const toNotice = ({ playsLeft, nextPlayAt }: Allowance): PlaysNotice =>
  playsLeft ? { playsLeft } : { playsLeft, nextPlayAt };

export async function playsNotice(
  { campaign, store, now }: CampaignContext,
  player: string | undefined,
): Promise<PlaysNotice> {
  if (!campaign.plays) return {};
  const person = player ? await findPerson(store.db, campaign.name, player) : undefined;
  return toNotice(await allowanceOf(store.db, campaign, person, now()));
}

/** Counts a start, or throws `no-plays-left`. Returns what is left after it. */
export async function spendPlay(
  transaction: Db,
  campaign: Campaign,
  { player, browser }: { player: string; browser: string },
  now: number,
): Promise<PlaysNotice> {
  let notice: PlaysNotice = {};
  if (campaign.plays) {
    await lock(transaction, campaign.name, 'player', player);
    const person = await lockPerson(transaction, campaign.name, player);
    const { playsLeft, nextPlayAt } = await allowanceOf(transaction, campaign, person, now);
    if (!playsLeft) {
      const message = nextPlayAt ? 'There are no plays left for now.' : 'There are no plays left.';
      throw new RequestError('no-plays-left', message, undefined, { nextPlayAt });
    }
    notice = toNotice({ playsLeft: playsLeft - 1, nextPlayAt });
  }
  await insertStart(transaction, {
    campaign: campaign.name,
    player,
    browser: browser === player ? null : browser,
    started_at: now,
  });
  return notice;
}
