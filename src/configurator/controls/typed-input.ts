import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Parsed } from '../../core/parse.js';
import type { SettingValue } from '../../core/settings.js';
import { LightElement } from '../light-element.js';

/** A text input that applies valid values while typing, and shows an error only on change or blur. */
export class TypedInput extends LightElement {
  static override properties = {
    inputId: {},
    value: {},
    placeholder: {},
    mode: {},
    hasProblem: {},
    draft: { state: true },
    problem: { state: true },
  };

  inputId = '';
  value = '';
  placeholder = '';
  mode = 'text';
  hasProblem = false;
  read: (text: string) => Parsed = (value) => ({ value });
  change?: (value: SettingValue) => void;
  /** What is in the box while it is being typed in, spaces and half-written numbers included. */
  private draft?: string;
  private problem = '';
  #valueBefore = '';

  get #describedBy(): string {
    return [...(this.closest('.field')?.querySelectorAll('.hint, [role=status]') ?? [])]
      .map(({ id }) => id)
      .join(' ');
  }

  #onInput(event: Event): void {
    if (this.draft === undefined) this.#valueBefore = this.value;
    this.draft = (event.target as HTMLInputElement).value;
    this.problem = '';
    const { value, warning } = this.read(this.draft);
    if (!warning) this.change?.(value);
  }

  #onDone(): void {
    if (this.draft === undefined) return;
    const { warning } = this.read(this.draft);
    if (warning) {
      const allowed = /.* is not (.*); using/s.exec(warning.message)?.[1];
      this.problem = allowed
        ? `“${this.draft}” is not ${allowed}, so nothing changed.`
        : `${warning.message} Nothing changed.`;
      if (this.value !== this.#valueBefore) this.change?.(this.read(this.#valueBefore).value);
    }
    this.draft = undefined;
  }

  protected override render(): TemplateResult {
    return html`<input
        id=${this.inputId}
        type="text"
        autocomplete="off"
        inputmode=${this.mode}
        placeholder=${this.placeholder || nothing}
        aria-invalid=${this.hasProblem || nothing}
        aria-describedby=${this.#describedBy || nothing}
        .value=${live(this.draft ?? this.value)}
        @input=${this.#onInput}
        @change=${this.#onDone}
        @blur=${this.#onDone}
      />${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}`;
  }
}

customElements.define('typed-input', TypedInput);
