/** Reads a brand's colours from its pictures, and makes tones of them. It needs no browser. */
import { MmcqQuantizer } from 'colorthief/internals';
import { clampChroma, differenceEuclidean, formatHex } from 'culori/fn';
import { contrast } from '../../browser/color.js';
import { toOklch } from '../photos/color-spaces.js';
import { alphaAt, forNeighbors, isOpaque, rgbAt, type Pixels } from '../photos/pixels.js';

/** A colour as `#rrggbb`, and its share of the picture from 0 to 1. */
export interface Swatch {
  color: string;
  share: number;
}

export interface PictureColors {
  /** The most used first. */
  swatches: Swatch[];
  /** Of the pixels that touch what is behind the picture. Empty for an opaque one. */
  outline: Swatch[];
}

const PALETTE_SIZE = 10;
const SOLID_ALPHA = 160;
const LEAST_SHARE = 0.02;
// Distances are in OKLab, in which black to white is 1.
const SAME_COLOR = 0.09;
/** Below this chroma a colour reads as grey, black or white. */
const LEAST_CHROMA = 0.045;
/** A colour that is far from its ground in hue needs less contrast to stand out. */
const STANDS_OUT = { contrast: 2.5, distance: 0.25, contrastIfDistant: 1.9 };

export const distance = differenceEuclidean('oklab');

/** Among small pieces, hue is seen before lightness. */
export const hueDistance = differenceEuclidean('oklab', [0.25, 1, 1, 0]);

export function lchOf(color: string): { l: number; c: number; h: number } {
  const { l, c, h = 0 } = toOklch(color)!;
  return { l, c, h };
}

export const isColorful = (color: string): boolean => lchOf(color).c >= LEAST_CHROMA;

/** Darkened yellow and orange are muddy. */
export const darkensWell = (color: string): boolean => lchOf(color).h < 32 || lchOf(color).h > 125;

/** The hue of `color` at another lightness, with at most this chroma. */
export function tone(color: string, lightness: number, mostChroma: number, hueShift = 0): string {
  const { c, h } = lchOf(color);
  return formatHex(
    clampChroma({ mode: 'oklch', l: lightness, c: Math.min(c, mostChroma), h: h + hueShift }, 'oklch'),
  );
}

/** The quantiser gives means. A brand's colour is exact, so each becomes the most used colour near it. */
function swatchesOf(colors: [number, number, number][]): Swatch[] {
  const groups = new MmcqQuantizer()
    .quantize(colors, PALETTE_SIZE)
    .map(({ color }) => ({ mean: color, counts: new Map<number, number>(), total: 0 }));
  for (const [red, green, blue] of colors) {
    const gap = ({ mean }: (typeof groups)[number]): number =>
      (mean[0] - red) ** 2 + (mean[1] - green) ** 2 + (mean[2] - blue) ** 2;
    const group = groups.reduce((best, other) => (gap(other) < gap(best) ? other : best));
    const key = (red << 16) | (green << 8) | blue;
    group.counts.set(key, (group.counts.get(key) ?? 0) + 1);
    group.total++;
  }
  const swatches: Swatch[] = [];
  for (const { counts, total } of groups.filter(({ total }) => total).sort((a, b) => b.total - a.total)) {
    const [key] = [...counts].reduce((best, other) => (other[1] > best[1] ? other : best));
    const color = `#${key.toString(16).padStart(6, '0')}`;
    const same = swatches.find((swatch) => distance(swatch.color, color) < SAME_COLOR);
    if (same) same.share += total / colors.length;
    else swatches.push({ color, share: total / colors.length });
  }
  return swatches.filter(({ share }) => share >= LEAST_SHARE).sort((a, b) => b.share - a.share);
}

export function colorsOf(pixels: Pixels): PictureColors {
  const count = pixels.width * pixels.height;
  // A picture may be translucent all over.
  const mostAlpha = pixels.data.reduce((most, value, at) => (at % 4 === 3 ? Math.max(most, value) : most), 1);
  const isSolid = (index: number): boolean => alphaAt(pixels, index) >= (SOLID_ALPHA * mostAlpha) / 255;
  const solid = Array.from({ length: count }, (_, index) => index).filter(isSolid);
  function isOnOutline(index: number): boolean {
    let solidNeighbors = 0;
    forNeighbors(pixels, index, (other) => (solidNeighbors += Number(isSolid(other))));
    return solidNeighbors < 4;
  }
  const read = (indexes: number[]): Swatch[] => swatchesOf(indexes.map((index) => rgbAt(pixels, index)));
  return { swatches: read(solid), outline: isOpaque(pixels) ? [] : read(solid.filter(isOnOutline)) };
}

/** The share of these colours that stands out from every one of `grounds`. */
export function visibility(swatches: Swatch[], ...grounds: string[]): number {
  const standsOut = (color: string): boolean =>
    grounds.every(
      (ground) =>
        contrast(color, ground) >=
        (distance(color, ground) < STANDS_OUT.distance ? STANDS_OUT.contrast : STANDS_OUT.contrastIfDistant),
    );
  return swatches.reduce((left, { color, share }) => (standsOut(color) ? left : left - share), 1);
}

/** The colours that are no grey, the most striking first. */
export const strikingColors = (swatches: Swatch[]): string[] =>
  swatches
    .filter(({ color }) => isColorful(color))
    .map(({ color, share }) => ({ color, weight: Math.sqrt(share) * lchOf(color).c }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ color }) => color);
