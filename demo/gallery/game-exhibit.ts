/** One game, with its choice of skin, its snippet, its events and its links. */
import { html, nothing, type TemplateResult } from 'lit';
import './event-log.js';
import type { Exhibit } from './exhibits.js';
import { LightElement } from '../../src/configurator/light-element.js';
import type { Skin } from './skins.js';
import './snippet.js';

function createGame(tag: string, attributes: Record<string, string>): HTMLElement {
  const game = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  return game;
}

export class GameExhibit extends LightElement {
  static override properties = { exhibit: { attribute: false }, worn: { state: true } };
  exhibit!: Exhibit;
  worn?: Skin;
  #game?: HTMLElement;

  /** A skin changes rules too, and those are fixed during a run, so each skin gets a new element. */
  protected override willUpdate(): void {
    this.#game = createGame(this.exhibit.tag, this.worn?.attributes ?? {});
  }

  #choice(label: string, skin?: Skin): TemplateResult {
    const wear = (): void => void (this.worn = skin);
    return html`<label>
      <input type="radio" name="${this.exhibit.tag}-skin" .checked=${this.worn === skin} @change=${wear} />
      ${label}
    </label>`;
  }

  protected override render(): TemplateResult {
    const { tag, title, pitch, skin } = this.exhibit;
    return html`
      <div class="label">
        <h2>${title}</h2>
        <p>${pitch}</p>
        ${
          skin
            ? html`<div class="skins" role="radiogroup" aria-label="Skin of ${title}">
                ${this.#choice('Plain')} ${this.#choice(skin.brand.name, skin)}
              </div>`
            : nothing
        }
      </div>
      <div class="cabinet">${this.#game}</div>
      <div class="workings">
        <game-snippet class="pane" .tag=${tag} .settings=${this.worn?.attributes ?? {}}></game-snippet>
        <event-log class="pane" .game=${this.#game}></event-log>
        <p class="links">
          <a class="button primary" href="configurator/?game=${tag}">Customise ${title}</a>
          <a href="docs/games/${tag}.html">Every setting</a>
          ${skin ? html`<a href=${skin.brand.page}>${skin.brand.name}’s page</a>` : nothing}
        </p>
      </div>
    `;
  }
}

customElements.define('game-exhibit', GameExhibit);
