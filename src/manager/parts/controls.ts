/** The small pieces that several screens share. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { dayBefore } from '../format.js';

/** A row of buttons of which one is chosen. `labels` has each value's text. */
export const tabs = <Value extends string>(
  name: string,
  labels: Record<Value, string>,
  chosen: string,
  choose: (value: Value) => unknown,
): TemplateResult =>
  html`<div class="tabs" role="group" aria-label=${name}>
    ${(Object.keys(labels) as Value[]).map(
      (value) =>
        html`<button aria-pressed=${value === chosen} @click=${(): unknown => choose(value)}>
          ${labels[value]}
        </button>`,
    )}
  </div>`;

export function dayPicker(day: string, today: string, choose: (day: string) => unknown): TemplateResult {
  const onChange = ({ target }: { target: HTMLInputElement }): unknown =>
    target.checkValidity() && choose(target.value);
  return html`<div class="actions day-picker">
    ${tabs('Recent days', { [dayBefore(today)]: 'Yesterday', [today]: 'Today' }, day, choose)}
    <input
      type="date"
      aria-label="Day"
      required
      min="2000-01-01"
      max=${today}
      .value=${live(day)}
      @change=${onChange}
    />
  </div>`;
}

export const field = (label: string, control: TemplateResult, hint?: string): TemplateResult =>
  html`<label class="field">
    <span>${label}</span>${control}${hint ? html`<span class="hint">${hint}</span>` : nothing}
  </label>`;

/** Makes a form's submit listener, which gets its fields by name. */
export const onSubmit =
  (handle: (values: Record<string, string>, form: HTMLFormElement) => unknown) =>
  (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    handle(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
  };

export const empty = (title: string, text: string): TemplateResult =>
  html`<div class="card empty">
    <h2>${title}</h2>
    <p class="hint">${text}</p>
  </div>`;

export const badge = (text: string, tone: 'good' | 'warning' | 'error' | '' = ''): TemplateResult =>
  html`<span class="badge ${tone}">${text}</span>`;

/** An SVG, since the page's policy allows no style attribute. The figure always stands beside it as text. */
export const bar = (value: number, max: number): TemplateResult =>
  html`<svg class="bar" aria-hidden="true">
    <rect width="${max ? (100 * value) / max : 0}%" height="100%" rx="5" />
  </svg>`;

/** Names and values. Those with no value are left out. */
export const facts = (entries: [name: string, value: unknown][]): TemplateResult =>
  html`<dl class="facts">
    ${entries
      .filter(([, value]) => value !== null && value !== '')
      .map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
  </dl>`;
