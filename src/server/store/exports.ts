/** Reads every lead or run a page at a time, so that neither memory nor a lock grows with the campaign. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type RawBuilder, type Selectable } from 'kysely';
import type { Db, LeadTable, RunTable } from './schema.js';

/** Small, since a lead stored by the first release may be 150 kB. */
const PAGE_SIZE = 100;

/** `codes` is text, as `box: 0001, five-off: 0002`. */
type Joined = Record<'nickname' | 'codes', string | null>;

export type LeadFields = Pick<LeadTable, 'player' | 'fields' | 'email' | 'consents'>;

export type LeadText = Pick<Selectable<LeadTable>, 'id' | 'player' | 'fields'> & Pick<Joined, 'nickname'>;

export type ExportedLead = Pick<
  Selectable<LeadTable>,
  'id' | 'email' | 'player' | 'fields' | 'consents' | 'created_at'
> &
  Joined & { best: number | null };

export type ExportedRun = Omit<
  Selectable<RunTable>,
  'campaign' | 'token_hash' | 'issued_at' | 'week' | 'rank' | 'replay'
> &
  Joined & { email: string | null };

/** `columns` calls the table `item`. Oldest first, or with `before` newest first from below that id. */
async function* rowsOf<Row extends object>(
  db: Db,
  table: 'leads' | 'runs',
  campaign: string,
  columns: RawBuilder<unknown>,
  before?: number,
): AsyncGenerator<Row & { id: number }> {
  const { first, last } = await db
    .selectFrom(table)
    .select(({ fn }) => [fn.min<number | null>('id').as('first'), fn.max<number | null>('id').as('last')])
    .where('campaign', '=', campaign)
    .executeTakeFirstOrThrow();
  // A page is a range of ids, which no query plan can turn into a scan of all that follows.
  const [start, end] = [first ?? 0, Math.min((last ?? -1) + 1, before ?? Infinity)];
  for (let offset = 0; start + offset < end; offset += PAGE_SIZE) {
    const from = before === undefined ? start + offset : end - offset - PAGE_SIZE;
    // `|| ''` keeps SQLite off the campaign's index, with which it would read the whole campaign for every page.
    const page: RawBuilder<Row & { id: number }> = sql`select id, ${columns} from ${sql.table(table)} as item
      where campaign || '' = ${campaign} and id >= ${from} and id < ${from + PAGE_SIZE} order by id`;
    const { rows } = await page.execute(db);
    yield* before === undefined ? rows : rows.reverse();
    // SQLite answers without a turn of the event loop, which a server needs for its players.
    await nextTurn();
  }
}

const SAME_PLAYER = sql`campaign = item.campaign and player = item.player`;
const NICKNAME = sql`(select nickname from players where ${SAME_PLAYER}) as nickname`;
const CODES = sql`string_agg(reward || ': ' || code, ', ')`;

export const readLeadFields = (db: Db, campaign: string): AsyncIterable<LeadFields> =>
  rowsOf(db, 'leads', campaign, sql`player, fields, email, consents`);

// On a shared device, a code belongs to the email that claimed it. A member's is theirs under any email.
const LEAD_COLUMNS = sql`player, email, fields, consents, created_at, ${NICKNAME},
  (select score from bests where ${SAME_PLAYER} and period = 'all') as best,
  (select ${CODES} from claims where ${SAME_PLAYER} and code is not null
    and (person_email is null or email = item.email or person_email = item.person_email)) as codes`;

export const readLeads = (db: Db, campaign: string): AsyncIterable<ExportedLead> =>
  rowsOf(db, 'leads', campaign, LEAD_COLUMNS);

/** Newest first. */
export const readLeadTexts = (db: Db, campaign: string, before: number): AsyncIterable<LeadText> =>
  rowsOf(db, 'leads', campaign, sql`player, fields, ${NICKNAME}`, before);

export async function readLeadsById(db: Db, ids: number[]): Promise<ExportedLead[]> {
  const query = sql<ExportedLead>`select id, ${LEAD_COLUMNS} from leads as item
    where id in (${sql.join(ids)}) order by id desc`;
  return (await query.execute(db)).rows;
}

const RUN_COLUMNS = sql`run_id, finished_at, day, player, score, ticks, reason, prizes, rewards, disqualified_at,
  ${NICKNAME},
  coalesce(
    (select max(email) from claims where run_id = item.run_id),
    (select email from leads where ${SAME_PLAYER} and email is not null order by created_at desc, id desc limit 1)
  ) as email,
  (select ${CODES} from claims where run_id = item.run_id) as codes`;

export const readRuns = (db: Db, campaign: string): AsyncIterable<ExportedRun> =>
  rowsOf(db, 'runs', campaign, RUN_COLUMNS);

export async function readRunsById(db: Db, runIds: string[]): Promise<ExportedRun[]> {
  const query = sql<ExportedRun>`select id, ${RUN_COLUMNS} from runs as item where run_id in (${sql.join(runIds)})`;
  return (await query.execute(db)).rows;
}

/** The runs at the top of a ranking, in its order. */
export async function readTopRuns(
  db: Db,
  campaign: string,
  period: string,
  limit: number,
): Promise<ExportedRun[]> {
  const query = sql<ExportedRun>`select id, ${RUN_COLUMNS} from runs as item where id in (
    select run from bests where campaign = ${campaign} and period = ${period} order by score desc, run limit ${limit}
  ) order by score desc, id`;
  return (await query.execute(db)).rows;
}
