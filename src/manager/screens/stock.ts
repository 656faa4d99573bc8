import { html, type TemplateResult } from 'lit';
import type { RewardStock } from '../../protocol/admin.js';
import { call } from '../api.js';
import { countOf, formatDate, formatNumber } from '../format.js';
import '../parts/code-upload.js';
import type { AddCodes } from '../parts/code-upload.js';
import { confirmAction } from '../parts/confirm.js';
import { badge, bar, empty, facts } from '../parts/controls.js';
import { Screen } from './screen.js';

/** A stock that lasts for fewer days than this is marked. */
const LOW_DAYS = 3;

export class StockScreen extends Screen<RewardStock[]> {
  protected heading = 'Stock';
  protected introduction = 'The codes of each reward, and how long they will last.';

  protected async load(): Promise<RewardStock[]> {
    return (await call('stock', {})).rewards;
  }

  #add: AddCodes = async (request, file, count) => {
    let isAdded = false;
    const isConfirmed = await confirmAction({
      title: `Add ${countOf(count, 'code')} to ${request.reward}?`,
      text: 'Players can be given them straight away. Any that the campaign already has are skipped.',
      action: 'Add the codes',
    });
    if (isConfirmed)
      await this.act(async () => {
        const { added, existing } = await call('addCodes', request, file);
        isAdded = true;
        await this.reload();
        const skipped = existing
          ? ` Skipped ${countOf(existing, 'code')} that the campaign already had.`
          : '';
        return `Added ${countOf(added, 'code')} to ${request.reward}.${skipped}`;
      });
    return isAdded;
  };

  #outlook({ codes, left, perDay, runsOutAt, stillToUnlock = 0 }: RewardStock): [TemplateResult, string] {
    const { endsAt, state, timeZone } = this.campaign;
    if (!left)
      return [
        badge(codes ? 'None left' : 'No codes yet', 'error'),
        'Nobody new can win this until there are codes.',
      ];
    if (state === 'closed') return [badge('Left over'), 'The campaign has ended.'];
    if (stillToUnlock > left)
      return [
        badge('Too few for the schedule', 'warning'),
        `About ${formatNumber(stillToUnlock)} more are due to unlock before the campaign ends.`,
      ];
    const inStock = badge('In stock', 'good');
    if (!runsOutAt) return [inStock, 'None were given lately, so there is no forecast.'];
    const rate = `At ${formatNumber(perDay)} a day`;
    if (endsAt && Date.parse(runsOutAt) >= Date.parse(endsAt))
      return [inStock, `${rate}, they last until the campaign ends.`];
    if (left / perDay < LOW_DAYS)
      return [badge('Running low', 'error'), `${rate}, they run out around ${this.time(runsOutAt)}.`];
    return [
      endsAt ? badge('Runs out early', 'warning') : inStock,
      `${rate}, they run out around ${formatDate(runsOutAt, timeZone)}.`,
    ];
  }

  #reward(stock: RewardStock): TemplateResult {
    const [status, forecast] = this.#outlook(stock);
    return html`<section class="card">
      <div class="line">
        <h2>${stock.name}</h2>
        ${status}
      </div>
      <p>
        <strong class="figure">${formatNumber(stock.left)}</strong>
        left${stock.codes ? ` of ${formatNumber(stock.codes)}` : ''}
      </p>
      ${bar(stock.left, stock.codes)}
      <p>${forecast}</p>
      ${facts([
        ['Given', formatNumber(stock.given)],
        ['Held for winners', formatNumber(stock.held)],
      ])}
      <code-upload class="stack" reward=${stock.name} .add=${this.#add}></code-upload>
    </section>`;
  }

  protected renderData(rewards: RewardStock[]): TemplateResult {
    if (!rewards.length)
      return empty('This campaign has no rewards', 'Whoever set it up can add them to the campaign file.');
    return html`<div class="cards">${rewards.map((stock) => this.#reward(stock))}</div>`;
  }
}

customElements.define('stock-screen', StockScreen);
