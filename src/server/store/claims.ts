/** What each run was given for each reward. */
import type { ClaimTable, Db } from './schema.js';

export type Claimant = Pick<ClaimTable, 'campaign' | 'player' | 'email'>;

export const claimsOfRun = (db: Db, runId: string): Promise<ClaimTable[]> =>
  db.selectFrom('claims').selectAll().where('run_id', '=', runId).execute();

export async function insertClaim(transaction: Db, claim: ClaimTable): Promise<void> {
  await transaction.insertInto('claims').values(claim).execute();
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
