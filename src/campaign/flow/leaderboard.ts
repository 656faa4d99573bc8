/** The state of one leaderboard, in a campaign or alone: what it lists, when it loads, and the nickname. */
import type { Warning } from '../../core/parse.js';
import type { LeaderboardResponse } from '../../protocol/messages.js';
import { hasEmail } from '../../protocol/nicknames.js';
import type { Period } from '../../protocol/periods.js';
import type { RequestError, Transport } from '../client/request.js';
import { getLeaderboard, getStatus } from '../client/routes.js';
import { isRunRefused } from './delivery.js';
import type { CampaignFlow } from './flow.js';
import { rankRuns } from './local-ranking.js';
import { needsLead } from './player.js';
import { hasWon } from './rewards.js';

const POLL_MS = 15_000;

export interface LeaderboardHost extends Transport {
  settings: { period: Period; limit: number; endpoint: string };
  changed(): void;
  warn(warning: Warning): void;
}

type Problem = 'error' | 'nicknameRefused' | 'nicknameEmail' | 'nicknameUnsent' | 'nicknameNeedsRun';

/** The field's `maxlength` leaves two reasons to refuse the name itself: it is an address, or is not allowed. */
function nicknameProblem(nickname: string, error: RequestError): Problem {
  if (!error.isFinal) return 'nicknameUnsent';
  if (isRunRefused(error)) return 'nicknameNeedsRun';
  return hasEmail(nickname) ? 'nicknameEmail' : 'nicknameRefused';
}

/** The leaderboards of each campaign, which share one nickname form and one Try again. */
const boardsByCampaign = new WeakMap<CampaignFlow, Set<Leaderboard>>();

export interface LeaderboardView {
  ranking?: LeaderboardResponse;
  /** A key of the language files. */
  status?: Problem | 'loading' | 'empty' | 'noScores';
  asksNickname: boolean;
  canTryAgain: boolean;
}

export class Leaderboard {
  readonly #host: LeaderboardHost;
  #campaign: CampaignFlow | undefined;
  #isInView = false;
  /** This one and the others of its campaign. */
  #boards = new Set<Leaderboard>();
  /** Asked only by an empty leaderboard that stands alone. */
  #isServerClosed = false;
  #serverRanking: LeaderboardResponse | undefined;
  #problem: Problem | undefined;
  /** Identifies the latest request. An answer to any other is stale. */
  #requestKey: string | undefined;
  #cancelPoll: (() => void) | undefined;

  constructor(host: LeaderboardHost) {
    this.#host = host;
  }

  get view(): LeaderboardView {
    const ranking = this.#ranking;
    const isClosed = this.#campaign ? this.#campaign.schedule.closedReason : this.#isServerClosed;
    let status: LeaderboardView['status'] = this.#problem;
    if (!ranking) status ??= 'loading';
    else if (!ranking.entries.length) status ??= isClosed ? 'noScores' : 'empty';
    return {
      ranking,
      status,
      asksNickname: this.#isChosen((board) => !!board.#ranking?.own && board.#canTakeNickname),
      // The campaign has a Try again of its own while a run is unsent.
      canTryAgain:
        this.#campaign?.delivery.status !== 'unsent' && this.#isChosen((board) => board.#problem === 'error'),
    };
  }

  connect(campaign: CampaignFlow | undefined): void {
    this.#campaign = campaign;
    this.#boards = ((campaign && boardsByCampaign.get(campaign)) ?? new Set()).add(this);
    if (campaign) boardsByCampaign.set(campaign, this.#boards);
    if (!campaign && !this.#endpoint)
      this.#host.warn({
        message: 'It needs an endpoint, or a <game-campaign> around it.',
        attribute: 'endpoint',
      });
  }

  disconnect(): void {
    this.#boards.delete(this);
    this.#cancelPoll?.();
  }

  /** Nothing is requested for a leaderboard that nobody can see. */
  setInView(isInView: boolean): Promise<void> {
    this.#isInView = isInView;
    // One that scrolls into view must not take the form from one that is being typed in.
    if (isInView && this.#boards.delete(this)) this.#boards.add(this);
    this.#changed();
    return this.load();
  }

  tryAgain(): Promise<unknown> {
    return Promise.all([...this.#boards].map((board) => board.load()));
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
    if (this.#problem === 'nicknameNeedsRun' && this.#canTakeNickname) this.#problem = undefined;
    const { period, limit } = host.settings;
    const server = { ...host, settings: { endpoint: this.#endpoint } };
    const answer = await getLeaderboard(server, { period, limit, player: this.#playerId }).catch(
      ({ message }: RequestError) => host.warn({ message, attribute: 'endpoint' }),
    );
    if (!this.#campaign && answer?.entries?.length === 0) {
      const status = await getStatus(server, {}).catch(() => undefined);
      this.#isServerClosed = !!status && status.state !== 'open';
    }
    if (requestKey !== this.#requestKey) return;

    if (answer && Array.isArray(answer.entries)) {
      this.#serverRanking = answer;
      if (this.#problem === 'error') this.#problem = undefined;
    } else this.#problem = 'error';
    this.#cancelPoll?.();
    // Poll, since an unattended display is never reloaded.
    if (!this.#campaign && this.#boards.has(this))
      this.#cancelPoll = host.clock.setTimer(() => this.load(), POLL_MS);
    this.#changed();
  }

  /** Returns whether the nickname was accepted. */
  async saveNickname(typed: string): Promise<boolean> {
    if (!this.#campaign) return false;
    const { context, delivery } = this.#campaign;
    const nickname = typed.trim().replace(/\s+/g, ' ');
    try {
      if (nickname && context.settings.endpoint) await delivery.sendNickname(nickname);
      this.#problem = nickname ? undefined : 'nicknameRefused';
    } catch (error) {
      this.#problem = nicknameProblem(nickname, error as RequestError);
    }
    if (!this.#problem) context.store.update((saved) => (saved.nickname = nickname));
    context.changed();
    return !this.#problem;
  }

  #changed(): void {
    for (const board of this.#boards) board.#host.changed();
  }

  /** Whether this is the one leaderboard to show something, of those that could. */
  #isChosen(could: (board: Leaderboard) => boolean): boolean {
    const candidates = [...this.#boards].filter(could);
    return this === (candidates.find((board) => board.#isInView) ?? candidates[0]);
  }

  get #ranking(): LeaderboardResponse | undefined {
    return this.#endpoint ? this.#serverRanking : this.#localRanking();
  }

  get #endpoint(): string {
    return this.#host.settings.endpoint || (this.#campaign?.context.settings.endpoint ?? '');
  }

  get #playerId(): string | undefined {
    return this.#campaign?.context.store.read().player;
  }

  get #canTakeNickname(): boolean {
    if (!this.#campaign) return false;
    const { context } = this.#campaign;
    const { nickname, ticket } = context.store.read();
    if (nickname) return false;
    if (!context.settings.endpoint) return true;
    // Sending a nickname is a claim, which must wait for the form.
    return !!ticket && !(needsLead(context) && hasWon(context));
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
