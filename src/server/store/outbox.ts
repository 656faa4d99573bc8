/** The webhooks and mails that have yet to arrive. */
import { sql, type Insertable, type Selectable, type SelectQueryBuilder, type Updateable } from 'kysely';
import { insertRows } from './lists.js';
import { lock } from './locks.js';
import type { Db, OutboxTable, Schema } from './schema.js';

export type Delivery = Selectable<OutboxTable>;

/** One hook's deliveries, or with no `url` all mail. Queues do not wait for each other. */
export interface Queue {
  campaign: string;
  url?: string;
}

/** Take it before changing or deleting rows, and after any player's lock. Inserting needs none, so no player waits for it. */
export const lockOutbox = (transaction: Db, campaign: string): Promise<void> =>
  lock(transaction, campaign, 'outbox', '');

export async function insertDeliveries(transaction: Db, rows: Insertable<OutboxTable>[]): Promise<void> {
  await insertRows(transaction, 'outbox', rows).execute();
}

const deliveriesOf = (db: Db, campaign: string): SelectQueryBuilder<Schema, 'outbox', Delivery> =>
  db.selectFrom('outbox').selectAll().where('campaign', '=', campaign);

export const findDelivery = (db: Db, campaign: string, id: number): Promise<Delivery | undefined> =>
  deliveriesOf(db, campaign).where('id', '=', id).executeTakeFirst();

export async function dueDeliveries(
  db: Db,
  { campaign, url }: Queue,
  now: number,
  limit: number,
): Promise<Delivery[]> {
  if (url && (await disabledWebhooks(db, campaign)).includes(url)) return [];
  return deliveriesOf(db, campaign)
    .where('channel', '=', url ? 'webhook' : 'email')
    .$if(!!url, (query) => query.where('target', '=', url!))
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .orderBy('id')
    .limit(limit)
    .execute();
}

/** Those that have failed at least once, and those that wait for a disabled hook. */
const failuresOf = (db: Db, campaign: string): ReturnType<typeof deliveriesOf> =>
  deliveriesOf(db, campaign).where(
    sql<boolean>`(tries > 0 or target in (select url from disabled_webhooks where campaign = ${campaign}))`,
  );

export async function countFailedDeliveries(db: Db, campaign: string): Promise<number> {
  const { count } = await failuresOf(db, campaign)
    .clearSelect()
    .select(sql<number>`count(*)`.as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

/** Newest first. */
export const failedDeliveries = (db: Db, campaign: string, limit: number): Promise<Delivery[]> =>
  failuresOf(db, campaign).orderBy('created_at', 'desc').orderBy('id', 'desc').limit(limit).execute();

export async function updateDelivery(
  transaction: Db,
  id: number,
  changes: Updateable<OutboxTable>,
): Promise<void> {
  await transaction.updateTable('outbox').set(changes).where('id', '=', id).execute();
}

export async function deleteDelivery(transaction: Db, id: number): Promise<void> {
  await transaction.deleteFrom('outbox').where('id', '=', id).execute();
}

export async function disabledWebhooks(db: Db, campaign: string): Promise<string[]> {
  const hooks = await db
    .selectFrom('disabled_webhooks')
    .select('url')
    .where('campaign', '=', campaign)
    .execute();
  return hooks.map(({ url }) => url);
}

export async function disableWebhook(transaction: Db, campaign: string, url: string): Promise<void> {
  await transaction
    .insertInto('disabled_webhooks')
    .values({ campaign, url })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function enableWebhook(transaction: Db, campaign: string, url: string): Promise<void> {
  await transaction
    .deleteFrom('disabled_webhooks')
    .where('campaign', '=', campaign)
    .where('url', '=', url)
    .execute();
}
