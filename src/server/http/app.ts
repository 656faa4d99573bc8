/** Joins the middleware and the routes, and gives every error the same shape. */
import { Hono } from 'hono';
import type { Logger } from 'pino';
import type { ErrorResponse } from '../../protocol/errors.js';
import type { ServerContext } from '../domain/context.js';
import { RequestError } from '../domain/request-error.js';
import { createTicketPruner } from '../domain/tickets.js';
import { isOutage } from '../store/health.js';
import { clientOf } from './client-address.js';
import { allowOrigins, limitRunRequests, logRequests, setCommonHeaders } from './middleware.js';
import { createRateLimiter } from './rate-limit.js';
import { ROUTES } from './routes.js';

type Env = { Bindings: { address?: string; isClosing: boolean } };

const OUTAGE_RETRY_MS = 5000;

/** An error's message may quote the values of a query, so only its name, code and stack are logged. */
function toRequestError(error: Error, log: Logger): RequestError {
  if (error instanceof RequestError) return error;
  const { name, code, stack = '', message } = error as NodeJS.ErrnoException;
  if (isOutage(error)) {
    log.error({ name, code }, 'The database is unavailable');
    return new RequestError(
      'unavailable',
      'The database is unavailable. Try again shortly.',
      OUTAGE_RETRY_MS,
    );
  }
  log.error({ name, code, at: stack.replace(message, '').match(/(?<=^ +at ).*/gm) }, 'A request failed');
  return new RequestError('internal', 'The server failed. Its log says where.');
}

export function createApp(server: ServerContext, log: Logger): Hono<Env> {
  const { name, origins, limits } = server.campaign;
  const addressLimiter = createRateLimiter(limits.requestsPerMinute, server.now);
  const playerLimiter = createRateLimiter(limits.playerRequestsPerMinute, server.now);
  const context = { ...server, playerLimiter, pruneTickets: createTicketPruner(server) };
  const app = new Hono<Env>();

  app.use(logRequests(log), setCommonHeaders, allowOrigins(origins), (http, next) => {
    if (http.env.isClosing) throw new RequestError('unavailable', 'The server is stopping.', OUTAGE_RETRY_MS);
    addressLimiter.consume(clientOf(http.req.raw, http.env.address, limits.trustedProxies));
    return next();
  });
  app.use(`/campaigns/${name}/runs/:runId/:action`, limitRunRequests(playerLimiter));
  for (const { method, path, handle } of ROUTES)
    app.on(method, path.replace(':name', name), (http) => handle(http, context));

  app.notFound(() => {
    throw new RequestError('not-found', 'There is no such campaign or route.');
  });
  app.onError((thrown, http) => {
    const { error, message, status, retryAfterMs } = toRequestError(thrown, log);
    if (retryAfterMs) http.header('retry-after', String(Math.ceil(retryAfterMs / 1000)));
    return http.json({ error, message } satisfies ErrorResponse, status);
  });
  return app;
}
