/** Makes a picture ready for a game: cut out, trimmed and scaled down. */
import { canvasOf, encode, pixelsOf, scaled } from './canvas.js';
import { contentBox, isOpaque } from './pixels.js';
import { removeBackground } from './remove-background.js';
import type { Use } from './uses.js';

type Bytes = Uint8Array<ArrayBuffer>;

/** A product may fill only a third of its photo, so it is cut out at a larger size than it is kept. */
const WORKING_SIDE = 900;
/** Margins are left alone where the picture fills this much of its width and height. */
const FULL_ENOUGH = 0.9;
/** Up to this size, a file that needs no other change stays as it is. */
const SMALL_BYTES = 60_000;

/** `original` is the picture with its background, if that was removed. Undefined if nothing can be seen in it. */
export async function preparePicture(
  image: HTMLImageElement,
  bytes: Bytes,
  isVector: boolean,
  { longestSide, subject, trims }: Use,
): Promise<{ ready: Bytes; original?: Bytes } | undefined> {
  const whole = scaled(image, Math.max(WORKING_SIDE, longestSide), isVector);
  const pixels = pixelsOf(whole);
  const write = (canvas: HTMLCanvasElement, hasAlpha = true): Promise<Bytes> =>
    encode(
      scaled(canvas, longestSide),
      !hasAlpha ? 'image/jpeg' : subject === 'logo' ? 'image/png' : 'image/webp',
    );

  async function untouched(): Promise<Bytes> {
    const fits = isVector || Math.max(image.width, image.height) <= longestSide;
    if (fits && bytes.length <= SMALL_BYTES) return bytes;
    const written = await write(whole, !isOpaque(pixels));
    return written.length < bytes.length ? written : bytes;
  }

  const cut = subject && removeBackground(pixels, subject);
  if (!trims)
    return cut
      ? { ready: await write(canvasOf(cut)), original: await untouched() }
      : { ready: await untouched() };
  const box = contentBox(cut ?? pixels);
  if (!box) return undefined;
  if (cut) return { ready: await write(canvasOf(cut, box)), original: await untouched() };
  const isFull = Math.min(box.width / pixels.width, box.height / pixels.height) >= FULL_ENOUGH;
  return { ready: isFull ? await untouched() : await write(canvasOf(pixels, box)) };
}
