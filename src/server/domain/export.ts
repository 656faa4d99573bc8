/** Leads and results as tables, whose rows are read only as they are needed. */
import {
  readLeadFields,
  readLeads,
  readRuns,
  type ExportedLead,
  type ExportedRun,
  type LeadFields,
} from '../store/exports.js';
import { hasMembers, subOf } from '../store/people.js';
import type { CampaignContext, Progress } from './context.js';
import type { Cell } from './csv.js';
import type { Consents } from './form.js';
import { chooseLeadColumns } from './lead-columns.js';

export interface ExportTable {
  headings: string[];
  rows: AsyncIterable<Cell[]>;
}

const LEAD_HEADINGS = ['submitted_at', 'player', 'nickname', 'best_score', 'codes', 'other_fields'];

export const time = (milliseconds: number | null): Cell =>
  milliseconds && new Date(milliseconds).toISOString();
const listed = (value: string | string[] | undefined): string => [value ?? []].flat().join(', ');

/** A member is known by `sub`, and has no one browser. */
export const browserOf = (player: string): Cell => (subOf(player) ? null : player);
const consentsOf = ({ consents }: Pick<LeadFields, 'consents'>): Map<string, Consents[string]> =>
  new Map(Object.entries(JSON.parse(consents ?? '{}')));

async function* toRows<Item>(
  items: AsyncIterable<Item>,
  toRow: (item: Item) => Cell[],
): AsyncGenerator<Cell[]> {
  for await (const item of items) yield toRow(item);
}

function leadRow(lead: ExportedLead, names: string[]): Cell[] {
  const fields = new Map<string, string | string[]>(Object.entries(JSON.parse(lead.fields)));
  const others = [...fields].filter(([name]) => !names.includes(name));
  const rest = others.length ? JSON.stringify(Object.fromEntries(others)) : '';
  const values = names.map((name) => listed(fields.get(name)));
  return [
    ...values,
    time(lead.created_at),
    browserOf(lead.player),
    lead.nickname,
    lead.best,
    lead.codes,
    rest,
  ];
}

/** The columns for members and tick boxes. They follow what was stored too, since the file may have changed. */
function promotionColumns(
  hasSub: boolean,
  consentNames: Set<string>,
): Map<string, (lead: ExportedLead) => Cell> {
  const columns = new Map<string, (lead: ExportedLead) => Cell>();
  if (hasSub) columns.set('sub', ({ player }) => subOf(player));
  for (const name of consentNames) {
    columns.set(`consent.${name}`, (lead) => {
      const consent = consentsOf(lead).get(name);
      return consent && (consent.given ? 'yes' : 'no');
    });
    columns.set(`consent.${name}.wording`, (lead) => consentsOf(lead).get(name)?.wording);
  }
  return columns;
}

/** The leads are read once to find the columns, and `progress` follows that first pass. */
export async function leadsTable(
  { campaign, store }: CampaignContext,
  progress: Progress = (items) => items,
): Promise<ExportTable> {
  let hasSub = !!campaign.identity;
  const consentNames = new Set(Object.keys(campaign.form?.consents ?? {}));
  async function* firstPass(): AsyncGenerator<LeadFields> {
    for await (const lead of progress(readLeadFields(store.db, campaign.name))) {
      hasSub ||= !!subOf(lead.player);
      for (const name of consentsOf(lead).keys()) consentNames.add(name);
      yield lead;
    }
  }
  const names = await chooseLeadColumns(firstPass());
  const added = promotionColumns(hasSub, consentNames);
  const own = [...LEAD_HEADINGS, ...added.keys()];
  const headings = names.map((name) =>
    own.includes(name) || name.startsWith('form.') ? `form.${name}` : name,
  );
  return {
    headings: [...headings, ...own],
    rows: toRows(readLeads(store.db, campaign.name), (lead) => [
      ...leadRow(lead, names),
      ...[...added.values()].map((cell) => cell(lead)),
    ]),
  };
}

const RESULT_COLUMNS: Record<string, (run: ExportedRun) => Cell> = {
  run_id: (run) => run.run_id,
  finished_at: (run) => time(run.finished_at),
  day: (run) => run.day,
  player: (run) => browserOf(run.player),
  nickname: (run) => run.nickname,
  email: (run) => run.email,
  score: (run) => run.score,
  ticks: (run) => run.ticks,
  reason: (run) => run.reason ?? 'stopped',
  prizes: (run) => listed(JSON.parse(run.prizes)),
  rewards: (run) => listed(JSON.parse(run.rewards)),
  codes: (run) => run.codes,
  disqualified_at: (run) => time(run.disqualified_at),
};

export async function resultsTable({ campaign, store }: CampaignContext): Promise<ExportTable> {
  const columns = { ...RESULT_COLUMNS };
  if (campaign.identity || (await hasMembers(store.db, campaign.name)))
    columns.sub = (run): Cell => subOf(run.player);
  const cells = Object.values(columns);
  return {
    headings: Object.keys(columns),
    rows: toRows(readRuns(store.db, campaign.name), (run) => cells.map((cell) => cell(run))),
  };
}
