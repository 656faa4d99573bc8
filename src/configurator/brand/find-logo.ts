/** Tells the logo from the product photos, among files that were dropped together. */
import { alphaAt, rgbAt, type Pixels } from '../photos/pixels.js';

const NEAR_WHITE = 232;
/** A drawing has at least this share of its pixels in its few most used colours. A photo's are spread out. */
const LEAST_FLATNESS = 0.6;
const FEW_COLORS = 6;
/** Levels are grouped in steps of this size, so that a JPEG's noise does not count. */
const STEP = 6;

export interface Candidate {
  name: string;
  pixels: Pixels;
}

function flatnessOf(pixels: Pixels): number {
  const counts = new Map<string, number>();
  let total = 0;
  for (let index = 0; index < pixels.width * pixels.height; index++) {
    const rgb = rgbAt(pixels, index);
    // On a transparent ground, white may be the logo itself.
    if (alphaAt(pixels, index) < 250 || (Math.min(...rgb) > NEAR_WHITE && alphaAt(pixels, 0) > 250)) continue;
    const key = String(rgb.map((level) => Math.round(level / STEP)));
    counts.set(key, (counts.get(key) ?? 0) + 1);
    total++;
  }
  const mostUsed = [...counts.values()].sort((a, b) => b - a).slice(0, FEW_COLORS);
  return mostUsed.reduce((sum, count) => sum + count, 0) / (total || 1);
}

/** The logo's index, or -1. Where there is one already, only a file that is named so replaces it. */
export function findLogo(candidates: Candidate[], hasLogo: boolean): number {
  const named = candidates.findIndex(({ name }) => /logo|wordmark|brandmark/i.test(name));
  if (named >= 0 || hasLogo) return named;
  const scores = candidates.map(({ name, pixels }) => {
    const flatness = /\.svg$/i.test(name) ? 1 : flatnessOf(pixels);
    return flatness < LEAST_FLATNESS ? 0 : flatness + Math.min(3, pixels.width / pixels.height) / 3;
  });
  return Math.max(...scores) > 0 ? scores.indexOf(Math.max(...scores)) : -1;
}
