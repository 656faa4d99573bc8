/** Keeps what is saved in the storage that it is handed, and in memory while that is off, blocked or full. */
import { attempt } from '../../browser/scope.js';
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

export interface CampaignStore {
  /** Reads afresh each time, so that two tabs do not undo each other. */
  readSaved(): Saved;
  /** With no change, it writes what is only in memory, if storage allows it now. */
  updateSaved(change?: (saved: Saved) => void): void;
  /** Whether all that was saved would outlast a reload. */
  isKept(): boolean;
  /** From now on nothing is read or written, and what is saved lives on in memory. */
  detachStore(): void;
}

export function createStore(
  storage: KeyValueStorage,
  settings: StoreSettings,
  onWriteFailed: () => void,
  member = '',
): CampaignStore {
  let memory = emptySaved();
  let hasUnwrittenChanges = false;
  let lastKey: string | undefined;
  let storedVersion: unknown;
  let isDetached = false;

  /** What was won without a server means nothing to one, so each has its own key, as has each member. */
  const currentKey = (): string | false =>
    settings.storage === 'local' &&
    !isDetached &&
    `arcade-elements:campaign:${settings.name}${settings.endpoint && ':served'}${member && `:member:${member}`}`;

  function readSaved(): Saved {
    const key = currentKey();
    if (!key) return memory;
    if (lastKey && key !== lastKey) {
      memory = emptySaved();
      hasUnwrittenChanges = false;
    }
    lastKey = key;
    const stored = attempt(() => JSON.parse(storage.getItem(key)!));
    storedVersion = stored?.version;
    if (storedVersion === SAVED_VERSION) {
      const saved = parseSaved(stored);
      memory = hasUnwrittenChanges
        ? { ...saved, ...memory, rewards: { ...saved.rewards, ...memory.rewards } }
        : saved;
    }
    return memory;
  }

  return {
    readSaved,
    updateSaved(change): void {
      const key = currentKey();
      const saved = readSaved();
      change?.(saved);
      hasUnwrittenChanges = true;
      // A newer release on the same site owns what it wrote.
      if (!key || Number(storedVersion) > SAVED_VERSION) return;
      try {
        storage.setItem(key, JSON.stringify(saved));
        hasUnwrittenChanges = false;
      } catch {
        onWriteFailed();
      }
    },
    isKept: () => !!currentKey() && !hasUnwrittenChanges,
    detachStore: () => (isDetached = true),
  };
}
