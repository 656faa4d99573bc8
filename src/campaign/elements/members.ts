/** How a reward or a leaderboard finds the campaign around it. */
import type { Scope } from '../../browser/scope.js';
import type { GameElement } from '../../element/game-element.js';
import type { CampaignFlow } from '../flow/flow.js';
import type { PageReward } from '../flow/host.js';

/** A reward or a leaderboard inside a campaign. */
export interface Member {
  requestUpdate(): void;
  reward?(): PageReward;
}

/** What a campaign shares with its members, and not with the page. */
export interface CampaignHandle {
  flow: CampaignFlow;
  members: Set<Member>;
  game(): GameElement | undefined;
}

const handles = new WeakMap<Element, CampaignHandle>();

export function registerCampaign(element: Element, handle: CampaignHandle): void {
  handles.set(element, handle);
}

/** Joins the campaign around `element`, if there is one, until the scope closes. */
export function joinCampaign(scope: Scope, element: Element, member: Member): CampaignHandle | undefined {
  const parent = element.closest('game-campaign');
  const campaign = parent && handles.get(parent);
  if (!campaign) return undefined;
  campaign.members.add(member);
  campaign.flow.context.changed();
  scope.onClose(() => campaign.members.delete(member));
  return campaign;
}
