/** The parts of a brand's theme that CSS cannot work out in the oldest supported browsers. */
import { readableOn } from '../browser/color.js';
import type { Game } from '../games/game.js';
import type { Field } from '../stage/view.js';

/** A strict CSP forbids `style` in markup, but not this. */
function setVariables(element: HTMLElement, variables: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(variables))
    element.style.setProperty(`--_${name}`, String(value));
}

export function applyShape(sizer: HTMLElement, { theme }: Game, field: Field): void {
  const { width, height, margin = 0, marginTop = margin } = field;
  const outerWidth = width + 2 * margin;
  setVariables(sizer, {
    'own-accent': theme.accent,
    'own-ink': theme.ink,
    shape: outerWidth / (height + marginTop + margin),
    'board-width': width / outerWidth,
    'board-height': height / outerWidth,
    'board-top': marginTop / outerWidth,
    'board-bottom': margin / outerWidth,
  });
}

/** `probe` has `--game-accent` as its colour, or the game's own if that is no colour, and the browser's default font. */
export function applyPageStyle(element: Element, sizer: HTMLElement, probe: Element): void {
  const { color, fontFamily } = getComputedStyle(probe);
  const host = getComputedStyle(element);
  // A page that chose no font at all would otherwise put the game in Times.
  const hasNoFont = host.fontFamily === fontFamily;
  setVariables(sizer, {
    // A reset with `all: unset` leaves the element inline, with no box to fill. The sizer is then the box.
    position: host.display === 'inline' ? 'relative' : 'static',
    display: 'block',
    accent: color,
    'on-accent': readableOn(color),
    font: hasNoFont ? 'ui-rounded, system-ui, sans-serif' : '',
  });
}

/** CSS values, with the game's own where the page has set no variable. */
export interface Theme {
  accent: string;
  accentText: string;
  ink: string;
  panel: string;
  panelText: string;
  font: string;
  radius: string;
}

/** Every value is empty until the game is on a page. */
export function readTheme(frame: Element | null): Theme {
  const style = frame && getComputedStyle(frame);
  const read = (name: string): string => style?.getPropertyValue(name).trim() ?? '';
  return {
    accent: read('--_accent'),
    accentText: read('--game-accent-text') || read('--_on-accent'),
    ink: read('--_ink'),
    panel: read('--_panel'),
    panelText: read('--game-panel-text') || read('--_ink'),
    font: read('font-family'),
    radius: read('--_radius'),
  };
}
