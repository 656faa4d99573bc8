/** Who is behind a `player`: a member, else an email, else a browser. */
import { sql, type RawBuilder } from 'kysely';
import { isAmong } from './lists.js';
import { lockAll } from './locks.js';
import type { ClaimTable, Db } from './schema.js';

/** A browser's id cannot hold a tab, so none can pass for a member. */
const MEMBER_PREFIX = 'member\t';

/** A member's `player` on every device, so that their runs, nickname, rank and codes are one. */
export const memberPlayer = (sub: string): string => MEMBER_PREFIX + sub;

export const subOf = (player: string): string | undefined =>
  player.startsWith(MEMBER_PREFIX) ? player.slice(MEMBER_PREFIX.length) : undefined;

export const hasMembers = async (db: Db, campaign: string): Promise<boolean> =>
  !!(await db
    .selectFrom('starts')
    .select('id')
    .where('campaign', '=', campaign)
    .where('player', 'like', `${MEMBER_PREFIX}%`)
    .limit(1)
    .executeTakeFirst());

/** A player, with the email that they gave last. */
export type Person = Pick<ClaimTable, 'campaign' | 'player' | 'email' | 'person_email'>;

/** In the order of `players`. */
export async function findPeople(db: Db, campaign: string, players: string[]): Promise<Person[]> {
  const { rows } = await sql<Omit<Person, 'campaign'>>`
    select player, email, person_email from leads where id in (select max(id) from leads
      where campaign = ${campaign} and ${isAmong(db, 'player', players)} and email is not null group by player)`.execute(
    db,
  );
  const leads = new Map(rows.map((lead) => [lead.player, lead]));
  return players.map((player) => ({
    campaign,
    player,
    email: null,
    person_email: null,
    ...leads.get(player),
  }));
}

export const findPerson = async (db: Db, campaign: string, player: string): Promise<Person> =>
  (await findPeople(db, campaign, [player]))[0]!;

/** The caller holds the players' locks, and this adds their emails'. */
export async function lockPeople(transaction: Db, campaign: string, players: string[]): Promise<Person[]> {
  const people = await findPeople(transaction, campaign, players);
  const emails = people.flatMap(({ person_email }) => person_email || []);
  await lockAll(transaction, campaign, 'email', emails);
  return people;
}

export const lockPerson = async (transaction: Db, campaign: string, player: string): Promise<Person> =>
  (await lockPeople(transaction, campaign, [player]))[0]!;

/** For a row of `leads` or `claims`. One from before the campaign had a `form` still has its +tag. */
export const hasEmailOf = ({ email, person_email }: Person): RawBuilder<boolean> =>
  sql`person_email in (${person_email}, ${email})`;

/** This player, and every browser that gave the same email. */
export const playersOf = (person: Person): RawBuilder<string> =>
  person.person_email === null
    ? sql`(${person.player})`
    : sql`(select cast(${person.player} as text) union
        select player from leads where campaign = ${person.campaign} and ${hasEmailOf(person)})`;

/**
 * In a query on `runs`: text that is the same for all runs of one person. It is personal data.
 * On a shared browser a run belongs to the email that claimed it, or else to the latest.
 */
export const PERSON_OF_RUN = sql<string>`coalesce(
  'email ' || (select max(person_email) from claims where claims.run_id = runs.run_id),
  'email ' || (select person_email from leads where leads.campaign = runs.campaign and leads.player = runs.player
    and email is not null order by created_at desc, id desc limit 1),
  'player ' || runs.player)`;
