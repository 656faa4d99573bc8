/**
 * A list sent as one parameter. The statement's text is then the same for any length, so SQLite prepares it once,
 * and it is as quick to build for many rows as for one.
 */
import { sql, type Insertable, type InsertQueryBuilder, type InsertResult, type RawBuilder } from 'kysely';
import { isPostgres } from './database.js';
import type { Db, Schema } from './schema.js';

export const isAmong = (db: Db, column: string, values: (string | number)[]): RawBuilder<boolean> =>
  isPostgres(db)
    ? sql`${sql.ref(column)} = any(${values})`
    : sql`${sql.ref(column)} in (select value from json_each(${JSON.stringify(values)}))`;

/** A query that yields `rows` in their order. There is at least one, and each has the same columns of `table`. */
export function selectRows(db: Db, table: keyof Schema, rows: object[]): RawBuilder<unknown> {
  const columns = Object.keys(rows[0]!);
  const json = JSON.stringify(rows);
  if (isPostgres(db))
    return sql`select ${sql.raw(columns.join())} from json_populate_recordset(null::${sql.table(table)}, ${json})`;
  const values = columns.map((column) => `value ->> '${column}' as ${column}`);
  // Without a `where`, SQLite would take a following `on conflict` for a join.
  return sql`select ${sql.raw(values.join())} from json_each(${json}) where true`;
}

export const insertRows = <Table extends keyof Schema>(
  transaction: Db,
  table: Table,
  rows: Insertable<Schema[Table]>[],
): InsertQueryBuilder<Schema, Table, InsertResult> =>
  transaction
    .insertInto(table)
    .columns(Object.keys(rows[0]!) as never[])
    .expression(selectRows(transaction, table, rows));
