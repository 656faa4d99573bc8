/** Finds leads by any text that they hold. It is matched here, since SQLite knows the case of ASCII letters only. */
import type { AdminRequest, AdminResponse, FoundLead } from '../../../protocol/admin.js';
import type { Lead } from '../../../protocol/messages.js';
import { readLeadsById, readLeadTexts, type ExportedLead, type LeadText } from '../../store/exports.js';
import { subOf } from '../../store/people.js';
import { isoTime } from '../calendar.js';
import type { CampaignContext } from '../context.js';

const PAGE_SIZE = 50;

const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

function hasWords({ fields, nickname, player }: LeadText, words: string[]): boolean {
  const values = Object.values(JSON.parse(fields) as Lead).flat();
  const text = fold([...values, nickname, subOf(player) ?? player].join('\n'));
  return words.every((word) => text.includes(word));
}

const toFoundLead = (lead: ExportedLead): FoundLead => ({
  id: lead.id,
  submittedAt: isoTime(lead.created_at),
  email: lead.email,
  person: subOf(lead.player) ?? lead.email ?? lead.player,
  nickname: lead.nickname,
  bestScore: lead.best,
  codes: lead.codes,
  fields: JSON.parse(lead.fields),
  consents: JSON.parse(lead.consents ?? '{}'),
});

/** `signal` ends a long search that nobody waits for any more. */
export async function searchLeads(
  { campaign, store }: CampaignContext,
  { text = '', before = Infinity }: AdminRequest<'searchLeads'>,
  signal?: AbortSignal,
): Promise<AdminResponse<'searchLeads'>> {
  const words = fold(text).split(/\s+/);
  const ids: number[] = [];
  for await (const lead of readLeadTexts(store.db, campaign.name, before)) {
    if (hasWords(lead, words)) ids.push(lead.id);
    if (ids.length > PAGE_SIZE || signal?.aborted) break;
  }
  const shown = ids.slice(0, PAGE_SIZE);
  return {
    leads: shown.length ? (await readLeadsById(store.db, shown)).map(toFoundLead) : [],
    next: ids.length > PAGE_SIZE ? shown.at(-1)! : null,
  };
}
