import { css } from 'lit';

/** The screens over the board. Every animation ends within five seconds, so an idle game costs nothing. */
export const screenStyles = css`
  .screen {
    --_space: clamp(6px, 2.2cqh, 14px);
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 52px 16px clamp(10px, 4cqh, 36px);
    overflow: hidden auto;
    background: var(--game-scrim, var(--_veil, color-mix(in srgb, var(--_ink) 72%, transparent)));
    animation: fade 0.3s;
  }
  .screen.start {
    background: none;
    animation: none;
  }
  .locked,
  .locked ::slotted(*) {
    pointer-events: none;
  }
  .screen > * {
    margin: auto;
  }
  .stack,
  .heading,
  .panel {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--_space);
  }
  .stack {
    width: 100%;
  }
  /* In front of the confetti. */
  .game-over .heading {
    z-index: 1;
  }
  .start .stack {
    flex: 1 0 auto;
    justify-content: space-between;
    max-height: 720px;
  }
  .start .top {
    justify-content: start;
    gap: 4cqh;
  }
  .logo {
    max-width: min(200px, 45cqw);
    height: clamp(28px, 9cqh, 64px);
    object-fit: contain;
  }

  h2,
  .banner {
    --_outline: var(--_title-outline, var(--_ink));
    color: var(--game-title, var(--_title));
    font-weight: 900;
    line-height: 1.05;
    overflow-wrap: anywhere;
    text-shadow:
      0.05em 0 var(--_outline),
      -0.05em 0 var(--_outline),
      0.035em -0.04em var(--_outline),
      -0.035em -0.04em var(--_outline),
      0.045em 0.07em var(--_outline),
      -0.045em 0.07em var(--_outline),
      0 0.11em var(--_outline),
      0 0.2em 0.3em var(--_title-shadow, #0007);
  }
  h2 {
    font-size: clamp(26px, min(11cqw, 8cqh), 56px);
    /* There is a plaque on every screen once the page has set one, or its title needs one. */
    border-radius: calc(var(--_radius) * 0.5);
    background: var(--_plaque);
    box-shadow: 0 0 0 0.25em var(--_plaque);
    rotate: -3deg;
    animation: arrive 0.5s;
  }
  /* The title has a background here, since nothing dims the board behind it. */
  .start h2 {
    padding: 0.16em 0.5em 0.22em;
    border: 0.07em solid var(--_plaque-edge, var(--_accent));
    border-radius: calc(var(--_radius) * 1.3);
    background: var(--game-plaque, var(--_plaque, linear-gradient(#fff3, #fff0 70%) var(--_ink)));
    box-shadow:
      0 0 0 0.05em var(--_plaque-edge, #fff),
      0 0.25em 0.5em var(--_plaque-edge, #0006);
    font-size: clamp(24px, min(11cqw, 8.5cqh), 64px);
  }

  .panel {
    position: relative;
    flex: none;
    width: min(100%, 330px);
    padding: calc(var(--_space) + 3px) 16px calc(var(--_space) + 7px);
    border-radius: calc(var(--_radius) * 1.2);
    background: var(--_panel);
    color: var(--_on-panel);
    box-shadow:
      inset 0 -4px 0 #0001,
      0 14px 36px #0006;
  }
  .screen:not(.start) .panel {
    animation: arrive 0.45s;
  }
  .custom {
    align-items: stretch;
    font-weight: 400;
  }

  .how-to {
    display: flex;
    align-items: center;
    gap: 12px;
    font-size: 15px;
    text-align: start;
  }
  .gesture {
    width: clamp(36px, 7cqh, 50px);
    border-radius: min(30%, var(--_radius));
    background: color-mix(in srgb, var(--_accent) 22%, transparent);
    stroke-width: 2;
  }
  .hand {
    fill: var(--_panel);
    animation: slide 1.5s 3 ease-in-out;
  }
  .tap .hand {
    animation-name: tap;
  }

  .result b {
    display: block;
    font-size: clamp(34px, min(16cqw, 11cqh), 64px);
    line-height: 1;
  }
  .best {
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 3px 14px 3px 10px;
    border-radius: min(16px, var(--_radius));
    font-size: 15px;
    font-weight: 800;
  }
  .best .icon {
    width: 20px;
    color: #f2a900;
  }
  .heading .best {
    background: var(--_ink);
    color: var(--_on-ink);
  }
  .best.new {
    background: linear-gradient(#ffe57a, #ffc21f);
    color: #4a2c00;
    animation: arrive 0.6s 0.6s backwards;
  }
  .best.new .icon {
    color: inherit;
  }

  .main,
  .secondary {
    flex: none;
    width: 100%;
    min-height: 44px;
    border-radius: calc(var(--_radius) * 0.9);
    font-weight: 800;
  }
  .main {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: clamp(46px, 11cqh, 58px);
    padding: 0 12px;
    background: var(--_accent);
    color: var(--game-accent-text, var(--_on-accent));
    font-size: 22px;
    box-shadow:
      inset 0 2px 0 #fff7,
      0 4px 0 color-mix(in srgb, var(--_accent) 62%, #000),
      0 8px 14px #0003;
    transition:
      translate 0.1s,
      box-shadow 0.1s,
      filter 0.3s;
  }
  .main:active {
    translate: 0 4px;
    box-shadow: none;
  }
  .locked .main {
    filter: saturate(0.5);
  }
  .busy .icon {
    animation: spin 0.8s linear infinite;
  }
  .secondary:hover {
    background: var(--_wash, #8882);
  }
  .panel button:focus-visible {
    outline: 3px solid var(--_on-panel);
    outline-offset: 4px;
  }

  /* Any narrower, and the panel would leave the title no room. */
  @container (max-height: 330px) and (min-width: 540px) {
    .screen .stack {
      flex-direction: row;
      justify-content: space-evenly;
    }
  }
  /* Well below a mascot, where the game has one. */
  @container (min-height: 560px) {
    .screen.start {
      padding-top: calc(52px + var(--_span) * var(--_board-top) * 2.1);
    }
  }
  @container (max-height: 480px) {
    .screen {
      --_space: 5px;
      padding-top: 8px;
    }
    .how-to {
      font-size: 14px;
    }
    .logo {
      height: 26px;
    }
    /* Stays in reach where the screen has to scroll. */
    .start .main {
      position: sticky;
      bottom: 0;
    }
  }
  /* Here the heading shares the top with the HUD's buttons. */
  @container (max-height: 520px) and (max-width: 460px) {
    .screen {
      padding-top: 8px;
    }
    .frame:not([data-hud-aside]) .start .heading {
      margin-inline-end: 76px;
    }
    .screen h2 {
      font-size: 24px;
    }
  }

  @keyframes fade {
    from {
      opacity: 0;
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.6;
    }
    60% {
      opacity: 1;
      scale: 1.05;
    }
  }
  /* Inside an SVG, only a transform is animated off the page's thread. */
  @keyframes slide {
    25% {
      transform: translate(-11px);
    }
    75% {
      transform: translate(9px);
    }
  }
  @keyframes tap {
    50% {
      transform: translate(3px, 7px);
    }
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
`;
