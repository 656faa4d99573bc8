/** Sends the page's own form without leaving the page. */
import { attempt } from '../../browser/scope.js';
import { announce } from '../events.js';
import type { Flow } from '../flow/steps.js';
import { TIMEOUT_MS } from '../client/request.js';

/** A name that occurs several times, as with checkboxes, has a list. */
export type Fields = Record<string, string | string[]>;

const textEntries = (data: FormData): [string, string][] =>
  [...data].filter((entry): entry is [string, string] => typeof entry[1] === 'string');

function fieldsOf(data: FormData): Fields {
  const texts = new URLSearchParams(textEntries(data));
  return Object.fromEntries(
    [...texts.keys()].map((name) => {
      const values = texts.getAll(name);
      return [name, values.length > 1 ? values : values[0]!];
    }),
  );
}

/** Attributes are read, since a field named `action` or `method` hides the form's property. */
async function postToAction(form: HTMLFormElement, data: FormData, signal: AbortSignal): Promise<void> {
  const action = form.getAttribute('action');
  if (!action) return;
  const url = new URL(action, form.baseURI);
  const query = new URLSearchParams(textEntries(data));
  const isGet = form.getAttribute('method')?.toLowerCase() === 'get';
  if (isGet) url.search = String(query);
  const body = form.getAttribute('enctype') === 'multipart/form-data' ? data : query;
  const response = await fetch(url, isGet ? { signal } : { signal, method: 'POST', body });
  if (!response.ok) throw new Error(`${action} answered ${response.status}.`);
}

/** Fires `LeadSubmitted`, then posts to `toServer` or else to the form's action. Rejects if any of it fails or is late. */
async function submitLead(
  campaign: EventTarget,
  { target, submitter }: SubmitEvent,
  toServer?: (fields: Fields) => Promise<unknown>,
): Promise<void> {
  const form = target as HTMLFormElement;
  const data = new FormData(form, submitter);
  const waits: unknown[] = [];
  announce(
    campaign,
    'LeadSubmitted',
    { fields: fieldsOf(data) },
    { waitUntil: (promise: unknown) => waits.push(promise) },
  );
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const late = new Promise((_, reject) => (signal.onabort = (): void => reject(new Error('It timed out.'))));
  // The page's own work comes first, so that a try which it fails has posted nothing.
  await Promise.race([late, Promise.all(waits)]);
  await Promise.race([late, toServer ? toServer(fieldsOf(data)) : postToAction(form, data, signal)]);
}

/** Opens the gate, and goes on to the game or the reward. */
export function passLead(flow: Flow, how: 'sent' | 'skipped'): void {
  if (how === 'sent' && flow.store.read().lead !== how) flow.track('game_lead');
  flow.store.update((saved) => (saved.lead = how));
  flow.lead = 'idle';
  flow.unsentLead = undefined;
  flow.courier.deliver();
  if (flow.isAtGate) flow.play();
  flow.update();
}

/** Tries again, in silence, what was submitted while the server was away. */
export function resendLead(flow: Flow): void {
  if (flow.unsentLead)
    attempt(() => flow.courier.sendLead(flow.unsentLead!).then(() => passLead(flow, 'sent')));
}

export async function onSubmit(flow: Flow, event: SubmitEvent): Promise<void> {
  const { element, values, warn } = flow.part;
  const form = event.target as HTMLFormElement;
  // A form whose own script has taken the submit over calls `acceptLead()` when it is done.
  if (event.defaultPrevented || !form.closest('[slot=lead]')) return;
  event.preventDefault();
  if (flow.lead === 'sending' || flow.store.read().lead === 'sent' || !form.reportValidity()) return;
  flow.lead = 'sending';
  flow.update();
  try {
    await submitLead(
      element,
      event,
      values.endpoint
        ? (fields): Promise<void> => flow.courier.sendLead((flow.unsentLead = fields))
        : undefined,
    );
    passLead(flow, 'sent');
  } catch (error) {
    flow.lead = 'failed';
    warn({ message: `The form could not be sent. ${error instanceof Error ? error.message : ''}` });
    flow.update();
  }
}
