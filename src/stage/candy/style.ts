/** Applies the look, the brand's colours and its images to a game's candies. */
import { cornerOf } from '../board.js';
import type { Painting } from '../paint.js';
import type { CandySet, StyledSet } from './candy.js';
import { barePictureArt, formArt, tileArt } from './flat-art.js';
import { tonesOf } from './gloss.js';
import type { CandyHost } from './manager-3d.js';
import { CANDY_PREFIXES } from './settings.js';

export function styleSet(host: CandyHost, set: CandySet): StyledSet {
  const { look, palette } = host;
  const { size, flatArt = { form: formArt, tile: tileArt } } = set;
  const hasTiles = look.pieceTiles || (palette.isPlain && !host.isGiven('pieceTiles'));
  const corner = (100 * cornerOf(host, size / 5)) / size;
  const candies = set.candies.map((candy, index) => {
    const prefix = CANDY_PREFIXES[index]!;
    const color = look[`${prefix}Color`] || (palette.isPlain ? palette.tones[index]! : candy.color);
    const [picture] = host.pictures(`${prefix}Image`);
    let art: Painting | undefined;
    if (picture) {
      const scale = host.itemScale(picture);
      art = hasTiles ? flatArt.tile(picture, scale, color, corner) : barePictureArt(picture, scale);
    } else if (palette.isPlain) art = flatArt.form(index, color, palette);
    return { ...candy, tones: tonesOf(color), picture, art, model: look[`${prefix}Model`] };
  });
  return { ...set, candies };
}
