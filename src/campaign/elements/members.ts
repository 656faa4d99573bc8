/** How a reward or a leaderboard finds the campaign around it. */
import type { LitElement } from 'lit';
import type { Scope } from '../../browser/scope.js';
import type { GameElement } from '../../element/game-element.js';
import type { CampaignFlow } from '../flow/flow.js';
import type { PageReward } from '../flow/host.js';

/** The rewards and leaderboards inside a campaign. A reward comes with a function that gives its settings. */
export type Members = Map<LitElement, (() => PageReward) | undefined>;

/** What each campaign shares with its members, and not with the page. */
export const campaigns = new WeakMap<Element, [CampaignFlow, Members]>();

export const gameOf = (flow: CampaignFlow | undefined): GameElement | undefined =>
  flow?.currentGame() as GameElement | undefined;

/** Joins the campaign around `element`, if there is one, until the scope closes. */
export function joinCampaign(
  scope: Scope,
  element: LitElement,
  reward?: () => PageReward,
): CampaignFlow | undefined {
  const [flow, members] = campaigns.get(element.closest('game-campaign')!) ?? [];
  members?.set(element, reward);
  flow?.viewChanged();
  scope.onClose(() => members?.delete(element));
  return flow;
}
