/** A figure with a bar beside it. */
import { css, html } from 'lit';
import { figure, gaugeChip } from '../templates/hud.js';
import type { GaugeKind } from '../templates/model.js';

const barStyles = css`
  .wide {
    flex: 1;
  }
  progress {
    flex: 1;
    width: 0;
    height: 10px;
    overflow: hidden;
    border: 0;
    border-radius: min(5px, var(--_radius));
    background: color-mix(in srgb, var(--_hud-text, #fff) 20%, transparent);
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
    border-radius: min(5px, var(--_radius));
    background: var(--_bar, linear-gradient(#fffa, #fff2) var(--_accent));
  }
  progress::-moz-progress-bar {
    border-radius: min(5px, var(--_radius));
    background: var(--_bar, linear-gradient(#fffa, #fff2) var(--_accent));
  }
  .plain progress {
    --_bar: var(--_points);
    height: 4px;
    background: linear-gradient(currentColor 0 0) center / 100% 1px no-repeat;
  }
  .plain .urgent progress {
    --_bar: currentColor;
  }
`;

export const barGauge: GaugeKind = {
  styles: barStyles,
  render(gauge, { language }) {
    if (gauge.fill === undefined) return undefined;
    const bar = html`<progress aria-label=${language.text(gauge.name)} .value=${gauge.fill}></progress>`;
    return gaugeChip(gauge, language, [figure(gauge.text), bar]);
  },
};
