/** Glossy shapes in a brand's colours, as SVG, for the kinds of candy that have no product photo. */
import { lchOf, tone } from './colors.js';

/** In a box of 100. Their outlines differ from each other and from a pack's, so colour is not the only cue. */
export const SHAPES = {
  star: 'M50 14l12 23 25 5-18 19 4 25-23-11-23 11 4-25-18-19 25-5z',
  heart: 'M50 85C27 68 14 56 14 39a19 19 0 0 1 36-8 19 19 0 0 1 36 8c0 17-13 29-36 46z',
  drop: 'M50 12c15 18 28 32 28 48a28 28 0 0 1-56 0c0-16 13-30 28-48z',
  diamond: 'M50 12l36 38-36 38-36-38z',
};

export type ShapeName = keyof typeof SHAPES;

export function shapeSvg(name: ShapeName, color: string): string {
  const { l, c } = lchOf(color);
  const shade = (lighter: number): string => tone(color, Math.min(1, l + lighter), c);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 100 100" stroke-linejoin="round">
<linearGradient id="body" x2="0" y2="1"><stop stop-color="${shade(0.12)}"/><stop offset=".7" stop-color="${color}"/></linearGradient>
<radialGradient id="shine" cx=".38" cy=".3" r=".35"><stop stop-color="#fff" stop-opacity=".55"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>
<path d="${SHAPES[name]}" transform="translate(0 2)" fill="${shade(-0.14)}" stroke="${shade(-0.14)}" stroke-width="13"/>
<path d="${SHAPES[name]}" transform="translate(0 -1)" fill="url(#body)" stroke="url(#body)" stroke-width="9"/>
<path d="${SHAPES[name]}" fill="url(#shine)"/>
</svg>
`;
}
