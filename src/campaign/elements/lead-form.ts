/** Reads the page's own form, and sends it without leaving the page. */
import type { Lead } from '../../protocol/messages.js';
import { fireEvent } from '../events.js';
import type { LeadStep } from '../flow/lead.js';

const textEntries = (data: FormData): [string, string][] =>
  [...data].filter((entry): entry is [string, string] => typeof entry[1] === 'string');

/** A name that occurs several times, as with checkboxes, has a list. */
function fieldsOf(data: FormData): Lead {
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

/** Resolves when all that the listeners passed to `waitUntil` has. */
function fireLeadSubmitted(campaign: Element, fields: Lead): Promise<unknown> {
  const promises: unknown[] = [];
  fireEvent(
    campaign,
    'LeadSubmitted',
    { fields },
    { waitUntil: (promise: unknown) => promises.push(promise) },
  );
  return Promise.all(promises);
}

export function onSubmit(event: SubmitEvent, campaign: Element, lead: LeadStep): void {
  const form = event.target as HTMLFormElement;
  // A form whose own script has taken the submit over calls `acceptLead()` when it is done.
  if (event.defaultPrevented || !form.closest('[slot=lead]')) return;
  event.preventDefault();
  if (!lead.canSubmit || !form.reportValidity()) return;
  const data = new FormData(form, event.submitter);
  lead.submit({
    fields: fieldsOf(data),
    // The listeners get their own copy, so that they cannot change what is sent.
    notifyPage: () => fireLeadSubmitted(campaign, fieldsOf(data)),
    postToAction: (signal) => postToAction(form, data, signal),
  });
}
