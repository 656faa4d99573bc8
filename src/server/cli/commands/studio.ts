/** `arcade-elements studio`: the configurator, the gallery and the docs, as the package holds them. */
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { Command, Options } from '../command.js';
import { inPackage } from '../package-files.js';
import { readPort } from '../port.js';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 8788;

/** The package holds each file once, so two parts of the site are served from where they already are. */
const FOLDERS = [
  { prefix: '/arcade/', folder: 'dist' },
  { prefix: '/docs/images/', folder: 'docs/images' },
  { prefix: '/', folder: 'site' },
];

function createApp(): Hono {
  const app = new Hono();
  // A folder's page loads its files by relative addresses, which need the closing slash.
  app.use(async (context, next) => {
    const { pathname, search } = new URL(context.req.url);
    const isFolder = /^(\/[\w-]+)+$/.test(pathname) && existsSync(inPackage(`site${pathname}/index.html`));
    return isFolder ? context.redirect(`${pathname}/${search}`) : next();
  });
  // The browser keeps no copy, so an upgrade of the package shows at once.
  app.use((context, next) => {
    context.header('cache-control', 'no-store');
    return next();
  });
  for (const { prefix, folder } of FOLDERS) {
    const rewriteRequestPath = (path: string): string => path.slice(prefix.length - 1);
    app.get(`${prefix}*`, serveStatic({ root: inPackage(folder), rewriteRequestPath }));
  }
  return app;
}

/** A taken port is an error and not a reason to pick another, since the browser keeps drafts by address. */
async function run(options: Options): Promise<void> {
  const port = readPort(options.port) ?? DEFAULT_PORT;
  if (!existsSync(inPackage('site/configurator/index.html')))
    throw new Error('The configurator is not built. Run `npm run build`.');
  const server = createServer(getRequestListener(createApp().fetch));
  await once(server.listen(port, HOST), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${cause.code})`;
    throw new Error(
      `Port ${port} ${reason}. Choose another with --port. A browser keeps saved work apart for each port.`,
      { cause },
    );
  });
  const origin = `http://${HOST}:${(server.address() as AddressInfo).port}`;
  console.log(`The configurator is at ${origin}/configurator/`);
  console.log(`The docs are at ${origin}/docs/  (Ctrl+C stops it)`);
}

export const studio: Command = {
  about: 'Serve the configurator and the docs, to this computer only.',
  operands: [],
  options: { port: { value: 'number', about: `The port, ${DEFAULT_PORT} by default. 0 takes a free one.` } },
  run,
};
