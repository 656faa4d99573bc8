/** Tells the logo from the product photos, among files that were dropped together. */
import { alphaAt, forNeighbors, rgbAt, type Pixels } from '../photos/pixels.js';

// Levels are from 0 to 255.
const NEAR_WHITE = 232;
/** Colours this close are one, with a JPEG's noise. Others that are within `SHADE` are light and shade on it. */
const NOISE = 7;
const SHADE = 48;
const MOST_COLORS = 8;
/** Besides its flatness, from 0 to 1, these speak for a logo. */
const POINTS = { wide: 0.5, notJpeg: 0.25, enough: 0.75 };
const WIDE = 1.9;

export interface Candidate {
  name: string;
  pixels: Pixels;
}

const gap = (one: number[], other: number[]): number =>
  Math.max(...one.map((level, channel) => Math.abs(level - other[channel]!)));

/** The colours of the pixels that are on no edge, and are not the background. */
function innerColors(pixels: Pixels): number[][] {
  const colors: number[][] = [];
  // On a transparent ground, white may be the logo itself.
  const isOnWhite = alphaAt(pixels, 0) > 250;
  for (let index = 0; index < pixels.width * pixels.height; index += 3) {
    const rgb = rgbAt(pixels, index);
    let isInner = alphaAt(pixels, index) > 250 && !(isOnWhite && Math.min(...rgb) > NEAR_WHITE);
    forNeighbors(pixels, index, (other) => (isInner &&= gap(rgb, rgbAt(pixels, other)) < SHADE / 2));
    if (isInner) colors.push(rgb);
  }
  return colors;
}

/** The share of a picture that is in a few flat colours: nearly all of a drawing, and little of a photo. */
function flatnessOf(pixels: Pixels): number {
  let colors = innerColors(pixels);
  const total = colors.length || 1;
  let flat = 0;
  for (let round = 0; round < MOST_COLORS && colors.length; round++) {
    const countNear = (sample: number[]): number =>
      colors.filter((color) => gap(color, sample) <= NOISE).length;
    const samples = [0.1, 0.3, 0.5, 0.7, 0.9].map((at) => colors[Math.floor(at * colors.length)]!);
    const counts = samples.map(countNear);
    const best = samples[counts.indexOf(Math.max(...counts))]!;
    flat += Math.max(...counts);
    colors = colors.filter((color) => gap(color, best) > SHADE);
  }
  return flat / total;
}

function scoreOf({ name, pixels }: Candidate): number {
  const wide = pixels.width > pixels.height * WIDE ? POINTS.wide : 0;
  return flatnessOf(pixels) + wide + (/\.jpe?g$/i.test(name) ? 0 : POINTS.notJpeg);
}

/** The logo's index, or -1. Where there is one already, only a file that is named so replaces it. */
export function findLogo(candidates: Candidate[], hasLogo: boolean): number {
  const named = candidates.findIndex(({ name }) => /logo|wordmark|brandmark/i.test(name));
  if (named >= 0 || hasLogo) return named;
  const scores = candidates.map(scoreOf);
  return Math.max(...scores) >= POINTS.enough ? scores.indexOf(Math.max(...scores)) : -1;
}
