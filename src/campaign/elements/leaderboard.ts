import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { watchInView } from '../../browser/observers.js';
import type { Scope } from '../../browser/scope.js';
import { contextOf } from '../../element/base/base-element.js';
import { elementWithSettings } from '../../element/base/element-class.js';
import type { Language } from '../../element/base/language.js';
import { leaderboardStrings } from '../../locales/index.js';
import { LONGEST_NICKNAME } from '../../protocol/limits.js';
import type { LeaderboardEntry, LeaderboardResponse } from '../../protocol/messages.js';
import type { EventMapOf, LeaderboardEvents } from '../events.js';
import type { CampaignFlow } from '../flow/flow.js';
import { Leaderboard } from '../flow/leaderboard.js';
import { leaderboardSettings } from '../settings.js';
import { gameOf, joinCampaign } from './members.js';
import { browserTransport, warnerFor } from './services.js';
import { leaderboardStyles, sharedStyles } from './styles/index.js';

const row = (
  { rank, nickname, score }: LeaderboardEntry,
  isOwn: boolean,
  { text, number }: Language,
): TemplateResult =>
  html`<tr part=${isOwn ? 'row own-row' : 'row'} aria-current=${isOwn}>
    <td><b class="rank rank-${rank}" .textContent=${number(rank)}></b></td>
    <th scope="row">
      <bdi translate="no" .textContent=${nickname ?? text('player')}></bdi>
      ${isOwn ? html`<small .textContent=${text('you')}></small>` : nothing}
    </th>
    <td><b .textContent=${number(score)}></b></td>
  </tr>`;

function table({ entries, own }: LeaderboardResponse, language: Language): TemplateResult {
  const listed = own && own.rank > entries.length ? [...entries, own] : entries;
  const heading = (key: string): TemplateResult =>
    html`<th scope="col" .textContent=${language.text(key)}></th>`;
  return html`<table part="table" aria-labelledby="period">
    <thead class="unseen">
      <tr>
        ${['rank', 'player', 'score'].map(heading)}
      </tr>
    </thead>
    <tbody>
      ${listed.map((entry) => row(entry, entry.rank === own?.rank, language))}
    </tbody>
  </table>`;
}

/** The best scores, of this device or of a campaign server. */
export class GameLeaderboard extends elementWithSettings<
  typeof leaderboardSettings,
  EventMapOf<LeaderboardEvents>
>(leaderboardSettings) {
  static override styles: CSSResultGroup = [sharedStyles, leaderboardStyles];

  readonly #context = contextOf<typeof leaderboardSettings>(this);
  readonly #leaderboard = new Leaderboard({
    ...browserTransport,
    settings: this.#context.values,
    changed: (): void => this.requestUpdate(),
    warn: warnerFor(this.#context),
  });
  #campaign: CampaignFlow | undefined;

  constructor() {
    super();
    this.#context.hooks = {
      connected: (scope): void => this.#connected(scope),
      rendered: (): unknown => this.#leaderboard.loadIfStale(),
    };
  }

  protected override render(): unknown {
    const language = this.#context.language(leaderboardStrings, gameOf(this.#campaign));
    const { ranking, status, asksNickname, canTryAgain } = this.#leaderboard.view;
    return html`<div class="board ${this.#campaign ? '' : 'alone'}" part="leaderboard" lang=${language.tag}>
      <h3
        id="period"
        part="title"
        tabindex="-1"
        .textContent=${language.text(this.#context.values.period)}
      ></h3>
      ${asksNickname ? this.#nicknameForm(language) : nothing}
      <p role="status" part="status" .textContent=${status ? language.text(status) : ''}></p>
      ${canTryAgain ? this.#retryButton(language) : nothing}
      ${ranking?.entries.length ? table(ranking, language) : nothing}
    </div>`;
  }

  #nicknameForm({ text }: Language): TemplateResult {
    return html`<form
      class="row"
      part="nickname"
      @submit=${(event: Event): unknown => this.#saveNickname(event)}
    >
      <input
        required
        maxlength=${LONGEST_NICKNAME}
        autocomplete="nickname"
        aria-label=${text('nickname')}
        placeholder=${text('nickname')}
      />
      <button .textContent=${text('save')}></button>
    </form>`;
  }

  #retryButton({ text }: Language): TemplateResult {
    const onClick = (): unknown => this.#leaderboard.tryAgain();
    return html`<button type="button" @click=${onClick} .textContent=${text('retry')}></button>`;
  }

  #connected(scope: Scope): void {
    this.#campaign = joinCampaign(scope, this);
    this.#leaderboard.connect(this.#campaign);
    watchInView(scope, this, (isInView) => this.#leaderboard.setInView(isInView));
    scope.onClose(() => this.#leaderboard.disconnect());
  }

  async #saveNickname(event: Event): Promise<void> {
    event.preventDefault();
    const { root } = this.#context;
    const isSaved = await this.#leaderboard.saveNickname(root.querySelector('input')!.value);
    // The form goes, and would take focus with it.
    if (isSaved) root.querySelector('h3')!.focus();
  }
}
