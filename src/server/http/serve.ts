/** Serves the handler on a port. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Campaign } from '../domain/campaign-file.js';
import { openHandler } from './handler.js';
import type { ServerOptions } from './types.js';

export interface ServeOptions extends ServerOptions {
  /** 0 takes any free port. */
  port?: number;
  host?: string;
  /** Is asked first, and answers 404 to leave a request to the campaign. */
  files?: (request: Request) => Response | Promise<Response>;
  /** For a process that is ours alone: replaces the global Request and Response with Hono's much lighter ones. */
  overrideGlobalObjects?: boolean;
}

export interface RunningServer {
  url: string;
  /** Takes no new connection, finishes the requests in flight, and closes the store. */
  close(): Promise<void>;
}

const REQUEST_TIMEOUT_MS = 30_000;
/**
 * Longer than a proxy keeps an idle connection, so that it never reuses one just as we close it.
 * That is 2 minutes for Caddy, and 10 for Google Cloud's load balancer.
 */
const KEEP_ALIVE_MS = 620_000;
const SHUTDOWN_GRACE_MS = 10_000;

export async function serve(
  campaign: Campaign,
  { port = 8787, host = '127.0.0.1', files, overrideGlobalObjects = false, ...options }: ServeOptions = {},
): Promise<RunningServer> {
  const handler = await openHandler(campaign, options);
  let closing: Promise<void> | undefined;
  const listener = getRequestListener(
    async (request, { incoming }) => {
      const file = await files?.(request);
      const response = file && file.status !== 404 ? file : await handler.fetch(request, { incoming });
      if (closing) response.headers.set('connection', 'close');
      return response;
    },
    { overrideGlobalObjects },
  );
  const server = createServer(
    { requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS },
    listener,
  );
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await handler.close();
    throw error;
  }

  async function close(): Promise<void> {
    const grace = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
    await new Promise((resolve) => server.close(resolve));
    clearTimeout(grace);
    await handler.close();
  }

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close: () => (closing ??= close()),
  };
}
