/** The page's WebGL contexts. Android allows eight and then drops the oldest, which may be the host's own. */

export interface ContextLease {
  isPlaying: boolean;
  /** Frees the context, and leaves the pool. */
  evict(): void;
}

const MAX_CONTEXTS = 4;
const POOL = Symbol.for('arcade-elements.contexts');

/** Longest idle first. Kept on the document, since a page may load this file from two addresses. */
const leases = (): Set<ContextLease> => ((document as { [POOL]?: Set<ContextLease> })[POOL] ??= new Set());

/** Whether there is room for one more. A playing game makes room by evicting the longest idle. */
export function makeRoom(isPlaying: boolean): boolean {
  if (isPlaying && leases().size >= MAX_CONTEXTS) [...leases()].find((player) => !player.isPlaying)?.evict();
  return leases().size < MAX_CONTEXTS;
}

export function releaseLease(player: ContextLease): void {
  leases().delete(player);
}

/** Adds a lease, or keeps it. Playing moves it to the back of the queue for eviction. */
export function renewLease(player: ContextLease, isPlaying: boolean): void {
  player.isPlaying = isPlaying;
  if (isPlaying) releaseLease(player);
  leases().add(player);
}
