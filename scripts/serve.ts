/** Static servers on the loopback address, for the demo and the tests. */
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import sirv from 'sirv';
import { fromRoot } from './paths.js';

export interface Site {
  origin: string;
  close(): void;
}

/** Port 0 takes any free one. */
export async function listen(handler: RequestListener, port = 0): Promise<Site> {
  const server = createServer(handler).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Reads from disk at each request, so a new build shows at once. */
export function serveFolder(folder: string): RequestListener {
  const files = sirv(folder, { dev: true });
  return (request, response) => {
    const [, path, query] = /^([\w/-]*[\w-])(\?.*)?$/.exec(request.url!) ?? [];
    if (!path || !existsSync(join(folder, path, 'index.html'))) return files(request, response);
    // A folder's page loads its files by relative addresses, which need the closing slash.
    response.writeHead(302, { location: `./${basename(path)}/${query ?? ''}` }).end();
  };
}

/** Stands in for a brand's own form handler. What was typed is neither read nor kept. */
const acceptLead: RequestListener = (request, response) => {
  request.resume().on('end', () => {
    console.log('A lead arrived from an example campaign. The demo does not keep it.');
    response.writeHead(204).end();
  });
};

/** `folder` at the root, the built scripts under /arcade/, and the action of the example campaigns' forms. */
export function serveDemo(folder = fromRoot('demo')): RequestListener {
  const demo = serveFolder(folder);
  const scripts = serveFolder(fromRoot('dist'));
  return (request, response) => {
    if (request.method === 'POST' && request.url === '/campaigns/leads') return acceptLead(request, response);
    if (!request.url?.startsWith('/arcade/')) return demo(request, response);
    request.url = request.url.slice('/arcade'.length);
    scripts(request, response);
  };
}
