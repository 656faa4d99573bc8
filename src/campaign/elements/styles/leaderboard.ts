import { css } from 'lit';

export const leaderboardStyles = css`
  .board {
    position: relative;
    display: grid;
    gap: 6px;
    text-align: center;
  }
  .alone {
    --_accent: var(--game-accent, #ffcb2e);
    --_radius: var(--game-radius, 20px);
    --_panel: var(--game-panel, #fffdf8);
    --_panel-text: var(--game-panel-text, #211c2b);
    padding: 1em;
    border-radius: var(--_radius);
    background: var(--_panel);
    color: var(--_panel-text);
    font-family: var(--game-font);
  }
  h3 {
    font-size: 0.95em;
    font-weight: 800;
  }
  input {
    flex: 1;
    width: 0;
    border: 2px solid #767676;
    background: #fff;
    color: #111;
  }
  table {
    width: 100%;
    border-spacing: 0 2px;
  }
  td,
  th {
    padding: 0.25em 0.5em;
    background: #8881;
    font-weight: 600;
    text-align: end;
  }
  tbody th {
    width: 100%;
    text-align: start;
    overflow-wrap: anywhere;
  }
  td:first-child {
    border-start-start-radius: 0.6em;
    border-end-start-radius: 0.6em;
  }
  td:last-child {
    border-start-end-radius: 0.6em;
    border-end-end-radius: 0.6em;
  }
  [aria-current='true'] > * {
    background: color-mix(in srgb, var(--_accent) 28%, transparent);
  }
  small {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--_panel-text);
    color: var(--_panel);
    font-size: 0.7em;
    font-weight: 800;
    white-space: nowrap;
  }
  .rank {
    display: block;
    min-width: 1.7em;
    border-radius: 1em;
    font-size: 0.85em;
    line-height: 1.7;
    text-align: center;
  }
  .rank-1,
  .rank-2,
  .rank-3 {
    background: #ffcb2e;
    color: #3a2400;
  }
  .rank-2 {
    background: #ccd6e4;
  }
  .rank-3 {
    background: #eeab72;
  }
`;
