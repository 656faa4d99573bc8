/** `<score-finder>`: the user says how many plays should win, and the odds panel's runs give the score. */
import { html, nothing, type TemplateResult } from 'lit';
import { isPrizeName, type PrizeName } from '../../core/prizes.js';
import { MIXES } from '../../odds/mix.js';
import { DEFAULT_RUNS } from '../../odds/play.js';
import { runsFor, scoreForTarget, type ScoreOdds } from '../../odds/target.js';
import { grouped, runCount } from '../../odds/wording.js';
import { valueOf } from '../controls/fields.js';
import type { Editor } from '../editor.js';
import { LightElement } from '../light-element.js';
import type { Project } from '../model/index.js';
import { PRIZE_TITLES, rewardTitles } from '../model/prize-titles.js';
import { setScoreToWin } from '../starters/goals.js';
import { answerText, scoreTitle } from './answer-text.js';
import type { OddsPanel } from './odds-panel.js';
import './score-finder.css';

type MixName = keyof typeof MIXES;

const MIX_TITLES: Record<MixName, string> = {
  casual: 'Mostly beginners',
  mixed: 'Mostly average players',
  keen: 'Keen players',
};

/** A rarer win would take the bots too long to measure. */
const MOST_PLAYS = 200;

/** Kept outside the element, so that the question survives a change of step. */
const asked = { wins: 1, plays: 5, mix: 'casual' as MixName, reward: 0 };

function problemOf({ wins, plays }: typeof asked): string {
  if (!(wins > 0 && plays >= wins)) return 'Give two numbers, the smaller first, as in 1 in 5.';
  return plays / wins > MOST_PLAYS
    ? `The bots can measure down to 1 in ${MOST_PLAYS}. For a rarer prize, use a draw or a small stock of codes.`
    : '';
}

export class ScoreFinder extends LightElement {
  static override properties = { project: { attribute: false } };

  declare editor: Editor;
  declare project: Project;
  /** Of the project's game, which does not change while this is shown. */
  declare panel: OddsPanel;
  readonly #onProgress = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.panel.addEventListener('progress', this.#onProgress);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.panel.removeEventListener('progress', this.#onProgress);
  }

  get #rewards(): Project['campaign']['rewards'] {
    return this.project.campaign.rewards;
  }

  get #index(): number {
    return asked.reward < this.#rewards.length ? asked.reward : 0;
  }

  get #runsNeeded(): number {
    return Math.max(DEFAULT_RUNS, runsFor(asked.wins / asked.plays));
  }

  #ask(change: Partial<typeof asked>): void {
    Object.assign(asked, change);
    this.requestUpdate();
  }

  #count(key: 'wins' | 'plays', label: string): TemplateResult {
    return html`<input
      id="target-${key}"
      type="text"
      inputmode="numeric"
      autocomplete="off"
      aria-label=${label}
      value=${asked[key] || ''}
      @input=${(event: Event): void => this.#ask({ [key]: Number(valueOf(event)) })}
    />`;
  }

  #question(): TemplateResult {
    const { beginner, average, expert } = MIXES[asked.mix];
    const titles = rewardTitles(this.#rewards);
    return html`<p class="sentence">
        About ${this.#count('wins', 'Plays that win')} in ${this.#count('plays', 'Out of so many plays')}
        plays should win${titles.length === 1 ? ` “${titles[0]}”` : nothing}
      </p>
      <div class="fields">
        ${
          titles.length > 1
            ? html`<div class="field">
                <label for="target-reward">Reward</label>
                <select
                  id="target-reward"
                  @change=${(event: Event): void => this.#ask({ reward: Number(valueOf(event)) })}
                >
                  ${titles.map((title, index) => html`<option value=${index} .selected=${index === this.#index}>${title}</option>`)}
                </select>
              </div>`
            : nothing
        }
        <div class="field">
          <label for="target-mix">Who plays</label>
          <select
            id="target-mix"
            @change=${(event: Event): void => this.#ask({ mix: valueOf(event) as MixName })}
          >
            ${Object.entries(MIX_TITLES).map(([name, title]) => html`<option value=${name} .selected=${name === asked.mix}>${title}</option>`)}
          </select>
          <p class="hint">Assumes ${beginner}% beginners, ${average}% average and ${expert}% experts.</p>
        </div>
      </div>`;
  }

  #choice({ score }: ScoreOdds): TemplateResult {
    const reward = this.#rewards[this.#index];
    const isSet = this.project.campaign.on && !!reward && (reward.settings.minScore ?? 0) === score;
    const apply = (): void => this.editor.edit(setScoreToWin(this.editor.project, this.#index, score));
    const action = reward ? `Use ${scoreTitle(score)}` : `Add a reward for ${scoreTitle(score)}`;
    return html`<button class="button ${isSet ? '' : 'primary'}" aria-pressed=${isSet} @click=${apply}>
      ${isSet ? `✓ The reward is for ${scoreTitle(score)}` : action}
    </button>`;
  }

  /** Nothing until enough runs are played, since an early answer would keep changing. */
  #answer(): unknown {
    const { rounds = [], phase } = this.panel.simulation ?? {};
    if (phase === 'playing' || rounds.length < this.#runsNeeded) return undefined;
    const needed = String(this.#rewards[this.#index]?.settings.for);
    const prize: PrizeName | undefined = isPrizeName(needed) ? needed : undefined;
    const answer = scoreForTarget(rounds, { share: asked.wins / asked.plays, mix: MIXES[asked.mix], prize });
    if (answer.kind === 'needs-runs') return undefined;
    const { headline, detail, choices } = answerText(answer, prize && PRIZE_TITLES[prize].toLowerCase());
    return html`<div class="answer ${answer.kind}">
      <h3>${headline}</h3>
      <p>${detail}</p>
      ${choices.length ? html`<div class="actions">${choices.map((choice) => this.#choice(choice))}</div>` : nothing}
      <p class="hint">
        From ${runCount(rounds.length)} by bots at each skill level. Bots are not people, and the margin does
        not cover that. A person who plays again has another chance, so a larger share of people may win.
      </p>
    </div>`;
  }

  /** One button serves every state, so that focus is never lost while the bots play. */
  #button(isAnswered: boolean): TemplateResult {
    const { simulation } = this.panel;
    const isPlaying = simulation?.phase === 'playing';
    const runs = isAnswered ? simulation!.rounds.length + DEFAULT_RUNS : this.#runsNeeded;
    const press = (): void => (isPlaying ? simulation.cancel() : this.panel.play(runs));
    return html`<div class="actions">
      <button id="find-score" class="button ${isPlaying || isAnswered ? '' : 'primary'}" @click=${press}>
        ${isPlaying ? 'Cancel' : isAnswered ? 'Narrow the margin' : 'Find the score'}
      </button>
      ${
        isPlaying
          ? html`<label class="hint">
              <progress max=${simulation.target} value=${simulation.rounds.length}></progress>
              The bots have played ${grouped(simulation.rounds.length)} of ${runCount(simulation.target)}.
            </label>`
          : nothing
      }
    </div>`;
  }

  protected override render(): TemplateResult {
    const problem = problemOf(asked);
    const answer = problem ? undefined : this.#answer();
    const hasFailed = this.panel.simulation?.phase === 'failed';
    const trouble = problem || (hasFailed ? 'The bots could not play. Check your connection.' : '');
    const score = this.#rewards[this.#index]?.settings.minScore;
    return html`<section class="card">
      <h2>How many should win?</h2>
      <p class="hint">
        Bots play your game, and find the score to ask for.
        ${score ? `It is now ${scoreTitle(Number(score))}.` : nothing}
      </p>
      ${this.#question()}
      <div role="status">${trouble ? html`<p class="problem">${trouble}</p>` : (answer ?? nothing)}</div>
      ${problem ? nothing : this.#button(!!answer)}
    </section>`;
  }
}

customElements.define('score-finder', ScoreFinder);
