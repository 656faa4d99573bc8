import { css } from 'lit';

/** The coach lies over the board, and takes no touch from it. */
export const coachStyles = css`
  .coach,
  .coach > * {
    position: absolute;
    z-index: 1;
    pointer-events: none;
  }
  .coach > svg {
    stroke: var(--_panel);
    filter: drop-shadow(0 0 1px var(--_on-panel));
    opacity: 0.8;
  }
  .frame .coach > svg path {
    stroke-width: 2%;
  }
  .coach span {
    transition: 0.25s linear;
    animation: arrive 0.4s;
  }
  /* The fingertip is on the point. */
  .coach span svg {
    position: absolute;
    top: -24px;
    left: -36px;
    width: 72px;
    fill: var(--_panel);
    stroke: var(--_on-panel);
    stroke-width: 2;
  }
  .coach p {
    /* Under the board, as far as there is room. */
    bottom: max(
      -38px,
      (var(--_span) / var(--_shape) + var(--_bars) - 100cqh) / 2 - var(--_span) * var(--_board-bottom) - 4px
    );
    width: max-content;
    max-width: 90cqw;
    font-size: 14px;
  }
  .plain .coach p {
    border: 1px solid;
  }
  /* Above the pieces, where a game has them at the bottom. */
  .coach .top {
    bottom: 52%;
  }
  /* On a touch screen, the keys are for a player who started with one. */
  @media (pointer: coarse) {
    .board:not(:focus-visible) p {
      display: none;
    }
  }
`;
