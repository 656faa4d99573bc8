import { readCampaignFile } from '../../domain/campaign-file.js';
import { serve as listen } from '../../http/serve.js';
import type { Command, Options } from '../command.js';
import { readPort } from '../port.js';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** A second signal finds no listener, and ends the process at once. */
const firstSignal = (): Promise<void> =>
  new Promise((resolve) => {
    function stop(): void {
      for (const signal of SIGNALS) process.off(signal, stop);
      resolve();
    }
    for (const signal of SIGNALS) process.on(signal, stop);
  });

async function run(options: Options, path: string): Promise<void> {
  const port = readPort(options.port);
  const campaign = await readCampaignFile(path);
  // To Node an empty host is every address, which an unset shell variable must not cause.
  const server = await listen(campaign, { port, host: options.host || undefined }).catch((cause) => {
    if (cause.code !== 'EADDRINUSE') throw cause;
    throw new Error(`Port ${cause.port} is in use. Choose another with --port.`, { cause });
  });
  // Keep serving if the program that reads the log exits.
  process.stdout.on('error', () => undefined);
  const stopped = firstSignal();
  console.log(`Serving ${server.url}/campaigns/${campaign.name}`);
  await stopped;
  await server.close();
}

export const serve: Command = {
  about: 'Run the campaign server, on SQLite or on the PostgreSQL that DATABASE_URL names.',
  operands: ['campaign.json'],
  options: {
    port: { value: 'number', about: 'The port, 8787 by default. 0 takes a free one.' },
    host: { value: 'address', about: 'The address to listen on, 127.0.0.1 by default.' },
  },
  run,
};
