import { lerp } from '../core/math.js';
import { attempt } from './scope.js';

/** Red, green and blue from 0 to 255. */
export type Rgb = readonly [number, number, number];

export const isColor = (text: string): boolean => typeof CSS === 'undefined' || CSS.supports('color', text);

let probe: CanvasRenderingContext2D | null | undefined;

/** Red, green, blue and alpha from 0 to 255. A canvas does the reading, so every syntax of the browser works. */
function channelsOf(color: string): number[] {
  // The built-in colours are written so, and starting the canvas would delay the first frame.
  if (/^#([\da-f]{2}){3,4}$/i.test(color)) {
    const bits = parseInt(color.slice(1).padEnd(8, 'f'), 16);
    return [bits >>> 24, (bits >> 16) & 255, (bits >> 8) & 255, bits & 255];
  }
  const plain = /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/.exec(color);
  if (plain) return [...plain.slice(1, 4).map(Number), Number(plain[4] ?? 1) * 255];
  probe ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  probe!.clearRect(0, 0, 1, 1);
  // A colour that the canvas cannot read leaves the one before it.
  probe!.fillStyle = '#fff';
  probe!.fillStyle = color;
  probe!.fillRect(0, 0, 1, 1);
  return [...(attempt(() => probe!.getImageData(0, 0, 1, 1).data) ?? [0, 0, 0, 255])];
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
  // An unreadable image spoils its canvas for good, so this one is not shared.
  const context = document.createElement('canvas').getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, 1, 1);
  return attempt(() => mix(ground, hexOf([...context.getImageData(0, 0, 1, 1).data]))) ?? ground;
}

export const [BLACK, WHITE] = ['#000000', '#ffffff'];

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

export const isDark = (color: string): boolean => contrast(color, WHITE) >= contrast(color, BLACK);

/** Black or white, whichever contrasts more. One of them always reaches WCAG's 4.5 to 1. */
export const readableOn = (background: string): string => (isDark(background) ? '#fff' : '#000');

/** `color`, darkened or lightened just enough to reach `ratio` on each ground. Its hue stays. */
export function withContrast(color: string, ratio: number, ...grounds: [string, ...string[]]): string {
  const extreme = isDark(grounds[0]) ? WHITE : BLACK;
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
