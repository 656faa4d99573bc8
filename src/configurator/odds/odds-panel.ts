/** `<odds-panel .input=${…}>`: bots play the given settings, and the results update as their runs finish. */
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Reward } from '../../core/reward.js';
import { setupOf, type OddsInput, type Setup, DEFAULT_RUNS } from '../../odds/play.js';
import { DEFAULT_CODES, type StockPlan } from '../../odds/stock.js';
import { sumUp } from '../../odds/sum.js';
import { DISCLAIMER, grouped, runCount } from '../../odds/wording.js';
import { differs } from '../differs.js';
import { resultsStyles } from './results-styles.js';
import { namingOf, results } from './results.js';
import { Simulation, type Phase } from './simulation.js';
import { styles } from './styles.js';

type State = Phase | 'idle' | 'stale';

const STATE_TEXTS: Record<State, { action: string; status: string }> = {
  idle: { action: 'Work out the odds', status: '' },
  playing: { action: 'Cancel', status: 'The bots are playing.' },
  cancelled: { action: 'Continue', status: 'Cancelled.' },
  done: { action: `Play ${DEFAULT_RUNS} more`, status: 'Finished. More runs narrow the margins.' },
  failed: { action: 'Try again', status: 'The bots could not play. Check your connection.' },
  stale: {
    action: 'Work out the odds again',
    status: 'The settings have changed, so these odds are out of date.',
  },
};

export class OddsPanel extends LitElement {
  static override properties = { input: { attribute: false, hasChanged: differs } };
  static override styles = [styles, resultsStyles];

  declare input?: OddsInput;
  /** Called with the attribute that a warning blames. */
  showSetting?: (attribute: string) => void;
  #setup?: Setup;
  #simulation?: Simulation;
  /** A change of rewards needs no new runs. Stale results keep the rewards that they had. */
  #rewards: readonly Reward[] = [];
  #stock: StockPlan = { codes: DEFAULT_CODES, playsPerDay: 500 };

  get #state(): State {
    if (!this.#simulation) return 'idle';
    return differs(this.#simulation.setup, this.#setup) ? 'stale' : this.#simulation.phase;
  }

  /** The runs for the present settings, if there are any. `progress` fires whenever this may have changed. */
  get simulation(): Simulation | undefined {
    return this.#state === 'stale' ? undefined : this.#simulation;
  }

  /** Plays the present settings, up to `runs` at each skill level. */
  play(runs?: number): void {
    this.#simulation = this.simulation ?? new Simulation(this.#setup!, () => this.requestUpdate());
    this.#simulation.play(runs);
  }

  protected override updated(): void {
    this.dispatchEvent(new Event('progress'));
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('input')) this.#setup = this.input && setupOf(this.input);
    if (this.#state === 'stale') this.#simulation!.cancel();
    else this.#rewards = this.input?.rewards ?? [];
  }

  #onButton(): void {
    if (this.#state === 'playing') this.#simulation!.cancel();
    else this.play();
  }

  /** While a field holds no count, the results keep the last one, which their heading names. */
  #stockField(key: keyof StockPlan, label: string): TemplateResult {
    const onInput = ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      if (!field.validity.valid) return;
      this.#stock = { ...this.#stock, [key]: field.valueAsNumber };
      this.requestUpdate();
    };
    return html`<label
      >${label} <input type="number" min="1" required value=${this.#stock[key]} @input=${onInput}
    /></label>`;
  }

  #progress({ rounds, target }: Simulation): TemplateResult {
    return html`<div class="progress">
      <progress aria-labelledby="count" max=${target} value=${rounds.length}></progress>
      <span id="count">${grouped(rounds.length)} of ${runCount(target)} at each skill level</span>
    </div>`;
  }

  #results({ setup, rounds }: Simulation): TemplateResult {
    const [rewards, stock] = [this.#rewards, this.#stock];
    const odds = sumUp(setup, rewards, rounds, stock, namingOf(rewards));
    return results(odds, { rewards, stock, showSetting: (attribute) => this.showSetting?.(attribute) });
  }

  protected override render(): TemplateResult {
    const state = this.#state;
    const simulation = this.#simulation;
    // One button serves every state, so that focus is never lost. Only the state is announced, not each count.
    return html`<div class="panel ${state}">
      <h2>Odds</h2>
      <p class="about">
        Bots play your settings as a beginner, an average player and an expert. ${DISCLAIMER}
      </p>
      <div class="controls">
        <button type="button" ?disabled=${!this.#setup} @click=${this.#onButton}>
          ${STATE_TEXTS[state].action}
        </button>
        ${simulation ? this.#progress(simulation) : nothing}
      </div>
      <p role="status">${STATE_TEXTS[state].status}</p>
      ${
        simulation?.rounds.length && this.#rewards.length
          ? html`<div class="stock">
              ${this.#stockField('codes', 'Codes of each reward')}
              ${this.#stockField('playsPerDay', 'Plays a day')}
            </div>`
          : nothing
      }
      ${simulation?.rounds.length ? this.#results(simulation) : nothing}
    </div>`;
  }
}

customElements.define('odds-panel', OddsPanel);

declare global {
  interface HTMLElementTagNameMap {
    'odds-panel': OddsPanel;
  }
}
