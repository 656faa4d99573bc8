/** Erases a person. The table of codes is never touched, so a code that was given stays given. */
import { sql } from 'kysely';
import { plainEmail } from '../../domain/leads.js';
import { recomputeBests } from '../../store/bests.js';
import { lock } from '../../store/database.js';
import type { Db } from '../../store/schema.js';
import type { Options } from '../command.js';
import { withStore } from '../open-campaign.js';

type Personal = 'leads' | 'runs' | 'claims' | 'tickets' | 'players';
type Erased = Record<Personal, number>;

/** The players who gave `email`, or the emails that `player` gave. */
async function linked(db: Db, campaign: string, known: 'email' | 'player', value: string): Promise<string[]> {
  const wanted = sql.ref(known === 'email' ? 'player' : 'email');
  const match = sql`campaign = ${campaign} and ${sql.ref(known)} = ${value} and email is not null`;
  const { rows } = await sql<{ name: string }>`select ${wanted} as name from leads where ${match}
    union select ${wanted} from claims where ${match} order by name`.execute(db);
  return rows.map(({ name }) => name);
}

async function erasePerson(transaction: Db, campaign: string, person: string): Promise<Erased> {
  const email = plainEmail(person);
  const erased: Erased = { leads: 0, runs: 0, claims: 0, tickets: 0, players: 0 };
  const players = [...new Set([person, ...(await linked(transaction, campaign, 'email', email))])].sort();
  for (const player of players) await lock(transaction, campaign, 'player', player);

  for (const player of players) {
    const remove = async (table: Personal, condition = sql`true`): Promise<void> => {
      const query = sql`delete from ${sql.table(table)} where campaign = ${campaign} and player = ${player} and ${condition}`;
      erased[table] += Number((await query.execute(transaction)).numAffectedRows);
    };
    const emails = await linked(transaction, campaign, 'player', player);
    // Everyone who plays on a kiosk has the same player id. The others' leads and runs are not this person's.
    if (player !== person && emails.some((other) => other !== email)) {
      await remove('runs', sql`run_id in (select run_id from claims where email = ${email})`);
      for (const table of ['claims', 'leads'] as const) await remove(table, sql`email = ${email}`);
    } else {
      for (const table of ['runs', 'claims', 'leads', 'tickets'] as const) await remove(table);
    }
    await remove('players');
    await recomputeBests(transaction, campaign, player);
  }
  return erased;
}

export const erase = (_: Options, path: string, person: string): Promise<void> =>
  withStore(path, async (store, { name }) => {
    const erased = await store.write((transaction) => erasePerson(transaction, name, person.trim()));
    if (!Object.values(erased).some(Boolean))
      throw new Error(`${name} has nobody with that email or player id.`);
    const { leads, runs, claims, players } = erased;
    console.log(`Erased. Leads: ${leads}. Runs: ${runs}. Claims: ${claims}. Nicknames: ${players}.`);
  });
