/** Keeps a game's palette in step with its look and the page's variables, and hands it to the style sheets. */
import { readableOn, toHex } from '../browser/color.js';
import { signalTheme } from '../browser/observers.js';
import type { Game } from '../games/game.js';
import { createPalette, textOn, type Palette, type Variables } from '../stage/palette.js';
import type { Configuration } from './configuration.js';
import { setVariables } from './theme.js';
import { createProbes, defaultsSheet } from './variables.js';

const PLAIN_DEFAULTS = { '--game-radius': '4px' };

/** The private variables of the style sheets. `accent` is the page's or the game's own, as CSS has it. */
function privateVariables(palette: Palette, accent: string): Record<string, string> {
  const { given } = palette;
  const on = (color: string): string => (palette.isPlain ? textOn(color, palette) : readableOn(color));
  const plain = palette.isPlain ? palette : undefined;
  // The HUD lies on paper, so what suits a board of another colour would not do.
  const danger = given.danger ?? plain?.ink;
  const particles = given.particles ?? (plain && [plain.accent, plain.ink]);
  // An empty value removes the variable, so that the fallback in the style sheet applies.
  const variables: Record<string, string> = {
    paper: plain?.paper ?? given.paper ?? '',
    ink: plain?.ink ?? '',
    accent: plain?.accent ?? accent,
    'on-accent': on(palette.accent),
    'on-ink': on(palette.ink),
    wash: plain?.wash ?? '',
    line: plain?.line ?? '',
    muted: plain?.muted ?? '',
    highlight: plain?.highlight ?? '',
    points: given.points ?? plain?.highlight ?? '',
    danger: danger ?? '',
    'on-danger': danger ? on(danger) : '',
  };
  for (const index of [0, 1, 2, 3])
    variables[`particle-${index + 1}`] = particles ? (particles[index % particles.length] ?? '#0000') : '';
  return variables;
}

export class PaletteManager {
  palette: Palette;
  readonly #game: Game;
  readonly #root: ShadowRoot;
  readonly #values: Configuration['values'];
  #readVariables: (() => Variables) | undefined;
  #defaults: Record<string, string> = {};
  #sheet: CSSStyleSheet | undefined;
  /** What the sheet and the palette were last made from. */
  #sheetSource = '';
  #paletteSource = '';

  constructor(game: Game, root: ShadowRoot, values: Configuration['values']) {
    this.#game = game;
    this.#root = root;
    this.#values = values;
    this.palette = createPalette(game.theme, 'playful', {});
  }

  /** Values for `--game-*` variables, which the page's own beat. They apply from the next `update()`. */
  setDefaults(variables: Record<string, string>): void {
    this.#defaults = variables;
  }

  /** Call once the element has rendered on a page. Returns whether the palette has changed. */
  update(): boolean {
    const root = this.#root;
    const { look, backgroundColor, backgroundImage } = this.#values;
    this.#adoptDefaults({ ...(look === 'plain' && PLAIN_DEFAULTS), ...this.#defaults });
    const probe = root.querySelector('.probe')!;
    const given = (this.#readVariables ??= createProbes(probe))();
    if (look === 'plain' && backgroundColor) given.paper ??= toHex(backgroundColor);
    const accent = getComputedStyle(probe).color;

    const source = JSON.stringify([look, given, accent, backgroundColor, backgroundImage]);
    if (source === this.#paletteSource) return false;
    this.#paletteSource = source;
    this.palette = createPalette(this.#game.theme, look, given);
    setVariables(root.querySelector('.sizer')!, privateVariables(this.palette, accent));
    signalTheme(root.host);
    return true;
  }

  #adoptDefaults(defaults: Record<string, string>): void {
    const root = this.#root;
    const source = JSON.stringify(defaults);
    const others = root.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
    // A move to another document drops the sheet.
    const adoptedSource = others.length < root.adoptedStyleSheets.length ? this.#sheetSource : '{}';
    if (source === adoptedSource) return;
    this.#sheetSource = source;
    this.#sheet = defaultsSheet(root.ownerDocument, defaults);
    root.adoptedStyleSheets = [...others, this.#sheet];
  }
}
