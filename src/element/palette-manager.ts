/** Keeps a game's palette in step with its look and the page's variables, and hands it to the style sheets. */
import { averageColor, mix, toHex, WHITE } from '../browser/color.js';
import type { Picture } from '../browser/images.js';
import { signalTheme } from '../browser/observers.js';
import type { Game } from '../games/game.js';
import { createPalette, type Palette, type Variables } from '../stage/palette.js';
import type { Configuration } from './configuration.js';
import { styleColors } from './style-colors.js';
import { setVariables } from './theme.js';
import { createProbes, defaultsSheet } from './variables.js';

const PLAIN_DEFAULTS = { '--game-radius': '4px' };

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

  /** Call once the element has rendered on a page, with its `background-image`. Returns whether the palette has changed. */
  update(picture?: Picture): boolean {
    const root = this.#root;
    const { look, backgroundColor, backgroundImage } = this.#values;
    this.#adoptDefaults({ ...(look === 'plain' && PLAIN_DEFAULTS), ...this.#defaults });
    const probe = root.querySelector('.probe')!;
    const given = (this.#readVariables ??= createProbes(probe))();
    if (look === 'plain' && backgroundColor) given.paper ??= toHex(backgroundColor);
    const accent = getComputedStyle(probe).color;

    const source = JSON.stringify([look, given, accent, backgroundColor, backgroundImage, picture?.url]);
    if (source === this.#paletteSource) return false;
    this.#paletteSource = source;
    const palette = (this.palette = createPalette(this.#game.theme, look, given));
    const color = backgroundColor || (palette.isPlain ? palette.paper : given.paper);
    const fill = color ? mix(WHITE, color) : undefined;
    const backdrop = picture && !palette.isPlain ? averageColor(picture.source, fill ?? palette.ink) : fill;
    setVariables(root.querySelector('.sizer')!, {
      ...styleColors(palette, backdrop, !!picture),
      accent: palette.isPlain ? palette.accent : accent,
    });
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
