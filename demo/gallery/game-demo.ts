/** One game, with its choice of skin, its snippet, its events and its links. */
import { html, nothing, type TemplateResult } from 'lit';
import './event-log.js';
import type { GameInfo } from './game-info.js';
import { LightElement } from '../../src/configurator/light-element.js';
import type { Skin } from './skins.js';
import './snippet.js';

function createGame(tag: string, attributes: Record<string, string>): HTMLElement {
  const game = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  return game;
}

class GameDemo extends LightElement {
  static override properties = { info: { attribute: false }, activeSkin: { state: true } };
  info!: GameInfo;
  activeSkin!: Skin;
  #game?: HTMLElement;

  /** A brand may change rules too, and those are fixed during a run, so each skin gets a new element. */
  protected override willUpdate(): void {
    this.activeSkin ??= this.info.skins[0]!;
    this.#game = createGame(this.info.tag, this.activeSkin.attributes);
  }

  #skinOption(skin: Skin): TemplateResult {
    const select = (): void => void (this.activeSkin = skin);
    return html`<label>
      <input
        type="radio"
        name="${this.info.tag}-skin"
        .checked=${this.activeSkin === skin}
        @change=${select}
      />
      ${skin.name}
    </label>`;
  }

  protected override render(): TemplateResult {
    const { tag, title, tagline, skins } = this.info;
    const { name, page, attributes } = this.activeSkin;
    return html`
      <div class="label">
        <h2>${title}</h2>
        <p>${tagline}</p>
        <div class="skins" role="radiogroup" aria-label="Look of ${title}">
          ${skins.map((skin) => this.#skinOption(skin))}
        </div>
      </div>
      <div class="game">${this.#game}</div>
      <div class="details">
        <game-snippet class="pane" .tag=${tag} .settings=${attributes}></game-snippet>
        <event-log class="pane" .game=${this.#game}></event-log>
        <p class="links">
          <a class="button primary" href="configurator/?game=${tag}">Customise ${title}</a>
          <a href="docs/games/${tag}.html">Every setting</a>
          ${page ? html`<a href=${page}>${name}’s page</a>` : nothing}
        </p>
      </div>
    `;
  }
}

customElements.define('game-demo', GameDemo);
