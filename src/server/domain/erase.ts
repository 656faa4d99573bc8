/** Erases a person from one campaign. */
import { recomputeBests } from '../store/bests.js';
import { lock } from '../store/locks.js';
import {
  deleteRowsOfPlayer,
  emailsOfPlayer,
  playersOfEmail,
  type PersonalTable,
} from '../store/personal-data.js';
import type { Db } from '../store/schema.js';
import type { CampaignContext } from './context.js';
import { normalizeEmail } from './leads.js';
import { RequestError } from './request-error.js';

/** How many rows of each kind were deleted. `players` counts nicknames. */
export type Erased = Record<PersonalTable, number>;

async function deletePerson(transaction: Db, campaign: string, person: string): Promise<Erased> {
  const email = normalizeEmail(person);
  const erased: Erased = { leads: 0, runs: 0, claims: 0, tickets: 0, players: 0 };
  const players = [...new Set([person, ...(await playersOfEmail(transaction, campaign, email))])].sort();
  for (const player of players) await lock(transaction, campaign, 'player', player);

  for (const player of players) {
    const remove = async (tables: PersonalTable[], only?: { email: string }): Promise<void> => {
      for (const table of tables)
        erased[table] += await deleteRowsOfPlayer(transaction, table, { campaign, player, ...only });
    };
    const emails = await emailsOfPlayer(transaction, campaign, player);
    // Everyone who plays on a kiosk has the same player id. The others' leads and runs are not this person's.
    const isSharedDevice = player !== person && emails.some((other) => other !== email);
    if (isSharedDevice) await remove(['runs', 'claims', 'leads'], { email });
    else await remove(['runs', 'claims', 'leads', 'tickets']);
    await remove(['players']);
    await recomputeBests(transaction, campaign, player);
  }
  return erased;
}

/** `person` is an email or a player id. */
export async function erasePerson({ campaign, store }: CampaignContext, person: string): Promise<Erased> {
  const erased = await store.write((transaction) => deletePerson(transaction, campaign.name, person.trim()));
  if (!Object.values(erased).some(Boolean))
    throw new RequestError('not-found', `${campaign.name} has nobody with that email or player id.`);
  return erased;
}
