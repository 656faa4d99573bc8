/** Puts a campaign's children in their slots, and its steps over the game, without changing the page's markup. */
import type { GameElement } from '../../element/game-element.js';
import { attributeOf } from './form-request.js';
import { applyTheme } from './theme.js';

/** The settings of a game that its campaign follows or sets. */
export type BrandedGame = GameElement & { logoImage?: string; goalScore?: number };

const CAMPAIGN_CHILDREN = 'game-reward,game-leaderboard';

/** Elements that are games, or may be once their script arrives. */
export const possibleGames = (campaign: Element): Element[] =>
  // A form is left out by the selector, since its controls' names hide its own members.
  [...campaign.querySelectorAll(':not(form)')].filter(
    (element) =>
      'whenReady' in element ||
      (element.matches(':not(:defined)') &&
        !element.matches(CAMPAIGN_CHILDREN) &&
        !element.closest('[slot=lead]')),
  );

export const findGame = (campaign: Element): GameElement | undefined =>
  possibleGames(campaign).find((element) => 'whenReady' in element) as GameElement | undefined;

/** Each child goes to its own `slot`, or to the one for what it holds, or else before or after the game. */
export function assignSlots(root: ShadowRoot, game: Element | undefined): void {
  const childrenBySlot = new Map<string, (Element | Text)[]>();
  let side = 'before';
  for (const child of root.host.childNodes) {
    // Only elements and text can be slotted.
    if (!('assignedSlot' in child)) continue;
    const element = child as Partial<Element>;
    const holds = (tag: string): unknown => element.localName === tag || element.querySelector?.(tag);
    const ownSlot = element.localName && attributeOf(child as Element, 'slot');
    const isGame = !!game && root.contains.call(child, game);
    const slotName = isGame
      ? 'game'
      : ownSlot || (holds('game-reward') ? 'rewards' : holds('game-leaderboard') ? 'ranking' : side);
    if (isGame) side = 'after';
    childrenBySlot.set(slotName, [...(childrenBySlot.get(slotName) ?? []), child as Element]);
  }
  for (const slot of root.querySelectorAll('slot')) {
    const wanted = childrenBySlot.get(slot.name) ?? [];
    const assigned = slot.assignedNodes();
    if (wanted.length !== assigned.length || wanted.some((node, index) => node !== assigned[index]))
      slot.assign(...wanted);
  }
}

/** Offsets, unlike bounding boxes, are not changed by a transform on an ancestor. */
export function coverGame(cover: HTMLElement, campaign: Element, game: BrandedGame, dir?: string): void {
  let [left, top] = [0, 0];
  for (let box: Element | null = game; box && box !== campaign; box = (box as HTMLElement).offsetParent) {
    left += (box as HTMLElement).offsetLeft;
    top += (box as HTMLElement).offsetTop;
  }
  applyTheme(cover, game);
  const { borderRadius, direction } = getComputedStyle(game);
  Object.assign(cover.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${game.offsetWidth}px`,
    height: `${game.offsetHeight}px`,
    borderRadius,
    direction: dir ?? direction,
  });
}
