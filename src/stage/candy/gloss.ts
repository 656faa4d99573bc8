/** A candy's tones, and how light falls on a ball in 2D: in three coats. */
import { toRgb, type Rgb } from '../../browser/color.js';
import { verticalGradient, fill, radialGradient, oval, type Context } from '../paint.js';

export interface CandyTones {
  color: Rgb;
  shade: Rgb;
  glow: Rgb;
}

export const WHITE: Rgb = [255, 255, 255];

export const rgba = (color: Rgb, opacity = 1): string => `rgb(${color.join(' ')}/${opacity})`;

/** Weak channels fall fastest into shade, which warms it: yellow goes amber, not olive. */
export function tonesOf(cssColor: string): CandyTones {
  const color = toRgb(cssColor);
  const curved = (curve: (channel: number) => number): Rgb =>
    color.map((channel) => Math.min(255, 255 * curve(channel / 255))) as unknown as Rgb;
  return {
    color,
    shade: curved((channel) => 0.66 * channel ** 2.1),
    glow: curved((channel) => 0.2 + 1.25 * channel ** 0.9),
  };
}

const fading = (color: Rgb, ...opacities: number[]): string[] =>
  opacities.map((opacity) => rgba(color, opacity));

/** Light that has passed through, gathered low in the ball. */
export function paintGlow(context: Context, color: Rgb): void {
  fill(context, oval(0, 0, 50), radialGradient(context, 7, 31, 44, fading(color, 0.95, 0.6, 0.15, 0)));
}

/** Darker toward the top and the rim. */
export function paintShade(context: Context, color: Rgb): void {
  fill(context, oval(0, 0, 50), verticalGradient(context, -50, 10, fading(color, 0.42, 0.16, 0)));
  fill(
    context,
    oval(0, 0, 50),
    radialGradient(context, 0, 0, 50, fading(color, 0, 0, 0, 0, 0, 0, 0.04, 0.14, 0.32, 0.8)),
  );
}

/** The sky, a window, a spark and a bounce of light from below. */
export function paintGloss(context: Context, color: Rgb): void {
  fill(context, oval(0, -23, 33, 22), verticalGradient(context, -45, -4, fading(color, 0.42, 0.12, 0)));
  fill(context, oval(-20, -29, 13, 6.5, -0.65), rgba(color, 0.95));
  fill(context, oval(-35, -11, 3.2), rgba(color, 0.85));
  fill(context, 'M-14 42A45 45 0 0 0 39 22A58 58 0 0 1-14 42', rgba(color, 0.5));
}
