/** What a page needs to know before a run: whether the campaign is open, and what can be won. */
import type { CampaignState, StatusRequest, StatusResponse } from '../../protocol/messages.js';
import { hasFreeCode } from '../store/codes.js';
import { hasPlayed } from '../store/tickets.js';
import type { CampaignContext } from './context.js';
import { erasureNotice } from './erasures.js';
import { RequestError } from './request-error.js';

const REFUSALS = { 'not-open': 'This campaign has not opened yet.', closed: 'This campaign has closed.' };

function stateOf({ campaign, now }: CampaignContext): CampaignState {
  if (now() < (campaign.startsAt ?? -Infinity)) return 'not-open';
  return now() < (campaign.endsAt ?? Infinity) ? 'open' : 'closed';
}

export function requireOpen(context: CampaignContext): void {
  const state = stateOf(context);
  if (state !== 'open') throw new RequestError(state, REFUSALS[state]);
}

/** A run that began in time may end after the closing, and its player still has a form to send. */
export async function requireOpenOrPlayed(context: CampaignContext, player: string): Promise<void> {
  if (stateOf(context) === 'open' || (await hasPlayed(context.store.db, context.campaign.name, player)))
    return;
  requireOpen(context);
}

export const getAvailability = ({
  campaign,
  store,
  now,
}: CampaignContext): Promise<StatusResponse['rewards']> =>
  Promise.all(
    campaign.rewards.map(async ({ name }) => ({
      name,
      available: await hasFreeCode(store.db, campaign.name, name, now()),
    })),
  );

export const getStatus = async (
  context: CampaignContext,
  { player }: StatusRequest,
): Promise<StatusResponse> => ({
  state: stateOf(context),
  rewards: await getAvailability(context),
  ...(player && (await erasureNotice(context, player))),
});
