/** The bar above the board. A button's `value` is its command. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { canGoFullscreen } from '../../browser/device.js';
import { TICKS_PER_SECOND } from '../../core/math.js';
import { kebabCase } from '../../core/settings.js';
import type { Gauge } from '../../games/game.js';
import type { Configuration } from '../configuration.js';
import type { Language } from '../base/language.js';
import { FULLSCREEN, icon, MUTED, PAUSE, PLAY, SOUND, type Icon } from './icons.js';
import type { Model } from './model.js';

/** Seconds as minutes and seconds. */
const clockText = ({ number }: Model['language'], seconds: number): string =>
  `${number(Math.floor(seconds / 60))}:${number(seconds % 60).padStart(2, number(0))}`;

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
  return [...gauges, { name: 'time', text: clockText(language, seconds), urgent: seconds <= URGENT_SECONDS }];
}

export const figure = (text = '', className = ''): TemplateResult =>
  html`<b class=${className} translate="no" .textContent=${text}></b>`;

export const gaugeChip = (
  { name, fill, urgent }: Gauge,
  language: Language,
  reading: unknown,
  labelClass = '',
): TemplateResult =>
  html`<div
    class="chip ${fill === undefined ? '' : 'wide'} ${urgent ? 'urgent' : ''}"
    part="gauge ${kebabCase(name)}"
  >
    <small class=${labelClass} .textContent=${language.text(name)}></small>
    <span class="reading">${reading}</span>
  </div>`;

const tool = (
  command: string,
  part: string,
  label: string,
  picture: Icon,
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
    ${icon(picture)}
  </button>`;

export function hud(model: Model): TemplateResult {
  const { element, world, look, timeline, language, gauges, presentation } = model;
  const { text } = language;
  const { phase } = timeline;
  const { goal } = model.session;
  const inRun = phase !== 'ready' && !(timeline.showsResult && look.ui === 'full');
  return html`<div class="hud ${inRun ? '' : 'no-figures'}" part="hud">
    <div class="figures">
      ${
        inRun
          ? html`<div class="chip score" part="score">
                <small .textContent=${goal.score ? goal.label(language) : text('score')}></small>
                ${keyed(
                  presentation?.scoreFlashTick,
                  figure(language.number(world.score), world.score ? 'flash' : ''),
                )}
                ${goal.score ? html`<i part="goal-bar" .style=${`--_fill:${(100 * world.score) / goal.score}%`}></i>` : nothing}
              </div>
              ${gauges.map((each) => model.game.gauge?.render(each, model) ?? gaugeChip(each, language, figure(each.text)))}`
          : nothing
      }
    </div>
    ${canGoFullscreen(element) ? tool('fullscreen', 'fullscreen', text('fullscreen'), FULLSCREEN) : nothing}
    ${tool('mute', 'mute', text('mute'), look.muted ? MUTED : SOUND, look.muted)}
    ${phase === 'playing' ? tool('pause', 'pause', text('pause'), PAUSE) : nothing}
    ${phase === 'paused' ? tool('start', 'pause', text('resume'), PLAY) : nothing}
  </div>`;
}
