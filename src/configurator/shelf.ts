/** Keeps the work and the dropped files in IndexedDB, and the same in every open tab. */
import { createStore, del, get, keys, set } from 'idb-keyval';
import type { Pictures } from './controls/image-field.js';
import { addressOf, readImageFile, type ImageFile } from './image-file.js';
import { droppedPaths, isDropped, readWork, TAGS, type Work } from './model/index.js';

const VERSION = 1;
const KEY = 'work';

export interface Kept {
  work: Work;
  /** By tag, each game as it was last edited. */
  drafts: Record<string, Work>;
  /** What a link, a snippet or starting over replaced, newest first. */
  earlier: { work: Work; at: number }[];
}

const pathsIn = ({ work, drafts, earlier }: Kept): string[] =>
  [work, ...Object.values(drafts), ...earlier.map(({ work }) => work)].flatMap(droppedPaths);

/** Another release may have had other games and settings. */
function tidy({ work, drafts, earlier }: Kept): Kept {
  const isKnown = ({ game }: Work): boolean => TAGS.includes(game);
  const read = (given: Work): Work => readWork(given).work;
  return {
    work: read(isKnown(work) ? work : { ...work, game: TAGS[0]! }),
    drafts: Object.fromEntries(
      Object.values(drafts)
        .filter(isKnown)
        .map((draft) => [draft.game, read(draft)]),
    ),
    earlier: earlier.filter(({ work }) => isKnown(work)).map(({ work, at }) => ({ work: read(work), at })),
  };
}

export class Shelf implements Pictures {
  /** Why nothing is being kept, if so. */
  problem = '';
  readonly #store = createStore('arcade-elements-configurator', 'kept');
  readonly #otherTabs = new BroadcastChannel('arcade-elements-configurator');
  readonly #files = new Map<string, ImageFile & { address: string }>();
  #isReadOnly = false;

  constructor(onChangedElsewhere: (kept: Kept) => void) {
    this.#otherTabs.onmessage = async (): Promise<void> => {
      const kept = await this.load();
      if (kept) onChangedElsewhere(kept);
    };
  }

  async load(): Promise<Kept | undefined> {
    try {
      const stored = await get<Kept & { version: number }>(KEY, this.#store);
      if (!stored) return undefined;
      if (stored.version !== VERSION) throw new Error('another version');
      const kept = tidy(stored);
      for (const path of pathsIn(kept)) {
        const bytes = !this.#files.has(path) && (await get<ImageFile['bytes']>(path, this.#store));
        if (bytes) this.#hold({ path, bytes });
      }
      return kept;
    } catch {
      this.#isReadOnly = true;
      this.problem =
        'This browser’s saved work is blocked, damaged or from a newer version, and is left alone. Copy the snippet before you leave.';
      return undefined;
    }
  }

  async save(kept: Kept): Promise<void> {
    await this.#write(KEY, { version: VERSION, ...kept });
    this.#otherTabs.postMessage('saved');
  }

  async forgetUnusedFiles(kept: Kept): Promise<void> {
    const used = pathsIn(kept);
    for (const key of await keys<string>(this.#store))
      if (isDropped(key) && !used.includes(key)) await del(key, this.#store);
  }

  async add(files: File[]): Promise<string[]> {
    const images = await Promise.all(files.map(readImageFile));
    for (const image of images) {
      if (!this.#files.has(image.path)) this.#hold(image);
      await this.#write(image.path, image.bytes);
    }
    return images.map(({ path }) => path);
  }

  resolve(url: string): string {
    return this.#files.get(url)?.address ?? url;
  }

  bytesOf(path: string): Uint8Array | undefined {
    return this.#files.get(path)?.bytes;
  }

  #hold(file: ImageFile): void {
    this.#files.set(file.path, { ...file, address: addressOf(file) });
  }

  async #write(key: string, value: unknown): Promise<void> {
    if (this.#isReadOnly) return;
    try {
      await set(key, value, this.#store);
    } catch {
      this.problem = 'This browser could not save your work. Download the folder before you leave.';
    }
  }
}
