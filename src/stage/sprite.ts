/** Art is painted once, at the size it is shown, and then only copied. */
import { posed, type Context, type Painting, type Pose } from './paint.js';

export type Sprite = (context: Context, pose: Pose) => void;

/** Room around the art's box for its shadow or glow. */
export const BLEED = 1.25;

/** A square canvas of the art and its bleed, with the art's box `pixels` wide. */
export function paintCanvas(art: Painting, pixels: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const side = (canvas.width = canvas.height = Math.max(2, Math.ceil(pixels * BLEED)));
  posed(canvas.getContext('2d')!, { x: side / 2, y: side / 2, scaleX: side / BLEED / 100 }, art);
  return canvas;
}

/** `size` is the art's box in field units, and `scale` the surface's. It is painted when first drawn. */
export function createSprite(art: Painting, size: number, scale: number): Sprite {
  const side = size * BLEED;
  let canvas: HTMLCanvasElement | undefined;
  return (context, { x = 0, y = 0, angle = 0, scaleX = 1, scaleY = scaleX, opacity = 1 }) => {
    canvas ??= paintCanvas(art, size * scale);
    const width = side * Math.abs(scaleX);
    const height = side * Math.abs(scaleY);
    const alpha = opacity === 1 ? undefined : context.globalAlpha;
    if (alpha) context.globalAlpha = alpha * opacity;
    if (angle || scaleX < 0 || scaleY < 0) {
      const a = Math.cos(angle) * (scaleX < 0 ? -1 : 1);
      const b = Math.sin(angle) * (scaleX < 0 ? -1 : 1);
      const c = Math.sin(angle) * (scaleY < 0 ? 1 : -1);
      const d = Math.cos(angle) * (scaleY < 0 ? -1 : 1);
      context.transform(a, b, c, d, x, y);
      context.drawImage(canvas, -width / 2, -height / 2, width, height);
      // The inverse transform costs less than saving and restoring the context.
      context.transform(a, c, b, d, -a * x - b * y, -c * x - d * y);
    } else context.drawImage(canvas, x - width / 2, y - height / 2, width, height);
    if (alpha) context.globalAlpha = alpha;
  };
}
