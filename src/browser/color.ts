import { lerp } from '../core/math.js';
import { attempt } from './scope.js';

/** Red, green and blue from 0 to 255. */
export type Rgb = readonly [number, number, number];

export const BLACK = '#000000';
export const WHITE = '#ffffff';

export const isColor = (text: string): boolean => typeof CSS === 'undefined' || CSS.supports('color', text);

/** What `paint` leaves in one pixel, if it can be read. An image from another origin spoils a canvas, so none is shared. */
function readPixel(paint: (context: CanvasRenderingContext2D) => void): number[] {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  paint(context);
  return [...(attempt(() => context.getImageData(0, 0, 1, 1).data) ?? [0, 0, 0, 0])];
}

/** Red, green, blue and alpha from 0 to 255. A canvas does the reading, so every syntax of the browser works. */
function channelsOf(color: string): number[] {
  // The built-in colours are written so, and starting a canvas would delay the first frame.
  if (/^#([\da-f]{2}){3,4}$/i.test(color))
    return [1, 3, 5, 7].map((at) => parseInt(color.slice(at, at + 2) || 'ff', 16));
  const [, red, green, blue, alpha = 1] = /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/.exec(color) ?? [];
  if (red) return [+red, +green!, +blue!, +alpha * 255];
  return readPixel((context) => {
    // A colour that the canvas cannot read leaves the one before it.
    context.fillStyle = WHITE;
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
  });
}

const hexOf = (channels: number[]): string =>
  `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;

/** Any CSS colour as `#rrggbb`, or as `#rrggbbaa` if it is translucent. */
export const toHex = (color: string): string => hexOf(channelsOf(color)).replace(/ff$/, '');

export const isOpaque = (color: string): boolean => channelsOf(color)[3] === 255;

/** `share` of `top` laid over an opaque `ground`, as `#rrggbb`. */
export function mix(ground: string, top: string, share = 1): string {
  const [from, to] = [channelsOf(ground), channelsOf(top)];
  return hexOf([0, 1, 2].map((index) => lerp(from[index]!, to[index]!, (share * to[3]!) / 255)));
}

/** An image as it looks on `ground` from afar. One that another origin keeps from being read gives `ground`. */
export function averageColor(image: CanvasImageSource, ground: string): string {
  const pixel = readPixel((context) => {
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, 1, 1);
  });
  return mix(ground, hexOf(pixel));
}

/** Any CSS colour as it looks on white. */
export const toRgb = (color: string): Rgb => {
  const [red, green, blue, alpha] = channelsOf(color);
  return alpha === 255 ? [red!, green!, blue!] : toRgb(mix(WHITE, color));
};

function luminance(color: string): number {
  const [red, green, blue] = toRgb(color).map((channel) =>
    channel <= 10 ? channel / 3294 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  ) as unknown as Rgb;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Black and white contrast equally with this. */
const MIDDLE_LUMINANCE = 0.17913;

export const isDark = (color: string): boolean => luminance(color) <= MIDDLE_LUMINANCE;

/** Black or white as `#rrggbb`, whichever contrasts more. One of them always reaches WCAG's 4.5 to 1. */
export const extremeOn = (background: string): string => (isDark(background) ? WHITE : BLACK);

/** The same in the short form, which a game's `theme` has. */
export const readableOn = (background: string): string => extremeOn(background).slice(0, 4);

/** `color`, darkened or lightened just enough to reach `ratio` on each ground. Its hue stays. */
export function withContrast(color: string, ratio: number, ...grounds: [string, ...string[]]): string {
  const extreme = extremeOn(grounds[0]);
  const opaque = mix(grounds[0], color);
  const isEnough = (shifted: string): boolean =>
    grounds.every((ground) => contrast(shifted, ground) >= ratio);
  if (isEnough(opaque)) return opaque;
  // A binary search for the least share of black or white.
  let share = 1;
  for (let step = 0.5; step > 0.01; step /= 2)
    if (isEnough(mix(opaque, extreme, share - step))) share -= step;
  return mix(opaque, extreme, share);
}
