/** Queues an event for the hooks that want it, in the transaction of the fact that it tells of. */
import { randomUUID } from 'node:crypto';
import { insertDeliveries } from '../../store/outbox.js';
import { findPeople, subOf, type Person } from '../../store/people.js';
import type { Db } from '../../store/schema.js';
import type { Campaign } from '../campaign-file.js';
import type { EventType } from '../../../protocol/event-types.js';

export interface OutboxEvent {
  type: EventType;
  /** Whom it is about. A player alone has the email that they gave last. */
  about?: Person | string;
  data: object;
}

export const newEventId = (): string => `msg_${randomUUID().replaceAll('-', '')}`;

function identityOf({ player, email }: Person): object {
  const member = subOf(player) ?? null;
  return { player: member === null ? player : null, member, email };
}

export async function queueEvents(
  transaction: Db,
  { name, webhooks = [] }: Campaign,
  events: OutboxEvent[],
  now: number,
): Promise<void> {
  const hooksFor = ({ type }: OutboxEvent): typeof webhooks =>
    webhooks.filter((hook) => hook.events?.includes(type) ?? true);
  const wanted = events.filter((event) => hooksFor(event).length);
  if (!wanted.length) return;
  const players = wanted.flatMap(({ about }) => (typeof about === 'string' ? about : []));
  const people = players.length ? await findPeople(transaction, name, players) : [];
  const rows = wanted.flatMap((event) => {
    const { type, about, data } = event;
    const person = typeof about === 'string' ? people.find(({ player }) => player === about) : about;
    const row = {
      campaign: name,
      event_id: newEventId(),
      channel: 'webhook' as const,
      type,
      payload: JSON.stringify({
        type,
        timestamp: new Date(now).toISOString(),
        data: { campaign: name, ...(person && identityOf(person)), ...data },
      }),
      player: person?.player ?? null,
      email: person?.email ?? null,
      person_email: person?.person_email ?? null,
      created_at: now,
      due_at: now,
    };
    return hooksFor(event).map(({ url }) => ({ ...row, target: url }));
  });
  await insertDeliveries(transaction, rows);
}

export const queueEvent = (
  transaction: Db,
  campaign: Campaign,
  event: OutboxEvent,
  now: number,
): Promise<void> => queueEvents(transaction, campaign, [event], now);
