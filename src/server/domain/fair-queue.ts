/** A queue in which clients take turns, so that one with many tasks delays another by only one worker's load. */

export interface FairQueue {
  /** One client can fill the queue, so as many places again are kept for clients with nothing waiting. */
  hasRoomFor(client: string): boolean;
  /** `share` is the part of one worker that the task takes: 1, 1/2, 1/4 and so on, which add up exactly. */
  run<Result>(client: string, share: number, task: () => Promise<Result>): Promise<Result>;
}

export function createFairQueue(workers: number, places: number): FairQueue {
  /** The first client in the map is next. */
  const waiting = new Map<string, { share: number; start(): void }[]>();
  let unfinished = 0;
  let free = workers;

  function startWhatFits(): void {
    for (const [client, tasks] of waiting) {
      const { share, start } = tasks[0]!;
      if (share > free) return;
      free -= share;
      waiting.delete(client);
      if (tasks.length > 1) waiting.set(client, tasks.slice(1));
      start();
    }
  }

  return {
    hasRoomFor: (client) => unfinished < workers + places * (waiting.has(client) ? 1 : 2),
    async run<Result>(client: string, share: number, task: () => Promise<Result>): Promise<Result> {
      unfinished++;
      await new Promise<void>((start) => {
        waiting.set(client, [...(waiting.get(client) ?? []), { share, start }]);
        startWhatFits();
      });
      try {
        return await task();
      } finally {
        unfinished--;
        free += share;
        startWhatFits();
      }
    },
  };
}
