/** Prize draws, and the runs that enter them. */
import { sql, type Selectable } from 'kysely';
import { PERSON_OF_RUN } from './people.js';
import type { Db, DrawTable } from './schema.js';

export type StoredDraw = Selectable<DrawTable>;
/** A draw without its long list. */
export type DrawSummary = Omit<StoredDraw, 'run_ids'>;

type Conditions = Pick<DrawTable, 'campaign' | 'starts_at' | 'ends_at' | 'min_score'>;

/** The id of each person's first ranked run that meets the conditions. */
export async function findEntrants(db: Db, draw: Conditions): Promise<string[]> {
  const { rows } = await sql<{ run_id: string }>`select run_id from runs where id in (
    select min(id) from (
      select id, ${PERSON_OF_RUN} as person from runs
      where campaign = ${draw.campaign} and reason is not null and disqualified_at is null
        and issued_at >= ${draw.starts_at} and issued_at < ${draw.ends_at} and score >= ${draw.min_score}
    ) as qualifying group by person)`.execute(db);
  return rows.map(({ run_id }) => run_id);
}

/** False where the name is taken. */
export async function insertDraw(transaction: Db, draw: StoredDraw): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto('draws')
    .values(draw)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return !!numInsertedOrUpdatedRows;
}

export const findDraw = (db: Db, campaign: string, name: string): Promise<StoredDraw | undefined> =>
  db
    .selectFrom('draws')
    .selectAll()
    .where('campaign', '=', campaign)
    .where('name', '=', name)
    .executeTakeFirst();

export const listDraws = (db: Db, campaign: string): Promise<DrawSummary[]> =>
  db
    .selectFrom('draws')
    .select(['campaign', 'name', 'starts_at', 'ends_at', 'min_score', 'winners', 'reserves', 'source'])
    .select(['opened_at', 'entry_count', 'sha256', 'numbers', 'drawn_at'])
    .where('campaign', '=', campaign)
    .orderBy('opened_at', 'desc')
    .execute();

/** False where it already has its numbers. */
export async function saveNumbers(transaction: Db, draw: DrawSummary): Promise<boolean> {
  const { numUpdatedRows } = await transaction
    .updateTable('draws')
    .set({ numbers: draw.numbers, drawn_at: draw.drawn_at })
    .where('campaign', '=', draw.campaign)
    .where('name', '=', draw.name)
    .where('numbers', 'is', null)
    .executeTakeFirstOrThrow();
  return !!numUpdatedRows;
}
