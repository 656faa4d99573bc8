/** Seeded brand palettes, and the arithmetic that judges pixels. It shares no code with the palette that it checks. */
import { createRandom } from '../../../src/core/random.js';

/** In levels of 255, for the rounding of blends. */
const TOLERANCE = 4;

export const hexOf = (rgb) =>
  `#${rgb.map((level) => Math.round(level).toString(16).padStart(2, '0')).join('')}`;
const rgbOf = (hex) => hex.match(/\w\w/g).map((level) => parseInt(level, 16));

function hsl(hue, saturation, lightness) {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  const level = (offset) => {
    const sector = (offset + hue / 30) % 12;
    return 255 * (lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  };
  return hexOf([0, 8, 4].map(level));
}

/** The saturation, then the lightness of paper, ink and accent, each as a range. */
const KINDS = {
  light: { saturation: [0.4, 0.8], paper: [0.9, 0.97], ink: [0.06, 0.2], accent: [0.35, 0.6] },
  dark: { saturation: [0.4, 0.8], paper: [0.05, 0.15], ink: [0.85, 0.95], accent: [0.4, 0.65] },
  'low-contrast': { saturation: [0.15, 0.4], paper: [0.45, 0.6], ink: [0.35, 0.45], accent: [0.5, 0.65] },
  grey: { saturation: [0, 0], paper: [0.8, 1], ink: [0, 0.3], accent: [0.4, 0.7] },
};

/** A palette's hues lie close together, so that most of the colour wheel is foreign to it. */
export function seededPalettes(seed) {
  const { between } = createRandom(seed);
  return Object.entries(KINDS).map(([name, kind]) => {
    const hue = between(0, 360);
    const color = (role) => hsl(hue + between(0, 50), between(...kind.saturation), between(...kind[role]));
    return { name, paper: color('paper'), ink: color('ink'), accent: color('accent') };
  });
}

/** A colour without its lightness: a point whose direction is the hue. Every grey is at the origin. */
const chromaOf = ([red, green, blue]) => [red - (green + blue) / 2, ((green - blue) * Math.sqrt(3)) / 2];

/** `color => boolean`: whether it is a blend of the three colours, lightened or darkened at most. */
export function blendsOf({ paper, ink, accent }) {
  const corners = [[0, 0], ...[paper, ink, accent].map((hex) => chromaOf(rgbOf(hex)))];
  // The blends fill a convex shape, so a colour is outside it if it reaches further in any direction.
  const limits = Array.from({ length: 90 }, (_, step) => {
    const angle = (step / 90) * 2 * Math.PI;
    const reach = ([x, y]) => x * Math.cos(angle) + y * Math.sin(angle);
    return { reach, limit: Math.max(...corners.map(reach)) + TOLERANCE };
  });
  return (rgb) => {
    const chroma = chromaOf(rgb);
    return limits.every(({ reach, limit }) => reach(chroma) <= limit);
  };
}

function luminance(rgb) {
  const [red, green, blue] = rgb
    .map((level) => level / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio for text of this colour and opacity on `ground`. */
export function contrastOn(ground, color, opacity) {
  const text = ground.map((level, index) => level + (color[index] - level) * opacity);
  const ratio = (luminance(text) + 0.05) / (luminance(ground) + 0.05);
  return Math.max(ratio, 1 / ratio);
}
