/** Leads and results as CSV, a page at a time, so that neither memory nor a lock grows with the campaign. */
import { sql, type RawBuilder, type Selectable } from 'kysely';
import type { Db, LeadTable, RunTable } from '../../store/schema.js';
import type { Options } from '../command.js';
import { writeCsv, type Cell } from '../csv.js';
import { withProgress } from '../progress.js';
import { withStore } from '../open-campaign.js';

const PAGE_SIZE = 1000;
/** Anyone can send a lead, with fields of any name. The rarest share one column. */
const MOST_FIELD_COLUMNS = 100;
const MOST_FIELDS_COUNTED = 10_000;

/** `columns` calls the table `item`. */
async function* rowsOf<Row extends object>(
  db: Db,
  table: 'leads' | 'runs',
  campaign: string,
  columns: RawBuilder<unknown>,
): AsyncGenerator<Row & { id: number }> {
  for (let after: number | undefined = 0; after !== undefined;) {
    // `|| ''` keeps SQLite off the campaign's index, with which it would sort the whole campaign for every page.
    const page: RawBuilder<Row & { id: number }> = sql`select id, ${columns} from ${sql.table(table)} as item
      where campaign || '' = ${campaign} and id > ${after} order by id limit ${PAGE_SIZE}`;
    const { rows } = await page.execute(db);
    yield* rows;
    after = rows[PAGE_SIZE - 1]?.id;
  }
}

const SAME_PLAYER = sql`campaign = item.campaign and player = item.player`;
const NICKNAME = sql`(select nickname from players where ${SAME_PLAYER}) as nickname`;
const CODES = sql`string_agg(reward || ': ' || code, ', ')`;

const time = (milliseconds: number | null): Cell => milliseconds && new Date(milliseconds).toISOString();
const listed = (value: string | string[] | undefined): string => [value ?? []].flat().join(', ');

async function fieldNames(db: Db, campaign: string): Promise<string[]> {
  const uses = new Map<string, number>();
  const leads = rowsOf<{ fields: string }>(db, 'leads', campaign, sql`fields`);
  for await (const { fields } of withProgress(leads, 'Leads read')) {
    for (const name of Object.keys(JSON.parse(fields))) {
      if (uses.has(name) || uses.size < MOST_FIELDS_COUNTED) uses.set(name, (uses.get(name) ?? 0) + 1);
    }
  }
  const commonest = [...uses].sort(([, one], [, other]) => other - one);
  return commonest.slice(0, MOST_FIELD_COLUMNS).map(([name]) => name);
}

const LEAD_HEADINGS = ['submitted_at', 'player', 'nickname', 'best_score', 'codes', 'other_fields'];

async function* leadRows(db: Db, campaign: string, names: string[]): AsyncGenerator<Cell[]> {
  // On a shared device, a code belongs to the email that claimed it.
  const columns = sql`player, fields, created_at, ${NICKNAME},
    (select score from bests where ${SAME_PLAYER} and period = 'all') as best,
    (select ${CODES} from claims where ${SAME_PLAYER} and code is not null
      and (email is null or email = item.email)) as codes`;
  type Lead = Selectable<LeadTable> & Record<'nickname' | 'best' | 'codes', Cell>;
  for await (const lead of rowsOf<Lead>(db, 'leads', campaign, columns)) {
    const fields = new Map<string, string | string[]>(Object.entries(JSON.parse(lead.fields)));
    const others = [...fields].filter(([name]) => !names.includes(name));
    const rest = others.length ? JSON.stringify(Object.fromEntries(others)) : '';
    const values = names.map((name) => listed(fields.get(name)));
    yield [...values, time(lead.created_at), lead.player, lead.nickname, lead.best, lead.codes, rest];
  }
}

export const exportLeads = ({ output }: Options, path: string): Promise<void> =>
  withStore(path, async ({ db }, { name: campaign }) => {
    const names = await fieldNames(db, campaign);
    const headings = names.map((name) =>
      LEAD_HEADINGS.includes(name) || name.startsWith('form.') ? `form.${name}` : name,
    );
    await writeCsv([...headings, ...LEAD_HEADINGS], leadRows(db, campaign, names), output);
  });

type Result = Selectable<RunTable> & Record<'nickname' | 'email' | 'codes', Cell>;

const RESULT_COLUMNS: Record<string, (run: Result) => Cell> = {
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

async function* resultRows(db: Db, campaign: string): AsyncGenerator<Cell[]> {
  const columns = sql`run_id, finished_at, day, player, score, ticks, reason, prizes, rewards, disqualified_at,
    ${NICKNAME},
    coalesce(
      (select max(email) from claims where run_id = item.run_id),
      (select email from leads where ${SAME_PLAYER} and email || '' is not null order by created_at desc, id desc limit 1)
    ) as email,
    (select ${CODES} from claims where run_id = item.run_id) as codes`;
  const cells = Object.values(RESULT_COLUMNS);
  for await (const run of rowsOf<Result>(db, 'runs', campaign, columns)) yield cells.map((cell) => cell(run));
}

export const exportResults = ({ output }: Options, path: string): Promise<void> =>
  withStore(path, ({ db }, { name }) => writeCsv(Object.keys(RESULT_COLUMNS), resultRows(db, name), output));
