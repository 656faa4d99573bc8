/** Cuts a product or a logo out of a plain white background. */
import {
  alphaAt,
  blur,
  borderIndexes,
  contentBox,
  flood,
  forNeighbors,
  rgbAt,
  type Pixels,
} from './pixels.js';

// Levels are from 0 to 255. A pixel's darkness is how far its furthest channel is from the background.
/** A studio's white often comes out as a light grey. */
const DARKEST_WHITE = 232;
const LEAST_WHITE_BORDER = 0.5;
const MOST_CLEAR = 0.02;
const TOLERANCE = { product: 3, logo: 14 };
/** A pixel this much darker than what is around it is on an edge. A soft shadow has none. */
const EDGE = 2.5;
const SHADOW = { darkness: 150, chroma: 16 };
/** A speck is faint, and covers less than this share of the picture. */
const SPECK = { darkness: 60, share: 0.004 };
/** This many pixels at the outline are part background, by smoothing or by JPEG's ringing. */
const FRINGE = 3;
const FAINTEST_FRINGE = 0.14;
/** A logo that fills this share of its box is a badge, whose white is its own. */
const BADGE_FILL = 0.68;

interface Background {
  color: number[];
  noise: number;
}

const quantile = (values: number[], share: number): number =>
  values.sort((a, b) => a - b)[Math.floor((values.length - 1) * share)]!;

/** The colour of the border, if most of it is one plain white. */
function findBackground(pixels: Pixels): Background | undefined {
  // A picture with transparency was cut out already, and its white is its own.
  const clear = pixels.data.reduce((sum, value, at) => sum + Number(at % 4 === 3 && value < 128), 0);
  if (clear > pixels.width * pixels.height * MOST_CLEAR) return undefined;
  const border = borderIndexes(pixels);
  const white = border
    .filter((index) => alphaAt(pixels, index) > 250)
    .map((index) => rgbAt(pixels, index))
    .filter((rgb) => Math.min(...rgb) >= DARKEST_WHITE);
  if (white.length < border.length * LEAST_WHITE_BORDER) return undefined;
  const color = [0, 1, 2].map((channel) =>
    quantile(
      white.map((rgb) => rgb[channel]!),
      0.5,
    ),
  );
  const distances = white.map((rgb) => Math.max(...rgb.map((level, channel) => color[channel]! - level), 0));
  return { color, noise: quantile(distances, 0.85) };
}

function darknessOf({ width, height, data }: Pixels, [red, green, blue]: number[]): Float32Array {
  return new Float32Array(width * height).map((_, index) =>
    Math.max(0, red! - data[index * 4]!, green! - data[index * 4 + 1]!, blue! - data[index * 4 + 2]!),
  );
}

/** Marks each pixel that has an edge on both sides, across or down. White or grey there may be the product's own. */
function betweenEdges({ width, height }: Pixels, isEdge: (index: number) => boolean): Uint8Array {
  const mask = new Uint8Array(width * height);
  function markLine(start: number, step: number, length: number): void {
    let [first, last] = [0, length - 1];
    while (first <= last && !isEdge(start + first * step)) first++;
    while (last > first && !isEdge(start + last * step)) last--;
    for (let position = first; position <= last; position++) mask[start + position * step] = 1;
  }
  for (let y = 0; y < height; y++) markLine(y * width, 1, width);
  for (let x = 0; x < width; x++) markLine(x, width, height);
  return mask;
}

/** The white that is joined to the border, and the soft shadows on it. */
function productBackground(pixels: Pixels, darkness: Float32Array, noise: number): Uint8Array {
  const [near, around] = [blur(darkness, pixels, 1), blur(darkness, pixels, 3)];
  const isInside = betweenEdges(pixels, (index) => near[index]! - around[index]! > EDGE + noise / 2);
  function isShadow(index: number): boolean {
    if (isInside[index] || near[index]! > SHADOW.darkness) return false;
    const rgb = rgbAt(pixels, index);
    return Math.max(...rgb) - Math.min(...rgb) <= SHADOW.chroma + noise;
  }
  const mask = new Uint8Array(darkness.length);
  flood(
    pixels,
    mask,
    borderIndexes(pixels),
    (index) => near[index]! <= TOLERANCE.product + noise || isShadow(index),
  );
  return mask;
}

/** The white that is joined to the border, and that inside letters. */
function logoBackground(pixels: Pixels, darkness: Float32Array, noise: number): Uint8Array {
  const isWhite = (index: number): boolean => darkness[index]! <= TOLERANCE.logo + noise;
  const mask = new Uint8Array(darkness.length);
  const outside = flood(pixels, mask, borderIndexes(pixels), isWhite);
  const box = contentBox(cleared(pixels, mask));
  const isBadge = box && mask.length - outside.length > box.width * box.height * BADGE_FILL;
  return isBadge ? mask : mask.map((_, index) => Number(isWhite(index)));
}

function addSpecks(pixels: Pixels, mask: Uint8Array, darkness: Float32Array): void {
  const seen = mask.slice();
  for (let start = 0; start < seen.length; start++) {
    if (seen[start]) continue;
    const island = flood(pixels, seen, [start], () => true);
    if (
      island.length < seen.length * SPECK.share &&
      island.every((index) => darkness[index]! < SPECK.darkness)
    )
      for (const index of island) mask[index] = 1;
  }
}

function cleared(pixels: Pixels, mask: Uint8Array): Pixels {
  const data = pixels.data.slice();
  mask.forEach((isBackground, index) => isBackground && (data[index * 4 + 3] = 0));
  return { width: pixels.width, height: pixels.height, data };
}

/** The pixels within `FRINGE` of the background. */
function fringeOf(pixels: Pixels, mask: Uint8Array): number[] {
  const seen = mask.slice();
  const fringe: number[] = [];
  const visit = (index: number): void => {
    if (!seen[index]) fringe.push(index);
    seen[index] = 1;
  };
  mask.forEach((isBackground, index) => isBackground && forNeighbors(pixels, index, visit));
  for (let depth = 1; depth < FRINGE; depth++)
    for (const index of [...fringe]) forNeighbors(pixels, index, visit);
  return fringe;
}

/** Takes the background's share out of each pixel of the fringe, judged against the darkest pixel near it. */
function unmixFringe(cut: Pixels, mask: Uint8Array, darkness: Float32Array, background: number[]): void {
  const { width, height, data } = cut;
  for (const index of fringeOf(cut, mask)) {
    const [x, y] = [index % width, Math.floor(index / width)];
    let darkest = 1;
    for (let row = Math.max(0, y - FRINGE); row <= Math.min(height - 1, y + FRINGE); row++)
      for (let column = Math.max(0, x - FRINGE); column <= Math.min(width - 1, x + FRINGE); column++)
        darkest = Math.max(darkest, darkness[row * width + column]!);
    const share = darkness[index]! / darkest;
    data[index * 4 + 3] = share < FAINTEST_FRINGE ? 0 : share * 255;
    if (share < FAINTEST_FRINGE) continue;
    background.forEach((level, channel) => {
      data[index * 4 + channel] = level + (data[index * 4 + channel]! - level) / share;
    });
  }
}

/** Returns undefined if the background is not plain white, or if nothing would be left. */
export function removeBackground(pixels: Pixels, subject: 'product' | 'logo'): Pixels | undefined {
  const background = findBackground(pixels);
  if (!background) return undefined;
  const darkness = darknessOf(pixels, background.color);
  const mask = (subject === 'logo' ? logoBackground : productBackground)(pixels, darkness, background.noise);
  addSpecks(pixels, mask, darkness);
  const cut = cleared(pixels, mask);
  unmixFringe(cut, mask, darkness, background.color);
  return contentBox(cut) && cut;
}
