/** What each run was given for each reward. */
import { sql } from 'kysely';
import { hasEmailOf, playersOf, type Person } from './people.js';
import { holdsEmail, type Identifier } from './personal-data.js';
import type { ClaimTable, Db, RunTable } from './schema.js';

/** A reward that one run earned, with the terms on which that run can have a code. */
export interface Win extends Pick<ClaimTable, 'reward' | 'period'> {
  /** The run's day or week, where the reward can be won once in each. */
  within?: { column: 'day' | 'week'; value: string };
  /** For a reward with `release`: the code must have unlocked by this time. */
  unlockedBy?: number;
}

export const claimsOfRun = (db: Db, runId: string): Promise<ClaimTable[]> =>
  db.selectFrom('claims').selectAll().where('run_id', '=', runId).execute();

/** Replaces the run's earlier answer for that reward. */
export async function saveClaim(transaction: Db, claim: ClaimTable): Promise<void> {
  const { run_id, reward, ...answer } = claim;
  await transaction
    .insertInto('claims')
    .values({ run_id, reward, ...answer })
    .onConflict((conflict) => conflict.columns(['run_id', 'reward']).doUpdateSet(answer))
    .execute();
}

/** A person is their browser, their email, and any other browser that gave that email. */
export async function findReceivedCode(
  db: Db,
  person: Person,
  { reward, within }: Win,
): Promise<ClaimTable | undefined> {
  const given = db
    .selectFrom('claims')
    .selectAll()
    .where('campaign', '=', person.campaign)
    .where('reward', '=', reward)
    .where('code', 'is not', null)
    // By the run's date and not the claim's `period`, which is another if the file's `per` has changed since.
    .$if(!!within, (query) =>
      query.where(
        sql`(select ${sql.ref(within!.column)} from runs where runs.run_id = claims.run_id)`,
        '=',
        within!.value,
      ),
    );
  const toPlayers = given.where('player', 'in', playersOf(person));
  const toPerson = person.person_email ? toPlayers.unionAll(given.where(hasEmailOf(person))) : toPlayers;
  return toPerson.executeTakeFirst();
}

export type GivenCode = Pick<ClaimTable, 'run_id' | 'reward' | 'email' | 'claimed_at'> &
  Pick<RunTable, 'disqualified_at'> & { code: string };

/** The codes of a person as `findReceivedCode` knows them, oldest first. */
export async function codesOfPerson(db: Db, person: Identifier): Promise<GivenCode[]> {
  const { campaign, players } = person;
  const { rows } = await sql<GivenCode>`
    select run_id, reward, code, email, claimed_at,
      (select disqualified_at from runs where runs.run_id = claims.run_id) as disqualified_at
    from claims where campaign = ${campaign} and code is not null and (player in (${sql.join(players)}) or ${holdsEmail(person)}
      or player in (select player from leads where campaign = ${campaign} and ${holdsEmail(person)}))
    order by claimed_at, reward`.execute(db);
  return rows;
}
