/** Gives each moment that has passed a code of its own, which can be won from then on. */
import { randomBytes } from 'node:crypto';
import type { Reward } from '../../core/reward.js';
import { lock } from '../store/locks.js';
import { findSecret, insertSecret, lastMoment, lockedCodes, markUnlocked } from '../store/moments.js';
import type { Db } from '../store/schema.js';
import type { CampaignContext } from './context.js';
import { momentsOf, type Schedule } from './moments.js';

const BATCH = 200;

/** The secret is made once and kept in the database, so every copy of the server has the same moments. */
async function secretOf({ campaign, store }: CampaignContext): Promise<string> {
  const known = await findSecret(store.db, campaign.name);
  if (known) return known;
  const secret = randomBytes(32).toString('base64url');
  await store.write((transaction) => insertSecret(transaction, { campaign: campaign.name, secret }));
  return (await findSecret(store.db, campaign.name))!;
}

/** The schedules of those of `rewards` that have a `release`. */
export async function schedulesOf(context: CampaignContext, rewards: Reward[]): Promise<Schedule[]> {
  if (!rewards.some(({ release }) => release)) return [];
  const { timeZone, startsAt, endsAt } = context.campaign;
  const secret = await secretOf(context);
  return rewards.flatMap(({ name, release }) =>
    release ? { secret, reward: name, release, timeZone, startsAt, endsAt } : [],
  );
}

/** The next batch of moments that have passed, each with a code. Where there are too few codes, the rest wait for more. */
async function dueCodes(
  db: Db,
  campaign: string,
  schedule: Schedule,
  now: number,
): Promise<{ id: number; moment: number }[]> {
  const moments: number[] = [];
  for (const moment of momentsOf(schedule, await lastMoment(db, campaign, schedule.reward), now))
    if (moments.push(moment) === BATCH) break;
  const ids = moments.length ? await lockedCodes(db, campaign, schedule.reward, moments.length) : [];
  return ids.map((id, index) => ({ id, moment: moments[index]! }));
}

/** Call it before a transaction that looks for a code of the named rewards. Mostly nothing is due, and it only reads. */
export async function unlockDueCodes(context: CampaignContext, names: string[], now: number): Promise<void> {
  const { campaign, store } = context;
  const rewards = campaign.rewards.filter(({ name }) => names.includes(name));
  for (const schedule of await schedulesOf(context, rewards)) {
    while ((await dueCodes(store.db, campaign.name, schedule, now)).length) {
      await store.write(async (transaction) => {
        await lock(transaction, campaign.name, 'reward', schedule.reward);
        for (const { id, moment } of await dueCodes(transaction, campaign.name, schedule, now))
          await markUnlocked(transaction, id, moment);
      });
    }
  }
}
