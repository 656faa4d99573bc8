/** The runs whose results were accepted. */
import type { Selectable } from 'kysely';
import type { Db, RunTable } from './schema.js';

export type StoredRun = Selectable<RunTable>;

export const findRun = (db: Db, runId: string): Promise<StoredRun | undefined> =>
  db.selectFrom('runs').selectAll().where('run_id', '=', runId).executeTakeFirst();
