/** Chooses the form fields that get a column in an export. Anyone can send a lead, with fields of any name. */
import { LONGEST_FIELD_NAME } from '../../protocol/limits.js';
import type { Lead } from '../../protocol/messages.js';
import type { LeadFields } from '../store/exports.js';
import { normalizeEmail } from './email.js';

const MAX_COLUMNS = 100;
const MAX_EMAIL_COLUMNS = 10;
/** Past twice this many names, only this many are remembered. */
const REMEMBERED_NAMES = 5000;

interface Usage {
  name: string;
  /** How many leads have the field. */
  leads: number;
  /** Each lead has one vote to share among its fields, so that one with hundreds counts for little. */
  votes: number;
  /** How many leads have their email in it. */
  emails: number;
}

/** The `count` fields most worth a column, in their given order: `email`, others that hold one, then by votes. */
function best(usages: Usage[], count: number): Usage[] {
  const withEmails = usages.filter(({ emails }) => emails).sort((one, other) => other.emails - one.emails);
  const ranked = new Set([
    ...usages.filter(({ name }) => name === 'email'),
    ...withEmails.slice(0, MAX_EMAIL_COLUMNS),
    ...[...usages].sort((one, other) => other.votes - one.votes),
  ]);
  const chosen = new Set([...ranked].slice(0, count));
  return usages.filter((usage) => chosen.has(usage));
}

/** The chosen names, the commonest first. */
export async function chooseLeadColumns(leads: AsyncIterable<LeadFields>): Promise<string[]> {
  let usages = new Map<string, Usage>();
  for await (const { fields, email } of leads) {
    const entries = Object.entries(JSON.parse(fields) as Lead);
    const emailField = entries.find(([, value]) =>
      [value].flat().some((text) => normalizeEmail(text) === email),
    );
    for (const [name] of entries.filter(([{ length }]) => length <= LONGEST_FIELD_NAME)) {
      const usage = usages.get(name) ?? { name, leads: 0, votes: 0, emails: 0 };
      usage.leads++;
      usage.votes += 1 / entries.length;
      if (name === emailField?.[0]) usage.emails++;
      usages.set(name, usage);
    }
    if (usages.size > 2 * REMEMBERED_NAMES)
      usages = new Map(best([...usages.values()], REMEMBERED_NAMES).map((usage) => [usage.name, usage]));
  }
  return best([...usages.values()], MAX_COLUMNS)
    .sort((one, other) => other.leads - one.leads)
    .map(({ name }) => name);
}
