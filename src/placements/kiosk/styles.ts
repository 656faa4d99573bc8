import { css } from 'lit';

/** The frame carries the game's theme in `--_` variables. Sizes follow the kiosk's box, to be read from an aisle. */
export const kioskStyles = css`
  :host {
    display: block;
    height: 100dvh;
    container-type: size;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  .kiosk {
    --_ground: var(--_background-color, var(--_ink, #211c2b));
    --_unit: clamp(8px, 2cqmin, 24px);
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    height: 100%;
    overflow: clip;
    background: repeating-conic-gradient(#fff1 0 10deg, #fff0 0 20deg) center / cover var(--_ground);
    color: var(--_panel-text, #211c2b);
    font: 700 clamp(16px, 2.3cqmin, 24px) / 1.25 var(--_font, system-ui);
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  [data-look='plain'] {
    background-image: none;
    font-weight: 400;
  }
  .is-idle :is(.stage, .bar) {
    visibility: hidden;
  }
  ::slotted(:not([slot])) {
    height: 100%;
  }
  h2,
  p,
  button {
    font: inherit;
    unicode-bidi: plaintext;
    white-space: pre-line;
  }
  button,
  input {
    min-height: max(44px, 2.8em);
    padding: 0 1.4em;
    border: 1px solid;
    border-radius: calc(var(--_radius, 20px) * 0.9);
    background: var(--_panel, #fffdf8);
    color: inherit;
    font: inherit;
  }
  button {
    cursor: pointer;
  }
  :focus-visible {
    outline: 3px solid var(--_panel-text);
    outline-offset: 2px;
  }
  .main {
    border: 0;
    background: var(--_accent, #ffcb2e);
    color: var(--_accent-text, #000);
  }
  [data-look='playful'] .main {
    font-weight: 900;
    box-shadow:
      inset 0 2px 0 #fff7,
      0 0.18em 0 color-mix(in srgb, var(--_accent) 62%, #000);
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 1em;
    padding: 6px max(var(--_unit), env(safe-area-inset-right)) max(6px, env(safe-area-inset-bottom))
      max(var(--_unit), env(safe-area-inset-left));
    border-top: 1px solid var(--_line, #0000);
    background: var(--_panel);
  }
  .bar p {
    flex: 1;
    font-size: 0.8em;
  }
  .staff {
    position: absolute;
    inset-block-start: env(safe-area-inset-top);
    inset-inline-end: 0;
    padding: 0 1em;
    border: 0;
    font-size: max(12px, 0.7em);
  }

  .idle {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'brand' auto 'demo' minmax(0, 1fr) 'invite' auto / 100%;
    gap: calc(var(--_unit) * 2);
    padding: max(44px, var(--_unit) * 3) calc(var(--_unit) * 3) calc(var(--_unit) * 3);
    text-align: center;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }
  .brand {
    display: grid;
    grid-area: brand;
    justify-items: center;
    gap: calc(var(--_unit) * 1.5);
    font-size: clamp(16px, 3cqmin, 36px);
  }
  /* A playful game's ground may be any colour or picture, so the words get a panel. */
  [data-look='playful'] .brand {
    padding: calc(var(--_unit) * 1.5);
    border-radius: calc(var(--_radius) * 1.2);
    background: var(--_panel);
  }
  .kiosk .brand.empty {
    display: none;
  }
  img {
    max-width: min(100%, 36cqmin);
    height: clamp(24px, 6cqmin, 72px);
    object-fit: contain;
  }
  .demo {
    position: relative;
    grid-area: demo;
    overflow: clip;
    container-type: size;
    border-radius: var(--_radius);
  }
  .board,
  .board > * {
    height: 100%;
  }
  .invite {
    grid-area: invite;
    font-size: clamp(20px, 4.4cqmin, 56px);
    animation: invite 2.4s ease-in-out infinite;
  }
  @container (min-aspect-ratio: 1.1) {
    .idle {
      grid-template: '. demo' 1fr 'brand demo' auto 'invite demo' auto '. demo' 1fr / minmax(0, 1fr) min(
          50%,
          80cqh
        );
      gap: calc(var(--_unit) * 3) calc(var(--_unit) * 4);
      padding-inline: max(var(--_unit) * 4, 50cqw - 90cqh);
    }
    [data-look='plain'] .brand {
      justify-items: start;
      text-align: start;
    }
  }

  .ranking {
    position: absolute;
    inset: 0;
    display: grid;
    align-content: center;
    gap: 0.6em;
    padding: 0 9cqw;
    background: var(--_panel);
    font-size: min(6cqw, 5cqh);
    animation: fade 0.5s;
  }
  [data-look='plain'] .ranking {
    background: var(--_panel-text);
    color: var(--_panel);
  }
  h2 {
    font-size: 1.6em;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: lining-nums tabular-nums;
  }
  td,
  th {
    padding: 0.4em 0;
    border-top: 1px solid #8888;
    font-weight: inherit;
    text-align: end;
  }
  th {
    width: 100%;
    padding-inline: 0.9em;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .unseen {
    position: absolute;
    clip-path: inset(50%);
  }

  dialog {
    width: 22em;
    margin: auto;
    padding: 1.4em;
    border: 0;
    border-radius: calc(var(--_radius, 20px) * 1.2);
    background: var(--_panel, #fffdf8);
    color: inherit;
    text-align: center;
    overflow-wrap: anywhere;
  }
  dialog[open] {
    display: grid;
    gap: 0.7em;
  }
  dialog::backdrop {
    background: #000a;
  }
  dialog svg {
    width: min(100%, 14em, 40vh);
  }
  input {
    min-width: 0;
    /* With a box, it would look like one more button. */
    border-width: 0 0 2px;
    border-radius: 0;
    text-align: center;
    -webkit-text-security: disc;
  }
  input:placeholder-shown {
    -webkit-text-security: none;
  }

  @keyframes invite {
    50% {
      scale: 1.025;
    }
  }
  @keyframes fade {
    from {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
    }
  }
`;

/** For the page's own tree. The game fills the kiosk, and what would lead off the page or mislead is hidden. */
export const pageStyles = css`
  @layer arcade-elements {
    game-kiosk [data-kiosk-game] {
      height: 100%;
      border-radius: 0;
    }
    game-kiosk [data-kiosk-game]::part(fullscreen),
    game-kiosk game-reward::part(copy),
    game-kiosk game-reward::part(link),
    game-kiosk[data-local] game-leaderboard {
      display: none;
    }
    /* The steps are sized for a phone in the hand. */
    @container (min-width: 640px) and (min-height: 680px) {
      game-kiosk game-campaign::part(panel) {
        zoom: 1.3;
      }
    }
    /* On a phone on its side, a QR code fits above Play again only beside its reward and under a low score. */
    @container (min-width: 560px) and (max-height: 520px) {
      game-kiosk game-campaign::part(panel) {
        width: 540px;
      }
      game-kiosk game-campaign::part(result) {
        display: flex;
        align-items: center;
        gap: 1em;
        padding-block: 4px;
      }
      game-kiosk game-reward:has(> [data-qr])::part(reward) {
        position: relative;
        align-content: center;
        min-height: 170px;
        padding-inline-end: 220px;
      }
      game-kiosk [data-qr] {
        position: absolute;
        inset-block-start: 0;
        inset-inline-end: 0;
        width: 220px;
      }
    }
  }
`;
