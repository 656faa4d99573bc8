import { css, unsafeCSS, type CSSResult } from 'lit';

/** Puts the buttons beside the board. A function, since one container query cannot also ask for a class. */
const padBesideBoard = (sizer: string): CSSResult => css`
  ${unsafeCSS(sizer)} .column {
    --_bars: calc(var(--_hud) + var(--_gap));
    --_beside: 216px;
    /* A board that would reach under the buttons moves left, by half of this margin. */
    --_board-shift: max(0px, var(--_span) + 2 * var(--_beside) - 100cqw);
    /* Centring a low board would bring the HUD down onto the buttons. */
    justify-content: start;
  }
  ${unsafeCSS(sizer)} .pad {
    position: absolute;
    right: 12px;
    bottom: 12px;
    width: 204px;
    max-height: calc(100cqh - var(--_hud) - 12px);
  }
`;

/** The on-screen buttons. */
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
  .pad-cross .pad {
    grid-template-areas: 'left up right' 'left down right';
    width: min(100cqw - 24px, 264px);
  }
  .pad-cross .up {
    grid-area: up;
  }
  .pad-cross .down {
    grid-area: down;
  }
  .pad-cross :is(.left, .right) {
    align-self: center;
    height: 68px;
  }
  .pad-cross .left {
    grid-area: left;
  }
  .pad-cross .right {
    grid-area: right;
  }
  /* In a small box the board needs the room, and taps on it steer too. A row of buttons has no such alternative. */
  @container (max-height: 400px) and (max-aspect-ratio: 2) {
    .controls-auto.pad-cross .column {
      --_bars: calc(var(--_hud) + var(--_gap));
    }
    .controls-auto.pad-cross .pad {
      display: none;
    }
  }
  /* A phone on its side has no height to spare. */
  @container (min-aspect-ratio: 2) {
    ${padBesideBoard('.sizer')}
  }
  /* A row of buttons goes with a tall board, which leaves room beside it sooner. */
  @container (min-width: 600px) and (max-height: 420px) {
    ${padBesideBoard('.pad-row')}
  }
  /* A small phone on its side has room for two buttons on each side of the board. */
  @container (440px <= width < 600px) and (height <= 420px) and (1.3 <= aspect-ratio < 2) {
    .pad-row .column {
      --_bars: calc(var(--_hud) + var(--_gap));
      --_beside: 224px;
    }
    .pad-row .pad {
      position: absolute;
      bottom: 12px;
      grid-template-columns: 1fr 1fr var(--_span) 1fr 1fr;
      width: calc(100cqw - 24px);
    }
    .pad-row .right {
      grid-area: 1 / 2;
    }
    .pad-row .turn {
      grid-area: 1 / 4;
    }
    .pad-row .down {
      grid-area: 1 / 5;
    }
  }
`;
