/** On-screen buttons in a row. */
import { css } from 'lit';
import type { PadKind } from '../templates/model.js';
import { besideBoard, padStyles, renderPad } from './pad.js';

const layout = css`
  .pad-row {
    --_pad: 68px;
  }
  /* A small phone on its side has room for two buttons on each side of the board. */
  @container (440px <= width < 600px) and (height <= 420px) and (1.3 <= aspect-ratio < 2) {
    .pad-row .column {
      --_bars: calc(var(--_hud) + var(--_gap));
      --_beside: 224px;
    }
    .pad-row .pad {
      position: absolute;
      bottom: 12px;
      grid-template-columns: 1fr 1fr var(--_span) 1fr 1fr;
      width: calc(100cqw - 24px);
    }
    .pad-row .right {
      grid-area: 1 / 2;
    }
    .pad-row .turn {
      grid-area: 1 / 4;
    }
    .pad-row .down {
      grid-area: 1 / 5;
    }
  }
`;

/** A row of buttons goes with a tall board, which leaves room beside it sooner. */
const onItsSide = css`
  @container (min-aspect-ratio: 2) or ((min-width: 600px) and (max-height: 420px)) {
    ${besideBoard}
  }
`;

export const rowPad: PadKind = { name: 'row', styles: [padStyles, layout, onItsSide], render: renderPad };
