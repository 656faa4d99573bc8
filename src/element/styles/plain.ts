import { css } from 'lit';

/** The plain look's type, rules and space. Its colours come through the variables that both looks read. */
export const plainStyles = css`
  .plain .frame {
    --_rule: 1.5px solid var(--_on-panel);
    font-weight: 400;
  }
  .plain .frame * {
    box-shadow: none;
    font-weight: inherit;
    stroke-width: 1.5;
  }
  .plain .frame small {
    font-weight: 600;
    opacity: 1;
  }
  .plain b {
    font-variant-numeric: lining-nums tabular-nums;
  }
  .plain .frame :is(.chip, button, .banner) {
    border-radius: var(--_radius);
  }

  .plain .frame :is(h2, .screen .panel, li, .best, .get-ready) {
    animation-name: fade;
  }
  /* Low, since it is opaque and the run goes on under it. */
  .plain .banner {
    width: max-content;
    max-width: 90%;
    padding: 2px 10px;
    border: 1px solid;
    background: var(--_plaque);
    font-size: 16px;
  }
  .plain .banner,
  .plain .flash {
    scale: 1 !important;
  }

  /* A screen is one sheet of paper, set flush left. */
  .plain .screen > * {
    flex: none;
    flex-direction: column;
    gap: 0;
    width: min(100%, 340px);
    overflow: clip;
    border: var(--_rule);
    border-radius: var(--_radius);
  }
  .plain .stack :is(.heading, .panel) {
    --_space: clamp(8px, 2cqh, 14px);
    --_edge: calc(var(--_space) * 1.4);
    align-items: start;
    width: 100%;
    padding: var(--_edge) 20px;
    border-radius: 0;
    text-align: start;
  }
  .plain .heading {
    background: var(--_plaque);
    color: var(--_title);
  }
  .plain .paused .heading {
    padding-bottom: 0;
  }
  .plain .screen h2 {
    border: 0;
    font-size: clamp(24px, 5cqh, 32px);
    rotate: none;
  }
  .plain .prize-list small {
    color: var(--_muted);
  }
  /* The one solid block of ink is kept for the result. */
  .plain .frame .result {
    align-self: stretch;
    margin: calc(var(--_edge) * -1) -20px 0;
    padding: var(--_edge) 20px var(--_space);
    background: var(--_on-panel);
    color: var(--_wash);
  }
  .plain .frame .best,
  .plain .best .icon {
    color: inherit;
  }
  .plain .frame .best.new {
    color: var(--_highlight);
    font-size: 20px;
  }
  .plain .screen :is(.prize-list, .gesture, .best, h2) {
    padding: 0;
    background: none;
  }
  .plain .screen :not(.result) + .prize-list {
    padding-top: var(--_space);
    border-top: 1px solid var(--_line);
    border-radius: 0;
  }
  .plain li {
    flex-grow: 1;
    text-align: center;
  }
  .plain .screen li:only-child {
    display: flex;
    align-items: center;
    gap: 12px;
    font-size: 18px;
    text-align: start;
  }
  .plain .frame .main {
    flex-direction: row-reverse;
    justify-content: space-between;
    min-height: 50px;
    padding: 0 16px;
    font-size: 18px;
    font-weight: 600;
    filter: none;
    translate: none;
  }
  .plain .panel button:focus-visible {
    outline-width: 2px;
    outline-offset: 2px;
  }
  .plain .secondary {
    padding: 0 16px;
    border: 1px solid;
    text-align: start;
  }
  .plain .confetti > * {
    rotate: 0deg !important;
  }

  /* The start screen is a masthead and a caption, with the board as the picture between their rules. */
  .plain .start:has(> .stack) {
    padding: 0;
  }
  .plain .start .stack {
    flex: 1 0 auto;
    width: clamp(min(100%, 440px), var(--_span) + 16px, 100%);
    max-height: none;
    border: 0;
    border-radius: 0;
  }
  .plain .frame .screen.start .heading {
    margin: 0;
    padding-top: 56px;
    border-bottom: var(--_rule);
  }
  /* On the line of the HUD's buttons. */
  .plain .start .logo {
    margin-top: -44px;
    height: 36px;
  }
  .plain .start h2 {
    font-size: clamp(24px, min(12cqw, 7cqh), 56px);
  }
  .plain .start .stack .panel {
    margin-top: -1.5px;
    border-top: var(--_rule);
  }
  .plain .start .top .panel {
    padding-top: 2px;
    border-top: 0;
    border-bottom: var(--_rule);
  }

  /* A phone on its side: the masthead becomes a column, and the prizes stand beside the result. */
  @container (max-height: 420px) and (min-width: 540px) {
    .plain .start .stack {
      width: 300px;
      margin-left: 0;
      border-right: var(--_rule);
      background: var(--_panel);
    }
    .plain .frame:has(.start .stack) .layers > * {
      translate: 150px;
    }
    .plain .frame .screen.start .heading {
      padding-block: 14px 0;
      border: 0;
    }
    .plain .start .logo {
      margin: 0;
      height: 24px;
    }
    .plain .start h2 {
      font-size: clamp(24px, 12cqh, 44px);
    }
    .plain .frame .start .stack .panel {
      margin-top: auto;
      border: 0;
    }
    .plain .game-over .stack {
      width: 440px;
    }
    .plain .game-over .stack .panel {
      display: grid;
      grid-template-columns: minmax(35%, auto) 1fr;
      gap: 4px 16px;
      padding-top: 0;
    }
    .plain .frame .result {
      grid-row: span 4;
      margin: 0;
    }
    .plain .frame .game-over .main {
      grid-area: 4 / 2;
    }
  }
`;
