/** Queues an event for the hooks that want it, in the transaction of the fact that it tells of. */
import { randomUUID } from 'node:crypto';
import { insertDeliveries } from '../../store/outbox.js';
import { findPerson, subOf, type Person } from '../../store/people.js';
import type { Db } from '../../store/schema.js';
import type { Campaign } from '../campaign-file.js';
import type { EventType } from '../../../protocol/event-types.js';

interface Event {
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

export async function queueEvent(
  transaction: Db,
  { name, webhooks = [] }: Campaign,
  { type, about, data }: Event,
  now: number,
): Promise<void> {
  const hooks = webhooks.filter(({ events }) => events?.includes(type) ?? true);
  if (!hooks.length) return;
  const person = typeof about === 'string' ? await findPerson(transaction, name, about) : about;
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
  await insertDeliveries(
    transaction,
    hooks.map(({ url }) => ({ ...row, target: url })),
  );
}
