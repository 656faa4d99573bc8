import { css } from 'lit';

/** All in px, so that a page's root font changes nothing. The host stays inline and empty, as before its upgrade. */
export const popupStyles = css`
  :host > span {
    --_popup-paper: var(--_popup-given-paper, var(--game-paper, var(--_popup-own-paper, #211c2b)));
    --_popup-ink: var(--_popup-given-ink, var(--game-ink, #211c2b));
    --_popup-accent: var(--_popup-given-accent, var(--game-accent, var(--_popup-ink)));
    --_popup-radius: var(--_popup-given-radius, var(--game-radius, var(--_popup-own-radius, 20px)));
    --_popup-font: var(--_popup-given-font, var(--game-font, var(--_popup-own-font)));
  }
  .plain {
    --_popup-own-paper: #fff;
    --_popup-own-radius: 4px;
  }
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  button,
  h2,
  p {
    margin: 0;
    font: 600 16px/1.25 sans-serif;
    /* With no variable this is invalid, and so the page's font is inherited. */
    font-family: var(--_popup-font);
    letter-spacing: normal;
    text-transform: none;
  }
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 44px;
    padding: 0 20px;
    border: 1px solid #0000;
    border-radius: calc(var(--_popup-radius) * 1.4);
    background: none;
    color: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:focus-visible {
    outline: 2px solid;
    outline-offset: -4px;
  }
  svg {
    /* Tells the script the browser's default font. */
    font-family: initial;
    flex: none;
    width: 24px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .launcher {
    --_popup-x: var(--game-popup-offset-x, 16px);
    --_popup-y: calc(var(--game-popup-offset-y, 16px) + var(--_popup-row) * 64px);
    position: fixed;
    z-index: var(--game-popup-z-index, 1000);
    gap: 10px;
    max-width: min(320px, 100vw - 32px);
    min-height: 52px;
    padding: 6px 20px 6px 16px;
    background: var(--_popup-accent);
    color: var(--_popup-given-accent-text, var(--game-accent-text, var(--_popup-paper)));
    box-shadow: 0 6px 20px #0004;
    text-align: start;
    overflow-wrap: anywhere;
    /* Its end tells the script that a colour has changed. */
    transition: background-color 1ms;
    /* No fade, which an audit at load would take for poor contrast. */
    animation: grow 0.3s ease-out;
  }
  .launcher:focus-visible {
    outline: 2px solid #000;
    outline-offset: 2px;
    box-shadow: 0 0 0 6px #fff;
  }
  .launcher > *,
  dialog > .bar,
  .status {
    color: var(--_popup-text);
  }
  [data-position^='bottom'] {
    bottom: calc(var(--_popup-y) + env(safe-area-inset-bottom));
  }
  [data-position^='top'] {
    top: calc(var(--_popup-y) + env(safe-area-inset-top));
  }
  [data-position$='right'] {
    right: calc(var(--_popup-x) + env(safe-area-inset-right));
  }
  [data-position$='left'] {
    left: calc(var(--_popup-x) + env(safe-area-inset-left));
  }
  img {
    flex: none;
    width: 36px;
    height: 36px;
    object-fit: contain;
  }
  img:not([hidden]) + svg {
    display: none;
  }

  dialog {
    flex-direction: column;
    width: var(--game-popup-width, max(480px, 56vh));
    height: var(--game-popup-height, max(760px, 86vh));
    max-width: calc(100% - 48px);
    max-height: calc(100% - 48px);
    padding: 0;
    border: 0;
    border-radius: var(--_popup-radius);
    outline: 1px solid #0000;
    overflow: hidden;
    background: var(--_popup-paper);
    color: var(--_popup-ink);
    box-shadow: 0 24px 80px #0007;
    transition: background-color 1ms;
    animation: rise 0.25s ease-out;
  }
  dialog[open] {
    display: flex;
  }
  ::backdrop {
    background: #110e14a8;
  }
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    padding: 4px;
  }
  h2 {
    flex: 1;
    padding: 0 12px;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .close {
    width: 44px;
    padding: 0;
  }
  .close:hover,
  .retry {
    background: #8883;
  }
  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    outline: none;
    overflow: auto;
    overscroll-behavior: contain;
    color: var(--_popup-text);
  }
  ::slotted(game-campaign) {
    display: flex;
    flex: 1 0 0;
    flex-direction: column;
  }

  .status {
    display: grid;
    justify-items: center;
    gap: 16px;
    margin: auto;
    padding: 24px;
    text-align: center;
  }
  [data-status='loading'] .status::before {
    content: '';
    width: 28px;
    height: 28px;
    border: 2px solid #8884;
    border-top-color: currentColor;
    border-radius: 50%;
    animation: turn 0.8s linear infinite;
  }
  [data-status='loaded'] .status,
  [data-status='loading'] .retry,
  .body:not([data-status='loaded']) slot {
    display: none;
  }

  @media (max-width: 600px), (max-height: 520px) {
    dialog {
      width: 100%;
      height: 100%;
      max-width: none;
      max-height: none;
      padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
        env(safe-area-inset-left);
      border-radius: 0;
    }
  }
  /* A phone on its side has no height to spare, so the bar stands beside the game. */
  @media (max-height: 520px) and (min-width: 480px) {
    dialog {
      flex-direction: row-reverse;
    }
    .bar {
      align-items: start;
    }
    h2 {
      display: none;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before {
      animation: none !important;
    }
  }
  @media print {
    .launcher {
      display: none;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 16px;
    }
  }
  @keyframes grow {
    from {
      scale: 0.6;
    }
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
`;
