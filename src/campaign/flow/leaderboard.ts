/** The state of one leaderboard, in a campaign or alone: what it lists, when it loads, and the nickname. */
import type { LeaderboardResponse } from '../../protocol/messages.js';
import type { Period } from '../../protocol/periods.js';
import type { RequestError, Transport } from '../client/request.js';
import { getLeaderboard, getStatus } from '../client/routes.js';
import { emptySaved, type Saved } from '../client/saved.js';
import { isRunRefused } from './delivery.js';
import type { CampaignFlow } from './flow.js';
import type { Warn } from './host.js';
import { rankRuns } from './local-ranking.js';
import { needsLead } from './player.js';
import { hasWon } from './rewards.js';

const POLL_MS = 15_000;

export interface LeaderboardHost extends Transport {
  settings: { period: Period; limit: number; endpoint: string };
  viewChanged(): void;
  warn: Warn;
}

type Problem = 'error' | 'nicknameRefused' | 'nicknameUnsent' | 'nicknameNeedsRun';

function nicknameProblem(error: RequestError): Problem {
  if (!error.isFinal) return 'nicknameUnsent';
  return isRunRefused(error) ? 'nicknameNeedsRun' : 'nicknameRefused';
}

export interface LeaderboardView {
  ranking?: LeaderboardResponse;
  /** A key of the language files. */
  status?: Problem | 'loading' | 'empty' | 'noScores';
  asksNickname: boolean;
  canTryAgain: boolean;
}

/** What the leaderboards of one campaign know of each other. They share one nickname form and one Try again. */
interface Peer {
  isInView?: boolean;
  problem?: Problem;
  wantsNickname(): unknown;
  load(): Promise<void>;
  viewChanged(): void;
}

const peersByCampaign = new WeakMap<CampaignFlow, Set<Peer>>();

export interface Leaderboard {
  view(): LeaderboardView;
  connect(campaign: CampaignFlow | undefined): void;
  disconnect(): void;
  /** Nothing is requested for a leaderboard that nobody can see. */
  setInView(isInView: boolean): Promise<void>;
  tryAgain(): Promise<unknown>;
  /** Loads if a setting has changed, or the server has accepted something, since the last request. */
  loadIfStale(): unknown;
  /** Returns whether the nickname was accepted. Only a leaderboard in a campaign asks for one. */
  saveNickname(typed: string): Promise<boolean>;
}

export function createLeaderboard(host: LeaderboardHost): Leaderboard {
  const { settings, clock, warn, viewChanged } = host;
  let campaign: CampaignFlow | undefined;
  /** This one included. */
  let peers = new Set<Peer>();
  /** Asked only by an empty leaderboard that stands alone. */
  let isServerClosed = false;
  let serverRanking: LeaderboardResponse | undefined;
  /** Identifies the latest request. An answer to any other is stale. */
  let lastRequestKey: string | undefined;
  let cancelPoll: (() => void) | undefined;
  /** Each person has a delivery of their own. */
  let lastDelivery: unknown;

  const endpoint = (): string => settings.endpoint || (campaign?.settings.endpoint ?? '');
  const saved = (): Saved => campaign?.readSaved() ?? emptySaved();
  const requestKey = (): string =>
    [endpoint(), settings.period, settings.limit, saved().player, campaign?.delivery.acceptedCount].join();
  const currentRanking = (): LeaderboardResponse | undefined =>
    endpoint()
      ? serverRanking
      : rankRuns(saved().runs, saved().nickname ?? null, settings.period, settings.limit, clock.now());

  // Sending a nickname to a server is a claim, which must wait for the form.
  const canTakeNickname = (): unknown =>
    campaign &&
    !saved().nickname &&
    (!campaign.settings.endpoint || (saved().ticket && !(needsLead(campaign) && hasWon(campaign))));

  const self: Peer = { wantsNickname: () => currentRanking()?.own && canTakeNickname(), load, viewChanged };

  /** Whether this is the one leaderboard to show something, of those that could. */
  function isChosen(could: (peer: Peer) => unknown): boolean {
    const candidates = [...peers].filter(could);
    return self === (candidates.find((peer) => peer.isInView) ?? candidates[0]);
  }

  async function load(): Promise<void> {
    if (!endpoint() || !self.isInView) return;
    const key = (lastRequestKey = requestKey());
    if (self.problem === 'nicknameNeedsRun' && canTakeNickname()) self.problem = undefined;
    const { period, limit } = settings;
    // A member's token goes only to the campaign's own server.
    const server = settings.endpoint ? host : campaign!;
    const answer = await getLeaderboard(server, { period, limit, player: saved().player }).catch(
      ({ message }: RequestError) => warn(message, 'endpoint'),
    );
    if (!campaign && answer?.entries?.length === 0)
      isServerClosed = await getStatus(server, {}).then(
        ({ state }) => state !== 'open',
        () => false,
      );
    if (key !== lastRequestKey) return;

    if (answer && Array.isArray(answer.entries)) {
      serverRanking = answer;
      if (self.problem === 'error') self.problem = undefined;
    } else self.problem = 'error';
    cancelPoll?.();
    // Poll, since an unattended display is never reloaded.
    if (!campaign && peers.has(self)) cancelPoll = clock.setTimer(load, POLL_MS);
    peers.forEach((peer) => peer.viewChanged());
  }

  return {
    view(): LeaderboardView {
      if (lastDelivery !== campaign?.delivery) serverRanking = self.problem = lastRequestKey = undefined;
      lastDelivery = campaign?.delivery;
      const ranking = currentRanking();
      let status: LeaderboardView['status'] = self.problem;
      if (!ranking) status ??= 'loading';
      else if (!ranking.entries.length)
        status ??= campaign?.schedule.closedReason() || isServerClosed ? 'noScores' : 'empty';
      return {
        ranking,
        status,
        asksNickname: isChosen((peer) => peer.wantsNickname()),
        // The campaign has a Try again of its own while a run is unsent.
        canTryAgain: campaign?.delivery.status() !== 'unsent' && isChosen((peer) => peer.problem === 'error'),
      };
    },
    connect(flow): void {
      campaign = flow;
      lastDelivery = flow?.delivery;
      peers = (peersByCampaign.get(flow!) ?? new Set()).add(self);
      if (flow) peersByCampaign.set(flow, peers);
      else if (!endpoint()) warn('It needs an endpoint, or a <game-campaign> around it.', 'endpoint');
    },
    disconnect(): void {
      peers.delete(self);
      cancelPoll?.();
    },
    setInView(isInView): Promise<void> {
      self.isInView = isInView;
      // One that scrolls into view must not take the form from one that is being typed in.
      if (isInView && peers.delete(self)) peers.add(self);
      peers.forEach((peer) => peer.viewChanged());
      return load();
    },
    tryAgain: () => Promise.all([...peers].map((peer) => peer.load())),
    loadIfStale: () => requestKey() !== lastRequestKey && load(),
    async saveNickname(typed): Promise<boolean> {
      const flow = campaign!;
      const nickname = typed.replace(/\s+/g, ' ').trim();
      try {
        if (nickname && flow.settings.endpoint) await flow.delivery.sendNickname(nickname);
        self.problem = nickname ? undefined : 'nicknameRefused';
      } catch (error) {
        self.problem = nicknameProblem(error as RequestError);
      }
      if (!self.problem) flow.updateSaved((saved) => (saved.nickname = nickname));
      flow.viewChanged();
      return !self.problem;
    },
  };
}
