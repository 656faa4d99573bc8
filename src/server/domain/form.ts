/** Checks a lead against the campaign's `form`. */
import type { Lead } from '../../protocol/messages.js';
import type { Campaign } from './campaign-file.js';
import { isAddress } from '../../protocol/email-address.js';
import { emailOf, normalizeEmail, withoutTag } from './email.js';
import { RequestError } from './request-error.js';

/** Each tick box as it stood when a lead was sent, by its field's name. */
export type Consents = Record<string, { wording: string; given: boolean }>;

/** Some forms send one of these from a hidden field where a box is not ticked. */
const UNTICKED = /^(0|false|no|off)$/i;

const valuesOf = (lead: Lead, name: string): string[] =>
  (Object.hasOwn(lead, name) ? [lead[name]!].flat() : []).map((value) => value.trim()).filter(Boolean);

const isTicked = (lead: Lead, name: string): boolean =>
  valuesOf(lead, name).some((value) => !UNTICKED.test(value));

export const personEmailOf = ({ form }: Campaign, email: string): string =>
  form ? withoutTag(email) : email;

/** Throws `bad-lead` with every field at fault. Without a `form`, any lead passes and has no consents. */
export function readLead({ form }: Campaign, lead: Lead): { email: string | null; consents?: Consents } {
  if (!form) return { email: emailOf(lead) };
  const problems = new Map<string, string>();
  for (const name of form.required) {
    if (Object.hasOwn(form.consents, name) && !isTicked(lead, name)) problems.set(name, 'must be ticked');
    else if (!valuesOf(lead, name).length) problems.set(name, 'is required');
  }
  const addresses = form.email ? [...new Set(valuesOf(lead, form.email).map(normalizeEmail))] : [];
  if (addresses.length > 1 || !addresses.every(isAddress))
    problems.set(form.email!, 'must be an email address');
  if (problems.size) {
    const message = [...problems].map(([name, problem]) => `${name} ${problem}.`).join(' ');
    throw new RequestError('bad-lead', message, undefined, { fields: [...problems.keys()] });
  }
  return {
    email: form.email ? (addresses[0] ?? null) : emailOf(lead),
    consents: Object.fromEntries(
      Object.entries(form.consents).map(([name, wording]) => [
        name,
        { wording, given: isTicked(lead, name) },
      ]),
    ),
  };
}
