import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { CELEBRATION_MS } from '../campaign/flow.js';
import type { Warning } from '../core/parse.js';
import { differs } from './differs.js';
import { LightElement } from './light-element.js';
import { toggle } from './controls/fields.js';
import { tabs } from './controls/tabs.js';
import type { Work } from './model/index.js';
import { pretendToWin, PREVIEW_PAGE, previewMarkup, showWork } from './preview-page.js';

const SIZES = { Phone: { width: 360, height: 640 }, Desktop: { width: 1024, height: 720 } };
const BEZELS = 20;
/** A slider being dragged gives one new game, not one for each notch. */
const SETTLE_MS = 150;

/** The live game, in a frame of a device's real size. Fires `warnings` with all that the game now has. */
export class GamePreview extends LightElement {
  static override properties = {
    work: { attribute: false, hasChanged: differs },
    size: { state: true },
    room: { state: true },
    keepsDates: { state: true },
    isWinning: { state: true },
  };

  declare work: Work;
  private size: keyof typeof SIZES = 'Phone';
  private room = { width: 0, height: 0 };
  private keepsDates = false;
  private isWinning = false;
  #page?: Document;
  #warnings: string[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  protected override firstUpdated(): void {
    new ResizeObserver(([entry]) => (this.room = entry!.contentRect)).observe(
      this.querySelector('.viewport')!,
    );
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('work') && !changed.has('keepsDates')) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#show(), SETTLE_MS);
  }

  #onLoad(event: Event): void {
    const page = (this.#page = (event.target as HTMLIFrameElement).contentDocument!);
    page.addEventListener('GameWarning', (warning) =>
      this.#warn([...this.#warnings, (warning as CustomEvent<Warning>).detail.message]),
    );
    // A reward's link would take the frame away from the game.
    page.addEventListener('click', (click) => {
      if (click.composedPath().some((node) => (node as Element).localName === 'a')) click.preventDefault();
    });
    this.#show();
  }

  /** A new game each time, so that the warnings are those of the present settings and no others. */
  #show(): void {
    clearTimeout(this.#timer);
    if (!this.#page?.getElementById('theme')) return;
    const isLoaded = this.#page.defaultView!.customElements.get(this.work.game);
    this.#warn(isLoaded ? [] : ['The games’ script did not load. Check the connection, and reload.']);
    showWork(this.#page, this.work, previewMarkup(this.work, this.keepsDates));
  }

  #warn(warnings: string[]): void {
    this.#warnings = [...new Set(warnings)];
    this.dispatchEvent(new CustomEvent('warnings', { detail: this.#warnings }));
  }

  async #showEnding(): Promise<void> {
    this.#show();
    this.isWinning = true;
    if (this.#page) await pretendToWin(this.#page, this.work);
    setTimeout(() => (this.isWinning = false), CELEBRATION_MS);
  }

  protected override render(): TemplateResult {
    const { width, height } = SIZES[this.size];
    const scale = Math.min(1, this.room.width / (width + BEZELS), this.room.height / (height + BEZELS));
    const { on, settings } = this.work.campaign;
    return html`<div class="line">
        ${tabs('Preview size', ['Phone', 'Desktop'], this.size, (size) => (this.size = size))}
        ${
          on && (settings.startsAt || settings.endsAt)
            ? toggle('keeps-dates', 'Apply the dates', this.keepsDates, (isOn) => (this.keepsDates = isOn))
            : nothing
        }
        ${on ? html`<button class="button" @click=${this.#showEnding}>${this.isWinning ? 'Winning…' : 'Show a win'}</button>` : nothing}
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
