/**
 * The campaign's shadow tree: the game, and the step that covers it. Text is bound through `textContent`, which
 * still updates after a page translator has replaced the text nodes.
 */
import { html, nothing, type TemplateResult } from 'lit';
import type { Language } from '../../element/base/language.js';
import type { CampaignFlow } from '../flow/flow.js';
import type { ClosedView, LeadView, Notice, ResultView, StepView } from '../flow/views.js';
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

const PROBLEMS: (Notice | undefined)[] = ['leadFailed', 'unsent', 'unsaved', 'refused'];

const label = (language: Language, key: string): TemplateResult =>
  html`<span .textContent=${language.text(key)}></span>`;

const minorButton = (language: Language, key: string, onClick: () => void): TemplateResult =>
  html`<button type="button" class="minor" part="button" @click=${onClick}>${label(language, key)}</button>`;

const title = (language: Language, key: string): TemplateResult =>
  html`<h2 part="title" id="title" .textContent=${language.text(key)}></h2>`;

/** It is there even when empty, so that a screen reader announces its text when that comes. */
const notice = (language: Language, key: Notice | undefined): TemplateResult =>
  html`<p
    class="notice ${PROBLEMS.includes(key) ? 'problem' : ''}"
    part="notice"
    role="status"
    .textContent=${key ? language.text(key) : ''}
  ></p>`;

const deliveryNotice = (key: Notice | undefined, { flow, language }: StepProps): TemplateResult =>
  html`${notice(language, key)}
  ${key === 'unsent' || key === 'unsaved' ? minorButton(language, 'retry', () => flow.delivery.send()) : nothing}`;

/** A reward has no label if it is only a picture, and a prize may have no reward on the page. */
function soldOutText({ text }: Language, labels: string[]): string {
  const named = labels.filter(Boolean).join(', ');
  return named ? `${text('rewardsGone')} ${named}` : text('prizeGone');
}

const leadStep = (view: LeadView, { flow, language }: StepProps): TemplateResult =>
  html`${title(language, view.title)}
    ${view.soldOut ? html`<p class="sold-out" part="notice" .textContent=${soldOutText(language, view.soldOut)}></p>` : nothing}
    <div class="form" aria-busy=${flow.lead.isSending}><slot name="lead"></slot></div>
    ${notice(language, view.notice)}
    ${view.canSkip ? minorButton(language, 'skip', () => flow.lead.skip()) : nothing}
    ${view.canPractise ? minorButton(language, 'practice', () => flow.steps.practise()) : nothing}`;

function resultStep(view: ResultView, props: StepProps): TemplateResult {
  const { flow, language, isLinkCopied, share } = props;
  const { result } = view;
  const heading = result
    ? html`<h2 class="result" part="result" id="title">
          <small .textContent=${language.text(result.newBest ? 'newBest' : 'score')}></small>
          <b translate="no" .textContent=${language.number(result.score)}></b>
        </h2>
        <p class="notice" part="goal" .textContent=${props.game?.goalText ?? ''}></p>`
    : title(language, view.title);
  return html`${heading}
    <slot name="rewards"></slot>
    ${deliveryNotice(view.notice, props)}
    <slot name="ranking"></slot>
    ${props.picture}
    <div class="actions">
      <button type="button" class="main" part="button main-button" @click=${(): void => flow.steps.play()}>
        ${label(language, result ? 'playAgain' : 'start')}
      </button>
      ${view.canShare ? minorButton(language, isLinkCopied ? 'copied' : 'share', share) : nothing}
    </div>`;
}

/** What was won stays in reach after the close. */
function closedStep(view: ClosedView, props: StepProps): TemplateResult {
  const { flow, language } = props;
  return html`<div id="title">
      <slot name="closed"><h2 part="title" .textContent=${language.text(view.title)}></h2></slot>
    </div>
    <slot name="rewards"></slot>
    ${deliveryNotice(view.notice, props)} ${view.showsRanking ? html`<slot name="ranking"></slot>` : nothing}
    ${view.canTryAgain ? minorButton(language, 'retry', () => flow.steps.play()) : nothing}`;
}

const STEP_TEMPLATES = { lead: leadStep, result: resultStep, closed: closedStep };

function coverContent(view: StepView, props: StepProps): TemplateResult {
  if (view.step === 'game') {
    const { language } = props;
    const soldOut = view.soldOut ? soldOutText(language, view.soldOut) : '';
    const text = view.isPractice ? language.text('practice') : soldOut;
    return html`<p class="practice" part="practice" role="status" .textContent=${text}></p>`;
  }
  const logoImage = props.game?.logoImage;
  return html`${logoImage ? html`<img part="logo" alt="" src=${logoImage} />` : nothing}
    <section class="panel" part="panel" tabindex="-1" aria-labelledby="title">
      ${STEP_TEMPLATES[view.step](view as never, props)}
    </section>`;
}

export const campaignTemplate = (view: StepView, props: StepProps): TemplateResult =>
  html`<slot name="before"></slot>
    <div class="game ${view.step}" ?inert=${view.step !== 'game'}><slot name="game"></slot></div>
    <div class="cover ${view.step} ${props.game ? '' : 'alone'}" part="cover" lang=${props.language.tag}>
      ${coverContent(view, props)}
    </div>
    <slot name="after"></slot>`;
