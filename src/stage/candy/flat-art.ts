/** The pieces that are one flat painting: the plain look's forms, and a brand's picture with or without a tile. */
import type { Picture } from '../../browser/images.js';
import { range } from '../../core/math.js';
import { fill, oval, pictureArt, posed, roundedRect, TURN, type Painting } from '../paint.js';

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
const [ON_TILE, LARGEST_ON_TILE, LARGEST] = [0.68, 0.88, 1.08];
const KEYLINE = 2.5;

/** With a `mark` colour, it is a round counter that bears the form, as a pile of round pieces needs. */
export const formArt =
  (index: number, color: string, mark?: string): Painting =>
  (context) => {
    if (!mark) return fill(context, FORMS[index]!, color);
    fill(context, oval(0, 0, 48), color);
    if (index) posed(context, { scaleX: 0.62 }, () => fill(context, FORMS[index]!, mark));
  };

/** `scale` is the host's `itemScale`. */
export const barePictureArt =
  (picture: Picture, scale: number): Painting =>
  (context) =>
    posed(context, { scaleX: Math.min(scale, LARGEST) }, pictureArt(picture));

/** How much of a tile's width a picture's longer side takes. On a round tile its corners stay inside. */
export const shareOfTile = ({ width, height }: Picture, scale: number, isRound?: boolean): number =>
  Math.min(
    scale * ON_TILE,
    isRound ? (0.94 * Math.max(width, height)) / Math.hypot(width, height) : LARGEST_ON_TILE,
  );

/** A `corner` of 50 makes the tile round. */
export const tileArt =
  (picture: Picture, scaleX: number, color: string, corner: number): Painting =>
  (context) => {
    fill(context, roundedRect({ x: -49, y: -49, width: 98, height: 98 }, corner), color);
    // A thin gap round the picture keeps a black pack visible on a black tile.
    context.globalCompositeOperation = 'destination-out';
    for (const step of range(8)) {
      const angle = (step * TURN) / 8;
      posed(
        context,
        { x: KEYLINE * Math.cos(angle), y: KEYLINE * Math.sin(angle), scaleX },
        pictureArt(picture),
      );
    }
    context.globalCompositeOperation = 'source-over';
    posed(context, { scaleX }, pictureArt(picture));
  };
