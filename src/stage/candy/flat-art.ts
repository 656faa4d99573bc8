/** The pieces that are one flat painting: the plain look's forms, and a brand's picture with or without a tile. */
import type { Picture } from '../../browser/images.js';
import { fill, pictureArt, posed, roundedRect, type Painting } from '../paint.js';
import type { PlainPalette } from '../palette.js';

const DISC = 'M-38 0A38 38 0 0 0 38 0A38 38 0 0 0-38 0';

/** A disc, a square, a triangle, a ring and a diamond, of about the same weight. */
const FORMS = [
  DISC,
  'M-32-32H32V32H-32',
  'M0-40 42 33H-42',
  `${DISC}M-21 0A21 21 0 0 1 21 0A21 21 0 0 1-21 0`,
  'M0-44 40 0 0 44-40 0',
];

/** In the art's box. Without a tile, a picture may reach the edge of its cell. */
const ON_TILE = 0.68;
const LARGEST_ON_TILE = 0.88;
const LARGEST = 1.08;
const KEYLINE = [-2, 2];

/** Makes a game's plain pieces and tiles. `scale` is the host's `itemScale`, and `corner` a tile's radius. */
export interface FlatArt {
  form(index: number, color: string, palette: PlainPalette): Painting;
  tile(picture: Picture, scale: number, color: string, corner: number): Painting;
}

export const formArt =
  (index: number, color: string): Painting =>
  (context) =>
    fill(context, FORMS[index]!, color);

export const barePictureArt =
  (picture: Picture, scale: number): Painting =>
  (context) =>
    posed(context, { scaleX: Math.min(scale, LARGEST) }, pictureArt(picture));

/** How much of a tile's width a picture's longer side takes. */
export const shareOfTile = (scale: number, largest = LARGEST_ON_TILE): number =>
  Math.min(scale * ON_TILE, largest);

export const tileArt =
  (picture: Picture, scale: number, color: string, corner: number, largest?: number): Painting =>
  (context) => {
    const scaleX = shareOfTile(scale, largest);
    fill(context, roundedRect({ x: -49, y: -49, width: 98, height: 98 }, corner), color);
    // A thin gap round the picture keeps a black pack visible on a black tile.
    context.globalCompositeOperation = 'destination-out';
    for (const x of KEYLINE) for (const y of KEYLINE) posed(context, { x, y, scaleX }, pictureArt(picture));
    context.globalCompositeOperation = 'source-over';
    posed(context, { scaleX }, pictureArt(picture));
  };
