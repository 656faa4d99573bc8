import { css } from 'lit';

export const leaderboardStyles = css`
  .board {
    position: relative;
    display: grid;
    gap: 6px;
    text-align: var(--_align, center);
  }
  .alone {
    --_accent: var(--game-accent, #ffcb2e);
    --_radius: var(--game-radius, 20px);
    /* Each mix is valid only where both are set, since one alone may not be readable with the other's default. */
    --_paper: color-mix(in srgb, var(--game-paper), var(--game-ink) 0%);
    --_ink: color-mix(in srgb, var(--game-paper) 0%, var(--game-ink));
    --_panel: var(--game-panel, var(--_paper, #fffdf8));
    --_panel-text: var(--game-panel-text, var(--_ink, #211c2b));
    padding: 1em;
    border-radius: var(--_radius);
    background: var(--_panel);
    color: var(--_panel-text);
    font-family: var(--game-font);
  }
  h3 {
    font-size: 0.95em;
    font-weight: var(--_bold, 800);
  }
  input {
    flex: 1;
    width: 0;
    border: var(--_line-width, 2px) solid var(--_muted, #767676);
    background: var(--_field, #fff);
    color: var(--_field-text, #111);
  }
  table {
    width: 100%;
    border-spacing: 0 var(--_row-gap, 2px);
  }
  td,
  th {
    padding: 0.25em 0.5em;
    border-top: var(--_row-rule);
    background: var(--_unfilled, #8881);
    font-weight: var(--_heavy, 600);
    text-align: end;
  }
  tbody th {
    width: 100%;
    text-align: start;
    overflow-wrap: anywhere;
  }
  td:first-child {
    border-start-start-radius: min(0.6em, var(--_row-radius, var(--_radius)));
    border-end-start-radius: min(0.6em, var(--_row-radius, var(--_radius)));
  }
  td:last-child {
    border-start-end-radius: min(0.6em, var(--_row-radius, var(--_radius)));
    border-end-end-radius: min(0.6em, var(--_row-radius, var(--_radius)));
  }
  [aria-current='true'] > * {
    background: var(--_wash, color-mix(in srgb, var(--_accent) 28%, transparent));
  }
  small {
    padding: 0.1em 0.6em;
    border-radius: min(1em, var(--_radius));
    background: var(--_panel-text);
    color: var(--_panel);
    font-size: 0.7em;
    font-weight: var(--_bold, 800);
    white-space: nowrap;
  }
  .rank {
    display: block;
    min-width: 1.7em;
    border-radius: min(1em, var(--_radius));
    font-size: 0.85em;
    line-height: 1.7;
    text-align: center;
  }
  .rank-1,
  .rank-2,
  .rank-3 {
    background: var(--_unfilled, #ffcb2e);
    color: var(--_medal-text, #3a2400);
  }
  .rank-2 {
    background: var(--_unfilled, #ccd6e4);
  }
  .rank-3 {
    background: var(--_unfilled, #eeab72);
  }
`;
