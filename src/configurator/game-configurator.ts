/// <reference types="vite/client" />
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { LightElement } from './light-element.js';
import { withLabels } from './controls/labels.js';
import { tabs } from './controls/tabs.js';
import './game-preview.js';
import { replaceDropped, TABLES, TAGS, titleOf } from './model/index.js';
import { campaignStep } from './steps/campaign.js';
import { lookStep } from './steps/look.js';
import { openDialog } from './steps/open.js';
import { playStep } from './steps/play.js';
import { prizesStep } from './steps/prizes.js';
import './steps/publish.js';
import { Editor, STEP_NAMES, type Notice, type Step } from './editor.js';

const THUMBNAILS = import.meta.glob<string>(['../../docs/images/*.webp', '!**/games.webp'], {
  eager: true,
  import: 'default',
});

const STEPS: Record<Step, (editor: Editor) => unknown> = {
  Look: lookStep,
  Play: playStep,
  Prizes: prizesStep,
  Campaign: campaignStep,
  Publish: (editor: Editor): TemplateResult =>
    html`<publish-step class="step" .editor=${editor} .project=${editor.project}></publish-step>`,
};

const noticeBox = ({ tone, lines }: Notice, buttons?: unknown): unknown =>
  lines.length
    ? html`<div class="notice ${tone}">
        <ul tabindex=${lines.length > 2 ? 0 : nothing}>
          ${lines.map((line) => html`<li>${line}</li>`)}
        </ul>
        ${buttons}
      </div>`
    : nothing;

/** Without this, a file dropped outside an image field would replace the page. */
function ignoreFileDrop(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
}

/** The configurator's page: the game picker, the steps and the preview. */
export class GameConfigurator extends LightElement {
  static override properties = {
    warnings: { state: true },
    isPreviewOpen: { state: true },
  };

  private warnings: string[] = [];
  private isPreviewOpen = false;
  readonly #editor = new Editor(this);

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('dragover', ignoreFileDrop);
    addEventListener('drop', ignoreFileDrop);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('dragover', ignoreFileDrop);
    removeEventListener('drop', ignoreFileDrop);
  }

  #goTo(step: Step): void {
    this.#editor.showStep(step);
    const panel = this.querySelector('.editor')!;
    if (panel.getBoundingClientRect().top < 0) panel.scrollIntoView();
    const buttons = panel.querySelectorAll<HTMLElement>('.sticky .tabs button');
    buttons[STEP_NAMES.indexOf(step)]!.focus({ preventScroll: true });
  }

  #games(): TemplateResult {
    const editor = this.#editor;
    return html`<div class="games" role="group" aria-label="Game">
      ${TAGS.map(
        (tag) =>
          html`<button
            value=${tag}
            aria-pressed=${tag === editor.project.game}
            @click=${(): void => editor.pickGame(tag)}
          >
            <span><img src=${THUMBNAILS[`../../docs/images/${tag}.webp`] ?? nothing} alt="" /></span
            >${titleOf(tag)}
          </button>`,
      )}
    </div>`;
  }

  #notices(): TemplateResult {
    const editor = this.#editor;
    const { notice, store } = editor;
    const warnings = this.warnings.map((warning) => withLabels(warning, TABLES[editor.project.game]!));
    const buttons = html`${notice?.undo ? html`<button class="quiet" @click=${notice.undo}>Undo</button>` : nothing}
      <button class="quiet" @click=${(): void => editor.notify()}>Close</button>`;
    return html`<div id="notice" role="status">${notice ? noticeBox(notice, buttons) : nothing}</div>
      <div id="warnings" role="status">
        ${noticeBox({ tone: 'warning', lines: [store.problem, ...warnings].filter(Boolean) })}
      </div>`;
  }

  protected override render(): unknown {
    if (!this.#editor.isLoaded) return nothing;
    const editor = this.#editor;
    const next = STEP_NAMES[STEP_NAMES.indexOf(editor.step) + 1];
    return html`<main class="configurator ${this.isPreviewOpen ? 'preview-open' : ''}">
      <div>
        <div class="line title">
          <h1>Make it yours</h1>
          ${openDialog(editor)}
        </div>
        ${this.#games()}
      </div>
      <div class="editor">
        <div class="sticky">
          ${tabs('Step', STEP_NAMES, editor.step, (step) => this.#goTo(step))}${this.#notices()}
        </div>
        ${keyed(editor.project.game + editor.step, html`<div class="step">${STEPS[editor.step](editor)}</div>`)}
        <div class="line">
          <p id="saved" class="hint">${editor.isSaved ? 'Saved in this browser.' : 'Not saved yet.'}</p>
          ${next ? html`<button class="button primary" @click=${(): void => this.#goTo(next)}>Next: ${next}</button>` : nothing}
        </div>
      </div>
      <game-preview
        .project=${replaceDropped(editor.project, (path) => editor.store.resolve(path))}
        @warnings=${({ detail }: CustomEvent<string[]>): unknown => (this.warnings = detail)}
      ></game-preview>
      <button
        class="preview-toggle button"
        @click=${(): unknown => (this.isPreviewOpen = !this.isPreviewOpen)}
      >
        ${this.isPreviewOpen ? 'Back to the settings' : '▶ See your game'}
      </button>
    </main>`;
  }
}

customElements.define('game-configurator', GameConfigurator);
