/** Builds the site and serves it on PORT, or on the next free port when that one is taken, with a campaign server on the same origin. */
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { SignJWT } from 'jose';
import { ADMIN_PATH } from '../src/protocol/admin.js';
import { importCodes } from '../src/server/cli/commands/import-codes.js';
import { createCampaignServer } from '../src/server/index.js';
import { readFromRoot } from './paths.js';
import { listen, serveDemo, type Site } from './serve.js';
import { buildSite } from './site/build.js';

const DEFAULT_PORT = 5173;
const PORTS_TO_TRY = 20;
const SAMPLE_CODES = 500;
/** The league opens this long before the demo starts, so that a paced code or two can be won at once. */
const HEAD_START_MS = 600_000;

const campaign = JSON.parse(readFromRoot('demo/campaigns/campaign.json')) as {
  name: string;
  identity: { secretEnv: string };
  rewards: { name: string }[];
};

const secret = (process.env[campaign.identity.secretEnv] = randomBytes(32).toString('hex'));

const adminPassword = randomBytes(8).toString('hex');

/** Stands in for a shop's sign-in. It signs a token for any member that the page names, which no real shop may do. */
const signToken: RequestListener = async (request, response) => {
  const member = new URL(request.url!, 'http://localhost').searchParams.get('member') ?? '';
  const token = new SignJWT({ sub: member }).setProtectedHeader({ alg: 'HS256' }).setExpirationTime('1d');
  response.setHeader('cache-control', 'no-store').end(await token.sign(new TextEncoder().encode(secret)));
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
  const startsAt = new Date(Date.now() - HEAD_START_MS).toISOString();
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  writeFileSync(file, JSON.stringify({ ...campaign, origins, startsAt, timeZone }));
  for (const [index, { name }] of campaign.rewards.entries()) {
    const codes = Array.from({ length: SAMPLE_CODES }, (_, serial) => `DEMO-${(index + 1) * 1000 + serial}`);
    writeFileSync(codesFile, ['code', ...codes].join('\n'));
    await importCodes.run({}, file, name, codesFile);
  }
  const server = await createCampaignServer(file, { log: false, adminPassword });
  closeCampaign = (): Promise<void> => server.close();
  console.log(`The league's campaign file, for exports and draws, is ${file}`);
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
const route: RequestListener = async (request, response) => {
  if (request.url?.startsWith('/campaigns/demo-token?')) return signToken(request, response);
  const isForServer = [`/campaigns/${campaign.name}/`, ADMIN_PATH].some((path) =>
    request.url?.startsWith(path),
  );
  (isForServer ? await opening : demo)(request, response);
};

/** The ports are tried in order, so that a restart tends to get the same one, and with it the browser's saved work. */
const listenFrom = (next: number): Promise<Site> =>
  next > port + PORTS_TO_TRY ? listen(route) : listen(route, next).catch(() => listenFrom(next + 1));

const { origin } = await listen(route, port).catch((error: NodeJS.ErrnoException) => {
  console.log(`Port ${port} is not available (${error.code}), so another is used.`);
  console.log(`Work that the configurator saved on port ${port} is kept, and shows only on that port.`);
  return listenFrom(port + 1);
});
const opening = openCampaign(origin).catch((error: Error) => {
  console.error(`The campaign server did not start, so its page has only practice runs. ${error.message}`);
  return demo;
});
const hasServer = (await opening) !== demo;
console.log(`\nThe demo is at ${origin}/  (Ctrl+C stops it)`);
if (hasServer)
  console.log(`The league's manager logs in at ${origin}${ADMIN_PATH}/ with the password ${adminPassword}`);
