import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Draw, DrawRequest } from '../../protocol/admin.js';
import { call, download } from '../api.js';
import { countOf, formatEnd, formatNumber } from '../format.js';
import { confirmAction } from '../parts/confirm.js';
import { badge, empty, facts, field, onSubmit } from '../parts/controls.js';
import { drawForm } from '../parts/draw-form.js';
import { Screen } from './screen.js';

export class DrawsScreen extends Screen<Draw[]> {
  protected heading = 'Draws';
  protected introduction =
    'Freeze a list of entrants and publish its hash. Later, public numbers pick the winners, so anyone can check the draw.';

  protected async load(): Promise<Draw[]> {
    return (await call('draws', {})).draws;
  }

  async #open(terms: DrawRequest, form: HTMLFormElement): Promise<void> {
    const isConfirmed = await confirmAction({
      title: `Freeze the list of ${terms.name}?`,
      text: 'Nobody can join or leave it afterwards, and its terms stay as they are.',
      action: 'Freeze it',
    });
    if (!isConfirmed) return;
    await this.act(async () => {
      const { name, entryCount } = await call('openDraw', terms);
      form.reset();
      await this.reload();
      return `${name} is frozen with ${countOf(entryCount, 'entry', 'entries')}. Publish its terms and hash before the numbers are known.`;
    });
  }

  async #run(name: string, typed: string): Promise<void> {
    const numbers = typed.split('\n').filter((line) => line.trim());
    const isConfirmed = await confirmAction({
      title: `Run ${name} with ${numbers.join(' and ')}?`,
      text: 'A draw is run once only, so check the numbers against their source.',
      action: 'Run it',
    });
    if (!isConfirmed) return;
    await this.act(async () => {
      await call('runDraw', { name, numbers });
      await this.reload();
      return `${name} is drawn. Download the winners' file to see who won.`;
    });
  }

  #numbersForm({ name }: Draw): TemplateResult {
    return html`<form class="stack" @submit=${onSubmit(({ numbers }) => this.#run(name, numbers!))}>
      ${field(
        'The numbers, once they are known',
        html`<textarea name="numbers" rows="2" required></textarea>`,
        'Put spaces between them, and each source on a line of its own.',
      )}
      <div class="actions"><button class="button primary">Run the draw</button></div>
    </form>`;
  }

  #files({ name, files }: Draw): TemplateResult {
    return html`<ul class="files">
      ${files.map(
        ({ name: file, isPublic }) =>
          html`<li>
            <button
              class="quiet"
              @click=${(): unknown => this.act(() => download('drawFile', { name, file }))}
            >
              Download ${file}
            </button>
            ${isPublic ? badge('To publish') : badge('Keep private', 'warning')}
          </li>`,
      )}
    </ul>`;
  }

  #draw(draw: Draw): TemplateResult {
    return html`<section class="card">
      <div class="line">
        <h2>${draw.name}</h2>
        ${draw.drawnAt ? badge('Drawn', 'good') : badge('Waiting for its numbers', 'warning')}
      </div>
      ${facts([
        ['Entries', formatNumber(draw.entryCount)],
        ['Winners', formatNumber(draw.winners)],
        ['Reserves', formatNumber(draw.reserves)],
        ['Lowest score', formatNumber(draw.minScore)],
        ['Runs from', this.time(draw.from)],
        ['Until', formatEnd(draw.to, this.campaign.timeZone)],
        ['Frozen', this.time(draw.openedAt)],
        ['Drawn', draw.drawnAt && this.time(draw.drawnAt)],
      ])}
      ${facts([
        ['Source of the numbers', draw.source],
        ['Numbers', draw.numbers && draw.numbers.join(' / ')],
        ['Hash of the list (SHA-256)', html`<code>${draw.sha256}</code>`],
      ])}
      ${this.#files(draw)}${draw.drawnAt ? '' : this.#numbersForm(draw)}
    </section>`;
  }

  protected renderData(draws: Draw[]): TemplateResult {
    return html`${
      draws.length
        ? repeat(
            draws,
            ({ name }) => name,
            (draw) => this.#draw(draw),
          )
        : empty('No draws yet', 'Set up the first one below.')
    }
    ${drawForm((terms, form) => this.#open(terms, form))}`;
  }
}

customElements.define('draws-screen', DrawsScreen);
