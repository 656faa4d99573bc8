/** One button each for up, down, left and right. */
import { css } from 'lit';
import type { PadKind } from '../templates/model.js';
import { besideBoard, padStyles, renderPad } from './pad.js';

const layout = css`
  .pad-cross {
    --_pad: 120px;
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
  /* In a small box the board needs the room, and taps on it steer too. A row of buttons has no such alternative. */
  @container (max-height: 400px) and (max-aspect-ratio: 2) {
    .controls-auto.pad-cross .column {
      --_bars: calc(var(--_hud) + var(--_gap));
    }
    .controls-auto.pad-cross .pad {
      display: none;
    }
  }
`;

/** A phone on its side has no height to spare. */
const onItsSide = css`
  @container (min-aspect-ratio: 2) {
    ${besideBoard}
  }
`;

export const crossPad: PadKind = { name: 'cross', styles: [padStyles, layout, onItsSide], render: renderPad };
