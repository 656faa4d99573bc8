/** A queue in which clients take turns, so that one with many tasks delays another by only one of them. */

export interface FairQueue {
  /** One client can fill the queue, so as many places again are kept for clients with nothing waiting. */
  hasRoomFor(client: string): boolean;
  run<Result>(client: string, task: () => Promise<Result>): Promise<Result>;
}

export function createFairQueue(concurrency: number, places: number): FairQueue {
  /** What starts each waiting task. The first client in the map is next. */
  const waiting = new Map<string, (() => void)[]>();
  let unfinished = 0;

  function startNext(): void {
    const [next] = waiting;
    if (!next) return;
    const [client, starts] = next;
    waiting.delete(client);
    starts.shift()!();
    if (starts.length) waiting.set(client, starts);
  }

  return {
    hasRoomFor: (client) => unfinished < concurrency + places * (waiting.has(client) ? 1 : 2),
    async run<Result>(client: string, task: () => Promise<Result>): Promise<Result> {
      if (++unfinished > concurrency)
        await new Promise<void>((start) => waiting.set(client, [...(waiting.get(client) ?? []), start]));
      try {
        return await task();
      } finally {
        unfinished--;
        startNext();
      }
    },
  };
}
