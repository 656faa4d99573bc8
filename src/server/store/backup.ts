/** Copies the database as it was at one moment, while others go on writing. It migrates nothing. */
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { Kysely, sql } from 'kysely';
import { sqliteFile } from './sqlite.js';

/** `target` is an empty file. */
export async function copySqlite(database: string, target: string): Promise<void> {
  if (!existsSync(database))
    throw new Error(`There is no database at ${database}, and DATABASE_URL is not set.`);
  const db = new Kysely({ dialect: (await sqliteFile(database)).dialect });
  await sql`vacuum into ${target}`.execute(db).finally(() => db.destroy());
}

export async function dumpPostgres(databaseUrl: string, target: string): Promise<void> {
  // Other users of the machine can read a program's arguments, but not its environment.
  const url = new URL(databaseUrl);
  const password = url.searchParams.get('password') ?? decodeURIComponent(url.password);
  url.password = '';
  if (url.searchParams.has('password')) url.searchParams.delete('password');
  const args = ['--format=custom', '--no-password', `--file=${target}`, `--dbname=${url.href}`];
  const env = { ...process.env, ...(password && { PGPASSWORD: password }) };
  await promisify(execFile)('pg_dump', args, { env }).catch((cause) => {
    const missing = "It needs PostgreSQL's pg_dump on the PATH. On Debian, install postgresql-client.";
    throw new Error(cause.code === 'ENOENT' ? missing : cause.stderr.trim(), { cause });
  });
}
