/** What each run was given for each reward. */
import { sql } from 'kysely';
import type { ClaimTable, Db, RunTable } from './schema.js';

export type Claimant = Pick<ClaimTable, 'campaign' | 'player' | 'email'>;

export const claimsOfRun = (db: Db, runId: string): Promise<ClaimTable[]> =>
  db.selectFrom('claims').selectAll().where('run_id', '=', runId).execute();

/** Replaces the run's earlier answer for that reward. */
export async function saveClaim(transaction: Db, claim: ClaimTable): Promise<void> {
  const { email, code, reason, claimed_at } = claim;
  await transaction
    .insertInto('claims')
    .values(claim)
    .onConflict((conflict) =>
      conflict.columns(['run_id', 'reward']).doUpdateSet({ email, code, reason, claimed_at }),
    )
    .execute();
}

/** A person is their browser, their email, and any other browser that gave that email. */
export async function hasReceivedCode(
  db: Db,
  { campaign, player, email }: Claimant,
  reward: string,
): Promise<boolean> {
  const given = db
    .selectFrom('claims')
    .select('run_id')
    .where('campaign', '=', campaign)
    .where('reward', '=', reward)
    .where('code', 'is not', null);
  const browsers = db
    .selectFrom('leads')
    .select('player')
    .where('campaign', '=', campaign)
    .where('email', '=', email);
  const toPlayer = given.where('player', '=', player);
  const toPerson = email
    ? toPlayer.unionAll(given.where('email', '=', email)).unionAll(given.where('player', 'in', browsers))
    : toPlayer;
  return !!(await toPerson.executeTakeFirst());
}

export type GivenCode = Pick<ClaimTable, 'run_id' | 'reward' | 'email' | 'claimed_at'> &
  Pick<RunTable, 'disqualified_at'> & { code: string };

/** The codes of a person as `hasReceivedCode` knows them, oldest first. */
export async function codesOfPerson(db: Db, { campaign, player, email }: Claimant): Promise<GivenCode[]> {
  const { rows } = await sql<GivenCode>`
    select run_id, reward, code, email, claimed_at,
      (select disqualified_at from runs where runs.run_id = claims.run_id) as disqualified_at
    from claims where campaign = ${campaign} and code is not null and (player = ${player} or email = ${email}
      or player in (select player from leads where campaign = ${campaign} and email = ${email}))
    order by claimed_at, reward`.execute(db);
  return rows;
}
