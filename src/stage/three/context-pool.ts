/** The page's WebGL contexts. Android allows eight and then drops the oldest, which may be the host's own. */

export interface Seat {
  isPlaying: boolean;
  /** Frees the context, and leaves the pool. */
  evict(): void;
}

const MOST_CONTEXTS = 4;
const POOL = Symbol.for('arcade-elements.contexts');

/** Longest idle first. Kept on the document, since a page may load this file from two addresses. */
const seats = (): Set<Seat> => ((document as { [POOL]?: Set<Seat> })[POOL] ??= new Set());

/** Whether there is room for one more. A playing game makes room by evicting the longest idle. */
export function makeRoom(isPlaying: boolean): boolean {
  if (isPlaying && seats().size >= MOST_CONTEXTS) [...seats()].find((seat) => !seat.isPlaying)?.evict();
  return seats().size < MOST_CONTEXTS;
}

export function leave(seat: Seat): void {
  seats().delete(seat);
}

/** Takes a seat, or keeps it. Playing sends it to the back of the queue for eviction. */
export function sit(seat: Seat, isPlaying: boolean): void {
  seat.isPlaying = isPlaying;
  if (isPlaying) leave(seat);
  seats().add(seat);
}
