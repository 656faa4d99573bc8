/** Erases a person from one campaign. */
import { recomputeBests } from '../store/bests.js';
import { lockAll } from '../store/locks.js';
import { deleteSentMailsTo } from '../store/mail.js';
import { lockOutbox } from '../store/outbox.js';
import { subOf } from '../store/people.js';
import {
  countRowsOfPlayer,
  deleteRowsOfPlayer,
  emailsOfPlayer,
  playersOfEmail,
  type Identifier,
  type Owner,
  type PersonalTable,
  type RowCounts,
} from '../store/personal-data.js';
import type { Db } from '../store/schema.js';
import { anonymizeStarts } from '../store/starts.js';
import type { Campaign } from './campaign-file.js';
import type { CampaignContext } from './context.js';
import { withoutTag } from './email.js';
import { recordErasure } from './erasures.js';
import { releaseUnearnedHolds } from './holds.js';
import { personEmailOf } from './form.js';
import { readIdentifier } from './identity.js';
import { queueEvent } from './outbox/events.js';
import { RequestError } from './request-error.js';

/** How many rows of each kind were deleted. `players` counts nicknames. */
export interface Erased extends Record<PersonalTable, number> {
  /** `codes` stay spent. `leads` and `runs` are in a browser that others used too. `browsers` are known by a hash. */
  kept: RowCounts & { browsers: number };
}

/** Adds what it did to `erased`, and returns whether there was anything to delete. */
async function deletePlayer(transaction: Db, erased: Erased, owner: Owner): Promise<boolean> {
  const { campaign, player, only } = owner;
  const before = await countRowsOfPlayer(transaction, campaign, player);
  let deleted = 0;
  async function remove(table: PersonalTable, rows: Owner): Promise<void> {
    const count = await deleteRowsOfPlayer(transaction, table, rows);
    erased[table] += count;
    deleted += count;
  }
  for (const table of ['runs', 'claims', 'leads'] as const) await remove(table, owner);
  for (const table of ['outbox', 'confirmations'] as const)
    await deleteRowsOfPlayer(transaction, table, owner);
  if (!only) await remove('tickets', owner);
  const used = only ? [] : await anonymizeStarts(transaction, campaign, player);
  await remove('players', { campaign, player });

  const after = await countRowsOfPlayer(transaction, campaign, player);
  erased.kept.codes += before.codes - after.codes;
  erased.kept.leads += after.leads;
  erased.kept.runs += after.runs;
  // A shared browser that shows only somebody else's code must go on showing it.
  const showsOthersCode = after.codes > 0 && after.codes === before.codes;
  const isFound = deleted + used.length > 0;
  if (!isFound || showsOthersCode) return isFound;
  for (const browser of subOf(player) ? used : [player]) {
    await recordErasure(transaction, campaign, browser);
    erased.kept.browsers++;
  }
  return true;
}

async function deletePerson(
  transaction: Db,
  campaign: Campaign,
  person: Identifier,
  now: number,
): Promise<Erased> {
  const { name } = campaign;
  const kept = { codes: 0, leads: 0, runs: 0, browsers: 0 };
  const erased: Erased = { leads: 0, runs: 0, claims: 0, tickets: 0, players: 0, kept };
  const players = [...new Set([...person.players, ...(await playersOfEmail(transaction, person))])].sort();
  await lockAll(transaction, name, 'player', players);
  await lockOutbox(transaction, name);

  const found = { emails: new Set<string>(), players: [] as string[] };
  let isFound = false;
  for (const player of players) {
    const emails = await emailsOfPlayer(transaction, name, player);
    // Everyone who plays on a kiosk has the same player id. The others' leads and runs are not this person's.
    const isSharedDevice =
      !person.players.includes(player) &&
      !subOf(player) &&
      emails.some((other) => personEmailOf(campaign, other) !== person.personEmail);
    const owner = { campaign: name, player, ...(isSharedDevice && { only: person }) };
    if (!(await deletePlayer(transaction, erased, owner))) continue;
    isFound = true;
    if (!isSharedDevice) found.players.push(player);
    for (const email of emails)
      if (!isSharedDevice || personEmailOf(campaign, email) === person.personEmail) found.emails.add(email);
  }
  if (!isFound) throw new RequestError('not-found', `${name} has nobody with that email or player id.`);
  for (const email of found.emails) await deleteSentMailsTo(transaction, name, withoutTag(email));
  // The brand must learn whom to erase in its own systems. This copy goes once it has arrived.
  const data = {
    emails: [...found.emails],
    players: found.players.filter((player) => !subOf(player)),
    members: found.players.flatMap((player) => subOf(player) ?? []),
  };
  await queueEvent(transaction, campaign, { type: 'person.erased', data }, now);
  // Codes are locked before rankings, as a result locks them.
  for (const player of players) await releaseUnearnedHolds(transaction, name, player, now);
  for (const player of players) await recomputeBests(transaction, name, player);
  return erased;
}

/** `person` is an email, a member's `sub` or a player id. `onErased` is called once the rows are gone. */
export async function erasePerson(
  { campaign, store, now }: CampaignContext,
  person: string,
  onErased?: (erased: Erased) => Promise<void>,
): Promise<Erased> {
  const erased = await store.write((transaction) =>
    deletePerson(transaction, campaign, readIdentifier(campaign, person), now()),
  );
  await onErased?.(erased);
  if (!(await store.clearDeleted()))
    throw new RequestError(
      'busy',
      "Erased, but another program is reading the database, so old copies remain in SQLite's files. " +
        'Once it has finished, the running server or the next command clears them.',
    );
  return erased;
}
