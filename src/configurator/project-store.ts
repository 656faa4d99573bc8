/** Saves projects and dropped files in IndexedDB, and keeps open tabs in sync. */
import { createStore, del, get, keys, set } from 'idb-keyval';
import type { ImageStore } from './controls/image-field.js';
import { objectUrlOf, readImageFile, type ImageFile } from './image-file.js';
import {
  droppedPaths,
  fromStored,
  isDropped,
  toStored,
  type StoredWorkspace,
  type Workspace,
} from './model/index.js';

// Users' browsers hold data under these names, so they must not change.
const DATABASE = 'arcade-elements-configurator';
const OBJECT_STORE = 'kept';
const KEY = 'work';

const pathsIn = ({ project, drafts, backups }: Workspace): string[] =>
  [project, ...Object.values(drafts), ...backups.map(({ project }) => project)].flatMap(droppedPaths);

export class ProjectStore implements ImageStore {
  /** A message for the user when saving is not possible. */
  problem = '';
  readonly #database = createStore(DATABASE, OBJECT_STORE);
  readonly #otherTabs = new BroadcastChannel(DATABASE);
  readonly #files = new Map<string, ImageFile & { objectUrl: string }>();
  #isReadOnly = false;

  constructor(onChangedElsewhere: (workspace: Workspace) => void) {
    this.#otherTabs.onmessage = async (): Promise<void> => {
      const workspace = await this.load();
      if (workspace) onChangedElsewhere(workspace);
    };
  }

  async load(): Promise<Workspace | undefined> {
    try {
      const stored = await get<StoredWorkspace>(KEY, this.#database);
      if (!stored) return undefined;
      const workspace = fromStored(stored);
      for (const path of pathsIn(workspace)) {
        const bytes = !this.#files.has(path) && (await get<ImageFile['bytes']>(path, this.#database));
        if (bytes) this.#cache({ path, bytes });
      }
      return workspace;
    } catch {
      this.#isReadOnly = true;
      this.problem =
        'This browser’s saved work is blocked, damaged or from a newer version, and is left alone. Copy the snippet before you leave.';
      return undefined;
    }
  }

  async save(workspace: Workspace): Promise<void> {
    await this.#write(KEY, toStored(workspace));
    this.#otherTabs.postMessage('saved');
  }

  async deleteUnusedFiles(workspace: Workspace): Promise<void> {
    const used = pathsIn(workspace);
    for (const key of await keys<string>(this.#database))
      if (isDropped(key) && !used.includes(key)) await del(key, this.#database);
  }

  async add(files: File[]): Promise<string[]> {
    const images = await Promise.all(files.map(readImageFile));
    for (const image of images) {
      if (!this.#files.has(image.path)) this.#cache(image);
      await this.#write(image.path, image.bytes);
    }
    return images.map(({ path }) => path);
  }

  resolve(url: string): string {
    return this.#files.get(url)?.objectUrl ?? url;
  }

  bytesOf(path: string): Uint8Array | undefined {
    return this.#files.get(path)?.bytes;
  }

  #cache(file: ImageFile): void {
    this.#files.set(file.path, { ...file, objectUrl: objectUrlOf(file) });
  }

  async #write(key: string, value: unknown): Promise<void> {
    if (this.#isReadOnly) return;
    try {
      await set(key, value, this.#database);
    } catch {
      this.problem = 'This browser could not save your work. Download the folder before you leave.';
    }
  }
}
