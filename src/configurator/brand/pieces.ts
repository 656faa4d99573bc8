/** Puts product photos in the place of each game's pieces. */
import { TABLES, TAGS, type Overrides } from '../model/index.js';
import { alikePairs, type Appearance } from '../photos/likeness.js';
import {
  darkensWell,
  distance,
  hueDistance,
  isColorful,
  lchOf,
  strikingColors,
  tone,
  type PictureColors,
} from './colors.js';
import { SHAPES, shapeSvg, type ShapeName } from './shapes.js';

export interface Photo extends PictureColors {
  path: string;
  appearance: Appearance;
}

export interface Scene {
  /** The colour of the play field. */
  board: string;
  accent: string;
  look: 'playful' | 'plain' | 'skin';
  /** The colours of a skin's own candies, in order. */
  candyColors?: string[];
  /** For the kinds that have no photo: the colours to try first, and what turns a drawing into a file's path. */
  shapes?: { colors: string[]; addSvg(name: string, svg: string): string };
}

export const CANDIES = ['candyOne', 'candyTwo', 'candyThree', 'candyFour', 'candyFive'];
const CANDY_COLORS = ['#f0284f', '#2b74ea', '#5fd038', '#ffc814', '#9443e0', '#ff8a1f', '#22c7c9'];
/** In OKLab, between two tiles. */
const CLEAR_DISTANCE = 0.13;
/** In OKLab, between a pack and the board, for the pack to need no tile. */
const BARE_DISTANCE = 0.2;

const mainColorOf = ({ swatches }: PictureColors): string =>
  strikingColors(swatches.filter(({ share }) => share > 0.08))[0] ?? swatches[0]?.color ?? '#808080';

/** OKLab puts black far from any dark colour, but on a screen the two run together. */
const DARK = 0.36;
const LIGHT = 0.72;

const areBothDark = (one: string, other: string): boolean => Math.max(lchOf(one).l, lchOf(other).l) <= DARK;

const differsFrom = (color: string, board: string): boolean =>
  distance(color, board) >= BARE_DISTANCE && !areBothDark(color, board);

const showsOn = ({ outline }: PictureColors, board: string): boolean =>
  outline.reduce((sum, { color, share }) => sum + (differsFrom(color, board) ? share : 0), 0) >= 0.5;

const gapTo = (color: string, others: string[]): number =>
  Math.min(...others.map((other) => (areBothDark(color, other) ? 0 : hueDistance(color, other))));

const furthest = (candidates: string[], others: string[]): string =>
  candidates.reduce((best, color) => (gapTo(color, others) > gapTo(best, others) ? color : best));

const tonesOf = (color: string, levels: number[], mostChroma: number): string[] =>
  levels
    .filter((level) => level > LIGHT || darkensWell(color))
    .map((level) => tone(color, level, mostChroma));

/** A tile is a tone of its pack's own colour, lighter or darker than the pack, unless that is too like another tile or pack. */
function tileColors(photos: Photo[], { accent, board, candyColors = [] }: Scene): string[] {
  const tiles: string[] = [];
  for (const photo of photos) {
    const edge = photo.outline[0]?.color ?? mainColorOf(photo);
    const levels = lchOf(edge).l > LIGHT ? [0.5, 0.62, 0.38] : [0.84, 0.74];
    const candidates = [mainColorOf(photo), accent, ...CANDY_COLORS]
      .filter(isColorful)
      .flatMap((color) => tonesOf(color, levels, 0.13));
    const otherPacks = photos.filter((other) => other !== photo).map(mainColorOf);
    const others = [...tiles, ...candyColors.slice(photos.length)];
    const isClear = (color: string): boolean =>
      gapTo(color, others) >= CLEAR_DISTANCE && distance(color, board) >= CLEAR_DISTANCE / 2;
    const clear = candidates.filter(isClear);
    tiles.push(
      clear.find((color) => gapTo(color, otherPacks) >= CLEAR_DISTANCE) ??
        clear[0] ??
        furthest(candidates, others),
    );
  }
  return tiles;
}

/** The first of the brand's colours, then of their tones, that no other piece has and that shows on the board. */
function spareColor(brandColors: string[], taken: string[], board: string): string {
  const tones = brandColors.flatMap((color) => tonesOf(color, [0.8, 0.34, 0.6], 0.16));
  const candidates = [...brandColors, ...tones, ...CANDY_COLORS].filter((color) => differsFrom(color, board));
  return candidates.find((color) => gapTo(color, taken) >= CLEAR_DISTANCE) ?? furthest(candidates, taken);
}

function candySettings(photos: Photo[], scene: Scene): Overrides {
  const { board, shapes } = scene;
  const needsTile = (photo: Photo): boolean => !showsOn(photo, board);
  const hasTiles = scene.look === 'plain' || photos.some(needsTile) || alikePairs(photos).length > 0;
  const colors = hasTiles ? tileColors(photos, scene) : photos.map(mainColorOf);
  const images = photos.map(({ path }) => path);
  // Fewer kinds would change the odds, and built-in sweets among products look half finished.
  if (shapes)
    for (const name of (Object.keys(SHAPES) as ShapeName[]).slice(0, CANDIES.length - photos.length)) {
      const color = spareColor(shapes.colors, [...colors, ...photos.map(mainColorOf)], board);
      const onTile = tone(color, lchOf(color).l > LIGHT ? 0.42 : 0.95, 0.08);
      colors.push(color);
      images.push(shapes.addSvg(name, shapeSvg(name, hasTiles ? onTile : color)));
    }
  return {
    ...Object.fromEntries(images.map((path, index) => [`${CANDIES[index]}Image`, path])),
    ...Object.fromEntries(colors.map((color, index) => [`${CANDIES[index]}Color`, color])),
    ...(hasTiles && { pieceTiles: true }),
    itemScale: hasTiles ? 6 : 5.5,
  };
}

function settingsFor(tag: string, photos: Photo[], scene: Scene): Overrides {
  const table = TABLES[tag]!;
  if (table.candyOneImage) return candySettings(photos.slice(0, CANDIES.length), scene);
  if (table.foodImage?.kind === 'images')
    return { foodImage: photos.map(({ path }) => path).join('|'), itemScale: 7 };
  const clearest = photos.find((photo) => showsOn(photo, scene.board)) ?? photos[0]!;
  return table.foodImage ? { foodImage: clearest.path, itemScale: 10 } : {};
}

/** By tag. Only the look changes, so a goal's odds hold with any photos. */
export const piecesOf = (photos: Photo[], scene: Scene): Record<string, Overrides> =>
  photos.length ? Object.fromEntries(TAGS.map((tag) => [tag, settingsFor(tag, photos, scene)])) : {};
