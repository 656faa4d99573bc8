/** The campaign's shadow tree: the game, and the step that covers it. */
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Language } from '../../element/base/language.js';
import type { Branded } from './layout.js';
import type { Flow, Step } from '../flow/steps.js';
import { passLead } from './lead-form.js';
import { hasWon } from '../flow/rewards.js';

export interface Actions {
  share(): void;
  isLinkCopied: boolean;
}

const words = (language: Language, key: string): TemplateResult =>
  html`<span .textContent=${language.text(key)}></span>`;

const minorButton = (language: Language, key: string, onClick: () => void): TemplateResult =>
  html`<button type="button" class="minor" part="button" @click=${onClick}>${words(language, key)}</button>`;

const title = (language: Language, key: string): TemplateResult =>
  html`<h2 part="title" id="title" .textContent=${language.text(key)}></h2>`;

const notice = (language: Language, key: string | false, isProblem: boolean): TemplateResult =>
  html`<p
    class="notice ${isProblem ? 'problem' : ''}"
    part="notice"
    role="status"
    .textContent=${key ? language.text(key) : ''}
  ></p>`;

function leadStep(flow: Flow, language: Language): TemplateResult {
  const { leadOptional, endpoint } = flow.part.values;
  const hasFailed = flow.lead === 'failed';
  return html`${title(language, flow.isAtGate ? 'beforeGame' : hasWon(flow) ? 'beforeReward' : 'afterGame')}
    <div class="form" aria-busy=${flow.lead === 'sending'}><slot name="lead"></slot></div>
    ${notice(language, hasFailed ? 'leadFailed' : flow.lead === 'sending' && 'sending', hasFailed)}
    ${leadOptional ? minorButton(language, 'skip', () => passLead(flow, 'skipped')) : nothing}
    ${hasFailed && endpoint ? minorButton(language, 'practice', () => flow.play(true)) : nothing}`;
}

function delivery({ courier, isPractice, ending }: Flow, language: Language): TemplateResult {
  const { status } = courier;
  const key = status === 'idle' ? isPractice && !!ending && 'practice' : status;
  return html`${notice(language, key, status === 'unsent' || status === 'refused')}
  ${status === 'unsent' ? minorButton(language, 'retry', () => courier.deliver()) : nothing}`;
}

function resultStep(flow: Flow, language: Language, { share, isLinkCopied }: Actions): TemplateResult {
  const { ending } = flow;
  return html`${
      ending
        ? html`<h2 class="result" part="result" id="title">
            <small .textContent=${language.text(ending.newBest ? 'newBest' : 'score')}></small>
            <b translate="no" .textContent=${language.number(ending.score)}></b>
          </h2>`
        : title(language, hasWon(flow) ? 'yourRewards' : 'afterGame')
    } <slot name="rewards"></slot>${delivery(flow, language)}<slot name="ranking"></slot>
    <div class="actions">
      <button type="button" class="main" part="button main-button" @click=${(): void => flow.play()}>
        ${words(language, ending ? 'playAgain' : 'start')}
      </button>
      ${flow.part.values.shareUrl && ending ? minorButton(language, isLinkCopied ? 'copied' : 'share', share) : nothing}
    </div>`;
}

/** What was won stays in reach after the close. */
const closedStep = (flow: Flow, language: Language): TemplateResult =>
  html`<div id="title">
      <slot name="closed"><h2 part="title" .textContent=${language.text(flow.closure!)}></h2></slot>
    </div>
    <slot name="rewards"></slot
    >${delivery(flow, language)}${flow.closure === 'closed' ? html`<slot name="ranking"></slot>` : flow.part.values.endpoint ? minorButton(language, 'retry', () => flow.play()) : nothing}`;

export function steps(flow: Flow, step: Step, language: Language, actions: Actions): TemplateResult {
  const logoImage = (flow.game as Branded | undefined)?.logoImage;
  const inRun =
    flow.game?.state === 'playing' || flow.game?.state === 'paused' || flow.game?.state === 'over';
  return html`<slot name="before"></slot>
    <div class="game ${step}" ?inert=${step !== 'game'}><slot name="game"></slot></div>
    <div class="cover ${step} ${flow.game ? '' : 'alone'}" part="cover" lang=${language.tag}>
      ${
        step === 'game'
          ? html`<p
              class="practice"
              part="practice"
              role="status"
              .textContent=${flow.isPractice && inRun ? language.text('practice') : ''}
            ></p>`
          : html`${logoImage ? html`<img part="logo" alt="" src=${logoImage} />` : nothing}
              <section class="panel" part="panel" tabindex="-1" aria-labelledby="title">
                ${{ lead: leadStep, result: resultStep, closed: closedStep }[step](flow, language, actions)}
              </section>`
      }
    </div>
    <slot name="after"></slot>`;
}
