/** Erases a person from one campaign. */
import { recomputeBests } from '../store/bests.js';
import { lock } from '../store/locks.js';
import {
  countRowsOfPlayer,
  deleteRowsOfPlayer,
  emailsOfPlayer,
  playersOfEmail,
  type PersonalTable,
  type RowCounts,
} from '../store/personal-data.js';
import type { Db } from '../store/schema.js';
import type { CampaignContext } from './context.js';
import { recordErasure } from './erasures.js';
import { releaseUnearnedHolds } from './holds.js';
import { normalizeEmail } from './email.js';
import { RequestError } from './request-error.js';

/** How many rows of each kind were deleted. `players` counts nicknames. */
export interface Erased extends Record<PersonalTable, number> {
  /** `codes` stay spent. `leads` and `runs` are in a browser that others used too. `browsers` are known by a hash. */
  kept: RowCounts & { browsers: number };
}

/** Adds what it did to `erased`. With `email`, it deletes only what holds that address. */
async function deletePlayer(
  transaction: Db,
  erased: Erased,
  owner: { campaign: string; player: string; email?: string },
): Promise<void> {
  const { campaign, player, email } = owner;
  const before = await countRowsOfPlayer(transaction, campaign, player);
  let deleted = 0;
  async function remove(table: PersonalTable, rows: typeof owner): Promise<void> {
    const count = await deleteRowsOfPlayer(transaction, table, rows);
    erased[table] += count;
    deleted += count;
  }
  for (const table of ['runs', 'claims', 'leads'] as const) await remove(table, owner);
  if (!email) await remove('tickets', owner);
  await remove('players', { campaign, player });

  const after = await countRowsOfPlayer(transaction, campaign, player);
  erased.kept.codes += before.codes - after.codes;
  erased.kept.leads += after.leads;
  erased.kept.runs += after.runs;
  // A shared browser that shows only somebody else's code must go on showing it.
  const showsOthersCode = after.codes > 0 && after.codes === before.codes;
  if (!deleted || showsOthersCode) return;
  await recordErasure(transaction, campaign, player);
  erased.kept.browsers++;
}

async function deletePerson(transaction: Db, campaign: string, person: string, now: number): Promise<Erased> {
  const email = normalizeEmail(person);
  const kept = { codes: 0, leads: 0, runs: 0, browsers: 0 };
  const erased: Erased = { leads: 0, runs: 0, claims: 0, tickets: 0, players: 0, kept };
  const players = [...new Set([person, ...(await playersOfEmail(transaction, campaign, email))])].sort();
  for (const player of players) await lock(transaction, campaign, 'player', player);

  for (const player of players) {
    const emails = await emailsOfPlayer(transaction, campaign, player);
    // Everyone who plays on a kiosk has the same player id. The others' leads and runs are not this person's.
    const isSharedDevice = player !== person && emails.some((other) => other !== email);
    await deletePlayer(transaction, erased, { campaign, player, ...(isSharedDevice && { email }) });
  }
  // Codes are locked before rankings, as a result locks them.
  for (const player of players) await releaseUnearnedHolds(transaction, campaign, player, now);
  for (const player of players) await recomputeBests(transaction, campaign, player);
  return erased;
}

/** `person` is an email or a player id. */
export async function erasePerson(
  { campaign, store, now }: CampaignContext,
  person: string,
): Promise<Erased> {
  const erased = await store.write((transaction) =>
    deletePerson(transaction, campaign.name, person.trim(), now()),
  );
  const { leads, runs, claims, tickets, players } = erased;
  if (leads + runs + claims + tickets + players === 0)
    throw new RequestError('not-found', `${campaign.name} has nobody with that email or player id.`);
  if (!(await store.clearDeleted()))
    throw new Error(
      "Erased, but another program is reading the database, so old copies remain in SQLite's files. " +
        'Once it has finished, the running server or the next command clears them.',
    );
  return erased;
}
