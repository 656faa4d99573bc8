/** Keeps what is saved in the storage that it is handed, and in memory while that is off, blocked or full. */
import { isRecord } from '../../core/math.js';
import { emptySaved, parseSaved, SAVED_VERSION, type Saved } from './saved.js';

/** The part of `localStorage` that is used. Either method may throw. */
export interface KeyValueStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

export interface StoreSettings {
  name: string;
  endpoint: string;
  storage: 'local' | 'none';
}

/** What was won without a server means nothing to one, so each has its own key. Undefined while storage is off. */
const keyFor = ({ name, endpoint, storage }: StoreSettings): string | undefined =>
  storage === 'local' ? `arcade-elements:campaign:${name}${endpoint ? ':served' : ''}` : undefined;

export class CampaignStore {
  readonly #storage: KeyValueStorage;
  readonly #settings: StoreSettings;
  readonly #onWriteFailed: () => void;
  #memory = emptySaved();
  #hasUnwrittenChanges = false;
  #lastKey: string | undefined;

  constructor(storage: KeyValueStorage, settings: StoreSettings, onWriteFailed: () => void) {
    this.#storage = storage;
    this.#settings = settings;
    this.#onWriteFailed = onWriteFailed;
  }

  /** Whether all that was saved would outlast a reload. */
  get isKept(): boolean {
    return !!keyFor(this.#settings) && !this.#hasUnwrittenChanges;
  }

  /** Reads afresh each time, so that two tabs do not undo each other. */
  read(): Saved {
    const key = keyFor(this.#settings);
    if (!key) return this.#memory;
    if (this.#lastKey && key !== this.#lastKey) {
      this.#memory = emptySaved();
      this.#hasUnwrittenChanges = false;
    }
    this.#lastKey = key;
    const stored = this.#load(key);
    if (stored?.version === SAVED_VERSION) {
      const saved = parseSaved(stored);
      this.#memory = this.#hasUnwrittenChanges
        ? { ...saved, ...this.#memory, rewards: { ...saved.rewards, ...this.#memory.rewards } }
        : saved;
    }
    return this.#memory;
  }

  update(change: (saved: Saved) => void): void {
    change(this.read());
    this.#hasUnwrittenChanges = true;
    const key = keyFor(this.#settings);
    // A newer release on the same site owns what it wrote.
    if (!key || Number(this.#load(key)?.version) > SAVED_VERSION) return;
    try {
      this.#storage.setItem(key, JSON.stringify(this.#memory));
      this.#hasUnwrittenChanges = false;
    } catch {
      this.#onWriteFailed();
    }
  }

  /** Writes what is only in memory, if storage allows it now. */
  flush(): void {
    this.update(() => undefined);
  }

  #load(key: string): Record<string, unknown> | undefined {
    try {
      const value: unknown = JSON.parse(this.#storage.getItem(key) ?? 'null');
      return isRecord(value) ? value : undefined;
    } catch {
      return undefined;
    }
  }
}
