/** One labelled control for each kind of setting. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isColor } from '../../browser/color.js';
import { parseSetting, type Parsed } from '../../core/parse.js';
import { capitalize, type NumberSetting, type Setting, type SettingValue } from '../../core/settings.js';
import { addressKindOf, readAddress } from '../model/address.js';
import type { Problem } from '../model/problem.js';
import { toCssColor } from '../model/values.js';
import { labelOf } from './labels.js';
import './typed-input.js';

export interface Field {
  /** Unique on the page. */
  id: string;
  name: string;
  setting: Setting;
  value: SettingValue;
  change(value: SettingValue): void;
  label?: string;
  placeholder?: string;
  /** The effect of a slider's value, such as "about every 12 s". */
  description?: string;
  /** Replaces the games' parser. */
  read?(text: string): Parsed;
  /** Labels for a choice's values. */
  options?: Record<string, string>;
  /** What is wrong with the value that it has now. */
  problems?: Problem[];
}

export const parsed = (value: SettingValue, message?: string): Parsed => ({
  value,
  warning: message ? { message } : undefined,
});

/** Reads what is typed as a marketer means it: a link with no `https://`, or a colour with no `#`. */
function readTyped({ name, setting }: Pick<Field, 'name' | 'setting'>, text: string): Parsed {
  if (setting.kind !== 'url')
    return parseSetting(name, setting, setting.kind === 'color' ? toCssColor(text.trim()) : text, isColor);
  const { value, problem } = readAddress(text, addressKindOf(name));
  return parsed(value, problem);
}

export const problemLines = (id: string, problems: Pick<Problem, 'message' | 'blocks'>[] = []): unknown =>
  problems.length
    ? html`<div id="${id}-problems" role="status">
        ${problems.map(({ message, blocks }) => html`<p class="problem ${blocks ? '' : 'caution'}">${message}</p>`)}
      </div>`
    : nothing;

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** The tables mark code with backticks. */
export const hint = (id: string, about: string): unknown =>
  about
    ? html`<p class="hint" id="${id}-hint">
        ${about.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part))}
      </p>`
    : nothing;

function slider(
  { id, value, change, description }: Field,
  setting: NumberSetting,
  label: string,
): TemplateResult {
  const isPercent = setting.unit === 'percent';
  const valueText = isPercent ? `${value}%` : `${value}${description ? ` · ${description}` : ''}`;
  return html`<div class="field wide">
    <div class="line"><label for=${id}>${label}</label><span class="slider-value">${valueText}</span></div>
    <input
      id=${id}
      type="range"
      min=${setting.min}
      max=${setting.max}
      step=${isPercent ? 1 : 0.5}
      aria-valuetext=${valueText}
      .value=${live(String(value))}
      @input=${(event: Event): void => change(Number(valueOf(event)))}
    />
    ${isPercent || !description ? hint(id, setting.about) : nothing}
  </div>`;
}

function typed(field: Field): TemplateResult {
  const { id, setting, value, change, placeholder, problems } = field;
  // An empty box shows its placeholder, which says what 0 means.
  const isBlank = value === 0 && setting.default === 0 && placeholder;
  return html`<typed-input
    .inputId=${id}
    .value=${isBlank ? '' : String(value)}
    .hasProblem=${!!problems?.some(({ blocks }) => blocks)}
    .placeholder=${placeholder ?? (setting.kind === 'url' ? 'https://…' : '')}
    .mode=${setting.kind === 'number' ? 'decimal' : setting.kind === 'url' ? 'url' : 'text'}
    .read=${field.read ?? ((text: string): Parsed => readTyped(field, text))}
    .change=${change}
  ></typed-input>`;
}

/** A colour input takes only `#rrggbb`, which is how a canvas gives back any opaque colour. */
function asHex(color: string): string {
  const context = document.createElement('canvas').getContext('2d')!;
  context.fillStyle = '#ffffff';
  context.fillStyle = color;
  return context.fillStyle.startsWith('#') ? context.fillStyle : '#ffffff';
}

function control(field: Field, label: string): TemplateResult {
  const { id, setting, value, change, options } = field;
  const pick = (event: Event): void => change(valueOf(event));
  if (setting.kind === 'choice')
    return html`<select id=${id} @change=${pick}>
      ${setting.choices.map(
        (choice) =>
          html`<option value=${choice} .selected=${live(choice === value)}>
            ${options?.[choice] ?? capitalize(choice.replaceAll('-', ' '))}
          </option>`,
      )}
    </select>`;
  if (setting.kind !== 'color') return typed(field);
  return html`<div class="color">
    <input
      type="color"
      class=${value ? '' : 'unset'}
      aria-label="${label}: pick"
      .value=${asHex(value as string)}
      @input=${pick}
    />
    ${typed({ ...field, placeholder: 'Automatic' })}
  </div>`;
}

export function toggle(
  id: string,
  label: string,
  isOn: boolean,
  change: (isOn: boolean) => void,
): TemplateResult {
  return html`<label class="toggle">
    <input
      id=${id}
      type="checkbox"
      .checked=${live(isOn)}
      @change=${(event: Event): void => change((event.target as HTMLInputElement).checked)}
    />${label}
  </label>`;
}

export function field(given: Field): TemplateResult {
  const { id, name, setting, value, change, label = labelOf(name), problems } = given;
  if (setting.kind === 'number' && ['scale', 'percent'].includes(setting.unit))
    return slider(given, setting, label);
  if (setting.kind === 'flag')
    return html`<div class="field">
      ${toggle(id, label, value as boolean, change)}${problemLines(id, problems)}${hint(id, setting.about)}
    </div>`;
  const unit = setting.kind === 'number' && setting.unit === 'seconds' ? ' (seconds)' : '';
  return html`<div class="field">
    <label for=${id}>${label}${unit}</label>
    ${control(given, label)}${problemLines(id, problems)}${hint(id, setting.group === 'text' ? '' : setting.about)}
  </div>`;
}

/** Tick boxes for a set of words. */
export function checkList<Name extends string>(
  id: string,
  label: string,
  labels: Record<Name, string>,
  chosen: readonly string[],
  change: (chosen: Name[]) => void,
): TemplateResult {
  const names = Object.keys(labels) as Name[];
  return html`<fieldset id=${id} class="check-list wide">
    <legend>${label}</legend>
    ${names.map((name) =>
      toggle(`${id}-${name.replace('.', '-')}`, labels[name], chosen.includes(name), (isOn) =>
        change(names.filter((other) => (other === name ? isOn : chosen.includes(other)))),
      ),
    )}
  </fieldset>`;
}

export const collapsible = (title: string, content: unknown): TemplateResult =>
  html`<details class="collapsible">
    <summary>${title}</summary>
    <div class="fields">${content}</div>
  </details>`;
