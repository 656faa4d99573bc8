/** Gives the pop-up the brand's look, from what is known without a fetch and later from the game. */
import { contrast, readableOn, toHex } from '../../browser/color.js';
import { GAMES_AND_CAMPAIGNS, type Content } from './content.js';
import type { View } from './view.js';

const TEXT_CONTRAST = 4.5;
const VARIABLES = ['paper', 'ink', 'accent', 'accent-text', 'font', 'radius'];

/** The prefix keeps them apart from the private variables of the game inside, which inherits them. */
const setVariable = ({ style }: HTMLElement, name: string, value = ''): void =>
  style.setProperty(`--_popup-${name}`, value);

/** The markup inside may have variables in a `style` attribute, which no ancestor inherits. */
function followMarkup({ frame }: View, parent: ParentNode): void {
  const tags = [...parent.querySelectorAll<HTMLElement>(GAMES_AND_CAMPAIGNS)].reverse();
  frame.classList.toggle('plain', !!parent.querySelector('[look=plain i]'));
  for (const name of VARIABLES) {
    const values = tags.map(({ style }) => style.getPropertyValue(`--game-${name}`));
    setVariable(frame, `given-${name}`, values.find(Boolean));
  }
}

/** A page that chose no font at all would otherwise put the button in Times. */
function avoidDefaultFont({ frame }: View): void {
  const fontOf = (element: Element): string => getComputedStyle(element).fontFamily;
  const hasNoFont = fontOf(frame) === fontOf(frame.querySelector('svg')!);
  setVariable(frame, 'own-font', hasNoFont ? 'system-ui, sans-serif' : '');
}

/** Only the dialog follows, so that the button looks the same before and after. */
function followGame({ dialog }: View, { games }: Content): void {
  const theme = games()[0]?.theme;
  if (!theme?.ink) return;
  const { paper, ink, accent, font, radius } = theme;
  for (const [name, value] of Object.entries({ paper: paper || ink, ink, accent, font, radius }))
    setVariable(dialog, name, value);
}

/** Where an element's text cannot be read on its background, its children get black or white. */
function keepReadable(element: HTMLElement): void {
  const { color, backgroundColor } = getComputedStyle(element);
  const ground = toHex(backgroundColor);
  setVariable(element, 'text', contrast(toHex(color), ground) < TEXT_CONTRAST ? readableOn(ground) : color);
}

export function applyTheme(view: View, content: Content): void {
  followMarkup(view, content.parent());
  avoidDefaultFont(view);
  followGame(view, content);
  [view.launcher, view.dialog].forEach(keepReadable);
}
