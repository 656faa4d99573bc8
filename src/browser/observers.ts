/** Observers of the page around an element: language, media queries, visibility, size and other games. */
import type { Scope } from './scope.js';

const PLAY_SIGNAL = 'arcade-elements:play';
export const THEME_SIGNAL = 'arcade-elements:theme';
/** A campaign fires this on its game when Share is tapped, with a `ShareRequest` that the game may add to. */
export const SHARE_SIGNAL = 'arcade-elements:share';

export interface ShareRequest {
  data: { text: string; url: string; files?: File[] };
  score: number;
  /** A link that saves the picture of the score, for the campaign to show. */
  picture?: HTMLElement;
}

/** The nearest `lang`, through shadow roots. */
export function nearestLanguage(element: Element | undefined): string {
  if (!element) return '';
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    nearestLanguage((element.getRootNode() as ShadowRoot).host)
  );
}

export function watchLanguage(scope: Scope, element: Element, onChange: () => void): void {
  const observer = new scope.window.MutationObserver(onChange);
  for (let node: Element | undefined = element; node; node = (node.getRootNode() as ShadowRoot).host) {
    observer.observe(node.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  }
  scope.onClose(() => observer.disconnect());
}

/** Returns a function that tells whether the query matches now. */
export function watchMedia(scope: Scope, query: string, onChange: () => void): () => boolean {
  const media = scope.window.matchMedia(query);
  scope.listen(media, 'change', onChange);
  return () => media.matches;
}

export function watchInView(scope: Scope, element: Element, onChange: (inView: boolean) => void): void {
  const observer = new scope.window.IntersectionObserver((entries) =>
    onChange(entries.at(-1)!.isIntersecting),
  );
  observer.observe(element);
  scope.onClose(() => observer.disconnect());
}

export function watchSize(scope: Scope, elements: Element[], onChange: () => void): void {
  const observer = new scope.window.ResizeObserver(onChange);
  elements.forEach((element) => observer.observe(element));
  scope.onClose(() => observer.disconnect());
  // Zooming changes the pixel ratio, and may leave every box the same size.
  scope.listen(scope.window, 'resize', onChange);
}

/** An event on the document reaches games from other scripts too, with no global to share. */
export function signalPlay(element: Element): void {
  element.ownerDocument.dispatchEvent(new CustomEvent(PLAY_SIGNAL, { detail: element }));
}

/** Tells the elements around a game that its `theme` has changed. */
export function signalTheme(element: Element): void {
  element.dispatchEvent(new Event(THEME_SIGNAL, { bubbles: true }));
}

export function watchOtherGames(scope: Scope, element: Element, onPlay: () => void): void {
  scope.listen(
    element.ownerDocument,
    PLAY_SIGNAL,
    (event) => (event as CustomEvent).detail !== element && onPlay(),
  );
}
