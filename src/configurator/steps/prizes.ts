/** The three prizes, and what they will cost. */
import { html, type TemplateResult } from 'lit';
import { PRIZE_PREFIXES } from '../../core/prizes.js';
import { questionOf, type Work } from '../model/index.js';
import { OddsPanel } from '../odds/odds-panel.js';
import type { Studio } from '../studio.js';
import { card, controlsFor, except, foldOf, namesIn } from './parts.js';

/** By game. A panel outlives the step, so that its bots play on and its results are there to come back to. */
const oddsPanels: Record<string, OddsPanel> = {};

function oddsPanelFor(work: Work): OddsPanel {
  const panel = (oddsPanels[work.game] ??= new OddsPanel());
  panel.question = questionOf(work);
  return panel;
}

export function prizesStep(studio: Studio): TemplateResult {
  const all = namesIn(studio.work, 'prizes', 'images');
  const [gold, silver, bronze] = PRIZE_PREFIXES.map((prefix) =>
    all.filter((name) => name.startsWith(prefix)),
  );
  const common = ['prizeOneVisibleProbability', 'prizeOneImage', 'prizeOneMinScore'];
  const others = except(namesIn(studio.work, 'prizes'), [gold!, silver!, bronze!].flat());
  return html`${card(
      'Gold prize',
      'A gift that turns up in the game. Under Campaign you can tie a reward to it.',
      [
        controlsFor(studio, common),
        foldOf(studio, 'More about the gold prize', except(gold!, common)),
        foldOf(studio, 'Silver prize', silver!),
        foldOf(studio, 'Bronze prize', bronze!),
        foldOf(studio, 'All prizes', others),
      ],
    )}
    <div class="card">${oddsPanelFor(studio.work)}</div>`;
}
