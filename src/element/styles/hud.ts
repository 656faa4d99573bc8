import { css } from 'lit';

/** The HUD, the on-screen buttons and the banners. Each has its own dark ground, to read on any backdrop. */
export const hudStyles = css`
  .hud,
  .figures,
  .reading {
    display: flex;
    align-items: center;
  }
  .hud {
    flex: none;
    width: clamp(min(100cqw - 2 * var(--_gap), 366px), var(--_span), 100cqw);
    height: var(--_hud);
  }
  .figures {
    z-index: 2;
    flex: 1;
    gap: 5px;
    min-width: 0;
    padding-inline-end: 2px;
  }
  .chip,
  .tool .icon,
  .replay {
    background: var(--game-hud, color-mix(in srgb, var(--_ink) 84%, transparent));
    box-shadow:
      inset 0 0 0 1px #fff2,
      0 2px 6px #0003;
  }
  .chip {
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    height: 42px;
    padding: 0 10px;
    border-radius: calc(var(--_radius) * 0.65);
    font-size: 18px;
    line-height: 1.05;
    text-align: start;
    white-space: nowrap;
    transition: background 0.2s;
  }
  .chip small {
    font-size: 10px;
    opacity: 0.85;
  }
  .score {
    flex: none;
    min-width: 72px;
    font-size: 25px;
    line-height: 1;
  }
  .risen {
    transform-origin: 20% 60%;
    animation: risen 0.4s ease-out;
  }
  .wide {
    flex: 1;
  }
  .urgent {
    background: #c4162f;
  }
  progress {
    flex: 1;
    width: 0;
    height: 10px;
    overflow: hidden;
    border: 0;
    border-radius: 5px;
    background: #fff3;
    appearance: none;
  }
  .frame progress {
    margin-inline-start: 7px;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  /* Lightened, so that a dark accent still shows on the chip. */
  progress::-webkit-progress-value {
    border-radius: 5px;
    background: linear-gradient(#fffa, #fff2) var(--_accent);
  }
  progress::-moz-progress-bar {
    border-radius: 5px;
    background: linear-gradient(#fffa, #fff2) var(--_accent);
  }
  .heart {
    width: 20px;
    color: #ff6b81;
    stroke-width: 0;
    transition: 0.4s;
  }
  .urgent .heart {
    color: #fff;
  }
  .heart.lost {
    color: #fff5;
    scale: 0.6;
  }

  .tool {
    z-index: 2;
    flex: none;
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    outline: none;
  }
  .tool .icon {
    width: 38px;
    height: 38px;
    padding: 8px;
    border-radius: 50%;
    transition: scale 0.12s;
  }
  /* Under a title, the buttons step aside into the corner. */
  .ui-full .bare .tool {
    position: absolute;
    top: 6px;
    inset-inline-end: 8px;
  }
  .ui-full .bare .fullscreen {
    inset-inline-end: 52px;
  }
  .tool:active .icon {
    scale: 0.88;
  }
  .tool:focus-visible .icon {
    outline: 2px solid #fff;
    /* White alone would be lost on a brand's pale backdrop. */
    box-shadow: 0 0 0 4px var(--_ink);
  }
  /* On a narrow phone the figures need the room, and the pause screen still offers full screen. */
  @container (max-width: 420px) {
    .is-playing .figures:has(.chip + .chip) + .fullscreen {
      display: none;
    }
    .chip {
      padding: 0 8px;
    }
  }
  @container (max-width: 340px) {
    .chip {
      padding: 0 5px;
      font-size: 15px;
    }
    .score {
      min-width: 60px;
      font-size: 20px;
    }
    .heart {
      width: 17px;
    }
    /* With three figures there is room for one button, so mute hangs below pause. */
    .is-playing .figures:has(.chip + .chip + .chip) ~ .mute {
      margin-inline-end: -44px;
      translate: 0 44px;
    }
  }
  .ui-full .is-paused .chip:not(.score) {
    display: none;
  }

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
      var(--game-hud, color-mix(in srgb, var(--_ink) 80%, transparent));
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
  /* In a small box the board needs the room more, and can be steered by taps itself. A row of buttons has no such stand-in. */
  @container (max-height: 400px) and (max-aspect-ratio: 2) {
    .controls-auto.pad-cross .column {
      --_bars: calc(var(--_hud) + var(--_gap));
    }
    .controls-auto.pad-cross .pad {
      display: none;
    }
  }
  /* A phone on its side has no height to spare, so the buttons stand beside the board. */
  @container (min-aspect-ratio: 2) {
    .column {
      --_bars: calc(var(--_hud) + var(--_gap));
    }
    .frame .pad {
      position: absolute;
      right: 12px;
      bottom: 12px;
      width: 204px;
    }
  }
  /* A row of buttons goes with a tall board, which leaves that room sooner. */
  @container (min-width: 600px) and (max-height: 420px) {
    .pad-row .column {
      --_bars: calc(var(--_hud) + var(--_gap));
    }
    .pad-row .pad {
      position: absolute;
      right: 12px;
      bottom: 12px;
      width: 204px;
    }
  }

  .banner,
  .replay {
    position: absolute;
    left: 50%;
    translate: -50%;
    pointer-events: none;
  }
  .banner {
    /* Just under the HUD, where it hides the least of the board. */
    top: calc((100cqh - var(--_bars) - var(--_span) / var(--_shape)) / 2 + var(--_hud));
    width: 90%;
    font-size: clamp(22px, 7.5cqmin, 40px);
    opacity: 0;
    animation: banner 1.4s;
  }
  .banner.held {
    top: 24%;
    font-size: clamp(24px, 9cqmin, 44px);
    opacity: 1;
    animation: arrive 0.3s;
  }
  .replay {
    bottom: 16px;
    padding: 4px 14px;
    border-radius: 14px;
  }
  @keyframes risen {
    30% {
      color: #60e55a;
      scale: 1.2;
    }
  }
  @keyframes banner {
    0% {
      scale: 0.4;
    }
    12% {
      scale: 1.12;
      opacity: 1;
    }
    22%,
    78% {
      scale: 1;
      opacity: 1;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .banner {
      scale: 1 !important;
    }
  }
`;
