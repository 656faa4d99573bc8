/** Adds any number of codes, all or none. */
import { sql } from 'kysely';
import { isPostgres } from './database.js';
import type { Db } from './schema.js';

const BATCH_SIZE = 1000;
const SQLITE_CACHE_KB = 64_000;

export interface ImportCounts {
  added: number;
  /** Skipped because they came earlier in the same import. */
  repeated: number;
  /** Skipped because the campaign already has them. */
  existing: number;
}

/** Filling a temporary table locks nothing, so a running server waits only for the last step. */
async function fillTemporaryTable(connection: Db, codes: AsyncIterable<string>): Promise<number> {
  let count = 0;
  let batch: string[] = [];
  async function flush(): Promise<void> {
    const rows = batch.map((code) => sql`(${count++}, ${code})`);
    batch = [];
    if (rows.length) await sql`insert into new_codes values ${sql.join(rows)}`.execute(connection);
  }
  for await (const code of codes) if (batch.push(code) === BATCH_SIZE) await flush();
  await flush();
  return count;
}

async function copyToStock(connection: Db, campaign: string, reward: string): Promise<number> {
  // Codes are scattered over their index. With it in memory, the lock is held for less time.
  if (!isPostgres(connection)) await sql.raw(`pragma cache_size = -${SQLITE_CACHE_KB}`).execute(connection);
  // Without a `where`, SQLite reads `on conflict` as part of a join.
  const insert = sql`insert into codes (campaign, reward, code)
    select ${campaign}, ${reward}, code from new_codes where true order by position
    on conflict (campaign, code) do nothing`;
  const { numAffectedRows } = await connection
    .transaction()
    .execute((transaction) => insert.execute(transaction));
  return Number(numAffectedRows);
}

export const insertCodes = (
  db: Db,
  campaign: string,
  reward: string,
  codes: AsyncIterable<string>,
): Promise<ImportCounts> =>
  db.connection().execute(async (connection) => {
    await sql`create temporary table new_codes (position integer primary key, code text not null)`.execute(
      connection,
    );
    try {
      const read = await fillTemporaryTable(connection, codes);
      const { rows } = await sql<{
        count: number;
      }>`select count(distinct code) as count from new_codes`.execute(connection);
      const distinct = rows[0]!.count;
      const added = await copyToStock(connection, campaign, reward);
      return { added, repeated: read - distinct, existing: distinct - added };
    } finally {
      // The connection may serve another import. If it has broken, the table went with it.
      await sql`drop table new_codes`.execute(connection).catch(() => {});
    }
  });
