import { sql } from 'kysely';
import { readCampaignFile } from '../../domain/campaign-file.js';
import { isPostgres, openStore } from '../../store/database.js';
import type { Db } from '../../store/schema.js';
import { openCodeFile } from '../../domain/code-file/codes.js';
import type { Options } from '../command.js';
import { withProgress } from '../progress.js';

const BATCH_SIZE = 1000;
const SQLITE_CACHE_KB = 64_000;

/** Reading into a temporary table locks nothing, so a running server waits only for the last step. */
async function stage(connection: Db, codes: AsyncIterable<string>): Promise<number> {
  await sql`create temporary table new_codes (position integer primary key, code text not null)`.execute(
    connection,
  );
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

interface Counts {
  taken: number;
  repeats: number;
  known: number;
}

async function addCodes(
  connection: Db,
  campaign: string,
  reward: string,
  codes: AsyncIterable<string>,
): Promise<Counts> {
  const read = await stage(connection, codes);
  const { rows } = await sql<{ count: number }>`select count(distinct code) as count from new_codes`.execute(
    connection,
  );
  const distinct = rows[0]!.count;
  // Codes land all over their index. With it in memory, the lock is held for less time.
  if (!isPostgres(connection)) await sql.raw(`pragma cache_size = -${SQLITE_CACHE_KB}`).execute(connection);
  // Without a `where`, SQLite reads `on conflict` as part of a join.
  const insert = sql`insert into codes (campaign, reward, code)
    select ${campaign}, ${reward}, code from new_codes where true order by position
    on conflict (campaign, code) do nothing`;
  const { numAffectedRows } = await connection
    .transaction()
    .execute((transaction) => insert.execute(transaction));
  const taken = Number(numAffectedRows);
  return { taken, repeats: read - distinct, known: distinct - taken };
}

export async function importCodes(
  options: Options,
  path: string,
  reward: string,
  source: string,
): Promise<void> {
  const campaign = await readCampaignFile(path);
  const rewards = campaign.rewards.map(({ name }) => name);
  if (!rewards.includes(reward)) {
    throw new Error(`${path} has no reward "${reward}". Its rewards are: ${rewards.join(', ') || 'none'}.`);
  }
  function fail(cause: NodeJS.ErrnoException): never {
    const reason = cause.code === 'ENOENT' ? 'It does not exist.' : cause.message;
    throw new Error(`Nothing was imported from ${source}. ${reason}`, { cause });
  }
  const file = await openCodeFile(source, { column: options.column, header: !options['no-header'] }).catch(
    fail,
  );
  const store = await openStore(campaign);
  try {
    const { taken, repeats, known } = await store.db
      .connection()
      .execute((connection) =>
        addCodes(connection, campaign.name, reward, withProgress(file.codes, 'Codes read')),
      )
      .catch(fail);
    console.log(
      `Imported ${taken} ${taken === 1 ? 'code' : 'codes'} for ${reward}, from column ${file.column}.`,
    );
    console.log(
      `Skipped ${repeats + known}: ${repeats} repeated in the file, ${known} already in the campaign.`,
    );
    if (file.otherRows) console.log(`Rows with a title, a heading, a total or no code: ${file.otherRows}.`);
  } finally {
    await store.close();
  }
}
