/** Every change of schema, for both databases. Add to the list; never edit a step that was released. */
import { Migrator, sql, type Migration } from 'kysely';
import type { Db, DialectName } from './schema.js';

/** `serial` is a primary key that counts up, the one thing that the two databases spell differently. */
type Step = (serial: string) => string[];

/** When a run ended, which also decides its `day`. */
const ENDED_AT = 'issued_at + (ticks * 1000 + 30) / 60';

/** Fills `counters` from what the database already holds. */
export const COUNT_STORED_ROWS = Object.entries({
  starts: 'select campaign, started_at as moment from starts',
  finishes: `select campaign, ${ENDED_AT} as moment from runs`,
  people: `select campaign, min(${ENDED_AT}) as moment from runs group by campaign, player, day`,
  new_people: `select campaign, min(${ENDED_AT}) as moment from runs group by campaign, player`,
  leads: 'select campaign, created_at as moment from leads',
  rewards: 'select campaign, given_at as moment from codes where given_at is not null',
}).map(
  ([counter, moments]) => `insert into counters (campaign, starts_at, ${counter})
    select campaign, moment / 900000 * 900000, count(*) from (${moments}) as moments group by 1, 2`,
);

const STEPS: Record<string, Step> = {
  '001-first-tables': (serial) => [
    `create table tickets (
      run_id text primary key, campaign text not null, player text not null, token_hash text not null,
      game text not null, revision integer not null, seed text not null, settings text not null,
      issued_at bigint not null)`,
    'create index tickets_by_age on tickets (issued_at)',

    `create table runs (
      id ${serial}, run_id text not null unique, campaign text not null, player text not null,
      token_hash text not null, issued_at bigint not null, finished_at bigint not null,
      day text not null, week text not null, score bigint not null, ticks integer not null, reason text,
      prizes text not null, rewards text not null, rank integer, disqualified_at bigint, replay text not null)`,
    'create index runs_by_player on runs (campaign, player)',

    `create table players (
      campaign text not null, player text not null, nickname text not null, primary key (campaign, player))`,

    `create table bests (
      campaign text not null, period text not null, player text not null,
      score bigint not null, run bigint not null, primary key (campaign, player, period))`,
    'create index bests_in_order on bests (campaign, period, score desc, run)',

    `create table tallies (
      campaign text not null, period text not null, score bigint not null, players integer not null,
      primary key (campaign, period, score))`,

    `create table leads (
      id ${serial}, campaign text not null, player text not null, email text, fields text not null,
      fingerprint text not null, created_at bigint not null, unique (campaign, player, fingerprint))`,
    'create index leads_by_email on leads (campaign, email)',

    `create table codes (
      id ${serial}, campaign text not null, reward text not null, code text not null, given_at bigint,
      unique (campaign, code))`,
    'create index codes_in_stock on codes (campaign, reward, id) where given_at is null',

    `create table claims (
      run_id text not null, reward text not null, campaign text not null, player text not null, email text,
      code text, reason text, claimed_at bigint not null, primary key (run_id, reward))`,
    'create unique index one_claim_a_code on claims (campaign, code) where code is not null',
    'create unique index one_code_a_player on claims (campaign, player, reward) where code is not null',
    'create unique index one_code_an_email on claims (campaign, email, reward) where code is not null',
  ],

  '002-holds-and-erasures': () => [
    'alter table codes add column held_by text',
    'alter table codes add column held_until bigint not null default 0',
    'drop index codes_in_stock',
    'create index codes_in_stock on codes (campaign, reward, held_until, id) where given_at is null',
    'create index codes_by_holder on codes (campaign, held_by, reward) where held_by is not null',

    'create index tickets_by_player on tickets (campaign, player)',

    'create table erasures (campaign text not null, player_hash text not null, primary key (campaign, player_hash))',
  ],

  '003-latest-email': () => [
    'create index emails_by_player on leads (campaign, player, created_at, id) where email is not null',
  ],

  '004-people-and-moments': (serial) => [
    `create table starts (
      id ${serial}, campaign text not null, player text, browser text, started_at bigint not null)`,
    `insert into starts (campaign, player, started_at) select campaign, player, issued_at from runs
      union all select campaign, player, issued_at from tickets order by issued_at`,
    'create index starts_by_player on starts (campaign, player, started_at)',

    'alter table leads add column consents text',
    'alter table leads add column person_email text',
    'update leads set person_email = email',
    'create index leads_by_person on leads (campaign, person_email)',

    "alter table claims add column period text not null default 'all'",
    'alter table claims add column person_email text',
    'update claims set person_email = email',
    'drop index one_code_a_player',
    'drop index one_code_an_email',
    'create unique index one_code_a_player on claims (campaign, player, reward, period) where code is not null',
    'create unique index one_code_an_email on claims (campaign, person_email, reward, period) where code is not null',

    "alter table codes add column held_period text not null default 'all'",
    'alter table codes add column unlocked_at bigint',
    'create index codes_by_moment on codes (campaign, reward, unlocked_at, id)',
    `create index codes_unlocked on codes (campaign, reward, held_until, unlocked_at)
      where given_at is null and unlocked_at is not null`,

    'create table secrets (campaign text primary key, secret text not null)',
  ],

  '005-draws': () => [
    `create table draws (
      campaign text not null, name text not null, starts_at bigint not null, ends_at bigint not null,
      min_score bigint not null, winners integer not null, reserves integer not null, source text not null,
      opened_at bigint not null, entry_count integer not null, sha256 text not null, numbers text, drawn_at bigint,
      run_ids text not null, primary key (campaign, name))`,
  ],

  '006-outbox': (serial) => [
    `create table outbox (
      id ${serial}, campaign text not null, event_id text not null, channel text not null, target text not null,
      type text not null, payload text not null, player text, email text, person_email text,
      created_at bigint not null, due_at bigint, tries integer not null default 0, failed_at bigint, error text)`,
    'create index outbox_by_target on outbox (campaign, channel, target, due_at)',
    'create index outbox_mail_due on outbox (campaign, channel, due_at)',
    'create index outbox_by_player on outbox (campaign, player)',
    'create index outbox_by_age on outbox (campaign, created_at)',

    `create table sent_mails (
      event_id text primary key, campaign text not null, mailbox text not null, sent_at bigint not null)`,
    'create index sent_mails_by_mailbox on sent_mails (campaign, mailbox, sent_at)',

    'create table disabled_webhooks (campaign text not null, url text not null, primary key (campaign, url))',

    `create table confirmations (
      token_hash text primary key, campaign text not null, run_id text not null, player text not null,
      email text not null, person_email text, language text not null, created_at bigint not null,
      confirmed_at bigint)`,
    'create index confirmations_by_player on confirmations (campaign, player)',

    'create table expired_leads (campaign text primary key, leads bigint not null)',
  ],

  '007-admin': (serial) => [
    `create table counters (
      id ${serial}, campaign text not null, starts_at bigint not null, starts integer not null default 0,
      finishes integer not null default 0, people integer not null default 0, new_people integer not null default 0,
      leads integer not null default 0, rewards integer not null default 0)`,
    'create index counters_in_order on counters (campaign, starts_at)',
    ...COUNT_STORED_ROWS,

    'create table admin_sessions (token_hash text primary key, expires_at bigint not null)',
    `create table admin_log (
      id ${serial}, campaign text not null, done_at bigint not null, action text not null, text text not null)`,
  ],

  '008-narrow-searches': () => [
    // With the campaign first, SQLite takes this index for a narrow one, and reads it whole to find a player's codes.
    'drop index one_claim_a_code',
    'create unique index one_claim_a_code on claims (code, campaign) where code is not null',

    'create index leads_by_age on leads (campaign, created_at)',
  ],
};

const SERIAL: Record<DialectName, string> = {
  sqlite: 'integer primary key autoincrement',
  postgres: 'bigint generated by default as identity primary key',
};

/** All steps run in one transaction under a lock, so copies that start together take turns. */
export async function migrate(db: Db, dialect: DialectName): Promise<void> {
  const migrations = Object.entries(STEPS).map(([name, step]) => {
    const up = async (transaction: Db): Promise<void> => {
      for (const statement of step(SERIAL[dialect])) await sql.raw(statement).execute(transaction);
    };
    return [name, { up }] as const;
  });
  const { error } = await new Migrator({
    db,
    provider: {
      getMigrations: async (): Promise<Record<string, Migration>> => Object.fromEntries(migrations),
    },
    migrationTableName: 'arcade_migrations',
    migrationLockTableName: 'arcade_migration_lock',
  }).migrateToLatest();
  if (/previously executed migration .* is missing/.test(String(error)))
    throw new Error('it was written by a newer version of arcade-elements', { cause: error });
  if (error) throw error;
}
