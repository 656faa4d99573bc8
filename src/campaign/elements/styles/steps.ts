import { css } from 'lit';

export const campaignStyles = css`
  :host {
    position: relative;
    isolation: isolate;
  }
  .game {
    display: contents;
  }
  .game.closed {
    visibility: hidden;
  }
  .cover {
    position: absolute;
    display: flex;
    flex-direction: column;
    padding: 10px;
    overflow: hidden auto;
    scroll-padding-bottom: 80px;
    background: repeating-conic-gradient(#fff1 0 10deg, #fff0 0 20deg) center / cover
      var(--_background-color, var(--_ink, #211c2b));
    font: 600 16px/1.3 var(--_font, inherit);
    letter-spacing: normal;
    text-align: center;
    animation: fade 0.3s;
  }
  .cover.game {
    /* The brand's image is set inline, and would hide the game. */
    background: none !important;
    pointer-events: none;
    animation: none;
  }
  /* Over a game in full screen. */
  .cover[popover] {
    position: fixed;
    inset: 0 !important;
    border: 0;
  }
  .cover.alone:not(.game) {
    position: static;
    border-radius: 20px;
  }
  .practice {
    margin: 48px auto auto;
  }
  .practice,
  .sold-out {
    padding: 3px 12px;
    border-radius: min(12px, var(--_radius, 20px));
    background: #ffe57a;
    color: #4a2c00;
    font-size: 13px;
  }
  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 10px;
    width: min(100%, 360px);
    margin: auto;
    padding: 16px 14px;
    border-radius: calc(var(--_radius, 20px) * 1.2);
    background: var(--_panel, #fffdf8);
    color: var(--_panel-text, #211c2b);
    box-shadow: 0 14px 36px #0006;
    animation: rise 0.35s ease-out;
  }
  /* The logo gives way where the panel needs the height. */
  img {
    height: 56px;
    min-height: 0;
    margin: auto 20% 10px;
    object-fit: contain;
  }
  img + .panel {
    margin-top: 0;
  }
  h2 {
    font-size: 21px;
    font-weight: 900;
    line-height: 1.15;
  }
  /* The plate of the games' own titles. */
  [part='title'] {
    margin-bottom: 4px;
    padding: 10px;
    border: 3px solid var(--_plaque-edge, var(--_accent, #ffcb2e));
    border-radius: calc(var(--_radius, 20px) * 0.9);
    background: var(--_plaque, var(--_ink, #211c2b));
    color: var(--_title, #fff);
    text-shadow:
      1px 1px var(--_title-outline),
      1px -1px var(--_title-outline),
      -1px 1px var(--_title-outline),
      -1px -1px var(--_title-outline);
    rotate: -2deg;
  }
  .result small {
    display: block;
    font-size: 12px;
    text-transform: uppercase;
  }
  .result b {
    font-size: 42px;
    line-height: 1;
  }
  .form {
    font-weight: 400;
    text-align: start;
  }
  .notice {
    font-size: 14px;
  }
  .problem {
    padding: 8px 10px;
    border-radius: min(10px, var(--_radius, 20px));
    background: var(--_danger, #ffe3e3);
    color: var(--_danger-text, #8a1020);
  }
  /* Try again is part of its notice, so that it is not taken for Play again. */
  .inline {
    margin: -10px 0;
    padding: 0 8px;
    background: none;
    color: inherit;
    text-decoration: underline;
  }
  /* Play again stays in reach under a long ranking. */
  .actions {
    position: sticky;
    bottom: -10px;
    display: flex;
    gap: 6px;
    margin-bottom: -8px;
    padding: 4px 0 12px;
    background: inherit;
    box-shadow: 0 -4px 4px var(--_panel, #fffdf8);
  }
  .main {
    flex: 1;
    min-height: 48px;
    padding: 0 8px;
    border-radius: calc(var(--_radius, 20px) * 0.9);
    background: var(--_accent, #ffcb2e);
    color: var(--_accent-text, #000);
    font-size: 19px;
    box-shadow:
      inset 0 2px 0 #fff7,
      0 4px 0 color-mix(in srgb, var(--_accent, #ffcb2e) 62%, #000);
  }
  .main:active {
    translate: 0 4px;
    box-shadow: none;
  }
  .minor {
    background: var(--_wash, #8882);
    color: inherit;
  }
  .minor:only-child {
    flex: 1;
  }
  @keyframes fade {
    from {
      opacity: 0;
    }
  }
  @keyframes rise {
    from {
      translate: 0 30px;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .panel {
      animation: none;
    }
  }
`;
