/**
 * The campaign's shadow tree: the game, and the step that covers it. Text is bound through `textContent`, which
 * still updates after a page translator has replaced the text nodes.
 */
import { html, nothing, type TemplateResult } from 'lit';
import { attempt } from '../../browser/scope.js';
import type { Language } from '../../element/base/language.js';
import type { PlaysNotice } from '../../protocol/messages.js';
import type { CampaignFlow } from '../flow/flow.js';
import type { GameView, Notice, PanelView, StepView } from '../flow/views.js';
import type { BrandedGame } from './layout.js';

export interface StepProps {
  flow: CampaignFlow;
  game: BrandedGame | undefined;
  language: Language;
  isLinkCopied: boolean;
  /** Saves the picture of the score, once Share has been tapped. */
  picture: HTMLElement | undefined;
  share(): void;
}

const MAIN = 'main';
const PROBLEMS: (Notice | undefined)[] = ['leadFailed', 'badLead', 'unsent', 'unsaved', 'refused'];

/** By title, the slots in which a page says it in its own way. */
const SLOTS: Record<string, string> = {
  notOpen: 'closed',
  closed: 'closed',
  noPlays: 'no-plays',
  signIn: 'sign-in',
};

/** How many plays are left, or else when the next one is, in the player's own time zone. */
function playsText({ text, number, tag }: Language, { playsLeft, nextPlayAt }: PlaysNotice): string {
  if (nextPlayAt) {
    const format = (): string =>
      new Date(nextPlayAt).toLocaleString(tag, { dateStyle: 'medium', timeStyle: 'short' });
    // A malformed `lang` throws.
    return `${text('comeBack')} ${attempt(format) ?? nextPlayAt}`;
  }
  return playsLeft === undefined ? '' : `${text('playsLeft')} ${number(playsLeft)}`;
}

/** A reward has no label if it is only a picture, and a prize may have no reward on the page. */
function soldOutText({ text }: Language, labels: string[] | undefined): string {
  const named = labels?.filter(Boolean).join(', ');
  if (named) return `${text('rewardsGone')} ${named}`;
  return labels ? text('prizeGone') : '';
}

function panel(
  view: PanelView,
  { flow, game, language, isLinkCopied, picture, share }: StepProps,
): TemplateResult {
  const { step, result, notice } = view;
  const { text } = language;
  const button = (isShown: unknown, key: string, onClick: () => void, kind = 'minor'): unknown =>
    isShown
      ? html`<button
          class=${kind}
          part=${kind === MAIN ? 'button main-button' : 'button'}
          @click=${onClick}
          .textContent=${text(key)}
        ></button>`
      : nothing;
  const slotName = SLOTS[view.title];
  const inSlot = (fallback: unknown): unknown =>
    slotName ? html`<slot name=${slotName}>${fallback}</slot>` : fallback;
  const heading = result
    ? html`<h2 class="result" part="result">
        <small .textContent=${text(result.newBest ? 'newBest' : 'score')}></small>
        <b translate="no" .textContent=${language.number(result.score)}></b>
      </h2>`
    : inSlot(html`<h2 part="title" .textContent=${view.serverTitle || text(view.title)}></h2>`);
  // The notice is there even when empty, so that a screen reader announces its text when that comes.
  return html`${game?.logoImage ? html`<img part="logo" alt="" src=${game.logoImage} />` : nothing}
    <section class="panel" part="panel" tabindex="-1" aria-labelledby="title">
      <div id="title">${heading}</div>
      ${
        result
          ? html`<p class="notice" part="goal" .textContent=${game?.goalText ?? ''}></p>
              ${inSlot(nothing)}`
          : nothing
      }
      <p class="notice" part="plays" .textContent=${playsText(language, view)}></p>
      ${view.soldOut ? html`<p class="sold-out" part="notice" .textContent=${soldOutText(language, view.soldOut)}></p>` : nothing}
      ${view.hidesRewards ? nothing : html`<slot name="rewards"></slot>`}
      ${step === 'lead' ? html`<div class="form" aria-busy=${flow.lead.isSending()}><slot name="lead"></slot></div>` : nothing}
      <p class="${notice ? 'notice' : 'unseen'} ${PROBLEMS.includes(notice) ? 'problem' : ''}" part="notice">
        <span role="status" .textContent=${view.serverMessage || (notice ? text(notice) : '')}></span>
        ${button(notice === 'unsent' || notice === 'unsaved', 'retry', flow.delivery.send, 'inline')}
      </p>
      ${view.showsRanking ? html`<slot name="ranking"></slot>` : nothing} ${picture}
      ${button(view.canSkip, 'skip', flow.lead.skip)}
      ${button(view.canPractise, 'practice', flow.steps.practise)}
      ${button(view.canTryAgain, 'retry', flow.startGame)}
      ${
        view.canPlay || view.canShare
          ? html`<div class="actions">
              ${button(view.canPlay, result ? 'playAgain' : 'start', flow.startGame, MAIN)}
              ${button(view.canShare, isLinkCopied ? 'copied' : 'share', share)}
            </div>`
          : nothing
      }
    </section>`;
}

const runLabel = (view: GameView, language: Language): TemplateResult =>
  html`<p
    class="practice"
    part="practice"
    role="status"
    .textContent=${view.isPractice ? language.text('practice') : soldOutText(language, view.soldOut)}
  ></p>`;

export const campaignTemplate = (view: StepView, props: StepProps): TemplateResult =>
  html`<slot name="before"></slot>
    <div class="game ${view.step}" ?inert=${view.step !== 'game'}><slot name="game"></slot></div>
    <div class="cover ${view.step} ${props.game ? '' : 'alone'}" part="cover" lang=${props.language.tag}>
      ${view.step === 'game' ? runLabel(view, props.language) : panel(view, props)}
    </div>
    <slot name="after"></slot>`;
