/** The page inside the preview's frame: the user's own markup, with nothing that posts or stores. */
import type { Warning } from '../core/parse.js';
import { PRIZE_NAMES } from '../core/prizes.js';
import { mapValues } from '../core/settings.js';
import type { GameElement } from '../element/game-element.js';
import type { GamePopup } from '../placements/popup/popup.js';
import { cssOf } from './model/markup.js';
import { isKitPath, markupOf, type Overrides, type Project } from './model/index.js';

export const PREVIEW_PAGE = `<!doctype html><html lang="en"><title>Preview</title>
<style>
  body { display: grid; grid-template-columns: 100%; align-content: center; min-height: 100vh; margin: 0; font-family: system-ui, sans-serif; }
  @media (min-width: 600px) { body:not(:has(game-popup, game-kiosk)) { width: 720px; margin: auto; } }
  /* Grey blocks stand for the shop's page behind a pop-up. */
  body:has(game-popup)::before {
    content: ''; position: fixed; inset: 0; z-index: -1;
    background: linear-gradient(#d9d7de 0 0) 0 0 / 100% 56px no-repeat, linear-gradient(#e9e7ed 0 0) 50% 80px / 88% 220px no-repeat,
      repeating-linear-gradient(#e9e7ed 0 12px, white 0 28px) 50% 328px / 88% 180px no-repeat white;
  }
</style><style id="theme"></style>
<script src="../arcade/arcade.js"></script><script src="../arcade/popup.js"></script><script src="../arcade/kiosk.js"></script><body></body></html>`;

const without = (changes: Overrides, ...names: string[]): Overrides =>
  Object.fromEntries(Object.entries(changes).filter(([name]) => !names.includes(name)));

/** The kit's files are beside the configurator's folder, not in it. */
const withKitFiles = (settings: Overrides): Overrides =>
  mapValues(settings, (value) => (isKitPath(value) ? `../${value}` : value));

export function previewMarkup(project: Project, appliesDates: boolean): string {
  const { settings, form, ranking } = project.campaign;
  const dates = appliesDates ? [] : ['startsAt', 'endsAt'];
  return markupOf({
    ...project,
    settings: { ...withKitFiles(project.settings), storage: 'none' },
    // A pop-up that opened by itself would take the focus from the control that is being edited.
    placement: {
      ...project.placement,
      settings: { ...project.placement.settings, openOn: 'button', storage: 'none' },
    },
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

/** The preview itself takes the form's address away, so a warning of that would not be true of the project. */
function hideActionWarning(event: Event): void {
  if ((event as CustomEvent<Warning>).detail.message.startsWith('The form has no action'))
    event.stopPropagation();
}

export function renderPreview(page: Document, project: Project, markup: string): void {
  page.defaultView!.addEventListener('GameWarning', hideActionWarning, { capture: true });
  page.getElementById('theme')!.textContent = cssOf(project);
  // `markupOf` escapes every value.
  page.body.innerHTML = markup;
}

/** Dispatches the events of a run that won everything. The campaign reacts to events alone. */
export async function simulateWin(page: Document, { game, campaign }: Project): Promise<void> {
  const popup = page.querySelector<GamePopup>('game-popup');
  popup?.open();
  await popup?.updateComplete;
  const element = page.querySelector<GameElement>(game);
  await element?.whenReady;
  // A kiosk shows nothing of its campaign until a visitor has touched it.
  page.querySelector('game-kiosk')?.shadowRoot?.querySelector<HTMLElement>('[part=invite]')?.click();
  const score = Math.max(100, ...campaign.rewards.map(({ settings }) => Number(settings.minScore ?? 0)));
  const detail = { game, runId: 'preview', score, elapsedMs: 0, reason: 'time', prizes: PRIZE_NAMES };
  for (const name of ['GameStarted', 'GameOver'])
    element?.dispatchEvent(new CustomEvent(name, { bubbles: true, detail }));
}
