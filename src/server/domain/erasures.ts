/** Lets a browser learn that what it saved was erased here, without keeping its id. */
import type { ErasureNotice } from '../../protocol/messages.js';
import { hasErasure, insertErasure } from '../store/erasures.js';
import type { Db, ErasureTable } from '../store/schema.js';
import type { CampaignContext } from './context.js';
import { sha256 } from './sha256.js';

const erasureOf = (campaign: string, player: string): ErasureTable => ({
  campaign,
  player_hash: sha256(`${campaign} ${player}`),
});

export const recordErasure = (transaction: Db, campaign: string, player: string): Promise<void> =>
  insertErasure(transaction, erasureOf(campaign, player));

export const erasureNotice = async (
  { campaign, store }: CampaignContext,
  player: string,
): Promise<ErasureNotice> =>
  (await hasErasure(store.db, erasureOf(campaign.name, player))) ? { erased: true } : {};
