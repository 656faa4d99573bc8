/** What a kiosk does to its campaign, game and rewards, through their public properties and events. */
import { randomId } from '../../browser/random-id.js';
import { removeNode } from '../../browser/remove-node.js';
import type { GameCampaign } from '../../campaign/elements/campaign.js';
import { findGame } from '../../campaign/elements/layout.js';
import type { GameReward } from '../../campaign/elements/reward.js';
import { browserTransport } from '../../campaign/elements/services.js';
import type { CampaignEvents, RewardEvents } from '../../campaign/events.js';
import type { SharedEvents, CommonDetail } from '../../element/events.js';
import type { GameElement } from '../../element/game-element.js';
import { createRanking, type Ranking } from './idle/ranking.js';
import type { Queue } from './leads/queue.js';
import { qrElement, rewardQrText } from './qr.js';
import { createRelay, newVisit, type Visit } from './relay.js';
import { protectFields } from './shared-device.js';

export type KioskGame = GameElement & { logoImage: string; muted: boolean; storage: string };

export interface VisitorsHost {
  queue: Queue;
  getStorage(): Storage | undefined;
  text(key: string): string;
  onChange(): void;
}

export interface Visitors {
  campaign: GameCampaign;
  ranking: Ranking;
  visit: Visit;
  currentGame(): KioskGame | undefined;
  /** Makes the campaign ready for someone who has just touched the screen. */
  welcome(): void;
  forget(): void;
}

type Details = Pick<CampaignEvents, 'LeadSubmitted'> &
  Pick<RewardEvents, 'RewardShown'> & {
    [Name in 'GameOver' | 'GameStopped']: SharedEvents[Name] & CommonDetail;
  };

export function createVisitors(campaign: GameCampaign, host: VisitorsHost): Visitors {
  const qrCodes = new Map<Element, Element>();
  /** Each undoes one change that was made for this visitor. */
  const undo: (() => void)[] = [];

  const currentGame = (): KioskGame | undefined => findGame(campaign) as KioskGame | undefined;
  const pageRewards = (): GameReward[] => [...campaign.querySelectorAll('game-reward')];

  function setForVisit<Target, Name extends keyof Target>(
    target: Target,
    name: Name,
    value: Target[Name],
  ): void {
    const before = target[name];
    target[name] = value;
    undo.push(() => (target[name] = before));
  }

  function showQrCode(reward: GameReward, code: string | null): void {
    if (qrCodes.has(reward)) removeNode(qrCodes.get(reward)!);
    // With a server, a reward that has no code was not given.
    const text = (code || !campaign.endpoint) && rewardQrText(reward.href, code ?? '', reward.baseURI);
    if (text)
      qrCodes.set(reward, reward.appendChild(qrElement(reward.ownerDocument, text, host.text('scanReward'))));
  }

  campaign.fetch = createRelay({
    ...browserTransport,
    queue: host.queue,
    onChange: host.onChange,
    randomId,
    pageRewards,
    currentVisit: () => visitors.visit,
    campaignSettings: () => campaign,
    noCodeText: () => host.text('noCodeYet'),
  });

  const visitors: Visitors = {
    campaign,
    ranking: createRanking(browserTransport, campaign, host.getStorage),
    visit: newVisit(),
    currentGame,
    welcome(): void {
      // Another tab may have had a visitor. A token, though, is one that the page has just set for this person.
      if (!campaign.playerToken) visitors.forget();
      const game = currentGame()!;
      // A stored best score or mute would be the last visitor's.
      game.storage = 'none';
      setForVisit(game, 'muted', game.muted);
      // A share sheet leads to the device's own apps and contacts.
      setForVisit(campaign, 'shareUrl', '');
      // "On its way" would promise a code that nobody fetches once its visitor has left.
      for (const reward of pageRewards())
        setForVisit(reward, 'textWaiting', reward.textWaiting || host.text('noCodeYet'));
      for (const field of campaign.querySelectorAll<HTMLInputElement>('input[name=lead-id]'))
        field.value = randomId();
      protectFields(campaign);
    },
    forget(): void {
      // First, so that a run which it stops still counts as the old visitor's.
      campaign.reset();
      // A cache may still hold a game's script of the first release.
      currentGame()?.reset?.();
      visitors.visit = newVisit();
      undo.splice(0).forEach((change) => change());
      qrCodes.forEach(removeNode);
      qrCodes.clear();
    },
  };

  const on = <Name extends keyof Details>(
    name: Name,
    listener: (detail: Details[Name], target: EventTarget) => void,
  ): void =>
    campaign.addEventListener(
      name as string,
      (event) => listener((event as CustomEvent).detail, event.target!),
      true,
    );

  function runEnded({ score, prizes }: Details['GameStopped'], hasEnded: boolean): void {
    const { runEnds, runId } = visitors.visit;
    runEnds.set(runId, { score, prizes, hasEnded });
    if (hasEnded) visitors.ranking.addScore(score);
  }

  on('LeadSubmitted', ({ fields }) => (visitors.visit.fields = structuredClone(fields)));
  on('RewardShown', ({ code }, reward) => showQrCode(reward as GameReward, code));
  on('GameStopped', (detail) => runEnded(detail, false));
  on('GameOver', (detail) => runEnded(detail, true));
  return visitors;
}
