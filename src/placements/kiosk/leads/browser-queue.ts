/** The queue of leads, joined to the browser's storage, network and locks. */
import { randomId } from '../../../browser/random-id.js';
import type { Scope } from '../../../browser/scope.js';
import { browserTransport } from '../../../campaign/elements/services.js';
import { createQueueStore } from './queue-store.js';
import { createQueue, type Queue, type QueueHost } from './queue.js';
import { sendRequest } from './send.js';

export interface BrowserQueue extends Queue {
  hasUnstoredLeads(): boolean;
  connect(scope: Scope): void;
}

/** Locks are missing on plain HTTP, and refused where storage is blocked. */
const withLock: QueueHost['withLock'] = (name, action) =>
  navigator.locks?.request(name, { ifAvailable: true }, (lock) => lock && action()).catch(action) ?? action();

export function createBrowserQueue(
  element: Element,
  getStorage: () => Storage | undefined,
  { warn, onChange }: Pick<QueueHost, 'warn' | 'onChange'>,
): BrowserQueue {
  const store = createQueueStore(getStorage);
  const hasUnstoredLeads = (): boolean => store.unstored().some(({ fields }) => fields);
  const queue = createQueue({
    store,
    clock: browserTransport.clock,
    randomId,
    withLock,
    warn,
    onChange,
    async send(request) {
      const outcome = await sendRequest(browserTransport, request, element.ownerDocument);
      if (!outcome.response && hasUnstoredLeads())
        warn('Storage is off, blocked or full, so leads wait in memory, and a reload loses them.');
      return outcome;
    },
  });

  return {
    ...queue,
    hasUnstoredLeads,
    connect(scope): void {
      scope.listen(scope.window, 'online', queue.flush);
      scope.listen(scope.window, 'beforeunload', (event) => hasUnstoredLeads() && event.preventDefault());
      scope.onClose(queue.stop);
      void queue.flush();
    },
  };
}
