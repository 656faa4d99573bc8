/** The five goals, and the few things that only the user can fill in. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { grouped } from '../../odds/wording.js';
import type { Editor } from '../editor.js';
import { titleOf } from '../model/index.js';
import { applyGoal, goalOf, GOALS, scoreRewardIndex, type GoalName } from './goals.js';
import { goalFields } from './goal-fields.js';
import './goal-picker.css';

const ICONS: Record<GoalName, TemplateResult> = {
  coupon: svg`<path d="M3 6h18v4a2 2 0 0 0 0 4v4H3v-4a2 2 0 0 0 0-4zM9.5 15l5-6M9.5 9.5v0M14.5 14.5v0" />`,
  emails: svg`<rect x="3" y="5" width="18" height="14" rx="2" /><path d="m4 7 8 6 8-6" />`,
  contest: svg`<path d="M7 4h10v6a5 5 0 0 1-10 0zM7 6H4q0 5 3 5M17 6h3q0 5-3 5M12 15v5M8 20h8" />`,
  popup: svg`<rect x="3" y="4" width="18" height="16" rx="2" /><rect x="8" y="9" width="8" height="7" rx="1" />`,
  fair: svg`<rect x="4" y="3" width="16" height="11" rx="2" /><path d="M12 14v7M8 21h8" />`,
};

function summary(editor: Editor, goal: GoalName): TemplateResult {
  const { campaign, game, settings } = editor.project;
  const score = campaign.rewards[scoreRewardIndex(campaign)]?.settings.minScore;
  const showOdds = (): unknown => editor.showControl('Prizes', 'target-wins');
  return html`<p class="hint" role="status">
    ${GOALS[goal].about}
    ${settings.maxSeconds ? `A run lasts up to ${settings.maxSeconds} seconds.` : nothing}
    ${
      score
        ? html`In ${titleOf(game)}, ${grouped(Number(score))} points win.
            <button class="quiet" @click=${showOdds}>Choose how many win</button>`
        : nothing
    }
  </p>`;
}

export function goalPicker(editor: Editor): TemplateResult {
  const chosen = goalOf(editor.project);
  const start = (name: GoalName): unknown =>
    editor.open(applyGoal(editor.project, name), `Your game is set up: ${GOALS[name].title.toLowerCase()}.`);
  return html`<section class="card" id="goals">
    <h2 id="goals-title">What is it for?</h2>
    <div class="goals" role="group" aria-labelledby="goals-title">
      ${(Object.keys(GOALS) as GoalName[]).map(
        (name) =>
          html`<button
            id="goal-${name}"
            title=${GOALS[name].about}
            aria-pressed=${name === chosen}
            @click=${(): unknown => start(name)}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">${ICONS[name]}</svg>${GOALS[name].title}
          </button>`,
      )}
    </div>
    ${chosen ? [summary(editor, chosen), goalFields(editor, chosen)] : nothing}
  </section>`;
}
