/** The state of one leaderboard, in a campaign or alone: what it lists, when it loads, and the nickname. */
import type { Warning } from '../../core/parse.js';
import type { LeaderboardResponse } from '../../protocol/messages.js';
import type { Period } from '../../protocol/periods.js';
import { isFinalError, messageOf, type Transport } from '../client/request.js';
import { ServerClient } from '../client/server-client.js';
import type { CampaignFlow } from './flow.js';
import { rankRuns } from './local-ranking.js';

const POLL_MS = 15_000;

export interface LeaderboardHost extends Transport {
  settings: { period: Period; limit: number; endpoint: string };
  changed(): void;
  warn(warning: Warning): void;
}

type Problem = 'error' | 'nicknameRefused';

export interface LeaderboardView {
  ranking?: LeaderboardResponse;
  /** A key of the language files. */
  status?: Problem | 'loading' | 'empty';
  asksNickname: boolean;
}

export class Leaderboard {
  readonly #host: LeaderboardHost;
  readonly #server: ServerClient;
  #campaign: CampaignFlow | undefined;
  #isConnected = false;
  #isInView = false;
  #serverRanking: LeaderboardResponse | undefined;
  #problem: Problem | undefined;
  /** Identifies the latest request. An answer to any other is stale. */
  #requestKey: string | undefined;
  #cancelPoll: (() => void) | undefined;

  constructor(host: LeaderboardHost) {
    this.#host = host;
    this.#server = new ServerClient(host, () => this.#endpoint);
  }

  get view(): LeaderboardView {
    const ranking = this.#endpoint ? this.#serverRanking : this.#localRanking();
    let status: LeaderboardView['status'] = this.#problem;
    if (!ranking) status ??= 'loading';
    else if (!ranking.entries.length) status ??= 'empty';
    return { ranking, status, asksNickname: !!ranking?.own && this.#canTakeNickname };
  }

  connect(campaign: CampaignFlow | undefined): void {
    this.#campaign = campaign;
    this.#isConnected = true;
    if (!campaign && !this.#endpoint)
      this.#host.warn({
        message: 'It needs an endpoint, or a <game-campaign> around it.',
        attribute: 'endpoint',
      });
  }

  disconnect(): void {
    this.#isConnected = false;
    this.#cancelPoll?.();
  }

  /** Nothing is requested for a leaderboard that nobody can see. */
  setInView(isInView: boolean): Promise<void> {
    this.#isInView = isInView;
    return this.load();
  }

  /** Loads if a setting has changed, or the server has accepted something, since the last request. */
  async loadIfStale(): Promise<void> {
    if (this.#currentRequestKey() !== this.#requestKey) await this.load();
  }

  async load(): Promise<void> {
    const host = this.#host;
    if (!this.#endpoint || !this.#isInView) return;
    const requestKey = this.#currentRequestKey();
    this.#requestKey = requestKey;
    const { period, limit } = host.settings;
    const answer = await this.#server
      .leaderboard({ period, limit, player: this.#playerId })
      .catch((error: unknown) => host.warn({ message: messageOf(error), attribute: 'endpoint' }));
    if (requestKey !== this.#requestKey) return;

    if (answer && Array.isArray(answer.entries)) {
      this.#serverRanking = answer;
      if (this.#problem === 'error') this.#problem = undefined;
    } else this.#problem = 'error';
    this.#cancelPoll?.();
    // Poll, since an unattended display is never reloaded.
    if (!this.#campaign && this.#isConnected)
      this.#cancelPoll = host.clock.setTimer(() => this.load(), POLL_MS);
    host.changed();
  }

  /** Returns whether the nickname was accepted. */
  async saveNickname(typed: string): Promise<boolean> {
    if (!this.#campaign) return false;
    const { context, delivery } = this.#campaign;
    const nickname = typed.trim().replace(/\s+/g, ' ');
    try {
      if (nickname && context.host.settings.endpoint) await delivery.sendNickname(nickname);
      this.#problem = nickname ? undefined : 'nicknameRefused';
    } catch (error) {
      this.#problem = isFinalError(error) ? 'nicknameRefused' : 'error';
    }
    if (!this.#problem) context.store.update((saved) => (saved.nickname = nickname));
    context.host.changed();
    return !this.#problem;
  }

  get #endpoint(): string {
    return this.#host.settings.endpoint || (this.#campaign?.context.host.settings.endpoint ?? '');
  }

  get #playerId(): string | undefined {
    return this.#campaign?.context.store.read().player;
  }

  get #canTakeNickname(): boolean {
    if (!this.#campaign) return false;
    const { host, store, player, rewards } = this.#campaign.context;
    const { nickname, ticket } = store.read();
    if (nickname) return false;
    if (!host.settings.endpoint) return true;
    // Sending a nickname is a claim, which must wait for the form.
    return !!ticket && !(player.needsLead && rewards.hasWon);
  }

  #currentRequestKey(): string {
    const { period, limit } = this.#host.settings;
    return [this.#endpoint, period, limit, this.#playerId, this.#campaign?.delivery.acceptedCount].join();
  }

  #localRanking(): LeaderboardResponse {
    const { settings, clock } = this.#host;
    const saved = this.#campaign?.context.store.read();
    return rankRuns(saved?.runs ?? [], saved?.nickname ?? null, settings.period, settings.limit, clock.now());
  }
}
