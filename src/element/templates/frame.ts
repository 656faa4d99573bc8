/** The element's whole shadow tree. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Messages } from '../messages.js';
import { coach } from './coach.js';
import { hud } from './hud.js';
import type { Model } from './model.js';
import { screenName } from '../screen-name.js';
import { screen } from './screens.js';

export function frame(model: Model, { banner, announcement }: Messages, hasTouch: boolean): TemplateResult {
  const { game, look, session, timeline, language } = model;
  const { text } = language;
  const wantsPad = look.controls === 'always' || (look.controls === 'auto' && hasTouch && look.ui !== 'none');
  const pad = wantsPad ? game.pad : undefined;
  const isCovered = !!screenName(model);
  const hasHud = look.ui !== 'none';
  const bannerOf = (className: string, message: string): TemplateResult =>
    html`<p class="banner ${className}" part="banner" aria-hidden="true" .textContent=${message}></p>`;

  return html`<div
    class="sizer ${look.look} ui-${look.ui} controls-${look.controls} ${model.presentation?.viewHost.hasBrandBackdrop ? 'branded' : ''} ${pad ? `pad-${pad.name}` : ''}"
  >
    <div
      class="frame is-${timeline.phase} ${session.isLive || !timeline.canRestart ? 'live' : ''} ${model.isWaiting ? 'waiting' : ''}"
      part="frame"
      role="group"
      aria-label=${text('title')}
      lang=${language.tag}
      dir=${language.dir ?? nothing}
    >
      <div class="layers" aria-hidden="true"></div>
      <div class="column">
        ${hasHud ? hud(model) : nothing}
        <div
          class="board"
          part="board"
          role="application"
          tabindex=${isCovered ? -1 : 0}
          aria-label=${text('title')}
          aria-describedby="help"
        >
          <i></i><i></i><i></i>${hasHud ? coach(model) : nothing}
        </div>
        ${pad?.render(model)}
        ${hasHud && banner ? keyed(banner, bannerOf(`praise-${banner.praise ?? 0}`, banner.text)) : nothing}
        ${hasHud && timeline.isGettingReady ? bannerOf('get-ready', text('getReady')) : nothing}
      </div>
      ${hasHud && session.isWatching ? html`<p class="replay" .textContent=${text('replay')}></p>` : nothing}
      ${screen(model)}
      <p id="help" hidden .textContent=${`${text('howTo')} ${text('keys')}`}></p>
      <div class="visually-hidden" role="status" aria-live="polite">
        ${keyed(announcement, html`<span .textContent=${announcement?.text ?? ''}></span>`)}
      </div>
    </div>
    <i class="probe"></i>
  </div>`;
}
