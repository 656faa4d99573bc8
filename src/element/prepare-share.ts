import type { Translator } from '../stage/view.js';
import { attempt } from '../browser/scope.js';
import { loadExtras } from './load-extras.js';

/** Fetches the code for a challenge and its picture, if the game's campaign has a `share-url`. */
export function prepareShare(element: HTMLElement, translator: Translator): void {
  if (element.closest<HTMLElement & { shareUrl?: string }>('game-campaign')?.shareUrl)
    attempt(async () => (await loadExtras()).prepareShare(element, translator));
}
