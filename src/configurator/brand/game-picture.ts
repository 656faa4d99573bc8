import { LitElement, css, html, type PropertyValues, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { differs } from '../differs.js';
import type { Project } from '../model/index.js';
import { PICTURE_SIZE, takePicture } from './picture-taker.js';

/** All of a project that can show in its picture. */
const shownOf = ({ game, settings, theme, language }: Project): unknown => [game, settings, theme, language];

/** One observer reports in the page's order, so the pictures are taken from the top. Several report in any order. */
const viewObserver = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) (target as GamePicture).isInView = isIntersecting;
  },
  { rootMargin: '200px' },
);

/** A still picture of the real game, in play or at its start screen. It is taken once it comes into view. */
export class GamePicture extends LitElement {
  static override properties = {
    project: {
      attribute: false,
      hasChanged: (now: Project, before?: Project): boolean =>
        !before || differs(shownOf(now), shownOf(before)),
    },
    showsStart: { type: Boolean },
    status: { reflect: true },
    scale: { state: true },
    isInView: { state: true },
  };

  static override styles = css`
    :host {
      position: relative;
      display: block;
      aspect-ratio: ${PICTURE_SIZE.width} / ${PICTURE_SIZE.height};
      overflow: hidden;
    }
    div {
      position: absolute;
      top: 0;
      left: 0;
      max-height: none;
      transform-origin: 0 0;
      font:
        16px system-ui,
        sans-serif;
      text-align: start;
      opacity: 0.35;
      transition: opacity 0.3s;
    }
    :host([status='done']) div {
      opacity: 1;
    }
    p {
      position: absolute;
      top: 45%;
      left: 50%;
      margin: 0;
      padding: 6px 12px;
      border-radius: 14px;
      background: white;
      translate: -50% -50%;
      font-size: 13px;
    }
  `;

  declare project: Project;
  showsStart = false;
  status: 'waiting' | 'queued' | 'done' | 'failed' = 'waiting';
  private scale = 0;
  isInView = false;
  #theme: Project['theme'] = {};
  readonly #sizeObserver = new ResizeObserver(() => (this.scale = this.clientWidth / PICTURE_SIZE.width));

  override connectedCallback(): void {
    super.connectedCallback();
    viewObserver.observe(this);
    this.#sizeObserver.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    viewObserver.unobserve(this);
    this.#sizeObserver.disconnect();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('project') && this.status !== 'queued') this.status = 'waiting';
    if (this.status !== 'waiting' || !this.isInView) return;
    this.status = 'queued';
    this.#take().catch(() => (this.status = 'failed'));
  }

  async #take(): Promise<void> {
    let { project } = this;
    const picture = await takePicture(() => {
      ({ project } = this);
      const scale = Math.max(1, this.scale * devicePixelRatio);
      return this.isConnected && this.isInView ? { project, showsStart: this.showsStart, scale } : undefined;
    });
    if (picture) {
      const box = this.renderRoot.querySelector('div')!;
      const root = box.shadowRoot ?? box.attachShadow({ mode: 'open' });
      root.adoptedStyleSheets = [picture.sheet];
      root.replaceChildren(...picture.nodes);
      this.#theme = project.theme;
    }
    this.isInView &&= this.isConnected;
    this.status = picture && !differs(shownOf(project), shownOf(this.project)) ? 'done' : 'waiting';
  }

  protected override render(): TemplateResult {
    const { width, height } = PICTURE_SIZE;
    const style = { ...this.#theme, width: `${width}px`, height: `${height}px`, scale: this.scale };
    return html`<div inert style=${styleMap(style)}></div>
      <p ?hidden=${this.status === 'done'}>
        ${this.status === 'failed' ? 'No picture. Check the connection, and reload.' : 'Drawing…'}
      </p>`;
  }
}

customElements.define('game-picture', GamePicture);
