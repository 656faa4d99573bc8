import { html, nothing, type TemplateResult } from 'lit/html.js';
import { watchInView } from '../../browser/observers.js';
import type { Language } from '../../element/base/language.js';
import type { LeaderboardEvents } from '../events.js';
import type { Flow } from '../flow/steps.js';
import { joinCampaign } from './members.js';
import { partElement, type Behaviour, type Part } from '../part.js';
import { rankRuns, type Entry, type Ranking } from '../flow/local-ranking.js';
import { callServer, type Refusal } from '../client/request.js';
import { leaderboardSettings } from '../settings.js';
import { leaderboardStrings } from '../../locales/index.js';
import { leaderboardStyles } from './styles/leaderboard.js';
import { hasWon } from '../flow/rewards.js';

const REFRESH_MS = 15_000;
const LONGEST_NICKNAME = 20;

function table({ entries, own }: Ranking, { text, number }: Language): TemplateResult {
  const row = ({ rank, nickname, score }: Entry): TemplateResult => {
    const isOwn = rank === own?.rank;
    return html`<tr part=${isOwn ? 'row own-row' : 'row'} aria-current=${isOwn}>
      <td><b class="rank rank-${rank}" .textContent=${number(rank)}></b></td>
      <th scope="row">
        <bdi translate="no" .textContent=${nickname ?? text('player')}></bdi>
        ${isOwn ? html`<small .textContent=${text('you')}></small>` : nothing}
      </th>
      <td><b .textContent=${number(score)}></b></td>
    </tr>`;
  };
  return html`<table part="table" aria-labelledby="period">
    <thead class="unseen">
      <tr>
        ${['rank', 'player', 'score'].map((key) => html`<th scope="col" .textContent=${text(key)}></th>`)}
      </tr>
    </thead>
    <tbody>
      ${[...entries, ...(own && own.rank > entries.length ? [own] : [])].map(row)}
    </tbody>
  </table>`;
}

function createLeaderboard(part: Part<typeof leaderboardSettings>): Behaviour {
  const { element, values, shadow, warn } = part;
  let flow: Flow | undefined;
  let served: Ranking | undefined;
  let problem: 'error' | 'nicknameRefused' | undefined;
  let isInView = false;
  /** The question last put to the server. An answer to any other is stale. */
  let asked: string | undefined;
  let refresh: ReturnType<typeof setTimeout> | undefined;

  const endpoint = (): string => values.endpoint || (flow?.part.values.endpoint ?? '');

  async function load(isForced = false): Promise<void> {
    const player = flow?.store.read().player;
    const path = `/leaderboard?${new URLSearchParams({ period: values.period, limit: String(values.limit), ...(player && { player }) })}`;
    const question = [endpoint(), path, flow?.courier.deliveries].join();
    if (!endpoint() || !isInView || (question === asked && !isForced)) return;
    asked = question;
    const answer = await callServer<Ranking>(endpoint(), path).catch((refusal: Refusal) =>
      warn({ message: refusal.message, attribute: 'endpoint' }),
    );
    if (question !== asked) return;
    const isGood = !!answer && Array.isArray(answer.entries);
    if (isGood) served = answer;
    if (!isGood || problem === 'error') problem = isGood ? undefined : 'error';
    // A second screen has nobody to reload it.
    clearTimeout(refresh);
    if (!flow && element.isConnected) refresh = setTimeout(load, REFRESH_MS, true);
    shadow.update();
  }

  async function saveNickname(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const nickname = shadow.root.querySelector('input')!.value.trim().replace(/\s+/g, ' ');
    const campaign = flow!;
    try {
      if (nickname && campaign.part.values.endpoint) await campaign.courier.sendNickname(nickname);
      problem = nickname ? undefined : 'nicknameRefused';
    } catch (refusal) {
      problem = (refusal as Refusal).isFinal ? 'nicknameRefused' : 'error';
    }
    if (!problem) {
      campaign.store.update((saved) => (saved.nickname = nickname));
      // The form is about to go, and would take focus with it.
      shadow.root.querySelector('h3')!.focus();
    }
    campaign.update();
  }

  const nicknameForm = ({ text }: Language): TemplateResult =>
    html`<form class="row" part="nickname" @submit=${saveNickname}>
      <input
        required
        maxlength=${LONGEST_NICKNAME}
        autocomplete="nickname"
        aria-label=${text('nickname')}
        placeholder=${text('nickname')}
      />
      <button .textContent=${text('save')}></button>
    </form>`;

  return {
    template(): unknown {
      const language = part.language(flow?.game);
      const saved = flow?.store.read();
      const ranking = endpoint()
        ? served
        : rankRuns(saved?.runs ?? [], saved?.nickname ?? null, values.period, values.limit, Date.now());
      const status = problem ?? (!ranking ? 'loading' : !ranking.entries.length && 'empty');
      // Sending a nickname is a claim, which must wait for the form.
      const mayAsk =
        ranking?.own &&
        !saved?.nickname &&
        !(flow?.part.values.endpoint && (!saved?.ticket || (flow.needsLead && hasWon(flow))));
      return html`<div class="board ${flow ? '' : 'alone'}" part="leaderboard" lang=${language.tag}>
        <h3 id="period" part="title" tabindex="-1" .textContent=${language.text(values.period)}></h3>
        ${flow && mayAsk ? nicknameForm(language) : nothing}
        <p role="status" part="status" .textContent=${status ? language.text(status) : ''}></p>
        ${problem === 'error' ? html`<button type="button" @click=${(): unknown => load(true)} .textContent=${language.text('retry')}></button>` : nothing}
        ${ranking?.entries.length ? table(ranking, language) : nothing}
      </div>`;
    },
    rendered: load,
    connect(scope): void {
      flow = joinCampaign(scope, element, { update: shadow.update });
      if (!flow && !values.endpoint)
        warn({ message: 'It needs an endpoint, or a <game-campaign> around it.', attribute: 'endpoint' });
      watchInView(scope, element, (inView) => {
        isInView = inView;
        load(true);
      });
      scope.onClose(() => clearTimeout(refresh));
    },
  };
}

/** The best scores, of this device or of a campaign server. */
export class GameLeaderboard extends partElement<typeof leaderboardSettings, LeaderboardEvents>({
  table: leaderboardSettings,
  strings: leaderboardStrings,
  styles: leaderboardStyles,
  create: createLeaderboard,
}) {}
