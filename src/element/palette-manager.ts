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

const PLAIN_RADIUS = '4px';

export interface PaletteManager {
  palette: Palette;
  /** Values for `--game-*` variables, which the page's own beat. They apply from the next `update()`. */
  setDefaults(variables: Record<string, string>): void;
  /** Call once the element has rendered on a page, with its `background-image`. Returns whether the palette has changed. */
  update(picture?: Picture): boolean;
}

export function createPaletteManager(
  game: Game,
  root: ShadowRoot,
  values: Configuration['values'],
): PaletteManager {
  let readVariables: (() => Variables) | undefined;
  let defaults: Record<string, string> = {};
  let sheet: CSSStyleSheet | undefined;
  /** What the sheet and the palette were last made from. */
  let sheetSource = '';
  let paletteSource = '';

  function adoptDefaults(variables: Record<string, string>): void {
    const source = JSON.stringify(variables);
    const sheets = root.adoptedStyleSheets;
    // A move to another document drops the sheet.
    if (source === (sheets.includes(sheet!) ? sheetSource : '{}')) return;
    sheetSource = source;
    const others = sheets.filter((other) => other !== sheet);
    root.adoptedStyleSheets = [...others, (sheet = defaultsSheet(root.ownerDocument, variables))];
  }

  function update(picture?: Picture): boolean {
    const { look, backgroundColor, backgroundImage } = values;
    adoptDefaults(look === 'plain' ? { '--game-radius': PLAIN_RADIUS, ...defaults } : defaults);
    const probe = root.querySelector('.probe')!;
    const given = (readVariables ??= createProbes(probe))();
    if (look === 'plain' && backgroundColor) given.paper ??= toHex(backgroundColor);
    const accent = getComputedStyle(probe).color;

    const source = JSON.stringify([look, given, accent, backgroundColor, backgroundImage, picture?.url]);
    if (source === paletteSource) return false;
    paletteSource = source;
    const palette = (manager.palette = createPalette(game.theme, look, given));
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

  const manager: PaletteManager = {
    palette: createPalette(game.theme, 'playful', {}),
    setDefaults: (variables) => (defaults = variables),
    update,
  };
  return manager;
}
