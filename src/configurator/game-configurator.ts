/// <reference types="vite/client" />
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

import type { BrandStart } from './brand/brand-start.js';
import { LightElement } from './light-element.js';
import { withLabels } from './controls/labels.js';
import { tabs } from './controls/tabs.js';
import './game-preview.js';
import { replaceDropped, TABLES, TAGS, titleOf, type Project } from './model/index.js';
import { notices } from './notices.js';
import { alikeWarningsOf } from './photos/alike-warnings.js';
import { openProjectFile } from './project-file.js';
import { campaignStep } from './steps/campaign.js';
import { lookStep } from './steps/look.js';
import { openDialog } from './steps/open.js';
import { playStep } from './steps/play.js';
import { prizesStep } from './steps/prizes.js';
import './steps/publish.js';
import { Editor, STEP_NAMES, type Step } from './editor.js';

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

/** The proposals bring the bots and the colour libraries, which the steps do not need. */
const loadStart = (): Promise<unknown> => import('./brand/brand-start.js');

const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files');

/** Without this, a file dropped outside an image field would replace the page. */
function allowFileDrop(event: DragEvent): void {
  if (hasFiles(event)) event.preventDefault();
}

/** The configurator's page: the proposals, or else the game picker, the steps and the preview. */
export class GameConfigurator extends LightElement {
  static override properties = { warnings: { state: true }, alikeWarnings: { state: true } };

  private warnings: string[] = [];
  private alikeWarnings: string[] = [];
  readonly #editor = new Editor(this);
  #comparedProject?: Project;
  #wasStartOpen?: boolean;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('dragover', allowFileDrop);
    addEventListener('drop', this.#onDrop);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('dragover', allowFileDrop);
    removeEventListener('drop', this.#onDrop);
  }

  /** Outside an image field, a project file is opened, and pictures go to the proposals. */
  readonly #onDrop = async (event: DragEvent): Promise<void> => {
    if (!hasFiles(event)) return;
    const isHandled = event.defaultPrevented;
    event.preventDefault();
    const files = [...event.dataTransfer!.files];
    const projectFile = files.find(({ name }) => /\.json$/i.test(name));
    if (isHandled || !files.length) return;
    this.querySelector<HTMLDialogElement>('dialog[open]')?.close();
    if (projectFile) return openProjectFile(this.#editor, projectFile);
    this.#openStart();
    await Promise.all([loadStart(), this.updateComplete]);
    await this.querySelector<BrandStart>('brand-start')!.addFiles(files);
  };

  protected override updated(): void {
    const { project, store, navigation, isLoaded } = this.#editor;
    if (!isLoaded) return;
    const { isStartOpen } = navigation.view;
    // The button that had the focus is gone with its screen.
    if (this.#wasStartOpen === !isStartOpen) {
      scrollTo(0, 0);
      this.querySelector('h1')!.focus({ preventScroll: true });
    }
    this.#wasStartOpen = isStartOpen;
    if (project === this.#comparedProject) return;
    this.#comparedProject = project;
    void alikeWarningsOf(project, store).then((warnings) => {
      if (project === this.#comparedProject && warnings.length + this.alikeWarnings.length)
        this.alikeWarnings = warnings;
    });
  }

  #goTo(step: Step): void {
    // On a phone a notice covers much of every step. Undo stays, for after a look around.
    const { notice } = this.#editor;
    if (notice?.tone === 'done' && !notice.undo) this.#editor.notify();
    this.#editor.showStep(step);
    const panel = this.querySelector('.editor')!;
    if (panel.getBoundingClientRect().top < 0) panel.scrollIntoView();
    const buttons = panel.querySelectorAll<HTMLElement>('.sticky .tabs button');
    buttons[STEP_NAMES.indexOf(step)]!.focus({ preventScroll: true });
  }

  #openStart(): void {
    this.#editor.notify();
    this.#editor.navigation.go({ isStartOpen: true, isPreviewOpen: false });
  }

  #togglePreview(): void {
    const { navigation } = this.#editor;
    if (navigation.view.isPreviewOpen) history.back();
    else navigation.go({ isPreviewOpen: true });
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

  #start(): TemplateResult {
    const editor = this.#editor;
    loadStart().catch(
      () =>
        editor.notice ??
        editor.notify({
          tone: 'error',
          lines: ['This screen did not load. Check the connection, and reload.'],
        }),
    );
    return html`<main class="configurator start">
      <div class="line title">
        <h1 tabindex="-1">See your brand in five games</h1>
        <div class="actions">
          <button class="quiet" @click=${(): void => editor.showStep(editor.step)}>Go to the settings</button>
          ${openDialog(editor)}
        </div>
      </div>
      <div class="sticky">${notices(editor, [])}</div>
      <brand-start .editor=${editor} .project=${editor.project} .brand=${editor.brand}></brand-start>
    </main>`;
  }

  protected override render(): unknown {
    const editor = this.#editor;
    if (!editor.isLoaded) return nothing;
    const { project, navigation } = editor;
    const { step, isStartOpen, isPreviewOpen } = navigation.view;
    if (isStartOpen) return this.#start();
    const next = STEP_NAMES[STEP_NAMES.indexOf(step) + 1];
    const warnings = this.warnings.map((warning) => withLabels(warning, TABLES[project.game]!));
    // Elsewhere the user wants to see the game, and a pop-up would take the focus while she types.
    const shown: Project =
      step === 'Publish' ? project : { ...project, placement: { kind: 'page', settings: {} } };
    return html`<main class="configurator ${isPreviewOpen ? 'preview-open' : ''}">
      <div>
        <div class="line title">
          <h1 tabindex="-1">Make it yours</h1>
          <div class="actions">
            <button class="button from-logo" @click=${this.#openStart}>Start from your logo or a goal</button>
            ${openDialog(editor)}
          </div>
        </div>
        ${this.#games()}
      </div>
      <div class="editor">
        <div class="sticky">
          ${tabs('Step', STEP_NAMES, step, (chosen) => this.#goTo(chosen))}
          ${notices(editor, [...warnings, ...(step === 'Look' ? this.alikeWarnings : [])])}
        </div>
        ${keyed(project.game + step, html`<div class="step">${STEPS[step](editor)}</div>`)}
        <div class="line">
          <p id="saved" class="hint">${editor.isSaved ? 'Saved in this browser.' : 'Not saved yet.'}</p>
          ${next ? html`<button class="button primary" @click=${(): void => this.#goTo(next)}>Next: ${next}</button>` : nothing}
        </div>
      </div>
      <game-preview
        .project=${replaceDropped(shown, (path) => editor.store.resolve(path))}
        .isOpen=${isPreviewOpen}
        @warnings=${({ detail }: CustomEvent<string[]>): unknown => (this.warnings = detail)}
      ></game-preview>
      <button class="preview-toggle button" @click=${this.#togglePreview}>
        ${isPreviewOpen ? 'Back to the settings' : '▶ See your game'}
      </button>
    </main>`;
  }
}

customElements.define('game-configurator', GameConfigurator);
