/** Checks a dropped file by its content, since its name and MIME type may be wrong. */
import { droppedPath } from './model/index.js';

const MAX_MEGABYTES = 20;

export interface ImageFile {
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Only SVG needs a MIME type: browsers detect the other formats. */
export const objectUrlOf = ({ path, bytes }: ImageFile): string =>
  URL.createObjectURL(new Blob([bytes], { type: path.endsWith('.svg') ? 'image/svg+xml' : '' }));

async function canDecode(file: ImageFile): Promise<boolean> {
  const image = Object.assign(new Image(), { src: objectUrlOf(file) });
  try {
    await image.decode();
    return true;
  } catch {
    return false;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export async function readImageFile(file: File): Promise<ImageFile> {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Error(`“${file.name}” is over ${MAX_MEGABYTES} MB, too much for a player’s phone.`);
  // A dropped folder cannot be read.
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
  const path = droppedPath(file.name, bytes);
  if (!path || !(await canDecode({ path, bytes })))
    throw new Error(`“${file.name}” is not a PNG, JPEG, WebP or SVG image, or it is damaged.`);
  return { path, bytes };
}
