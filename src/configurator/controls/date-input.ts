import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { parseDate } from '../../protocol/dates.js';
import { LightElement } from '../light-element.js';

/** A date picker. A browser reports 31 February as an empty value, which must not pass for a cleared date. */
export class DateInput extends LightElement {
  static override properties = { inputId: {}, value: {}, isRefused: { state: true } };

  inputId = '';
  value = '';
  change?: (value: string) => void;
  private isRefused = false;
  #valueBefore = '';

  #onChange(event: Event): void {
    const input = event.target as HTMLInputElement;
    if (input.validity.badInput) return;
    this.isRefused = false;
    this.change?.(input.value);
  }

  /** On the way to a wrong date, right ones may have been typed and applied. */
  #onBlur(event: Event): void {
    const input = event.target as HTMLInputElement;
    if (input.validity.badInput) {
      this.isRefused = true;
      input.value = this.#valueBefore;
    }
    if (input.value !== this.value) this.change?.(input.value);
  }

  /** A picker's parts are emptied one by one, and a half-empty date is refused. */
  #remove(): void {
    this.isRefused = false;
    this.change?.('');
  }

  protected override render(): TemplateResult {
    // A pasted date may have a time and an offset, or not exist, and a picker would drop it.
    const fitsPicker = !this.value || (/^\d{4}-\d\d-\d\d$/.test(this.value) && parseDate(this.value));
    return html`<input
        id=${this.inputId}
        type=${fitsPicker ? 'date' : 'text'}
        max="9999-12-31"
        .value=${live(this.value)}
        @focus=${(): unknown => (this.#valueBefore = this.value)}
        @change=${this.#onChange}
        @blur=${this.#onBlur}
      /><button class="quiet" ?hidden=${!this.value} @click=${this.#remove}>Remove the date</button>${
        this.isRefused
          ? html`<p class="problem" role="alert">That is not a date on the calendar, so nothing changed.</p>`
          : nothing
      }`;
  }
}

customElements.define('date-input', DateInput);
