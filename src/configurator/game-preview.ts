import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { CELEBRATION_MS } from '../campaign/flow/steps.js';
import type { Warning } from '../core/parse.js';
import { differs } from './differs.js';
import { LightElement } from './light-element.js';
import { toggle } from './controls/fields.js';
import { tabs } from './controls/tabs.js';
import type { Project } from './model/index.js';
import { simulateWin, PREVIEW_PAGE, previewMarkup, renderPreview } from './preview-page.js';

const SIZES = { Phone: { width: 360, height: 640 }, Desktop: { width: 1024, height: 720 } };
const FRAME_BORDER_PX = 20;
/** Dragging a slider rebuilds the preview once, not at every step. */
const DEBOUNCE_MS = 150;

/** The live game in a device-sized iframe. Fires `warnings` with the game's current warnings. */
export class GamePreview extends LightElement {
  static override properties = {
    project: { attribute: false, hasChanged: differs },
    isOpen: { attribute: false },
    size: { state: true },
    viewportSize: { state: true },
    appliesDates: { state: true },
    isWinning: { state: true },
  };

  declare project: Project;
  /** On a phone the preview covers the page, and is closed at other times. */
  isOpen = false;
  private size: keyof typeof SIZES = 'Phone';
  private viewportSize = { width: 0, height: 0 };
  private appliesDates = false;
  private isWinning = false;
  #page?: Document;
  #warnings: string[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  protected override firstUpdated(): void {
    new ResizeObserver(([entry]) => (this.viewportSize = entry!.contentRect)).observe(
      this.querySelector('.viewport')!,
    );
  }

  protected override updated(changed: PropertyValues): void {
    // A hidden game would go on playing, with its music.
    if (changed.get('isOpen') && !this.isOpen) return this.#show();
    if (!changed.has('project') && !changed.has('appliesDates')) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#show(), DEBOUNCE_MS);
  }

  #onLoad(event: Event): void {
    const page = (this.#page = (event.target as HTMLIFrameElement).contentDocument!);
    page.addEventListener('GameWarning', (warning) =>
      this.#setWarnings([...this.#warnings, (warning as CustomEvent<Warning>).detail.message]),
    );
    // A reward's link would navigate the iframe away from the game.
    page.addEventListener('click', (click) => {
      if (click.composedPath().some((node) => (node as Element).localName === 'a')) click.preventDefault();
    });
    this.#show();
  }

  /** Recreates the game, so that warnings about earlier settings disappear. */
  #show(): void {
    clearTimeout(this.#timer);
    if (!this.#page?.getElementById('theme')) return;
    const isLoaded = this.#page.defaultView!.customElements.get(this.project.game);
    this.#setWarnings(isLoaded ? [] : ['The games’ script did not load. Check the connection, and reload.']);
    renderPreview(this.#page, this.project, previewMarkup(this.project, this.appliesDates));
  }

  #setWarnings(warnings: string[]): void {
    this.#warnings = [...new Set(warnings)];
    this.dispatchEvent(new CustomEvent('warnings', { detail: this.#warnings }));
  }

  async #showWin(): Promise<void> {
    this.#show();
    this.isWinning = true;
    if (this.#page) await simulateWin(this.#page, this.project);
    setTimeout(() => (this.isWinning = false), CELEBRATION_MS);
  }

  protected override render(): TemplateResult {
    const { width, height } = SIZES[this.size];
    const scale = Math.min(
      1,
      this.viewportSize.width / (width + FRAME_BORDER_PX),
      this.viewportSize.height / (height + FRAME_BORDER_PX),
    );
    const { on, settings } = this.project.campaign;
    return html`<div class="line">
        ${tabs('Preview size', ['Phone', 'Desktop'], this.size, (size) => (this.size = size))}
        ${
          on && (settings.startsAt || settings.endsAt)
            ? toggle(
                'applies-dates',
                'Apply the dates',
                this.appliesDates,
                (isOn) => (this.appliesDates = isOn),
              )
            : nothing
        }
        ${on ? html`<button class="button" @click=${this.#showWin}>${this.isWinning ? 'Winning…' : 'Show a win'}</button>` : nothing}
      </div>
      <div class="viewport">
        <iframe
          title="Live preview"
          class=${this.size.toLowerCase()}
          allow="fullscreen"
          srcdoc=${PREVIEW_PAGE}
          style=${styleMap({ width: `${width}px`, height: `${height}px`, scale })}
          @load=${this.#onLoad}
        ></iframe>
      </div>
      <p class="hint">Play it. Here it sends and stores nothing.</p>`;
  }
}

customElements.define('game-preview', GamePreview);
