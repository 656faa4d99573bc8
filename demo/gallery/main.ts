/** Fills the gallery's page from the catalogue. */
import { html, nothing, render, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { GAME_INFOS, type GameInfo } from './game-info.js';
import './game-demo.js';

const card = ({ tag, title, screenshot }: GameInfo, index: number): TemplateResult => html`
  <a href="#${tag}" style=${styleMap({ '--from-middle': index - (GAME_INFOS.length - 1) / 2 })}>
    <span class="screen">${screenshot ? html`<img src=${screenshot} alt="" />` : nothing}</span>
    ${title}
  </a>
`;

const section = (info: GameInfo): TemplateResult => html`
  <section id=${info.tag} aria-label=${info.title} style=${styleMap({ '--tint': info.background })}>
    <game-demo .info=${info}></game-demo>
  </section>
`;

render(GAME_INFOS.map(card), document.getElementById('cards')!);
render(GAME_INFOS.map(section), document.getElementById('games')!);
