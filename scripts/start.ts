/** Builds the site and serves it on PORT, or on a free port when that one is taken, with a campaign server on the same origin. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { importCodes } from '../src/server/cli/commands/import-codes.js';
import { createCampaignServer } from '../src/server/index.js';
import { readFromRoot } from './paths.js';
import { listen, serveDemo } from './serve.js';
import { buildSite } from './site/build.js';

const DEFAULT_PORT = 5173;
const SAMPLE_CODES = 500;

const campaign = JSON.parse(readFromRoot('demo/campaigns/campaign.json')) as {
  name: string;
  rewards: { name: string }[];
};

const folder = mkdtempSync(join(tmpdir(), 'arcade-demo-'));
let closeCampaign = async (): Promise<void> => {};
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(signal, () => closeCampaign().finally(() => process.exit()));

/** The port is known only now, so the server reads a copy of the file. Its database is in the same folder. */
async function openCampaign(origin: string): Promise<RequestListener> {
  // Sample codes must never reach a real database that the environment happens to name.
  delete process.env.DATABASE_URL;
  const [file, codesFile] = [join(folder, 'campaign.json'), join(folder, 'codes.csv')];
  const origins = [origin, origin.replace('127.0.0.1', 'localhost')];
  writeFileSync(file, JSON.stringify({ ...campaign, origins }));
  for (const [index, { name }] of campaign.rewards.entries()) {
    const codes = Array.from({ length: SAMPLE_CODES }, (_, serial) => `DEMO-${(index + 1) * 1000 + serial}`);
    writeFileSync(codesFile, ['code', ...codes].join('\n'));
    await importCodes.run({}, file, name, codesFile);
  }
  const server = await createCampaignServer(file, { log: false });
  closeCampaign = (): Promise<void> => server.close();
  return getRequestListener((request, client) => server.fetch(request, client));
}

const port = Number(process.env.PORT || DEFAULT_PORT);
if (!Number.isInteger(port) || port < 0 || port > 65_535) {
  console.error(`PORT is "${process.env.PORT}", which is not a whole number from 0 to 65535.`);
  process.exit(1);
}

const site = join(folder, 'site');
await buildSite(site, { hasServer: true });
const demo = serveDemo(site);
const route: RequestListener = async (request, response) =>
  (request.url?.startsWith(`/campaigns/${campaign.name}/`) ? await opening : demo)(request, response);

const { origin } = await listen(route, port).catch((error: NodeJS.ErrnoException) => {
  console.log(`Port ${port} is not available (${error.code}), so another is used.`);
  return listen(route);
});
const opening = openCampaign(origin).catch((error: Error) => {
  console.error(`The campaign server did not start, so its page has only practice runs. ${error.message}`);
  return demo;
});
await opening;
console.log(`\nThe demo is at ${origin}/  (Ctrl+C stops it)`);
