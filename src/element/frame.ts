/** The element's whole shadow tree. */
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { keyed } from 'lit/directives/keyed.js';
import { hud, pad, padKind } from './hud.js';
import type { Model } from './model.js';
import { screenName } from './screen-name.js';
import { screen } from './screens.js';

/** An object, so that the same words twice are shown and said twice. */
export interface Message {
  text: string;
}

export interface Extras {
  hasTouch: boolean;
  banner: Message | undefined;
  announcement: Message | undefined;
}

export function frame(model: Model, { hasTouch, banner, announcement }: Extras): TemplateResult {
  const { game, look, session, timeline, language } = model;
  const { text } = language;
  const hasPad =
    game.buttons &&
    (look.controls === 'always' || (look.controls === 'auto' && hasTouch && look.ui !== 'none'));
  const isCovered = !!screenName(model);
  const hasHud = look.ui !== 'none';
  const flash = (className: string, words: string): TemplateResult =>
    html`<p class="banner ${className}" part="banner" aria-hidden="true" .textContent=${words}></p>`;

  return html`<div
    class="sizer ui-${look.ui} controls-${look.controls} ${model.show?.viewHost.hasBrandBackdrop ? 'branded' : ''} ${hasPad ? `pad-${padKind(game.buttons!)}` : ''}"
  >
    <div
      class="frame is-${timeline.phase} ${session.isLive ? 'live' : ''}"
      part="frame"
      role="group"
      aria-label=${text('title')}
      lang=${language.tag}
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
          <i></i><i></i><i></i>
        </div>
        ${hasPad ? pad(model) : nothing} ${hasHud && banner ? keyed(banner, flash('', banner.text)) : nothing}
      </div>
      ${hasHud && timeline.isGettingReady ? flash('held', text('getReady')) : nothing}
      ${hasHud && session.isWatching ? html`<p class="replay" .textContent=${text('replay')}></p>` : nothing}
      ${screen(model)}
      <p id="help" hidden .textContent=${`${text('howTo')} ${text('keys')}`}></p>
      <div class="unseen" role="status" aria-live="polite">
        ${keyed(announcement, html`<span .textContent=${announcement?.text ?? ''}></span>`)}
      </div>
    </div>
    <i class="probe"></i>
  </div>`;
}
