/** Saves projects and dropped files in IndexedDB, and keeps open tabs in sync. */
import { createStore, delMany, get, keys, setMany } from 'idb-keyval';
import type { ImageStore } from './controls/image-field.js';
import { objectUrlOf, readFileFor } from './image-file.js';
import type { DroppedFile } from './model/dropped.js';
import {
  fromStored,
  isDropped,
  pathsIn,
  toStored,
  type StoredWorkspace,
  type Workspace,
} from './model/index.js';
import type { ProjectFiles } from './model/project-file.js';

// Users' browsers hold data under these names, so they must not change.
const DATABASE = 'arcade-elements-configurator';
const OBJECT_STORE = 'kept';
const KEY = 'work';

/** The workspace's record, with the pairs of `ProjectFiles.originals`. */
type Stored = StoredWorkspace & Partial<Pick<ProjectFiles, 'originals'>>;

export class ProjectStore implements ImageStore {
  /** A message for the user when saving is not possible. */
  problem = '';
  readonly #database = createStore(DATABASE, OBJECT_STORE);
  readonly #otherTabs = new BroadcastChannel(DATABASE);
  readonly #files = new Map<string, DroppedFile & { objectUrl: string }>();
  readonly #originals: ProjectFiles['originals'] = {};
  #isReadOnly = false;

  constructor(onChangedElsewhere: (workspace: Workspace) => void) {
    this.#otherTabs.onmessage = async (): Promise<void> => {
      const workspace = await this.load();
      if (workspace) onChangedElsewhere(workspace);
    };
  }

  async load(): Promise<Workspace | undefined> {
    try {
      const stored = await get<Stored>(KEY, this.#database);
      if (!stored) return undefined;
      const workspace = fromStored(stored);
      Object.assign(this.#originals, stored.originals);
      for (const path of this.#withPairs(pathsIn(workspace)).paths) {
        const bytes = !this.#files.has(path) && (await get<DroppedFile['bytes']>(path, this.#database));
        if (bytes) this.keep({ path, bytes });
      }
      return workspace;
    } catch {
      this.#isReadOnly = true;
      this.problem =
        'This browser’s saved work is blocked, damaged or from a newer version, and is left alone. Save a project file before you leave.';
      return undefined;
    }
  }

  /** Writes the workspace with the files that it newly uses, in one transaction. */
  async save(workspace: Workspace): Promise<void> {
    if (this.#isReadOnly) return;
    const { files, originals } = this.exportFiles(pathsIn(workspace));
    try {
      const saved = await keys<string>(this.#database);
      const added = Object.entries(files).filter(([path]) => !saved.includes(path));
      await setMany([...added, [KEY, { ...toStored(workspace), originals }]], this.#database);
      this.problem = '';
      this.#otherTabs.postMessage('saved');
    } catch {
      this.problem = 'This browser could not save your work. Save a project file before you leave.';
    }
  }

  async deleteUnusedFiles(workspace: Workspace): Promise<void> {
    const { paths } = this.#withPairs(pathsIn(workspace));
    const unused = (await keys<string>(this.#database)).filter(
      (key) => isDropped(key) && !paths.includes(key),
    );
    await delMany(unused, this.#database);
  }

  async add(files: File[], settingName: string): Promise<string[]> {
    const paths: string[] = [];
    // One at a time, since a decoded photo may take a hundred megabytes.
    for (const file of files) {
      const { ready, original } = await readFileFor(settingName, file);
      paths.push(this.keep(ready));
      if (original) this.#originals[ready.path] = this.keep(original);
    }
    return paths;
  }

  /** Holds a file in memory, and returns its path. It is saved once the workspace uses it. */
  keep(file: DroppedFile): string {
    if (!this.#files.has(file.path)) this.#files.set(file.path, { ...file, objectUrl: objectUrlOf(file) });
    return file.path;
  }

  resolve(url: string): string {
    return this.#files.get(url)?.objectUrl ?? url;
  }

  bytesOf(path: string): Uint8Array | undefined {
    return this.#files.get(path)?.bytes;
  }

  versionsOf(path: string): { cutOut: string; original: string } | undefined {
    const pair = Object.entries(this.#originals).find((paths) => paths.includes(path));
    return pair && { cutOut: pair[0], original: pair[1] };
  }

  exportFiles(used: string[]): ProjectFiles {
    const { paths, originals } = this.#withPairs(used);
    const files = paths.flatMap((path) => (this.#files.has(path) ? [[path, this.bytesOf(path)!]] : []));
    return { files: Object.fromEntries(files) as ProjectFiles['files'], originals };
  }

  importFiles({ files, originals }: ProjectFiles): void {
    for (const [path, bytes] of Object.entries(files)) this.keep({ path, bytes: new Uint8Array(bytes) });
    Object.assign(this.#originals, originals);
  }

  /** A picture with and without its background are kept together, so that the user can change her mind. */
  #withPairs(used: string[]): { paths: string[]; originals: ProjectFiles['originals'] } {
    const pairs = Object.entries(this.#originals).filter((pair) => pair.some((path) => used.includes(path)));
    return { paths: [...new Set([...used, ...pairs.flat()])], originals: Object.fromEntries(pairs) };
  }
}
