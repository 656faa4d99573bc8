import { ADMIN_PATH } from '../../../protocol/admin.js';
import { readCampaignFile } from '../../domain/campaign-file.js';
import { serve as listen } from '../../http/serve.js';
import type { Command, Options } from '../command.js';
import { readPort } from '../port.js';
import { servePublicFiles } from '../public-files.js';

const REPEATED_SIGNAL_MS = 1000;
const PARENT_CHECK_MS = 250;

/** npx starts the command through a shell, which may die of a signal without passing it on. */
const isStartedByNpx = (): boolean =>
  process.env.npm_lifecycle_event === 'npx' &&
  /^['"]?arcade-elements\b/.test(process.env.npm_lifecycle_script ?? '');

/** A signal sent to a whole process group may come twice, so only a later Ctrl+C ends the process at once. */
const stopRequest = (parent: number): Promise<void> =>
  new Promise((resolve) => {
    function stop(): void {
      setTimeout(() => process.off('SIGINT', stop), REPEATED_SIGNAL_MS).unref();
      resolve();
    }
    process.on('SIGINT', stop).on('SIGTERM', stop);
    if (isStartedByNpx()) setInterval(() => process.ppid !== parent && resolve(), PARENT_CHECK_MS).unref();
  });

async function run(options: Options, path: string): Promise<void> {
  const parent = process.ppid;
  const port = readPort(options.port);
  const campaign = await readCampaignFile(path);
  const files = options.public ? servePublicFiles(options.public, [path, campaign.database]) : undefined;
  // To Node an empty host is every address, which an unset shell variable must not cause.
  const host = options.host || undefined;
  const server = await listen(campaign, { port, host, files, overrideGlobalObjects: true }).catch((cause) => {
    if (cause.code !== 'EADDRINUSE') throw cause;
    throw new Error(`Port ${cause.port} is in use. Choose another with --port.`, { cause });
  });
  // Keep serving if the program that reads the log exits.
  process.stdout.on('error', () => undefined);
  const stopped = stopRequest(parent);
  console.log(`Serving ${server.url}/campaigns/${campaign.name}`);
  if (files) console.log(`The page is at ${server.url}/`);
  if (process.env.ADMIN_PASSWORD) console.log(`The manager's page is at ${server.url}${ADMIN_PATH}/`);
  await stopped;
  await server.close();
}

export const serve: Command = {
  about: 'Run the campaign server, on SQLite or on the PostgreSQL that DATABASE_URL names.',
  operands: ['campaign.json'],
  options: {
    port: { value: 'number', about: 'The port, 8787 by default. 0 takes a free one.' },
    host: { value: 'address', about: 'The address to listen on, 127.0.0.1 by default.' },
    public: {
      value: 'folder',
      about: "Also serve this folder's files, and the package's scripts at /arcade/.",
    },
  },
  run,
};
