/** Checks a dropped file by its content, since its name and MIME type may be wrong, and prepares it for its setting. */
import { MAX_MODEL_BYTES } from '../stage/three/models/download.js';
import { inspect } from '../stage/three/models/inspect.js';
import { Refusal } from '../stage/three/models/refusal.js';
import { droppedFile, droppedPath, isModelSetting, type DroppedFile } from './model/dropped.js';
import { loadImage } from './photos/canvas.js';
import { formatProblem } from './photos/other-formats.js';
import { preparePicture } from './photos/prepare.js';
import { useOf } from './photos/uses.js';

const MAX_MEGABYTES = 20;
const MAX_MEGAPIXELS = 120;

/** `original` is the picture with its background, if that was removed. */
interface Versions {
  ready: DroppedFile;
  original?: DroppedFile;
}

/** Only SVG needs a MIME type: browsers detect the other formats. */
export const objectUrlOf = ({ path, bytes }: DroppedFile): string =>
  URL.createObjectURL(new Blob([bytes], { type: path.endsWith('.svg') ? 'image/svg+xml' : '' }));

const problemWith = ({ name }: File, problem: string): Error => new Error(`“${name}” ${problem}`);

async function readBytes(file: File, maxBytes: number): Promise<DroppedFile['bytes']> {
  if (file.size > maxBytes) throw problemWith(file, `is over ${maxBytes / 1e6} MB. Export a smaller copy.`);
  // A dropped folder cannot be read.
  return new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
}

async function readModel(file: File): Promise<DroppedFile> {
  const bytes = await readBytes(file, MAX_MODEL_BYTES);
  try {
    inspect(bytes.buffer);
  } catch (error) {
    throw problemWith(file, `${error instanceof Refusal ? error.message : 'is damaged'}.`);
  }
  return droppedFile(file.name, bytes);
}

/** Gives the decoded picture to `read`, or rejects with a message for the user. */
export async function withImage<Result>(
  file: File,
  read: (image: HTMLImageElement, source: DroppedFile) => Result | Promise<Result>,
): Promise<Result> {
  const bytes = await readBytes(file, MAX_MEGABYTES * 1e6);
  const path = droppedPath(file.name, bytes);
  if (!path) throw problemWith(file, formatProblem(bytes));
  const url = objectUrlOf({ path, bytes });
  try {
    const image = await loadImage(url).catch(() => Promise.reject(problemWith(file, formatProblem(bytes))));
    if (!path.endsWith('.svg') && image.width * image.height > MAX_MEGAPIXELS * 1e6)
      throw problemWith(file, `is over ${MAX_MEGAPIXELS} megapixels. Export a smaller copy.`);
    return await read(image, { path, bytes });
  } finally {
    URL.revokeObjectURL(url);
  }
}

export async function readFileFor(settingName: string, file: File): Promise<Versions> {
  if (isModelSetting(settingName)) return { ready: await readModel(file) };
  return withImage(file, async (image, { path, bytes }) => {
    const prepared = await preparePicture(image, bytes, path.endsWith('.svg'), useOf(settingName));
    if (!prepared) throw problemWith(file, 'is empty: all of it is transparent.');
    const { ready, original } = prepared;
    return { ready: droppedFile(file.name, ready), original: original && droppedFile(file.name, original) };
  });
}
