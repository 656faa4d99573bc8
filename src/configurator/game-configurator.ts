/// <reference types="vite/client" />
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { LightElement } from './light-element.js';
import { inPlainWords } from './controls/labels.js';
import { tabs } from './controls/tabs.js';
import './game-preview.js';
import { replaceDropped, TABLES, TAGS, titleOf } from './model/index.js';
import { campaignStep } from './steps/campaign.js';
import { lookStep } from './steps/look.js';
import { openDialog } from './steps/open.js';
import { playStep } from './steps/play.js';
import { prizesStep } from './steps/prizes.js';
import './steps/publish.js';
import { Studio, type Notice } from './studio.js';

const PICTURES = import.meta.glob<string>('../../docs/images/*.webp', { eager: true, import: 'default' });

const STEPS = {
  Look: lookStep,
  Play: playStep,
  Prizes: prizesStep,
  Campaign: campaignStep,
  Publish: (studio: Studio): TemplateResult =>
    html`<publish-step class="step" .studio=${studio} .work=${studio.work}></publish-step>`,
};
type Step = keyof typeof STEPS;
const STEP_NAMES = Object.keys(STEPS) as Step[];

const noticeBox = ({ tone, lines }: Notice, buttons?: unknown): unknown =>
  lines.length
    ? html`<div class="notice ${tone}">
        <ul tabindex=${lines.length > 2 ? 0 : nothing}>
          ${lines.map((line) => html`<li>${line}</li>`)}
        </ul>
        ${buttons}
      </div>`
    : nothing;

/** The whole page. */
export class GameConfigurator extends LightElement {
  static override properties = {
    step: { state: true },
    warnings: { state: true },
    isPeeking: { state: true },
  };

  private step: Step = 'Look';
  private warnings: string[] = [];
  private isPeeking = false;
  #isLoaded = false;
  readonly #studio = new Studio(() => this.requestUpdate());

  protected override async firstUpdated(): Promise<void> {
    await this.#studio.load();
    await this.#studio.followAddress();
    this.#isLoaded = true;
    this.requestUpdate();
    addEventListener('hashchange', () => this.#studio.followAddress());
    // The browser would leave the page for a file that just misses its field.
    for (const name of ['dragover', 'drop'] as const)
      addEventListener(
        name,
        (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
      );
  }

  #goTo(step: Step): void {
    this.step = step;
    const editor = this.querySelector('.editor')!;
    if (editor.getBoundingClientRect().top < 0) editor.scrollIntoView();
    const buttons = editor.querySelectorAll<HTMLElement>('.pinned .tabs button');
    buttons[STEP_NAMES.indexOf(step)]!.focus({ preventScroll: true });
  }

  #games(): TemplateResult {
    const studio = this.#studio;
    return html`<div class="games" role="group" aria-label="Game">
      ${TAGS.map(
        (tag) =>
          html`<button
            value=${tag}
            aria-pressed=${tag === studio.work.game}
            @click=${(): void => studio.pickGame(tag)}
          >
            <span><img src=${PICTURES[`../../docs/images/${tag}.webp`] ?? nothing} alt="" /></span
            >${titleOf(tag)}
          </button>`,
      )}
    </div>`;
  }

  #notices(): TemplateResult {
    const studio = this.#studio;
    const { notice, shelf } = studio;
    const warnings = this.warnings.map((warning) => inPlainWords(warning, TABLES[studio.work.game]!));
    const buttons = html`${notice?.undo ? html`<button class="quiet" @click=${notice.undo}>Undo</button>` : nothing}
      <button class="quiet" @click=${(): void => studio.tell()}>Close</button>`;
    return html`<div id="notice" role="status">${notice ? noticeBox(notice, buttons) : nothing}</div>
      <div id="warnings" role="status">
        ${noticeBox({ tone: 'warning', lines: [shelf.problem, ...warnings].filter(Boolean) })}
      </div>`;
  }

  protected override render(): unknown {
    if (!this.#isLoaded) return nothing;
    const studio = this.#studio;
    const next = STEP_NAMES[STEP_NAMES.indexOf(this.step) + 1];
    return html`<main class="studio ${this.isPeeking ? 'peeking' : ''}">
      <div>
        <div class="line title">
          <h1>Make it yours</h1>
          ${openDialog(studio)}
        </div>
        ${this.#games()}
      </div>
      <div class="editor">
        <div class="pinned">
          ${tabs('Step', STEP_NAMES, this.step, (step) => this.#goTo(step))}${this.#notices()}
        </div>
        ${keyed(studio.work.game + this.step, html`<div class="step">${STEPS[this.step](studio)}</div>`)}
        <div class="line">
          <p id="saved" class="hint">${studio.isSaved ? 'Saved in this browser.' : 'Not saved yet.'}</p>
          ${next ? html`<button class="button primary" @click=${(): void => this.#goTo(next)}>Next: ${next}</button>` : nothing}
        </div>
      </div>
      <game-preview
        .work=${replaceDropped(studio.work, (path) => studio.shelf.resolve(path))}
        @warnings=${({ detail }: CustomEvent<string[]>): unknown => (this.warnings = detail)}
      ></game-preview>
      <button class="peek button" @click=${(): unknown => (this.isPeeking = !this.isPeeking)}>
        ${this.isPeeking ? 'Back to the settings' : '▶ See your game'}
      </button>
    </main>`;
  }
}

customElements.define('game-configurator', GameConfigurator);
