/** `retentionDays`: erases personal data once it is that old. Runs, scores, given codes and totals stay. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { lock } from '../store/locks.js';
import { deleteSentMailsTo } from '../store/mail.js';
import { lockOutbox } from '../store/outbox.js';
import {
  anonymizePlayer,
  deleteOldDeliveries,
  deleteOldLeads,
  isAnonymous,
  lastStarts,
  playersWithOldLeads,
} from '../store/retention.js';
import type { Db } from '../store/schema.js';
import { DAY_MS } from './calendar.js';
import type { CampaignContext } from './context.js';
import { withoutTag } from './email.js';

const PAGE_SIZE = 500;

/** Works a player at a time, so that requests are answered in between, and stops early at `signal`. */
export async function eraseExpiredData(
  { campaign, store, now }: CampaignContext,
  signal?: AbortSignal,
): Promise<void> {
  const { name, retentionDays } = campaign;
  if (!retentionDays) return;
  const time = now() - retentionDays * DAY_MS;
  let hasErased = false;

  async function pause(): Promise<void> {
    await nextTurn();
    signal?.throwIfAborted();
  }

  async function erase<Result>(
    player: string | null,
    work: (transaction: Db) => Promise<Result>,
  ): Promise<Result> {
    await pause();
    return store.write(async (transaction) => {
      if (player) await lock(transaction, name, 'player', player);
      await lockOutbox(transaction, name);
      return work(transaction);
    });
  }

  for (let players; (players = await playersWithOldLeads(store.db, name, time, PAGE_SIZE)).length;) {
    hasErased = true;
    for (const player of players)
      await erase(player, async (transaction) => {
        for (const email of await deleteOldLeads(transaction, name, player, time))
          await deleteSentMailsTo(transaction, name, withoutTag(email));
      });
  }

  for (let after: string | undefined = ''; after !== undefined; await pause()) {
    const page = await lastStarts(store.db, name, after, PAGE_SIZE);
    for (const { player, last } of page) {
      if (last >= time || isAnonymous(player)) continue;
      if (await erase(player, (transaction) => anonymizePlayer(transaction, name, player, time)))
        hasErased = true;
    }
    after = page.at(-1)?.player;
  }

  while (await erase(null, (transaction) => deleteOldDeliveries(transaction, name, time, PAGE_SIZE)))
    hasErased = true;
  if (hasErased) await store.clearDeleted();
}
