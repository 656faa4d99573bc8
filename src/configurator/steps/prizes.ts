/** How many plays win, the three prizes, and what they will cost. */
import { html, type TemplateResult } from 'lit';
import { PRIZE_PREFIXES } from '../../core/prizes.js';
import { oddsInputOf } from '../model/index.js';
import { OddsPanel } from '../odds/odds-panel.js';
import '../odds/score-finder.js';
import type { Editor } from '../editor.js';
import { card, controlsFor, except, collapsibleControls, settingsInGroups } from './setting-controls.js';

/** By game. Panels are kept outside the template, so that a simulation and its results survive a change of step. */
const oddsPanels: Record<string, OddsPanel> = {};

function oddsPanelFor(editor: Editor): OddsPanel {
  const { project } = editor;
  const panel = (oddsPanels[project.game] ??= new OddsPanel());
  panel.input = oddsInputOf(project);
  panel.showSetting = (attribute): unknown => editor.showControl('Prizes', attribute);
  return panel;
}

export function prizesStep(editor: Editor): TemplateResult {
  const all = settingsInGroups(editor.project, 'prizes', 'images');
  const [gold, silver, bronze] = PRIZE_PREFIXES.map((prefix) =>
    all.filter((name) => name.startsWith(prefix)),
  );
  const common = ['prizeOneVisibleProbability', 'prizeOneImage', 'prizeOneMinScore'];
  const others = except(settingsInGroups(editor.project, 'prizes'), [gold!, silver!, bronze!].flat());
  const panel = oddsPanelFor(editor);
  return html`<score-finder .editor=${editor} .project=${editor.project} .panel=${panel}></score-finder>
    ${card('Gold prize', 'A gift that turns up in the game. Under Campaign you can tie a reward to it.', [
      controlsFor(editor, common),
      collapsibleControls(editor, 'More about the gold prize', except(gold!, common)),
      collapsibleControls(editor, 'Silver prize', silver!),
      collapsibleControls(editor, 'Bronze prize', bronze!),
      collapsibleControls(editor, 'All prizes', others),
    ])}
    <div class="card">${panel}</div>`;
}
