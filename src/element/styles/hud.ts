import { css } from 'lit';

/** The HUD and the banners. Each has a fill or outline, to be readable on any backdrop. */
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
    background: var(--game-hud, var(--_hud-fill, color-mix(in srgb, var(--_ink) 84%, transparent)));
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
  /* The way to the goal. */
  .score i {
    height: 3px;
    background: linear-gradient(90deg, var(--_points, #60e55a) var(--_fill), #8886 0);
  }
  .score i:dir(rtl) {
    scale: -1 1;
  }
  .flash {
    transform-origin: 0 60%;
    animation: flash 0.4s ease-out;
  }
  .urgent {
    background: var(--_danger, #c4162f);
    color: var(--_on-danger);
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
    border-radius: var(--_radius);
    transition: scale 0.12s;
  }
  /* Under a title, the buttons move into the corner. */
  .ui-full .no-figures .tool {
    position: absolute;
    top: 6px;
    inset-inline-end: 8px;
  }
  .ui-full .no-figures .fullscreen {
    inset-inline-end: 52px;
  }
  /* Where the HUD would cover a screen's text, its buttons take a strip at the side. */
  .ui-full [data-hud-aside] .hud .tool {
    position: absolute;
    top: 50px;
    inset-inline-end: 6px;
  }
  .ui-full [data-hud-aside] .hud .mute {
    top: 6px;
  }
  .ui-full [data-hud-aside].is-paused .fullscreen {
    top: 94px;
  }
  [data-hud-aside] .figures {
    display: none;
  }
  [data-hud-aside] .screen {
    padding-inline: 10px 54px;
  }
  .tool:active .icon {
    scale: 0.88;
  }
  .tool:focus-visible .icon {
    outline: 2px solid var(--_on-ink);
    /* One colour alone could be lost on a brand's backdrop. */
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
    /* With three figures there is room for one button, so mute goes below pause. */
    .is-playing .figures:has(.chip + .chip + .chip) ~ .mute {
      margin-inline-end: -44px;
      translate: 0 44px;
    }
  }
  .ui-full .is-paused .chip:not(.score) {
    display: none;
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
    --_under-hud: calc((100cqh - var(--_bars) - var(--_span) / var(--_shape)) / 2 + var(--_hud));
    top: var(--_under-hud);
    width: 90%;
    font-size: clamp(22px, 7.5cqmin, 40px);
    opacity: 0;
    animation: banner 1.4s;
  }
  .praise-2 {
    font-size: clamp(26px, 10cqmin, 52px);
  }
  .praise-3 {
    font-size: clamp(30px, 13cqmin, 64px);
  }
  .banner.get-ready {
    top: max(24%, var(--_under-hud));
    font-size: clamp(24px, 9cqmin, 44px);
    opacity: 1;
    animation: arrive 0.3s;
  }
  .replay {
    bottom: 16px;
    padding: 4px 14px;
    border-radius: min(14px, var(--_radius));
  }
  /* It stretches upwards, since a long score has no room to grow wider. */
  @keyframes flash {
    30% {
      color: var(--_points, #60e55a);
      scale: 0.94 1.16;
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
