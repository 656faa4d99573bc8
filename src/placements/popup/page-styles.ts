/** The styles that a pop-up adds to the page itself. Constructed sheets pass a strict CSP. */
import type { Scope } from '../../browser/scope.js';
import { GAMES } from './content.js';

function adopt(scope: Scope, root: DocumentOrShadowRoot, rules: string): void {
  const sheet = new scope.window.CSSStyleSheet();
  sheet.replaceSync(rules);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  scope.onClose(() => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet)));
}

/** Stops the page from scrolling, and keeps the room of its scrollbar so that nothing moves. */
export function lockScroll(scope: Scope, dialog: Element): void {
  const { document, innerWidth } = scope.window;
  const root = document.documentElement;
  // The window takes its overflow from the body unless the root has one. Setting both would unstick a sticky header.
  const scroller = getComputedStyle(root).overflow === 'visible' ? 'body' : 'html';
  const gutter = innerWidth > root.clientWidth ? 'html{scrollbar-gutter:stable}' : '';
  adopt(scope, document, `${scroller}{overflow:hidden!important}${gutter}`);
  // A smooth scroller moves the page by script, whatever its overflow.
  scope.listen(dialog, 'wheel', (event) => event.stopPropagation(), { passive: true });
}

/** What is inside a campaign is out of the reach of `::slotted`. Any rule of the page's wins over this. */
export function layOutContent(scope: Scope, popup: Element): void {
  const gameRules = `:where(game-popup :is(${GAMES})){flex:1 0 0;min-height:min(280px,100%);border-radius:0}`;
  const textRules = ':where(game-popup>:is(p,h2,h3),game-popup>game-campaign>:is(p,h2,h3)){margin:8px 16px}';
  adopt(scope, popup.getRootNode() as Document, gameRules + textRules);
}

/** The floating button would lie over a game that is played on the page, and take a tap that was meant for it. */
export function hideButtonDuringPlay(scope: Scope): void {
  const playing = `:is(${GAMES}):state(playing):not(game-popup *)`;
  adopt(scope, scope.window.document, `body:has(${playing}) game-popup::part(launcher){visibility:hidden}`);
}
