/**
 * Keeps a screen's text whole and uncovered. CSS cannot ask whether a word fits, which depends on the
 * language, the font and the brand's own texts, so this measures. A screen that fits is left as it is.
 * It reads offsets, which neither an entrance animation nor an ancestor's transform affects.
 */
import type { Box } from '../stage/surface.js';

const SMALLEST_TITLE_PX = 16;
/** A HUD button's box is this much larger than its disc on each side. */
const BUTTON_INSET_PX = 4;

const findAll = (parent: Element, selector: string): HTMLElement[] =>
  [...parent.querySelectorAll<HTMLElement>(selector)].filter(({ offsetWidth }) => offsetWidth);

function boxIn(frame: Element, element: HTMLElement): Box {
  const box = { x: 0, y: 0, width: element.offsetWidth, height: element.offsetHeight };
  for (let at = element; at !== frame && frame.contains(at); at = at.offsetParent as HTMLElement) {
    box.x += at.offsetLeft;
    box.y += at.offsetTop;
  }
  return box;
}

const overlap = (one: Box, other: Box): boolean =>
  Math.min(one.x + one.width - other.x, other.x + other.width - one.x) > BUTTON_INSET_PX &&
  Math.min(one.y + one.height - other.y, other.y + other.height - one.y) > BUTTON_INSET_PX;

function isCoveredByHud(frame: Element): boolean {
  const boxesOf = (selector: string): Box[] => findAll(frame, selector).map((each) => boxIn(frame, each));
  const content = boxesOf('.heading > *, .how-to span, .result, .prize-list, .panel button, .custom');
  return boxesOf('.ui-full :is(.tool, .chip)').some((item) => content.some((each) => overlap(item, each)));
}

function fitPrizes(list: HTMLElement): void {
  list.classList.remove('crowded');
  // Each offset is rounded, by up to half a pixel.
  const width = findAll(list, 'li').reduce((sum, item) => sum + item.offsetWidth - 0.5, 0);
  list.classList.toggle('crowded', width > list.offsetWidth);
}

/** Shrinks the title until its longest word fits on a line. */
function fitTitle(title: HTMLElement): void {
  const { style } = title;
  style.fontSize = '';
  const available = title.offsetWidth;
  style.overflowWrap = 'normal';
  const share = available / title.offsetWidth;
  style.overflowWrap = '';
  if (share >= 1) return;
  const size = Math.floor(parseFloat(getComputedStyle(title).fontSize) * share - 0.5);
  style.fontSize = `${Math.max(SMALLEST_TITLE_PX, size)}px`;
}

/** Call after a render, a resize or the arrival of a font. */
export function fitScreen(root: ShadowRoot): void {
  const frame = root.querySelector('.frame')!;
  const screen = frame.querySelector('.screen');
  const scrollTop = screen?.scrollTop ?? 0;
  frame.removeAttribute('data-hud-aside');
  if (!screen) return;
  const fitText = (): void => {
    findAll(screen, 'ul').forEach(fitPrizes);
    findAll(screen, 'h2').forEach(fitTitle);
  };
  fitText();
  if (frame.toggleAttribute('data-hud-aside', isCoveredByHud(frame))) fitText();
  // Measuring may have shortened the screen for a moment.
  if (scrollTop) screen.scrollTop = scrollTop;
}
