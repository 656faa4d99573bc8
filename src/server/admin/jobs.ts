/** Runs a draw or a code file on a thread of its own, so that players do not wait for it. */
import { Piscina } from 'piscina';
import type { CampaignContext } from '../domain/context.js';
import { RequestError } from '../domain/request-error.js';
import { workerOptions } from '../worker-options.js';
import type { JobName, JobTypes, Outcome, Task } from './job-worker.js';

const IDLE_MS = 60_000;

export interface Jobs {
  run<Name extends JobName>(name: Name, input: JobTypes[Name][0]): Promise<JobTypes[Name][1]>;
  close(): Promise<void>;
}

export function createJobs({ campaign, now }: CampaignContext, databaseUrl: string | undefined): Jobs {
  const pool = new Piscina({
    ...workerOptions('admin/job-worker'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    // The thread must keep its event loop between jobs, for connections that are still closing.
    atomics: 'disabled',
  });
  // A worker that dies rejects its task; without a listener, this would end the process.
  pool.on('error', () => {});
  return {
    async run<Name extends JobName>(name: Name, input: JobTypes[Name][0]): Promise<JobTypes[Name][1]> {
      const task: Task<Name> = { name, input, campaign, databaseUrl, time: now() };
      const outcome: Outcome<Name> = await pool.run(task);
      if ('refusal' in outcome) throw new RequestError(outcome.refusal, outcome.message);
      if ('failure' in outcome) throw Object.assign(outcome.failure, { code: outcome.code });
      return outcome.result;
    },
    close: () => pool.destroy(),
  };
}
