/** The page inside the preview's frame: the user's own markup, with nothing that posts or stores. */
import { PRIZE_NAMES } from '../core/prizes.js';
import type { GameElement } from '../element/game-element.js';
import { cssOf } from './model/markup.js';
import { markupOf, type Changes, type Work } from './model/index.js';

export const PREVIEW_PAGE = `<!doctype html><html lang="en"><title>Preview</title>
<style>
  body { display: grid; grid-template-columns: 100%; align-content: center; min-height: 100vh; margin: 0; font-family: system-ui, sans-serif; }
  @media (min-width: 600px) { body { width: 720px; margin: auto; } }
</style><style id="theme"></style>
<script src="../arcade/arcade.js"></script><body></body></html>`;

const without = (changes: Changes, ...names: string[]): Changes =>
  Object.fromEntries(Object.entries(changes).filter(([name]) => !names.includes(name)));

export function previewMarkup(work: Work, keepsDates: boolean): string {
  const { settings, form, ranking } = work.campaign;
  const dates = keepsDates ? [] : ['startsAt', 'endsAt'];
  return markupOf({
    ...work,
    settings: { ...work.settings, storage: 'none' },
    campaign: {
      ...work.campaign,
      settings: {
        ...without(settings, 'endpoint', 'analytics', 'postMessageOrigin', ...dates),
        storage: 'none',
      },
      form: { ...form, action: '' },
      ranking: ranking && without(ranking, 'endpoint'),
    },
  });
}

export function showWork(page: Document, work: Work, markup: string): void {
  page.getElementById('theme')!.textContent = cssOf(work);
  // `markupOf` escapes every value.
  page.body.innerHTML = markup;
}

/** Tells the campaign of a run that won everything. It knows its game only by such events. */
export async function pretendToWin(page: Document, { game, campaign }: Work): Promise<void> {
  const element = page.querySelector<GameElement>(game);
  await element?.whenReady;
  const score = Math.max(100, ...campaign.rewards.map(({ settings }) => Number(settings.minScore ?? 0)));
  const detail = { game, runId: 'preview', score, elapsedMs: 0, reason: 'time', prizes: PRIZE_NAMES };
  for (const name of ['GameStarted', 'GameOver'])
    element?.dispatchEvent(new CustomEvent(name, { bubbles: true, detail }));
}
