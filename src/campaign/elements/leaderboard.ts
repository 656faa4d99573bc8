import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { watchInView } from '../../browser/observers.js';
import { contextOf, type BaseElement } from '../../element/base/base-element.js';
import { elementWithSettings } from '../../element/base/element-class.js';
import type { Language } from '../../element/base/language.js';
import { leaderboardStrings } from '../../locales/index.js';
import { LONGEST_NICKNAME } from '../../protocol/limits.js';
import type { LeaderboardEntry, LeaderboardResponse } from '../../protocol/messages.js';
import type { EventMapOf, LeaderboardEvents } from '../events.js';
import type { CampaignFlow } from '../flow/flow.js';
import { createLeaderboard } from '../flow/leaderboard.js';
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

/** Sets the element's hooks, and returns its `render`. */
function createLeaderboardRenderer(element: BaseElement): () => unknown {
  const context = contextOf<typeof leaderboardSettings>(element);
  const { root, values: settings } = context;
  const leaderboard = createLeaderboard({
    ...browserTransport,
    settings,
    warn: warnerFor(context),
    viewChanged: () => element.requestUpdate(),
  });
  let flow: CampaignFlow | undefined;

  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    // The form goes, and would take focus with it.
    if (await leaderboard.saveNickname(root.querySelector('input')!.value)) root.querySelector('h3')!.focus();
  }

  const nicknameForm = ({ text }: Language): TemplateResult =>
    html`<form class="row" part="nickname" @submit=${onSubmit}>
      <input
        required
        maxlength=${LONGEST_NICKNAME}
        autocomplete="nickname"
        aria-label=${text('nickname')}
        placeholder=${text('nickname')}
      />
      <button .textContent=${text('save')}></button>
    </form>`;

  context.hooks = {
    connected(scope): void {
      flow = joinCampaign(scope, element);
      leaderboard.connect(flow);
      watchInView(scope, element, leaderboard.setInView);
      scope.onClose(leaderboard.disconnect);
    },
    rendered: leaderboard.loadIfStale,
  };

  return () => {
    const language = context.language(leaderboardStrings, gameOf(flow));
    const { text } = language;
    const { ranking, status, asksNickname, canTryAgain } = leaderboard.view();
    return html`<div class="board ${flow ? '' : 'alone'}" part="leaderboard" lang=${language.tag}>
      <h3 id="period" part="title" tabindex="-1" .textContent=${text(settings.period)}></h3>
      ${asksNickname ? nicknameForm(language) : nothing}
      <p role="status" part="status" .textContent=${status ? text(status) : ''}></p>
      ${canTryAgain ? html`<button @click=${leaderboard.tryAgain} .textContent=${text('retry')}></button>` : nothing}
      ${ranking?.entries.length ? table(ranking, language) : nothing}
    </div>`;
  };
}

/** The best scores, of this device or of a campaign server. */
export class GameLeaderboard extends elementWithSettings<
  typeof leaderboardSettings,
  EventMapOf<LeaderboardEvents>
>(leaderboardSettings) {
  static override styles: CSSResultGroup = [sharedStyles, leaderboardStyles];

  readonly #render = createLeaderboardRenderer(this);

  protected override render(): unknown {
    return this.#render();
  }
}
