/** Verifies replays on worker threads, with a queue that refuses when it is full. */
import { Piscina } from 'piscina';
import type { Verdict } from '../rules.js';
import type { Limits } from './domain/campaign-file.js';
import type { Verifier } from './domain/context.js';
import { RequestError } from './domain/request-error.js';

const BUSY_RETRY_MS = 2000;

function workerOptions(): { filename: string; execArgv: string[] } {
  // A site's own flags, such as --input-type, can stop a worker from starting.
  if (!import.meta.url.endsWith('.ts'))
    return { filename: new URL('verify-worker.js', import.meta.url).href, execArgv: [] };
  // Run from source. Node 20 does not hand a loader down to workers.
  const loader = `import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))}; register();`;
  return {
    filename: new URL('verify-worker.ts', import.meta.url).href,
    execArgv: ['--import', `data:text/javascript,${encodeURIComponent(loader)}`],
  };
}

export function createVerifier({ workers, verificationQueue }: Limits): Verifier {
  const pool = new Piscina<object, Verdict>({ ...workerOptions(), minThreads: workers, maxThreads: workers });
  // A worker that dies is replaced, and its task is rejected; without a listener, this would end the process.
  pool.on('error', () => {});
  let pending = 0;
  return {
    async verify(replay): Promise<Verdict> {
      if (pending >= workers + verificationQueue)
        throw new RequestError(
          'busy',
          'Too many runs are waiting to be checked. Send it again shortly.',
          BUSY_RETRY_MS,
        );
      pending++;
      try {
        return await pool.run(replay);
      } finally {
        pending--;
      }
    },
    close: () => pool.destroy(),
  };
}
