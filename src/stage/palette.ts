/** The colours of one game, worked out from its own, its look and the page's variables. It needs no browser. */
import { contrast, extremeOn, isDark, mix, toRgb, withContrast } from '../browser/color.js';

export type Look = 'playful' | 'plain';

/** Each is set by the variable of its name: `boardAlt` by `--game-board-alt`. They may be translucent. */
interface Roles {
  board: string;
  boardAlt: string;
  frame: string;
  player: string;
  points: string;
  danger: string;
  /** Empty for none. */
  particles: readonly string[];
  /** `--game-radius`, in CSS pixels. */
  radius: number;
}

/** Only the style sheets use these. */
type StyleRole = 'title' | 'plaque' | 'panel' | 'panelText' | 'hud' | 'hudText';

/** What the page has set. Colours are `#rrggbb` or `#rrggbbaa`, here and in a palette. */
export type Variables = Partial<Roles & Record<'paper' | 'ink' | 'accent' | StyleRole, string>>;

interface BasePalette {
  ink: string;
  accent: string;
  /** What the page has set, for where that must win over a default that is not the palette's. */
  given: Variables;
}

/** A role is absent unless the page has set it, and the game's own art then applies. */
export interface PlayfulPalette extends BasePalette, Partial<Roles> {
  isPlain: false;
}

/** Every colour is a mix of paper, ink and accent, lightened or darkened where contrast needs it. */
export interface PlainPalette extends BasePalette, Roles {
  isPlain: true;
  /** Opaque, even if the page's is not. */
  paper: string;
  /** A quiet fill on paper, and a hairline. */
  wash: string;
  line: string;
  /** Like `ink`, these are readable on paper and on the wash: secondary text, and text in the accent. */
  muted: string;
  highlight: string;
  /** The board as it looks on the paper, and what is readable on that. */
  boardPaper: string;
  boardInk: string;
  /** Five colours for pieces, the accent first. Each stands out from the board. */
  tones: readonly string[];
  /** What is readable on each tone. */
  marks: readonly string[];
}

export type Palette = PlayfulPalette | PlainPalette;

const TEXT_CONTRAST = 4.5;
const PIECE_CONTRAST = 3;
const TONE_COUNT = 5;
const NEUTRAL = { paper: '#faf7f1', ink: '#1c1a17', accent: '#c2452d' };
/** These have no hue, so they suit any brand that gives only some of its colours. */
const LIGHT_PAPER = '#fafafa';
const DARK_PAPER = '#161616';

/** Paper or ink, whichever is more readable on `color`, and made readable if neither is. */
export const textOn = (color: string, { paper, ink }: Pick<PlainPalette, 'paper' | 'ink'>): string =>
  withContrast(contrast(paper, color) > contrast(ink, color) ? paper : ink, TEXT_CONTRAST, color);

/** A second tone of a ground. On a mid-tone it moves away from the ink, which has no contrast to spare. */
function tint(ground: string, ink: string, share: number): string {
  const far = extremeOn(ground);
  return contrast(ground, far) > 7 ? mix(ground, ink, share) : mix(ground, extremeOn(far), share * 1.5);
}

/** The eye tells greens apart best, and blues worst. */
function distance(one: string, other: string): number {
  const [from, to] = [toRgb(one), toRgb(other)];
  return Math.hypot(...[1.5, 2, 1].map((weight, index) => weight * (from[index]! - to[index]!)));
}

/** Starts with the accent, and keeps adding the mix that is furthest from all those chosen. */
function pieceTones(accent: string, ink: string, grounds: [string, string]): string[] {
  const shares = [0, 0.25, 0.5, 0.75, 1];
  const candidates = shares
    .flatMap((inkShare) => shares.map((fade) => mix(mix(accent, ink, inkShare), grounds[0], fade * 0.7)))
    .concat(extremeOn(ink))
    .map((color) => withContrast(color, PIECE_CONTRAST, ...grounds));
  const tones = [candidates[0]!];
  const gap = (color: string): number => Math.min(...tones.map((tone) => distance(tone, color)));
  while (tones.length < TONE_COUNT)
    tones.push(candidates.reduce((best, color) => (gap(color) > gap(best) ? color : best)));
  return tones;
}

function plainPalette(given: Variables): PlainPalette {
  const brand = (given.paper ?? given.ink ?? given.accent) ? given : NEUTRAL;
  const paper = mix(!brand.ink || isDark(brand.ink) ? LIGHT_PAPER : DARK_PAPER, brand.paper ?? '#00000000');
  const wantedInk = brand.ink ?? mix(paper, extremeOn(paper), 0.9);
  const wash = tint(paper, withContrast(wantedInk, TEXT_CONTRAST, paper), 0.06);
  const readable = (color: string): string => withContrast(color, TEXT_CONTRAST, paper, wash);
  const ink = readable(wantedInk);
  const accent = mix(paper, brand.accent ?? ink);

  const board = given.board ?? tint(paper, ink, 0.035);
  const boardPaper = mix(paper, board);
  const boardInk = textOn(boardPaper, { paper, ink });
  const boardAlt = tint(boardPaper, boardInk, 0.08);
  const tones = pieceTones(accent, boardInk, [boardPaper, boardAlt]);
  return {
    board,
    boardAlt,
    frame: ink,
    player: withContrast(boardInk, PIECE_CONTRAST, boardPaper, boardAlt),
    points: withContrast(accent, TEXT_CONTRAST, boardPaper),
    danger: boardInk,
    particles: [tones[0]!],
    radius: 0,
    ...given,
    isPlain: true,
    given,
    paper,
    ink,
    accent,
    wash,
    line: mix(paper, ink, 0.22),
    muted: readable(mix(ink, paper, 0.36)),
    highlight: readable(accent),
    boardPaper,
    boardInk,
    tones,
    marks: tones.map((tone) => textOn(tone, { paper, ink })),
  };
}

/** `own` is the game's theme. `given` has no key for what the page has not set. */
export const createPalette = (
  own: Record<'ink' | 'accent', string>,
  look: Look,
  given: Variables,
): Palette => (look === 'plain' ? plainPalette(given) : { ...own, ...given, isPlain: false, given });
