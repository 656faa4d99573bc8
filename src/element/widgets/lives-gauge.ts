/** Lives as hearts, dots or a brand's picture. */
import { css, html, type TemplateResult } from 'lit';
import { range } from '../../core/math.js';
import { figure, gaugeChip } from '../templates/hud.js';
import { DOT, HEART, icon } from '../templates/icons.js';
import type { GaugeKind, Model } from '../templates/model.js';

const MAX_HEART_ICONS = 3;

const livesStyles = css`
  .heart {
    width: 20px;
    color: #ff6b81;
    stroke-width: 0;
    object-fit: contain;
    transition: 0.4s;
  }
  .urgent .heart {
    color: var(--_on-danger, #fff);
  }
  .heart.lost {
    color: var(--_hud-text, #fff);
    opacity: 0.333;
    scale: 0.6;
  }
  .plain .heart {
    color: inherit;
  }
  @container (max-width: 340px) {
    .heart {
      width: 17px;
    }
  }
`;

function life({ look, presentation }: Model, isLeft: boolean): TemplateResult {
  const [picture] = presentation?.viewHost.pictures('lifeImage') ?? [];
  const className = isLeft ? 'heart' : 'heart lost';
  if (picture) return html`<img class="icon ${className}" alt="" src=${picture.url} />`;
  return icon(look.look === 'plain' ? DOT : HEART, className);
}

export const livesGauge: GaugeKind = {
  styles: livesStyles,
  render(gauge, model) {
    if (!gauge.hearts) return undefined;
    const { language, look } = model;
    const { left, of } = gauge.hearts;
    const asRow = of <= MAX_HEART_ICONS;
    const reading = [
      range(asRow ? of : 1).map((index) => life(model, index < left)),
      figure(language.number(left), asRow ? 'visually-hidden' : ''),
    ];
    // Hearts need no label, but the plain look's dots do.
    return gaugeChip(gauge, language, reading, look.look === 'plain' ? '' : 'visually-hidden');
  },
};
