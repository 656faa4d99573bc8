/** The page inside the preview's frame: the user's own markup, with nothing that posts or stores. */
import { PRIZE_NAMES } from '../core/prizes.js';
import type { GameElement } from '../element/game-element.js';
import { cssOf } from './model/markup.js';
import { markupOf, type Overrides, type Project } from './model/index.js';

export const PREVIEW_PAGE = `<!doctype html><html lang="en"><title>Preview</title>
<style>
  body { display: grid; grid-template-columns: 100%; align-content: center; min-height: 100vh; margin: 0; font-family: system-ui, sans-serif; }
  @media (min-width: 600px) { body { width: 720px; margin: auto; } }
</style><style id="theme"></style>
<script src="../arcade/arcade.js"></script><body></body></html>`;

const without = (changes: Overrides, ...names: string[]): Overrides =>
  Object.fromEntries(Object.entries(changes).filter(([name]) => !names.includes(name)));

export function previewMarkup(project: Project, appliesDates: boolean): string {
  const { settings, form, ranking } = project.campaign;
  const dates = appliesDates ? [] : ['startsAt', 'endsAt'];
  return markupOf({
    ...project,
    settings: { ...project.settings, storage: 'none' },
    campaign: {
      ...project.campaign,
      settings: {
        ...without(settings, 'endpoint', 'analytics', 'postMessageOrigin', ...dates),
        storage: 'none',
      },
      form: { ...form, action: '' },
      ranking: ranking && without(ranking, 'endpoint'),
    },
  });
}

export function renderPreview(page: Document, project: Project, markup: string): void {
  page.getElementById('theme')!.textContent = cssOf(project);
  // `markupOf` escapes every value.
  page.body.innerHTML = markup;
}

/** Dispatches the events of a run that won everything. The campaign reacts to events alone. */
export async function simulateWin(page: Document, { game, campaign }: Project): Promise<void> {
  const element = page.querySelector<GameElement>(game);
  await element?.whenReady;
  const score = Math.max(100, ...campaign.rewards.map(({ settings }) => Number(settings.minScore ?? 0)));
  const detail = { game, runId: 'preview', score, elapsedMs: 0, reason: 'time', prizes: PRIZE_NAMES };
  for (const name of ['GameStarted', 'GameOver'])
    element?.dispatchEvent(new CustomEvent(name, { bubbles: true, detail }));
}
