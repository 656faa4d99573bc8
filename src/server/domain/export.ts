/** Leads and results as tables, whose rows are read only as they are needed. */
import {
  readLeadFields,
  readLeads,
  readRuns,
  type ExportedLead,
  type ExportedRun,
} from '../store/exports.js';
import type { CampaignContext, Progress } from './context.js';
import type { Cell } from './csv.js';
import { chooseLeadColumns } from './lead-columns.js';

export interface ExportTable {
  headings: string[];
  rows: AsyncIterable<Cell[]>;
}

const LEAD_HEADINGS = ['submitted_at', 'player', 'nickname', 'best_score', 'codes', 'other_fields'];

const time = (milliseconds: number | null): Cell => milliseconds && new Date(milliseconds).toISOString();
const listed = (value: string | string[] | undefined): string => [value ?? []].flat().join(', ');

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
  return [...values, time(lead.created_at), lead.player, lead.nickname, lead.best, lead.codes, rest];
}

/** The leads are read once to find the columns, and `progress` follows that first pass. */
export async function leadsTable(
  { campaign, store }: CampaignContext,
  progress: Progress = (items) => items,
): Promise<ExportTable> {
  const names = await chooseLeadColumns(progress(readLeadFields(store.db, campaign.name)));
  const headings = names.map((name) =>
    LEAD_HEADINGS.includes(name) || name.startsWith('form.') ? `form.${name}` : name,
  );
  return {
    headings: [...headings, ...LEAD_HEADINGS],
    rows: toRows(readLeads(store.db, campaign.name), (lead) => leadRow(lead, names)),
  };
}

const RESULT_COLUMNS: Record<string, (run: ExportedRun) => Cell> = {
  run_id: (run) => run.run_id,
  finished_at: (run) => time(run.finished_at),
  day: (run) => run.day,
  player: (run) => run.player,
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

export function resultsTable({ campaign, store }: CampaignContext): ExportTable {
  const cells = Object.values(RESULT_COLUMNS);
  return {
    headings: Object.keys(RESULT_COLUMNS),
    rows: toRows(readRuns(store.db, campaign.name), (run) => cells.map((cell) => cell(run))),
  };
}
