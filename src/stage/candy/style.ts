/** Applies the look, the brand's colours and its images to a game's candies. */
import { cornerOf } from '../board.js';
import type { Painting } from '../paint.js';
import { textOn } from '../palette.js';
import type { CandySet, StyledSet } from './candy.js';
import { barePictureArt, formArt, shareOfTile, tileArt } from './flat-art.js';
import { tonesOf } from './gloss.js';
import type { CandyHost } from './manager-3d.js';
import { CANDY_PREFIXES } from './settings.js';

export function styleSet(host: CandyHost, set: CandySet): StyledSet {
  const { look, palette } = host;
  const { size, isRound } = set;
  const hasTiles = look.pieceTiles || (palette.isPlain && !host.isGiven('pieceTiles'));
  const corner = isRound ? 50 : (100 * cornerOf(host, size / 5)) / size;
  const candies = set.candies.map((candy, index) => {
    const prefix = CANDY_PREFIXES[index]!;
    const color = look[`${prefix}Color`] || (palette.isPlain ? palette.tones[index]! : candy.color);
    const [picture] = host.pictures(`${prefix}Image`);
    let art: Painting | undefined;
    if (picture) {
      const scale = host.itemScale(picture);
      art = hasTiles
        ? tileArt(picture, shareOfTile(picture, scale, isRound), color, corner)
        : barePictureArt(picture, scale);
    } else if (palette.isPlain) art = formArt(index, color, isRound && textOn(color, palette));
    return { ...candy, tones: tonesOf(color), picture, art };
  });
  return { ...set, candies };
}
