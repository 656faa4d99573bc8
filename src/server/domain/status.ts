/** What a page needs to know before a run: whether the campaign is open, what can be won, and who may play. */
import type { CampaignState, StatusRequest, StatusResponse } from '../../protocol/messages.js';
import { hasFreeCode } from '../store/codes.js';
import { hasPlayed } from '../store/tickets.js';
import type { CampaignContext } from './context.js';
import { erasureNotice } from './erasures.js';
import { checkToken } from './identity.js';
import { playsNotice } from './plays.js';
import { RequestError } from './request-error.js';

const REFUSALS = { 'not-open': 'This campaign has not opened yet.', closed: 'This campaign has closed.' };

export function stateOf({ campaign, now }: CampaignContext): CampaignState {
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

const getAvailability = ({ campaign, store, now }: CampaignContext): Promise<StatusResponse['rewards']> =>
  Promise.all(
    campaign.rewards.map(async ({ name, per }) => ({
      name,
      available: await hasFreeCode(store.db, campaign.name, { reward: name }, now()),
      ...(per && per !== 'campaign' && { per }),
    })),
  );

export async function getStatus(
  context: CampaignContext,
  { player }: StatusRequest,
  playerToken?: string,
): Promise<StatusResponse> {
  const { member, problem } = await checkToken(context, playerToken);
  const consents = context.campaign.form?.consents ?? {};
  return {
    state: stateOf(context),
    rewards: await getAvailability(context),
    ...(problem ? { signIn: true } : await playsNotice(context, member ?? player)),
    ...(Object.keys(consents).length > 0 && { consents }),
    ...(player && (await erasureNotice(context, player))),
  };
}
