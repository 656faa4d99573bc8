/** The parts of a brand's theme that CSS cannot work out in the oldest supported browsers. */
import { kebabCase } from '../core/settings.js';
import type { Game } from '../games/game.js';
import type { Look } from '../stage/palette.js';
import type { Field } from '../stage/view.js';

/** A strict CSP forbids `style` in markup, but not this. */
export function setVariables(element: HTMLElement, variables: Record<string, string | number>): void {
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

/** `probe` has the browser's default font. */
export function applyPageStyle(element: Element, sizer: HTMLElement, probe: Element): void {
  const { fontFamily } = getComputedStyle(probe);
  const host = getComputedStyle(element);
  // A page that chose no font at all would otherwise put the game in Times.
  const hasNoFont = host.fontFamily === fontFamily;
  setVariables(sizer, {
    // A reset with `all: unset` leaves the element inline, with no box to fill. The sizer is then the box.
    position: host.display === 'inline' ? 'relative' : 'static',
    display: 'block',
    font: hasNoFont ? 'ui-rounded, system-ui, sans-serif' : '',
  });
}

/** CSS values, with the game's own where the page has set no variable. */
export interface Theme {
  look: Look;
  /** The ground. In the playful look it is empty unless the page sets it. */
  paper: string;
  /** What fills the box behind the board, and the URL of what covers it. Both are empty over the game's own scenery. */
  backgroundColor: string;
  backgroundImage: string;
  /** On a plain panel: a quiet fill, a hairline, secondary text, and the accent made readable as text. */
  wash: string;
  line: string;
  muted: string;
  highlight: string;
  accent: string;
  accentText: string;
  ink: string;
  panel: string;
  panelText: string;
  /** A title, and what keeps it readable. The outline, the plaque and its edge are empty where they are the playful look's own. */
  title: string;
  titleOutline: string;
  plaque: string;
  plaqueEdge: string;
  /** In the playful look these are empty unless the page sets `--game-danger`. */
  danger: string;
  dangerText: string;
  font: string;
  radius: string;
}

/** Each is the private variable of its name. */
const SAME_NAMES = [
  'paper',
  'wash',
  'line',
  'muted',
  'highlight',
  'accent',
  'ink',
  'panel',
  'title',
  'titleOutline',
  'plaque',
  'plaqueEdge',
  'danger',
  'radius',
] as const;

/** What comes from CSS is empty until the game is on a page. */
export function readTheme(
  frame: Element | null,
  { look, backgroundColor, backgroundImage }: Pick<Theme, 'look' | 'backgroundColor' | 'backgroundImage'>,
): Theme {
  const style = frame && getComputedStyle(frame);
  const read = (name: string): string => style?.getPropertyValue(name).trim() ?? '';
  const named = SAME_NAMES.map((name) => [name, read(`--_${kebabCase(name)}`)]);
  return {
    ...(Object.fromEntries(named) as Record<(typeof SAME_NAMES)[number], string>),
    look,
    backgroundColor: backgroundColor || read('--game-paper') || read('--_paper'),
    backgroundImage,
    accentText: read('--game-accent-text') || read('--_on-accent'),
    panelText: read('--_on-panel'),
    dangerText: read('--_on-danger'),
    font: read('font-family'),
  };
}
