/** The colours that the style sheets read as private variables. It needs no browser. */
import { BLACK, contrast, isDark, mix, readableOn, WHITE } from '../browser/color.js';
import { mapValues } from '../core/settings.js';
import { createPalette, textOn, type Palette, type PlainPalette } from '../stage/palette.js';

const TEXT_CONTRAST = 4.5;
/** Enough for large text. A colour of the page's own gets help only below this. */
const LEAST_CONTRAST = 3;
const CLEAR = '#0000';
/** As in the style sheet. The game's own ink would clash with a brand's backdrop. */
const OWN_PANEL = '#fffdf8';
const NEUTRAL_INK = '#211c2b';

const isTranslucent = (color: string): boolean => color.length > WHITE.length;

/**
 * `backdrop` is the average colour of a brand's backdrop, and absent over the game's own scenery.
 * An empty value removes the variable, so that the fallback in the style sheet applies.
 */
export function styleColors(
  palette: Palette,
  backdrop: string | undefined,
  hasImage: boolean,
): Record<string, string> {
  const { given } = palette;
  const plain = palette.isPlain ? palette : undefined;
  const ink = plain?.ink ?? given.ink ?? (backdrop ? NEUTRAL_INK : palette.ink);
  const paper = plain?.paper ?? given.paper;
  const ground = backdrop ?? plain?.paper ?? ink;
  const on = (color: string): string =>
    paper ? textOn(color, { paper, ink }) : isDark(color) ? WHITE : BLACK;
  /** A colour that can be told from `other`, or nothing if `own` already can. */
  const insteadOf = (own: string, other: string, ratio = TEXT_CONTRAST): string =>
    contrast(own, other) < ratio ? on(other) : '';
  /** What the page has set of a fill and its text stays, and the rest is made to suit it. */
  const pair = (
    ownFill: string,
    ownText: string,
    givenFill?: string,
    givenText?: string,
  ): [string, string] => {
    const fill =
      givenFill ?? ((givenText && insteadOf(mix(ground, ownFill), givenText, LEAST_CONTRAST)) || ownFill);
    return [fill, givenText ?? (insteadOf(ownText, mix(ground, fill)) || ownText)];
  };

  const [panel, panelText] = pair(paper ?? OWN_PANEL, ink, given.panel, given.panelText);
  const [hud, hudText] = pair(
    plain?.paper ?? `${mix(ground, ink)}d6`,
    plain ? ink : WHITE,
    given.hud,
    given.hudText,
  );
  // The quiet tones lie on the panel, which the page may have set apart from the paper.
  const onPanel = paper
    ? (createPalette(palette, 'plain', {
        paper: mix(ground, panel),
        ink: panelText,
        accent: palette.accent,
      }) as PlainPalette)
    : undefined;

  const [ownPlaque, ownTitle] = plain ? [panel, panelText] : [ink, WHITE];
  const [plaque, title] = pair(ownPlaque, ownTitle, given.plaque, given.title);
  const needsOutline = isTranslucent(plaque) || contrast(title, plaque) < LEAST_CONTRAST;
  const playfulOutline = insteadOf(ink, title, LEAST_CONTRAST) || (plaque !== ownPlaque && ink);

  // The HUD lies on paper, so what suits a board of another colour would not do.
  const danger = given.danger ?? plain?.ink;
  const particles = given.particles ?? (plain && [plain.accent, ink]);
  const colors: Record<string, string | false | undefined> = {
    paper,
    ink: plain?.ink,
    'on-accent': plain ? on(palette.accent) : readableOn(palette.accent),
    'on-ink': on(ink),
    'panel-fill': paper && panel,
    'panel-text': paper && panelText,
    'hud-fill': paper && hud,
    'hud-text': paper && hudText,
    wash: plain && onPanel?.wash,
    line: plain && onPanel?.line,
    muted: plain && (given.panelText ?? onPanel?.muted),
    highlight: onPanel?.highlight,
    // A dark veil would turn a light backdrop to mud, and the plain look never tints a brand's image.
    veil: plain && hasImage ? CLEAR : (plain || !isDark(ground)) && `${ground}d0`,
    title,
    plaque: (plain || plaque !== ownPlaque) && plaque,
    'plaque-edge': isTranslucent(plaque) && plaque.endsWith('00') && CLEAR,
    'title-shadow': (plain || plaque !== ownPlaque) && CLEAR,
    'title-outline': plain ? (needsOutline ? on(title) : CLEAR) : playfulOutline,
    points: given.points ?? (plain && (insteadOf(plain.highlight, mix(ground, hud)) || plain.highlight)),
    danger,
    'on-danger': danger && on(danger),
  };
  for (const index of [0, 1, 2, 3])
    colors[`particle-${index + 1}`] = particles && (particles[index % particles.length] ?? CLEAR);
  return mapValues(colors, (color) => color || '');
}
