/** Moves pictures between files, canvases and plain pixels. */
import type { Box, Pixels } from './pixels.js';

/** Browsers give an SVG with no size either this or nothing. */
const UNSIZED_SIDE = 150;
const QUALITY = 0.88;

/** An image element applies a photo's EXIF rotation, and reads SVG. */
export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.max(1, Math.round(width)),
    height: Math.max(1, Math.round(height)),
  });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  return context;
}

/** Draws a picture with its longest side at most `longestSide`. With `enlarges`, at exactly that. */
export function scaled(
  source: HTMLImageElement | HTMLCanvasElement,
  longestSide: number,
  enlarges = false,
): HTMLCanvasElement {
  const [width, height] = [source.width || UNSIZED_SIDE, source.height || UNSIZED_SIDE];
  const scale = Math.min(enlarges ? Infinity : 1, longestSide / Math.max(width, height));
  const context = newCanvas(width * scale, height * scale);
  context.drawImage(source, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
}

export const pixelsOf = (canvas: HTMLCanvasElement): Pixels =>
  canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);

export function canvasOf(
  { width, height, data }: Pixels,
  box: Box = { x: 0, y: 0, width, height },
): HTMLCanvasElement {
  const context = newCanvas(box.width, box.height);
  context.putImageData(new ImageData(data, width, height), -box.x, -box.y);
  return context.canvas;
}

export const readPixels = async (url: string, longestSide: number): Promise<Pixels> =>
  pixelsOf(scaled(await loadImage(url), longestSide, true));

/** A browser that cannot write `type` writes PNG. */
export async function encode(canvas: HTMLCanvasElement, type: string): Promise<Uint8Array<ArrayBuffer>> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, QUALITY));
  return new Uint8Array(await blob!.arrayBuffer());
}
