/** The decals' textures, painted by the code that paints the 2D sprites. */
import { CanvasTexture, type Texture } from 'three';
import type { Painting } from '../paint.js';
import { BLEED, paintCanvas } from '../sprite.js';

/** Every WebGL2 device takes a texture this wide. */
const WIDEST = 2048;

export function textureOf(canvas: HTMLCanvasElement): Texture {
  const texture = new CanvasTexture(canvas);
  // Otherwise filtering draws a dark line round everything.
  texture.premultiplyAlpha = true;
  return texture;
}

/** The paintings side by side, each with its bleed. */
export function paintStrip(paintings: readonly Painting[], pixels: number): HTMLCanvasElement {
  const fitting = Math.min(pixels, Math.floor(WIDEST / paintings.length / BLEED) - 1);
  const cells = paintings.map((painting) => paintCanvas(painting, fitting));
  const strip = document.createElement('canvas');
  strip.height = cells[0]?.height ?? 1;
  strip.width = strip.height * cells.length || 1;
  const context = strip.getContext('2d')!;
  cells.forEach((cell, index) => context.drawImage(cell, index * strip.height, 0));
  return strip;
}
