/** Renders the odds: warnings first, then a card for each skill level. */
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { PrizeName } from '../../core/prizes.js';
import type { Reward } from '../../core/reward.js';
import { camelCase, capitalize } from '../../core/settings.js';
import type { Naming, RareWin } from '../../odds/rare-wins.js';
import type { Bin, Share } from '../../odds/statistics.js';
import type { StockPlan } from '../../odds/stock.js';
import { PLAYS, type LevelOdds, type Odds } from '../../odds/sum.js';
import {
  between,
  binLabel,
  duration,
  grouped,
  LEGEND,
  margin,
  percent,
  runCount,
  stockCells,
  stockTitle,
  usualRange,
} from '../../odds/wording.js';
import { titleOfSetting } from '../controls/setting-title.js';
import { PRIZE_TITLES } from '../model/prize-titles.js';

/** What the odds were summed up with, and how to get to a setting's control. */
export interface ResultsContext {
  rewards: readonly Reward[];
  stock: StockPlan;
  showSetting(attribute: string): void;
}

/** A prize, followed by the user's labels for what it earns. */
function prizeTitle(prize: PrizeName, rewards: readonly Reward[]): string {
  const earned = rewards.filter((reward) => reward.for === prize).map(({ name }) => `“${name}”`);
  return PRIZE_TITLES[prize] + (earned.length ? ` (${earned.join(', ')})` : '');
}

export const namingOf = (rewards: readonly Reward[]): Naming => ({
  prize: (name) => `the ${prizeTitle(name, rewards).replace(/^./, (first) => first.toLowerCase())}`,
  reward: (name) => `“${name}”`,
});

const longShot = ({ message, cause, setting }: RareWin, { showSetting }: ResultsContext): TemplateResult =>
  html`<li>
    <strong>${message}</strong> ${cause}
    ${
      setting
        ? html`<button class="link" @click=${(): void => showSetting(setting)}>
            Change ${titleOfSetting(camelCase(setting))}
          </button>`
        : nothing
    }
  </li>`;

function histogram(level: string, bins: Bin[]): TemplateResult {
  const tallest = bins.reduce((most, bin) => (bin.count > most.count ? bin : most));
  const end = bins.at(-1)!.to + 1;
  return html`<div class="chart">
    <div
      role="img"
      aria-label="Histogram of scores. The most common are ${binLabel(tallest)}, in ${runCount(tallest.count)}."
    >
      <div class="bars">
        ${bins.map((bin) => html`<span title="${binLabel(bin)}: ${runCount(bin.count)}" style=${styleMap({ '--height': bin.count / tallest.count })}></span>`)}
      </div>
      <div class="axis">
        <span>${grouped(bins[0]!.from)}</span><span>${grouped((bins[0]!.from + end) / 2)} points</span
        ><span>${grouped(end)}</span>
      </div>
    </div>
    <details>
      <summary>${capitalize(level)} scores as a table</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">Score</th>
            <th scope="col">Runs</th>
          </tr>
        </thead>
        <tbody>
          ${bins.map(
            (bin) =>
              html`<tr>
                <th scope="row">${binLabel(bin)}</th>
                <td>${grouped(bin.count)}</td>
              </tr>`,
          )}
        </tbody>
      </table>
    </details>
  </div>`;
}

/** The bar repeats the figures: solid up to the share, and pale up to the top of its margin. */
const row = (label: string, figure: string, range: string, { share, high }: Share): TemplateResult =>
  html`<div class="row" style=${styleMap({ '--share': share, '--high': high })}>
    <dt>${label}</dt>
    <dd><b>${figure}</b> <small>${range}</small></dd>
  </div>`;

const shareRow = (label: string, share: Share): TemplateResult =>
  row(label, percent(share.share), margin(share), share);

const group = (title: string, rows: TemplateResult[]): TemplateResult =>
  html`<h4>${title}</h4>
    <dl>${rows}</dl>`;

const stockRow = (name: string, [figure, range]: [string, string]): TemplateResult =>
  html`<div class="lasts">
    <dt>${name} lasts</dt>
    <dd><b>${figure}</b> <small>${range}</small></dd>
  </div>`;

function card(level: string, runs: number, odds: LevelOdds, context: ResultsContext): TemplateResult {
  const { seconds, score } = odds;
  const rewards = odds.rewards.map(({ name, earned, perThousand: { expected, low, high } }) =>
    row(name, grouped(expected), between(low, high), earned),
  );
  const stocks = odds.rewards.map(({ name, stockDays }) => stockRow(name, stockCells(stockDays!)));
  return html`<div class="level ${level}">
    <div class="title">
      <h3>${capitalize(level)}</h3>
      <small>${runCount(runs)}</small>
    </div>
    <dl class="typical">
      <div>
        <dt>Typical run</dt>
        <dd><b>${duration(seconds.median)}</b> <small>${usualRange(seconds, duration)}</small></dd>
      </div>
      <div>
        <dt>Typical score</dt>
        <dd><b>${grouped(score.median)}</b> <small>${usualRange(score, grouped)}</small></dd>
      </div>
    </dl>
    ${histogram(level, odds.histogram)}
    <div>
      ${odds.prizes.map(({ name, appears, taken }) => group(prizeTitle(name, context.rewards), [shareRow('Appears', appears), shareRow('Taken', taken)]))}
      ${rewards.length ? group(`Rewards from ${grouped(PLAYS)} plays`, rewards) : nothing}
      ${stocks.length ? group(stockTitle(context.stock), stocks) : nothing}
    </div>
  </div>`;
}

export const results = ({ runs, levels, longShots }: Odds, context: ResultsContext): TemplateResult =>
  html`<div>
    ${
      longShots.length
        ? html`<ul class="long-shots" aria-label="Hard to win">
            ${longShots.map((rare) => longShot(rare, context))}
          </ul>`
        : nothing
    }
    <div class="levels">
      ${Object.entries(levels).map(([level, odds]) => card(level, runs, odds, context))}
    </div>
    ${levels.average.prizes.length ? nothing : html`<p class="legend">No prize appears with these settings. Switch one on above to see its odds.</p>`}
    <p class="legend">${LEGEND}</p>
  </div>`;
