import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import type { CodeFileRequest, CodePreview } from '../../protocol/admin.js';
import { call } from '../api.js';
import { countOf } from '../format.js';
import { codePreview } from './code-preview.js';
import { field } from './controls.js';
import { LightElement } from './light-element.js';

type Options = Omit<CodeFileRequest, 'reward'>;
type InputEvent = { target: HTMLInputElement };

/** Tells whether the codes were added. */
export type AddCodes = (request: CodeFileRequest, file: File, count: number) => Promise<boolean>;

/** Takes a code file for one reward, and shows what it holds before it is added. */
class CodeUpload extends LightElement {
  static override properties = { reward: {}, file: { state: true }, options: { state: true } };

  reward = '';
  add!: AddCodes;
  private file?: File;
  private options: Options = {};

  #preview = new Task(this, {
    args: () => [this.reward, this.file, this.options] as const,
    task: async ([reward, file, options]): Promise<CodePreview | undefined> =>
      file && call('previewCodes', { reward, ...options }, file),
  });

  #take(file?: File): void {
    this.file = file;
    this.options = {};
  }

  #dropZone(): TemplateResult {
    const onChange = ({ target }: InputEvent): void => {
      this.#take(target.files?.[0]);
      // So that the same file can be chosen again after an edit.
      target.value = '';
    };
    const onDrop = (event: DragEvent): void => {
      event.preventDefault();
      this.#take(event.dataTransfer?.files[0]);
    };
    return html`<label class="drop-zone" @drop=${onDrop}>
      <strong>${this.file?.name ?? 'Add codes'}</strong>
      <span class="hint"
        >${this.file ? 'Drop or choose another file' : 'Drop a CSV or text file here, or choose one'}</span
      >
      <input type="file" aria-label="Add codes to ${this.reward}" @change=${onChange} />
    </label>`;
  }

  #readingOptions(isOpen: boolean): TemplateResult {
    const set = (changes: Options): unknown => (this.options = { ...this.options, ...changes });
    const toggle = (name: 'noHeader' | 'ignoreStatus', label: string): TemplateResult =>
      html`<label class="toggle">
        <input
          type="checkbox"
          .checked=${!!this.options[name]}
          @change=${({ target }: InputEvent): unknown => set({ [name]: target.checked || undefined })}
        />${label}
      </label>`;
    return html`<details ?open=${isOpen || Object.keys(this.options).length > 0}>
      <summary>How the file is read</summary>
      <div class="stack">
        ${field(
          'Column of codes',
          html`<input
            type="text"
            .value=${this.options.column ?? ''}
            @change=${({ target }: InputEvent): unknown => set({ column: target.value.trim() || undefined })}
          />`,
          'Its heading or its number. Leave it empty to have it found.',
        )}
        ${toggle('noHeader', 'The first row is a code')}${toggle('ignoreStatus', 'Take the codes whatever their status')}
      </div>
    </details>`;
  }

  #result(file: File): TemplateResult {
    const { status, value, error } = this.#preview;
    const preview = status === TaskStatus.COMPLETE ? value : undefined;
    const hasFailed = status === TaskStatus.ERROR;
    const count = preview?.codes.count ?? 0;
    const add = async (): Promise<void> => {
      if (await this.add({ reward: this.reward, ...this.options }, file, count)) this.#take();
    };
    return html`<div class="stack preview" role="status">
        ${hasFailed ? html`<p class="notice error">${(error as Error).message}</p>` : nothing}
        ${status === TaskStatus.PENDING ? html`<p class="hint">Reading the file…</p>` : nothing}
        ${preview ? codePreview(preview) : nothing}
      </div>
      ${this.#readingOptions(hasFailed)}
      <div class="actions">
        ${count ? html`<button class="button primary" @click=${add}>Add ${countOf(count, 'code')}</button>` : nothing}
        <button class="button" @click=${(): void => this.#take()}>Cancel</button>
      </div>`;
  }

  protected override render(): TemplateResult {
    return html`${this.#dropZone()}${this.file ? this.#result(this.file) : nothing}`;
  }
}

customElements.define('code-upload', CodeUpload);
