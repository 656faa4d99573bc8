/** Sends what waits on the device. A request is stored before its first try, and removed only by an answer. */
import type { Clock } from '../../../campaign/client/clock.js';
import { QUEUE_VERSION, type QueuedRequest, type QueueStore } from './queue-store.js';
import type { Outcome } from './send.js';

export const RETRY_MS = 15_000;
const MAX_UNANSWERED = 3;
const UNANSWERED = `No answer could be read ${MAX_UNANSWERED} times, so it may have arrived. Without CORS, set lead-send="blind".`;

export interface QueueHost {
  store: QueueStore;
  clock: Clock;
  randomId(): string;
  send(request: QueuedRequest): Promise<Outcome>;
  /** Runs `action` unless another tab holds the lock of this name. */
  withLock(name: string, action: () => Promise<void>): Promise<unknown>;
  warn(message: string): void;
  onChange(): void;
}

export interface Queue {
  /** The leads, without the results that wait beside them. */
  leads(): QueuedRequest[];
  /** Whether this request is on the device, and still to be sent. */
  isWaiting(id: string | undefined): boolean;
  add(request: Pick<QueuedRequest, 'kind' | 'url' | 'init' | 'fields'>): string;
  /** Tries one request, or joins its try. Gives nothing if it no longer waits, or another tab has it. */
  tryOne(id: string): Promise<Outcome | undefined>;
  remove(id: string): void;
  /** Tries all that waits, and goes on doing so until `stop()`. */
  flush(): Promise<void>;
  /** Has the refused leads wait again, as after the server's settings were mended. */
  retryRefused(): Promise<void>;
  stop(): void;
}

export function createQueue(host: QueueHost): Queue {
  const { store, clock } = host;
  const tries = new Map<string, Promise<Outcome | undefined>>();
  let cancelRetry: (() => void) | undefined;

  const waiting = (): QueuedRequest[] => store.all().filter(({ refused }) => !refused);

  function record(request: QueuedRequest, { status, message }: Outcome): void {
    // A refused result holds nothing that staff could use.
    if (status === 'sent' || (status === 'refused' && !request.fields)) return store.remove(request.id);
    const unanswered = (request.unanswered ?? 0) + Number(status === 'unanswered');
    const refused = unanswered < MAX_UNANSWERED ? message : UNANSWERED;
    store.put({ ...request, triedAt: clock.now(), unanswered, refused });
    if (refused) host.warn(`A lead was refused. ${refused}`);
  }

  async function tryLocked(id: string): Promise<Outcome | undefined> {
    let outcome: Outcome | undefined;
    await host.withLock(`arcade-elements:kiosk:${id}`, async () => {
      // Read under the lock, since another tab may just have sent it.
      const request = waiting().find((each) => each.id === id);
      if (request) record(request, (outcome = await host.send(request)));
    });
    tries.delete(id);
    host.onChange();
    return outcome;
  }

  const queue: Queue = {
    leads: () => store.all().filter(({ fields }) => fields),
    isWaiting: (id) => waiting().some((each) => each.id === id),
    add(request): string {
      const id = host.randomId();
      store.put({ ...request, version: QUEUE_VERSION, id, at: clock.now(), triedAt: 0 });
      return id;
    },
    tryOne(id): Promise<Outcome | undefined> {
      if (!tries.has(id)) tries.set(id, tryLocked(id));
      return tries.get(id)!;
    },
    remove(id): void {
      store.remove(id);
      host.onChange();
    },
    async flush(): Promise<void> {
      cancelRetry?.();
      // Even with nothing waiting, since another tab may leave a lead behind.
      cancelRetry = clock.setTimer(queue.flush, RETRY_MS);
      store.unstored().forEach(store.put);
      host.onChange();
      // A round ends at its first failure. That request goes last in the next, so it holds up no other.
      for (const { id } of waiting().sort((one, other) => one.triedAt - other.triedAt)) {
        if ((await queue.tryOne(id))?.status === 'later') break;
      }
    },
    retryRefused(): Promise<void> {
      for (const request of queue.leads())
        if (request.refused) store.put({ ...request, refused: undefined, unanswered: 0 });
      return queue.flush();
    },
    stop: () => cancelRetry?.(),
  };
  return queue;
}
