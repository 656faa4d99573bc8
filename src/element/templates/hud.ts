/** The bar above the board, and the on-screen buttons below it. A button's `value` is its command. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { canGoFullscreen } from '../../browser/device.js';
import { range, TICKS_PER_SECOND } from '../../core/math.js';
import { camelCase, kebabCase } from '../../core/settings.js';
import type { Button, Gauge } from '../../games/game.js';
import type { Configuration } from '../configuration.js';
import { icon, type IconName } from './icons.js';
import type { Model } from './model.js';

const MAX_HEART_ICONS = 3;
const URGENT_SECONDS = 10;
const BAR_STEPS = 200;

/** The game's own gauges, and the clock of `max-seconds` where that was set. */
export function gaugesOf(
  { game, world, language }: Pick<Model, 'game' | 'world' | 'language'>,
  configuration: Configuration,
): Gauge[] {
  const gauges = (game.gauges?.(world, language) ?? []).map((gauge) =>
    gauge.fill ? { ...gauge, fill: Math.ceil(gauge.fill * BAR_STEPS) / BAR_STEPS } : gauge,
  );
  const limit = world.settings.maxSeconds as number;
  // A limit that was set during this run belongs to the next.
  const isGiven = configuration.isGiven('maxSeconds') && configuration.values.maxSeconds === limit;
  const isTimed = isGiven || limit !== game.rules.settings.maxSeconds!.default;
  // A game with its own clock shows the limit there.
  if (!isTimed || gauges.some(({ name }) => name === 'time')) return gauges;
  const seconds = Math.ceil(limit - world.tick / TICKS_PER_SECOND);
  return [...gauges, { name: 'time', text: language.clock(seconds), urgent: seconds <= URGENT_SECONDS }];
}

function life({ look, presentation }: Model, isLeft: boolean): TemplateResult {
  const [picture] = presentation?.viewHost.pictures('lifeImage') ?? [];
  const className = isLeft ? 'heart' : 'heart lost';
  if (picture) return html`<img class="icon ${className}" alt="" src=${picture.url} />`;
  return icon(look.look === 'plain' ? 'dot' : 'heart', className);
}

function gauge({ name, text, fill, hearts, urgent }: Gauge, model: Model): TemplateResult {
  const { language, look } = model;
  const asRow = hearts && hearts.of <= MAX_HEART_ICONS;
  const value = hearts ? language.number(hearts.left) : (text ?? '');
  return html`<div
    class="chip ${fill === undefined ? '' : 'wide'} ${urgent ? 'urgent' : ''}"
    part="gauge ${kebabCase(name)}"
  >
    <small
      class=${hearts && look.look !== 'plain' ? 'visually-hidden' : ''}
      .textContent=${language.text(name)}
    ></small>
    <span class="reading">
      ${hearts ? range(asRow ? hearts.of : 1).map((index) => life(model, index < hearts.left)) : nothing}
      <b class=${asRow ? 'visually-hidden' : ''} translate="no" .textContent=${value}></b>
      ${fill === undefined ? nothing : html`<progress aria-label=${language.text(name)} .value=${fill}></progress>`}
    </span>
  </div>`;
}

const tool = (
  command: string,
  part: string,
  label: string,
  name: IconName,
  pressed?: boolean,
): TemplateResult =>
  html`<button
    type="button"
    class="tool ${part}"
    part="tool ${part}"
    value=${command}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
  >
    ${icon(name)}
  </button>`;

export function hud(model: Model): TemplateResult {
  const { element, world, look, timeline, language, gauges, presentation } = model;
  const { text } = language;
  const { phase } = timeline;
  const inRun = phase !== 'ready' && !(timeline.showsResult && look.ui === 'full');
  return html`<div class="hud ${inRun ? '' : 'no-figures'}" part="hud">
    <div class="figures">
      ${
        inRun
          ? html`<div class="chip score" part="score">
                <small .textContent=${text('score')}></small>
                ${keyed(
                  presentation?.scoreFlashTick,
                  html`<b
                    class=${world.score ? 'flash' : ''}
                    translate="no"
                    .textContent=${language.number(world.score)}
                  ></b>`,
                )}
              </div>
              ${gauges.map((each) => gauge(each, model))}`
          : nothing
      }
    </div>
    ${canGoFullscreen(element) ? tool('fullscreen', 'fullscreen', text('fullscreen'), 'fullscreen') : nothing}
    ${tool('mute', 'mute', text('mute'), look.muted ? 'muted' : 'sound', look.muted)}
    ${phase === 'playing' ? tool('pause', 'pause', text('pause'), 'pause') : nothing}
    ${phase === 'paused' ? tool('start', 'pause', text('resume'), 'play') : nothing}
  </div>`;
}

export const padKind = (buttons: readonly Button[]): string =>
  buttons.some(({ icon }) => icon === 'up') ? 'cross' : 'row';

/** Out of the tab order, since keyboard players have keys for the same commands. */
export const pad = ({ game, timeline, language }: Model): TemplateResult =>
  html`<div class="pad" part="pad" ?inert=${timeline.phase !== 'playing'}>
    ${game.buttons?.map(
      (button) =>
        html`<button
          type="button"
          class=${button.icon}
          part="pad-button"
          tabindex="-1"
          value=${button.command}
          aria-label=${language.text(camelCase(button.command))}
        >
          ${icon(button.icon)}
        </button>`,
    )}
  </div>`;
