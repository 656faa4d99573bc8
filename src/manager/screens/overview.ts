import { html, nothing, type TemplateResult } from 'lit';
import type { Counts, Overview } from '../../protocol/admin.js';
import { call } from '../api.js';
import { countOf, formatDay, formatNumber } from '../format.js';
import '../parts/bar-chart.js';
import { bar, dayPicker, empty, tabs } from '../parts/controls.js';
import { Screen } from './screen.js';

type Figure = keyof Counts;
type Row = Counts & { label: string };

const LABELS: Record<Figure, string> = {
  starts: 'Starts',
  finishes: 'Finishes',
  people: 'People',
  leads: 'Leads',
  rewards: 'Rewards',
};
const MEANINGS: Record<Figure, string> = {
  starts: 'runs begun',
  finishes: 'runs with a verified score',
  people: 'different players who finished',
  leads: 'forms sent',
  rewards: 'codes given',
};
const FIGURES = Object.keys(LABELS) as Figure[];

const isEmpty = (counts: Counts): boolean => FIGURES.every((figure) => !counts[figure]);

const totals = (counts: Counts): TemplateResult =>
  html`<dl class="totals">
    ${FIGURES.map(
      (figure) =>
        html`<div>
          <dt>${LABELS[figure]}</dt>
          <dd>${formatNumber(counts[figure])}</dd>
        </div>`,
    )}
  </dl>`;

function funnel(counts: Counts): TemplateResult {
  const largest = Math.max(...FIGURES.map((figure) => counts[figure]));
  return html`<ol class="funnel">
    ${FIGURES.map(
      (figure) =>
        html`<li>
          <span>${LABELS[figure]} <span class="hint">${MEANINGS[figure]}</span></span>
          <strong>${formatNumber(counts[figure])}</strong>
          ${bar(counts[figure], largest)}
        </li>`,
    )}
  </ol>`;
}

const table = (unit: string, rows: Row[]): TemplateResult =>
  html`<details>
    <summary>${unit}s as a table</summary>
    <table>
      <thead>
        <tr>
          ${[unit, ...Object.values(LABELS)].map((label) => html`<th scope="col">${label}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              <th scope="row">${row.label}</th>
              ${FIGURES.map((figure) => html`<td>${formatNumber(row[figure])}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </details>`;

const deliveryWarning = (count: number): TemplateResult =>
  html`<p class="notice warning">
    <span>${countOf(count, 'webhook or mail has', 'webhooks or mails have')} not arrived.</span>
    <a href="#deliveries">See why</a>
  </p>`;

export class OverviewScreen extends Screen<Overview> {
  protected heading = 'Overview';
  protected introduction = 'How many played, and how far they got.';

  #day?: string;
  #charted: Record<'Day' | 'Hour', Figure> = { Day: 'starts', Hour: 'starts' };

  protected load(): Promise<Overview> {
    return call('overview', { day: this.#day });
  }

  #chart(unit: 'Day' | 'Hour', rows: Row[]): TemplateResult {
    const figure = this.#charted[unit];
    const choose = (chosen: Figure): void => {
      this.#charted[unit] = chosen;
      this.requestUpdate();
    };
    return html`<div class="stack">
      ${tabs(`Figure by ${unit.toLowerCase()}`, LABELS, figure, choose)}
      <bar-chart
        name="${LABELS[figure]} by ${unit.toLowerCase()}"
        .bars=${rows.map((row) => ({ label: row.label, value: row[figure] }))}
      ></bar-chart>
      ${table(unit, rows)}
    </div>`;
  }

  #oneDay({ day, days, hours }: Overview): TemplateResult {
    const counts = days.find((row) => row.day === day);
    const choose = (chosen: string): Promise<void> => {
      this.#day = chosen;
      return this.reload();
    };
    return html`<section class="card">
      <div class="line">
        <h2>${formatDay(day, { weekday: 'long', month: 'long' })}</h2>
        ${dayPicker(this.#day ?? day, this.campaign.today, choose)}
      </div>
      ${
        !counts || isEmpty(counts)
          ? html`<p class="empty hint">Nothing was counted on this day.</p>`
          : html`<div class="columns">
              ${funnel(counts)}${this.#chart(
                'Hour',
                hours.map((row) => ({ ...row, label: row.hour })),
              )}
            </div>`
      }
    </section>`;
  }

  protected renderData(overview: Overview): TemplateResult {
    const failed = overview.failedDeliveries;
    return html`${failed ? deliveryWarning(failed) : nothing}${this.#figures(overview)}`;
  }

  #figures(overview: Overview): TemplateResult {
    if (isEmpty(overview.totals))
      return empty('Nobody has played yet', 'The figures appear here as soon as the first run starts.');
    return html`${this.#oneDay(overview)}
      <section class="card">
        <h2>The whole campaign</h2>
        ${totals(overview.totals)}
        ${this.#chart(
          'Day',
          overview.days.map((row) => ({ ...row, label: formatDay(row.day, {}) })),
        )}
      </section>`;
  }
}

customElements.define('overview-screen', OverviewScreen);
