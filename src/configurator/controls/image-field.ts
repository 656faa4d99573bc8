import { html, nothing, type TemplateResult } from 'lit';
import { splitUrls } from '../../core/parse.js';
import { LightElement } from '../light-element.js';
import { droppedName, isDropped, isModelSetting } from '../model/dropped.js';
import { hint, type Field } from './fields.js';
import { labelOf } from './labels.js';
import './image-field.css';

export interface ImageStore {
  /** Prepares the files for a setting, and returns their paths. It rejects if one is invalid. */
  add(files: File[], settingName: string): Promise<string[]>;
  /** If a picture came with a white background, its paths without and with it. */
  versionsOf(path: string): { cutOut: string; original: string } | undefined;
  /** Returns a URL that this page can load. */
  resolve(url: string): string;
}

export const IMAGE_TYPES = '.png,.jpg,.jpeg,.webp,.avif,.gif,.svg';

const nameOf = (url: string): string => (isDropped(url) ? droppedName(url) : url);

/** An image or model setting: drop files on it, pick them, or give their addresses. */
export class ImageField extends LightElement {
  static override properties = {
    field: { attribute: false },
    problem: { state: true },
    isBusy: { state: true },
    isUrlFormOpen: { state: true },
  };

  declare field: Field;
  declare images: ImageStore;
  /** Whether it takes only files, and no address. */
  filesOnly = false;
  private problem = '';
  private isBusy = false;
  private isUrlFormOpen = false;

  get #isList(): boolean {
    return this.field.setting.kind === 'images';
  }

  get #isModel(): boolean {
    return isModelSetting(this.field.name);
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
    this.isBusy = true;
    try {
      if (!files.length) throw new Error('That was not a file.');
      if (files.length > 1 && !this.#isList) throw new Error('This takes one file, so drop just one.');
      const paths = await this.images.add(files, this.field.name);
      // After a change of game, the setting would belong to another project.
      if (this.isConnected) this.#addUrls(paths);
    } catch (error) {
      this.problem = `${(error as Error).message} Nothing changed.`;
    }
    this.isBusy = false;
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

  #replace(url: string, other: string): void {
    this.field.change(this.#urls.map((each) => (each === url ? other : each)).join('|'));
  }

  #thumbnail(url: string): TemplateResult {
    return html`<span class="thumb" title=${nameOf(url)}>
      ${this.#isModel ? html`<span class="model-name">${nameOf(url)}</span>` : html`<img src=${this.images.resolve(url)} alt="" />`}
      <button aria-label="Remove ${nameOf(url)}" @click=${(): void => this.#remove(url)}>×</button>
    </span>`;
  }

  /** Shows a picture with and without its white background, to choose from. */
  #backgroundChoice(url: string): unknown {
    const versions = this.images.versionsOf(url);
    if (!versions) return nothing;
    const option = (path: string, text: string): TemplateResult =>
      html`<button aria-pressed=${path === url} @click=${(): void => this.#replace(url, path)}>
        <img src=${this.images.resolve(path)} alt="" />${text}
      </button>`;
    return html`<div class="background-choice" role="group" aria-label="Background of ${nameOf(url)}">
      ${option(versions.cutOut, 'Cut out')}${option(versions.original, 'As it was')}
    </div>`;
  }

  #backgrounds(): unknown {
    const pairs = this.#urls.filter((url) => this.images.versionsOf(url));
    if (!pairs.length) return nothing;
    const isCut = pairs.some((url) => this.images.versionsOf(url)!.cutOut === url);
    return html`<details class="backgrounds">
      <summary>White background ${isCut ? 'removed' : 'kept'}</summary>
      <div>${pairs.map((url) => this.#backgroundChoice(url))}</div>
    </details>`;
  }

  protected override render(): TemplateResult {
    const { id, name, setting, label = labelOf(name) } = this.field;
    const urls = this.#urls;
    const what = this.#isModel ? 'a .glb' : this.#isList ? 'images' : 'an image';
    const action = urls.length && !this.#isList ? 'Replace' : `Drop or pick ${what}`;
    return html`<div class="field" @dragover=${this.#onDrag} @dragleave=${this.#onDrag} @drop=${this.#onDrag}>
      <div class="line">
        <label for=${id}>${label}</label>
        <button
          class="quiet by-url"
          aria-label="${label}: use a URL"
          ?hidden=${this.filesOnly}
          aria-expanded=${this.isUrlFormOpen}
          @click=${this.#toggleUrlForm}
        >
          Use a URL
        </button>
      </div>
      <div class="drop-zone">
        ${urls.map((url) => this.#thumbnail(url))}
        <span class="pick">
          <span aria-hidden="true">${this.isBusy ? 'Preparing…' : action}</span>
          <input
            id=${id}
            type="file"
            accept=${this.#isModel ? '.glb' : IMAGE_TYPES}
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
      ${this.#backgrounds()}
      ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}
      ${hint(id, this.#isList && !this.filesOnly ? 'One image, or several.' : setting.about)}
    </div>`;
  }
}

customElements.define('image-field', ImageField);
