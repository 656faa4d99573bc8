/** The start, paused and game-over screens. A button's `value` is its command. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { range } from '../../core/math.js';
import { blockedBy, PRIZE_NAMES, type PrizeName } from '../../core/prizes.js';
import { camelCase } from '../../core/settings.js';
import { prizeArt } from '../../stage/prize-art.js';
import type { Painting } from '../../stage/paint.js';
import { paintCanvas } from '../../stage/sprite.js';
import { CROWN, FLAG, gesturePicture, icon, PLAY, TURN, type Icon } from './icons.js';
import type { Model } from './model.js';
import { isSlotted, screenName } from '../screen-name.js';
import { resultTitleKey } from '../presentation.js';

type Content = TemplateResult | typeof nothing;

const PICTURE_PIXELS = 240;
const CONFETTI_COUNT = 14;

function logo({ presentation }: Model): Content {
  const [picture] = presentation?.viewHost.pictures('logoImage') ?? [];
  return picture ? html`<img class="logo" part="logo" alt="" src=${picture.url} />` : nothing;
}

const awardItem = ({ presentation }: Model, part: string, art: Painting, label: string): TemplateResult =>
  html`<li part=${part}>
    <span aria-hidden="true"
      >${guard([presentation?.artVersion, label], () => paintCanvas(art, PICTURE_PIXELS))}</span
    >
    <span .textContent=${label}></span>
  </li>`;

function prizeList(
  model: Model,
  heading: string,
  prizes: PrizeName[],
  trophies: TemplateResult[] = [],
): Content {
  const { presentation, language } = model;
  if (!presentation || !(prizes.length + trophies.length)) return nothing;
  return html`<div class="prize-list" part="prizes">
    ${prizes.length ? html`<small .textContent=${language.text(heading)}></small>` : nothing}
    <ul>
      ${trophies}
      ${prizes.map((prize) => awardItem(model, 'prize', prizeArt(presentation.viewHost, prize), language.text(camelCase(prize))))}
    </ul>
  </div>`;
}

function mainButton({ session, timeline, language }: Model, label: string, picture: Icon): TemplateResult {
  const isBusy = session.state === 'starting';
  return html`<button
    type="button"
    class="main ${isBusy ? 'busy' : ''}"
    part="button main-button"
    value="start"
    aria-disabled=${isBusy || !timeline.canRestart}
  >
    ${icon(isBusy ? TURN : picture)}<span .textContent=${language.text(label)}></span>
  </button>`;
}

const title = ({ language }: Model, key: string): TemplateResult =>
  html`<h2 part="title" .textContent=${language.text(key)}></h2>`;

function best({ session, language }: Model): Content {
  const { bestScore, newBest } = session;
  if (!bestScore) return nothing;
  const label = newBest ? language.text('newBest') : `${language.text('best')} ${language.number(bestScore)}`;
  return html`<p class="best ${newBest ? 'new' : ''}" part="best">
    ${icon(CROWN)}<span .textContent=${label}></span>
  </p>`;
}

const goalLine = ({ session }: Model, label: string): Content =>
  session.goal.score
    ? html`<p class="best" part="goal">${icon(FLAG)}<span .textContent=${label}></span></p>`
    : nothing;

function confetti({ presentation }: Model): Content {
  if (presentation?.viewHost.palette.particles?.length === 0) return nothing;
  const [picture] = presentation?.viewHost.pictures('particleImage') ?? [];
  const flake = picture ? html`<img alt="" src=${picture.url} />` : html`<i></i>`;
  return html`<div class="confetti">${range(CONFETTI_COUNT).map(() => flake)}</div>`;
}

function startScreen(model: Model): TemplateResult {
  const { game, world, language } = model;
  const availablePrizes = PRIZE_NAMES.filter((prize) => !blockedBy(world.settings, prize));
  return html`<div class="heading">
      ${logo(model)}${title(model, 'title')}${goalLine(model, model.session.goal.label(language))}${best(model)}
    </div>
    <div class="panel" part="panel">
      <p class="how-to" part="how-to">
        ${gesturePicture(game.gesture)}<span .textContent=${language.text('howTo')}></span>
      </p>
      ${prizeList(model, 'prizes', availablePrizes)}${mainButton(model, 'start', PLAY)}
    </div>`;
}

const pausedScreen = (model: Model): TemplateResult =>
  html`<div class="heading">${title(model, 'paused')}</div>
    <div class="panel" part="panel">
      ${mainButton(model, 'resume', PLAY)}
      <button
        type="button"
        class="secondary"
        part="button"
        value="restart"
        .textContent=${model.language.text('restart')}
      ></button>
    </div>`;

function gameOverScreen(model: Model): TemplateResult {
  const { game, world, session, timeline, language, presentation } = model;
  const eased = presentation?.reducedMotion ? 1 : 1 - (1 - timeline.countProgress) ** 3;
  const trophies = (game.trophies?.(world, language, presentation?.viewHost.palette) ?? []).map(
    ({ art, text }) => awardItem(model, 'trophy', art, text),
  );
  const hasConfetti =
    session.newBest || session.goal.isReached || session.prizesWon.length > 0 || world.reason === 'won';
  return html`<div class="heading">${logo(model)}${title(model, resultTitleKey(world))}</div>
    <div class="panel" part="panel">
      ${hasConfetti ? confetti(model) : nothing}
      <p class="result" part="result">
        <small .textContent=${language.text('score')}></small>
        <b translate="no" .textContent=${language.number(Math.round(world.score * eased))}></b>
      </p>
      ${goalLine(model, session.goal.result(world.score, language))}
      ${best(model)}${prizeList(model, 'prizeWon', session.prizesWon, trophies)}${mainButton(model, 'playAgain', TURN)}
    </div>`;
}

const BUILT_IN = { start: startScreen, paused: pausedScreen, 'game-over': gameOverScreen };

export function screen(model: Model): unknown {
  const name = screenName(model);
  if (!name) return nothing;
  const isCustom = isSlotted(model.element, name);
  return keyed(
    name,
    html`<div
      class="screen ${name} ${model.timeline.canRestart ? '' : 'locked'}"
      part="screen ${name}-screen"
    >
      <div
        class=${isCustom ? 'panel custom' : model.game.startScreenAlign === 'top' ? 'stack top' : 'stack'}
        part=${isCustom ? 'panel' : nothing}
      >
        <slot name=${name}>${isCustom ? nothing : BUILT_IN[name](model)}</slot>
      </div>
    </div>`,
  );
}
