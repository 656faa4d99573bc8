import { html, nothing, type TemplateResult } from 'lit';
import { splitUrls } from '../../core/parse.js';
import { LightElement } from '../light-element.js';
import { hint, type Field } from './fields.js';
import { labelOf } from './labels.js';

export interface Pictures {
  /** Keeps the files and gives their paths, or rejects and keeps none. */
  add(files: File[]): Promise<string[]>;
  /** An address that this page can show. */
  resolve(url: string): string;
}

/** An image setting: drop files on it, pick them, or give their addresses. */
export class ImageField extends LightElement {
  static override properties = {
    field: { attribute: false },
    problem: { state: true },
    isAskingUrl: { state: true },
  };

  declare field: Field;
  declare pictures: Pictures;
  private problem = '';
  private isAskingUrl = false;

  get #isList(): boolean {
    return this.field.setting.kind === 'images';
  }

  get #urls(): string[] {
    const value = this.field.value as string;
    return this.#isList ? splitUrls(value) : value ? [value] : [];
  }

  #take(urls: string[]): void {
    this.problem = '';
    this.field.change([...new Set(this.#isList ? [...this.#urls, ...urls] : urls)].join('|'));
  }

  async #takeFiles(files: File[]): Promise<void> {
    try {
      if (!files.length) throw new Error('That was not a file.');
      if (files.length > 1 && !this.#isList) throw new Error('This takes one image, so drop just one.');
      this.#take(await this.pictures.add(files));
    } catch (error) {
      this.problem = `${(error as Error).message} Nothing changed.`;
    }
  }

  #onDrag(event: DragEvent): void {
    event.preventDefault();
    this.classList.toggle('over', event.type === 'dragover');
    if (event.type === 'drop') void this.#takeFiles([...(event.dataTransfer?.files ?? [])]);
  }

  #onPick(event: Event): void {
    const input = event.target as HTMLInputElement;
    if (input.files?.length) void this.#takeFiles([...input.files]);
    // Otherwise the same file could not be picked again.
    input.value = '';
  }

  #onUrl(event: SubmitEvent): void {
    event.preventDefault();
    const url = this.querySelector<HTMLInputElement>('form input')!.value.trim();
    if (url) this.#take([url]);
    this.isAskingUrl = false;
    this.querySelector<HTMLElement>('.by-url')!.focus();
  }

  async #askUrl(): Promise<void> {
    this.isAskingUrl = !this.isAskingUrl;
    await this.updateComplete;
    this.querySelector<HTMLElement>('form input')?.focus();
  }

  #remove(url: string): void {
    this.field.change(this.#urls.filter((other) => other !== url).join('|'));
    this.querySelector<HTMLElement>('[type=file]')!.focus();
  }

  protected override render(): TemplateResult {
    const { id, name, setting, label = labelOf(name) } = this.field;
    const urls = this.#urls;
    const action = this.#isList ? 'Drop or pick images' : urls.length ? 'Replace' : 'Drop or pick an image';
    return html`<div class="field" @dragover=${this.#onDrag} @dragleave=${this.#onDrag} @drop=${this.#onDrag}>
      <div class="line">
        <label for=${id}>${label}</label>
        <button
          class="quiet by-url"
          aria-label="${label}: use a URL"
          aria-expanded=${this.isAskingUrl}
          @click=${this.#askUrl}
        >
          Use a URL
        </button>
      </div>
      <div class="well">
        ${urls.map(
          (url) =>
            html`<span class="thumb" title=${url}>
              <img src=${this.pictures.resolve(url)} alt="" />
              <button aria-label="Remove ${url}" @click=${(): void => this.#remove(url)}>×</button>
            </span>`,
        )}
        <span class="pick">
          <span aria-hidden="true">${action}</span>
          <input
            id=${id}
            type="file"
            accept=".png,.jpg,.jpeg,.webp,.svg"
            ?multiple=${this.#isList}
            @change=${this.#onPick}
          />
        </span>
      </div>
      ${
        this.isAskingUrl
          ? html`<form class="line" @submit=${this.#onUrl}>
              <input type="text" inputmode="url" aria-label="${label}: URL" placeholder="https://…" />
              <button class="button">Use</button>
            </form>`
          : nothing
      }
      ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}
      ${hint(id, this.#isList ? 'One image, or several.' : setting.about)}
    </div>`;
  }
}

customElements.define('image-field', ImageField);
