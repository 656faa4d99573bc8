/** Adds codes, all or none. It is one statement, since a pooler may give each transaction another session. */
import { sql } from 'kysely';
import { isPostgres, type Store } from './database.js';
import { isAmong } from './lists.js';
import type { Db } from './schema.js';

const SQLITE_CACHE_KB = 64_000;

export interface ImportCounts {
  added: number;
  /** Skipped because they came earlier in the same import. */
  repeated: number;
  /** Skipped because the campaign already has them. */
  existing: number;
}

/** Those of `codes` that the campaign has. */
export async function existingCodes(db: Db, campaign: string, codes: string[]): Promise<Set<string>> {
  const rows = await db
    .selectFrom('codes')
    .select('code')
    .where('campaign', '=', campaign)
    .where(isAmong(db, 'code', codes))
    .execute();
  return new Set(rows.map(({ code }) => code));
}

export async function insertCodes(
  { db, write }: Store,
  campaign: string,
  reward: string,
  codes: AsyncIterable<string> | Iterable<string>,
): Promise<ImportCounts> {
  // All are read first, so that a running server waits only for the insert.
  const distinct = new Set<string>();
  let read = 0;
  for await (const code of codes) {
    distinct.add(code);
    read++;
  }
  const list = JSON.stringify([...distinct]);
  const rows = isPostgres(db)
    ? sql`json_array_elements_text(${list}::json) with ordinality as list (value, key)`
    : sql`json_each(${list})`;
  // Codes are scattered over their index. With it in memory, the lock is held for less time.
  if (!isPostgres(db)) await sql.raw(`pragma cache_size = -${SQLITE_CACHE_KB}`).execute(db);
  // Without a `where`, SQLite reads `on conflict` as part of a join.
  const insert = sql`insert into codes (campaign, reward, code)
    select ${campaign}, ${reward}, value from ${rows} where true order by key
    on conflict (campaign, code) do nothing`;
  const added = Number((await write((transaction) => insert.execute(transaction))).numAffectedRows);
  return { added, repeated: read - distinct.size, existing: distinct.size - added };
}
