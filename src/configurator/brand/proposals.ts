/** Whole looks made from a logo and product photos. A proposal never changes a rule. It needs no browser. */
import { strToU8 } from 'fflate';
import halloween from '../../../skins/halloween/skin.json' with { type: 'json' };
import winter from '../../../skins/winter/skin.json' with { type: 'json' };
import { contrast, isDark, mix, withContrast } from '../../browser/color.js';
import { droppedFile, type DroppedFile } from '../model/dropped.js';
import { readProject, type EditResult, type Overrides, type Project } from '../model/index.js';
import { skinPath, SKINS } from '../model/kit-files.js';
import { withoutScenery } from '../model/scenery.js';
import { backdropSvg } from './backdrop.js';
import {
  darkensWell,
  distance,
  isColorful,
  lchOf,
  strikingColors,
  tone,
  visibility,
  type PictureColors,
} from './colors.js';
import { CANDIES, piecesOf, type Photo } from './pieces.js';

export interface BrandPictures {
  logo?: PictureColors;
  photos: Photo[];
  /** The user's choice of main colour. */
  color?: string;
}

/** What keeps a logo visible on a ground that it was not drawn for. */
export interface LogoChange {
  kind: 'recolor' | 'plate';
  color: string;
}

export interface Proposal {
  id: string;
  title: string;
  theme: Record<string, string>;
  settings: Overrides;
  /** By tag. */
  pieces: Record<string, Overrides>;
  /** What lies behind the logo. */
  ground: string;
  logoChange?: LogoChange;
  /** The drawings that its settings and pieces name. */
  files?: DroppedFile[];
}

const [WHITE, NEAR_BLACK] = ['#ffffff', '#17171a'];
/** For a brand that is all black and white, since the playful look needs some colour. */
const SUNNY = '#ffc42e';
const SLATE = '#232733';
const LEAST_VISIBLE = 0.92;
const MAX_CHOICES = 6;
const SKIN_FILES = { winter, halloween } satisfies Record<keyof typeof SKINS, unknown>;

/** The logo's colours, and then the products'. */
function colorChoices({ logo, photos }: BrandPictures): string[] {
  const found = [
    ...strikingColors(logo?.swatches ?? []),
    ...photos.flatMap(({ swatches }) => strikingColors(swatches).slice(0, 1)),
  ];
  return found
    .filter((color, index) => found.slice(0, index).every((earlier) => distance(color, earlier) > 0.08))
    .slice(0, MAX_CHOICES);
}

export const mainColor = (brand: BrandPictures): string =>
  brand.color ?? colorChoices(brand)[0] ?? NEAR_BLACK;

/** A brand whose logo has no colour may want none, so it is offered black too. */
export const mainColorChoices = (brand: BrandPictures): string[] => [
  ...new Set([
    ...colorChoices(brand),
    ...(strikingColors(brand.logo?.swatches ?? []).length ? [] : [NEAR_BLACK]),
    mainColor(brand),
  ]),
];

const logoVisibility = ({ logo }: BrandPictures, ...grounds: string[]): number =>
  visibility(logo?.outline ?? [], ...grounds);

const clearerPlate = (brand: BrandPictures): string =>
  logoVisibility(brand, WHITE) >= logoVisibility(brand, NEAR_BLACK) ? WHITE : NEAR_BLACK;

/** A logo of one colour is reversed, as brand guides do. Any other goes on a plate, in its own colours. */
function logoChangeFor(brand: BrandPictures, ink: string, ground: string): LogoChange | undefined {
  const visible = logoVisibility(brand, ground);
  if (visible >= LEAST_VISIBLE) return undefined;
  if (brand.logo!.swatches.length === 1) return { kind: 'recolor', color: isDark(ground) ? WHITE : ink };
  const color = clearerPlate(brand);
  return logoVisibility(brand, color) > visible ? { kind: 'plate', color } : undefined;
}

/** A playful start screen puts the logo over the pieces, where it can be read only on a plate. */
function plateFor(brand: BrandPictures, ink: string): LogoChange | undefined {
  if (!brand.logo?.outline.length) return undefined;
  const color = [WHITE, ink].find((plate) => logoVisibility(brand, plate) >= LEAST_VISIBLE);
  return { kind: 'plate', color: color ?? clearerPlate(brand) };
}

/** The logo's own dark colour if it has one. */
const inkOf = (brand: BrandPictures): string =>
  brand.logo?.swatches.find(({ color }) => lchOf(color).l < 0.32)?.color ??
  tone(mainColor(brand), 0.25, 0.05);

/** A light tone of red or orange is pink, unless it is turned toward yellow. */
function tint(color: string, lightness: number, mostChroma: number): string {
  const { h } = lchOf(color);
  return tone(color, lightness, mostChroma, h > 15 && h < 75 ? (75 - h) * 0.6 : 0);
}

/** Where the main colour would be muddy, deep tones come from another of the logo's colours, or are neutral. */
function deepHueOf(brand: BrandPictures, main: string): string {
  const own = strikingColors(brand.logo?.swatches ?? []);
  const dark = brand.color ? [] : own.filter((color) => lchOf(color).l < 0.4);
  return [...dark, main, ...own].find(darkensWell) ?? SLATE;
}

/** A colour of the brand that shows on a dark ground, or else the main one made lighter. */
function accentOn(ground: string, brand: BrandPictures, main: string): string {
  const isDeep = lchOf(main).l < 0.45;
  const own = brand.color || !isDeep ? [main] : strikingColors(brand.logo?.swatches ?? []);
  const lighter = isColorful(main) ? tone(main, isDeep ? 0.74 : 0.62, 0.22) : WHITE;
  return own.find((color) => contrast(color, ground) >= 3) ?? withContrast(lighter, 3, ground);
}

function playful(brand: BrandPictures, prefersDark: boolean): Proposal {
  const main = isColorful(mainColor(brand)) ? mainColor(brand) : SUNNY;
  const deep = deepHueOf(brand, main);
  const ground = prefersDark ? tone(deep, isColorful(deep) ? 0.45 : 0.33, 0.16) : tint(main, 0.88, 0.085);
  const ink = tone(deep, 0.27, 0.08);
  // The button is on a white panel.
  const accent = contrast(main, WHITE) < 1.2 ? tone(main, 0.8, 0.2) : main;
  const colors = [...new Set([main, ...colorChoices(brand)])].slice(0, 4);
  const board = prefersDark ? tone(deep, 0.26, 0.06) : tint(main, 0.975, 0.018);
  const files: DroppedFile[] = [];
  function addSvg(name: string, svg: string): string {
    files.push(droppedFile(name, new Uint8Array(strToU8(svg))));
    return files.at(-1)!.path;
  }
  const backdrop = backdropSvg(
    ground,
    colors.filter((color) => prefersDark || lchOf(color).l > 0.4),
    [
      distance(main, ground) < 0.15 ? tone(main, prefersDark ? 0.62 : 0.72, 0.2) : main,
      tone(deep, 0.32, 0.12),
    ],
  );
  const shapes = { colors: [main, ...(brand.logo?.swatches ?? []).map(({ color }) => color)], addSvg };
  return {
    id: 'playful',
    title: 'Playful',
    theme: {
      '--game-accent': accent,
      '--game-ink': ink,
      '--game-scrim': `${ground}b8`,
      '--game-board': board,
      '--game-board-alt': mix(board, ground, 0.25),
      '--game-frame': prefersDark && contrast(main, ground) >= 3 ? main : WHITE,
      '--game-player': prefersDark ? accentOn(board, brand, main) : contrast(main, board) < 2 ? ink : main,
      '--game-particles': [...colors, tone(main, 0.8, 0.14)].join(', '),
    },
    settings: { backgroundColor: ground, backgroundImage: addSvg('backdrop', backdrop) },
    pieces: piecesOf(brand.photos, { board, accent, look: 'playful', shapes }),
    ground,
    logoChange: plateFor(brand, ink),
    files,
  };
}

function plain(brand: BrandPictures, isOnDark: boolean): Proposal {
  const main = mainColor(brand);
  const paper = isOnDark ? tone(deepHueOf(brand, main), 0.23, 0.045) : tint(main, 0.975, 0.01);
  const ink = isOnDark ? tint(main, 0.96, 0.015) : inkOf(brand);
  const accent = isOnDark ? accentOn(paper, brand, main) : main;
  return {
    id: isOnDark ? 'plain-dark' : 'plain-light',
    title: isOnDark ? 'Plain, dark' : 'Plain, light',
    theme: { '--game-paper': paper, '--game-ink': ink, '--game-accent': accent },
    settings: { look: 'plain' },
    pieces: piecesOf(brand.photos, { board: paper, accent, look: 'plain' }),
    ground: paper,
    logoChange: logoChangeFor(brand, ink, paper),
  };
}

export const seasonalProposals = (brand: BrandPictures): Proposal[] =>
  Object.entries(SKINS).map(([id, title]) => {
    const { variables, games } = SKIN_FILES[id as keyof typeof SKINS];
    const ground = variables['--game-paper'];
    const candyColors = Object.entries(games['candy-pop'].settings).flatMap(([name, value]) =>
      name.endsWith('-color') ? [String(value)] : [],
    );
    return {
      id,
      title,
      theme: {},
      settings: { skin: skinPath(id) },
      pieces: piecesOf(brand.photos, { board: ground, accent: mainColor(brand), look: 'skin', candyColors }),
      ground,
      logoChange: plateFor(brand, ground),
    };
  });

/** Of the plain ones, that on which the logo shows as it is comes first. */
export function brandProposals(brand: BrandPictures): Proposal[] {
  const prefersDark = logoVisibility(brand, NEAR_BLACK) > logoVisibility(brand, WHITE) + 0.2;
  return [playful(brand, prefersDark), plain(brand, prefersDark), plain(brand, !prefersDark)];
}

const PIECE_SETTINGS = [
  'pieceTiles',
  ...CANDIES.flatMap((candy) => [`${candy}Image`, `${candy}Color`, `${candy}Model`]),
];

/** Replaces the colours, the backdrop and, given photos, the pieces. Texts, font, rules and campaign stay. */
export function applyProposal(project: Project, proposal: Proposal): EditResult {
  const pieces = proposal.pieces[project.game];
  const replaced = ['skin', ...(pieces ? PIECE_SETTINGS : [])];
  const { settings, theme } = withoutScenery(project);
  const kept = Object.entries(settings).filter(([name]) => !replaced.includes(name));
  return readProject({
    ...project,
    settings: { ...Object.fromEntries(kept), ...proposal.settings, ...pieces },
    theme: { ...theme, ...proposal.theme },
  });
}
