import { html, nothing, type TemplateResult } from 'lit';
import { splitUrls } from '../../core/parse.js';
import { LightElement } from '../light-element.js';
import { hint, type Field } from './fields.js';
import { labelOf } from './labels.js';

export interface ImageStore {
  /** Stores the files and returns their paths. If one is invalid, it rejects and stores none. */
  add(files: File[]): Promise<string[]>;
  /** Returns a URL that this page can load. */
  resolve(url: string): string;
}

/** An image setting: drop files on it, pick them, or give their addresses. */
export class ImageField extends LightElement {
  static override properties = {
    field: { attribute: false },
    problem: { state: true },
    isUrlFormOpen: { state: true },
  };

  declare field: Field;
  declare images: ImageStore;
  private problem = '';
  private isUrlFormOpen = false;

  get #isList(): boolean {
    return this.field.setting.kind === 'images';
  }

  get #urls(): string[] {
    const value = this.field.value as string;
    return this.#isList ? splitUrls(value) : value ? [value] : [];
  }

  #addUrls(urls: string[]): void {
    this.problem = '';
    this.field.change([...new Set(this.#isList ? [...this.#urls, ...urls] : urls)].join('|'));
  }

  async #addFiles(files: File[]): Promise<void> {
    try {
      if (!files.length) throw new Error('That was not a file.');
      if (files.length > 1 && !this.#isList) throw new Error('This takes one image, so drop just one.');
      this.#addUrls(await this.images.add(files));
    } catch (error) {
      this.problem = `${(error as Error).message} Nothing changed.`;
    }
  }

  #onDrag(event: DragEvent): void {
    event.preventDefault();
    this.classList.toggle('over', event.type === 'dragover');
    if (event.type === 'drop') void this.#addFiles([...(event.dataTransfer?.files ?? [])]);
  }

  #onPick(event: Event): void {
    const input = event.target as HTMLInputElement;
    if (input.files?.length) void this.#addFiles([...input.files]);
    // Otherwise the same file could not be picked again.
    input.value = '';
  }

  #onUrl(event: SubmitEvent): void {
    event.preventDefault();
    const url = this.querySelector<HTMLInputElement>('form input')!.value.trim();
    if (url) this.#addUrls([url]);
    this.isUrlFormOpen = false;
    this.querySelector<HTMLElement>('.by-url')!.focus();
  }

  async #toggleUrlForm(): Promise<void> {
    this.isUrlFormOpen = !this.isUrlFormOpen;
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
          aria-expanded=${this.isUrlFormOpen}
          @click=${this.#toggleUrlForm}
        >
          Use a URL
        </button>
      </div>
      <div class="drop-zone">
        ${urls.map(
          (url) =>
            html`<span class="thumb" title=${url}>
              <img src=${this.images.resolve(url)} alt="" />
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
        this.isUrlFormOpen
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
