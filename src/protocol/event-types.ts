/** What a campaign server can tell a webhook. */
export const EVENT_TYPES = [
  'lead.created',
  'lead.confirmed',
  'run.finished',
  'reward.claimed',
  'person.erased',
] as const;

export type EventType = (typeof EVENT_TYPES)[number];
