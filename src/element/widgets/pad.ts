/** What each kind of on-screen pad shares. A button's `value` is its command. */
import { css, html, type TemplateResult } from 'lit';
import { camelCase } from '../../core/settings.js';
import { DOWN, icon, LEFT, RIGHT, TURN, UP } from '../templates/icons.js';
import type { Model } from '../templates/model.js';

const ICONS = { up: UP, down: DOWN, left: LEFT, right: RIGHT, turn: TURN };

/** Out of the tab order, since keyboard players have keys for the same commands. */
export const renderPad = ({ game, timeline, language }: Model): TemplateResult =>
  html`<div class="pad" part="pad" ?inert=${timeline.phase !== 'playing'}>
    ${game.buttons?.map(
      (button) =>
        html`<button
          type="button"
          class=${button.icon}
          part="pad-button"
          tabindex="-1"
          value=${button.command}
          aria-label=${language.text(camelCase(button.command))}
        >
          ${icon(ICONS[button.icon])}
        </button>`,
    )}
  </div>`;

export const padStyles = css`
  .pad {
    position: relative;
    flex: none;
    display: grid;
    gap: 6px 8px;
    grid-auto-flow: column;
    grid-auto-columns: 1fr;
    width: min(100cqw - 24px, 320px);
    height: var(--_pad);
    padding-top: 8px;
    direction: ltr;
    transition: opacity 0.3s;
  }
  .pad[inert] {
    opacity: 0.35;
  }
  .ui-full .pad[inert] {
    opacity: 0;
  }
  .pad button {
    display: grid;
    place-items: center;
    border-radius: calc(var(--_radius) * 0.9);
    background: linear-gradient(#fff4, #fff1)
      var(--game-hud, var(--_hud-fill, color-mix(in srgb, var(--_ink) 80%, transparent)));
    box-shadow:
      inset 0 1.5px 0 #fff6,
      0 3px 0 #0004;
    touch-action: none;
    transition: 0.08s;
  }
  .pad button:active {
    translate: 0 3px;
    box-shadow: inset 0 0 0 40px #fff3;
  }
  .pad .icon {
    width: 30px;
    height: 30px;
  }
  .plain .pad button {
    border: 1px solid;
    background: var(--_hud-fill);
  }
  .plain .pad button:active {
    translate: none;
    box-shadow: inset 0 0 0 2px;
  }
`;

export const besideBoard = css`
  .sizer .column {
    --_bars: calc(var(--_hud) + var(--_gap));
    --_beside: 216px;
    /* A board that would reach under the buttons moves left, by half of this margin. */
    --_board-shift: max(0px, var(--_span) + 2 * var(--_beside) - 100cqw);
    /* Centring a low board would bring the HUD down onto the buttons. */
    justify-content: start;
  }
  .sizer .pad {
    position: absolute;
    right: 12px;
    bottom: 12px;
    width: 204px;
    max-height: calc(100cqh - var(--_hud) - 12px);
  }
`;
