import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { RankedRun } from '../../protocol/admin.js';
import type { Period } from '../../protocol/periods.js';
import { call, download } from '../api.js';
import { formatNumber, formatSeconds } from '../format.js';
import { confirmAction } from '../parts/confirm.js';
import { dayPicker, empty, tabs } from '../parts/controls.js';
import '../parts/replay-player.js';
import { Screen } from './screen.js';

const PERIOD_LABELS: Record<Period, string> = { all: 'All time', week: 'Week', day: 'Day' };
const LIMIT = 100;

const nameOf = ({ nickname }: RankedRun): string => nickname ?? 'No nickname';

export class RankingScreen extends Screen<RankedRun[]> {
  protected heading = 'Ranking';
  protected introduction = `Each player's best run, for the top ${LIMIT}. Watch a run before you pay out for it.`;

  #period: Period = 'all';
  #day?: string;
  #watchedId?: string;

  protected async load(): Promise<RankedRun[]> {
    return (await call('ranking', { period: this.#period, day: this.#day, limit: LIMIT })).entries;
  }

  #show(period: Period, day?: string): Promise<void> {
    this.#period = period;
    this.#day = day;
    return this.reload();
  }

  async #disqualify(run: RankedRun): Promise<void> {
    const isConfirmed = await confirmAction({
      title: `Disqualify this run${run.nickname ? ` by ${run.nickname}` : ''}?`,
      text: `Its score of ${formatNumber(run.score)} leaves the ranking, and it can claim no more rewards. The player's next best run takes its place.`,
      action: 'Disqualify the run',
    });
    if (!isConfirmed) return;
    await this.act(async () => {
      const { codes } = await call('disqualify', { runId: run.runId });
      await this.reload();
      const given = codes.map(({ reward, code }) => `${code} (${reward})`).join(', ');
      return `The run is disqualified.${given && ` It was already given ${given}, which you may want to cancel in your shop.`}`;
    });
  }

  #row(run: RankedRun): TemplateResult {
    const isWatched = run.runId === this.#watchedId;
    const toggle = (): void => {
      this.#watchedId = isWatched ? undefined : run.runId;
      this.requestUpdate();
    };
    return html`<li class="run">
      <span class="rank">${run.rank}</span>
      <div>
        <h2><bdi>${nameOf(run)}</bdi></h2>
        <p class="hint">${run.email ?? 'No email'}</p>
        <p class="hint">${this.time(run.finishedAt)} · lasted ${formatSeconds(run.seconds)}</p>
      </div>
      <strong class="figure">${formatNumber(run.score)}</strong>
      <div class="actions">
        <button class="button" aria-expanded=${isWatched} @click=${toggle}>
          ${isWatched ? 'Close' : 'Watch'}
        </button>
        <button class="button danger" @click=${(): unknown => this.#disqualify(run)}>Disqualify</button>
      </div>
      ${isWatched ? html`<replay-player class="stack" .runId=${run.runId}></replay-player>` : nothing}
    </li>`;
  }

  protected override renderControls(): TemplateResult {
    const { today } = this.campaign;
    const period = this.#period;
    const exportResults = (): unknown => this.act(() => download('exportResults', {}));
    return html`<div class="line">
      <div class="actions">
        ${tabs('Period', PERIOD_LABELS, period, (chosen) => this.#show(chosen, this.#day))}
        ${period === 'week' ? html`<span class="hint">The week that includes</span>` : nothing}
        ${period === 'all' ? nothing : dayPicker(this.#day ?? today, today, (day) => this.#show(period, day))}
      </div>
      <button class="button" @click=${exportResults}>Export all results</button>
    </div>`;
  }

  protected renderData(runs: RankedRun[]): TemplateResult {
    if (!runs.length) return empty('Nobody is ranked', 'No finished run counts for this period.');
    return html`<ol class="card rows">
      ${repeat(
        runs,
        ({ runId }) => runId,
        (run) => this.#row(run),
      )}
    </ol>`;
  }
}

customElements.define('ranking-screen', RankingScreen);
