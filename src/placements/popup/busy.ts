/** Tells when a visitor must not be interrupted. */
import { focusedIn, isField } from '../../browser/keyboard.js';
import { isPlayingGame } from './content.js';

/** A page's drawer often keeps `aria-modal` while it is hidden or moved off screen. */
function isOnScreen(element: Element): boolean {
  const { top, right, bottom, left } = element.getBoundingClientRect();
  const { visibility, opacity } = getComputedStyle(element);
  const isInside = right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
  return isInside && visibility === 'visible' && opacity !== '0';
}

/** `:modal` also matches what is in full screen. */
const holdsAttention = (element: Element): boolean =>
  element.matches(':modal') ||
  (element.matches('[aria-modal=true]') && isOnScreen(element)) ||
  isPlayingGame(element) ||
  (!!element.shadowRoot && anyHoldsAttention(element.shadowRoot));

const anyHoldsAttention = (root: ParentNode): boolean => [...root.querySelectorAll('*')].some(holdsAttention);

export function isVisitorBusy(page: Document): boolean {
  const focused = focusedIn(page);
  // A field in a frame, such as a card number, cannot be seen from here.
  return page.hidden || isField(focused) || focused?.localName === 'iframe' || anyHoldsAttention(page);
}
