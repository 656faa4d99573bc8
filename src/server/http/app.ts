/** Joins the middleware and the routes, and gives every error the same shape. */
import { Hono, type Context } from 'hono';
import { except } from 'hono/combine';
import { getPath } from 'hono/utils/url';
import type { Logger } from 'pino';
import { ADMIN_PATH } from '../../protocol/admin.js';
import type { ErrorResponse } from '../../protocol/errors.js';
import { LONGEST_URL } from '../../protocol/limits.js';
import { RequestError } from '../domain/request-error.js';
import { createRunSaver } from '../domain/save-runs.js';
import { createTicketPruner, createTicketReader } from '../domain/tickets.js';
import { isOutage } from '../store/health.js';
import type { Env } from './env.js';
import { allowOrigins, limitClients, limitRunRequests, logRequests, setCommonHeaders } from './middleware.js';
import { createRateLimiter } from './rate-limit.js';
import { ROUTES, type AppContext } from './routes.js';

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

export function createApp(server: AppContext, log: Logger, adminRoutes?: Hono<Env>): Hono<Env> {
  const { name, origins, limits } = server.campaign;
  const playerLimiter = createRateLimiter(limits.playerRequestsPerMinute, server.now);
  const context = {
    ...server,
    playerLimiter,
    pruneTickets: createTicketPruner(server),
    readTicket: createTicketReader(server),
    saveRun: createRunSaver(server),
  };
  // A URL that is too long is refused without being decoded.
  const app = new Hono<Env>({
    getPath: (request): string => (request.url.length > LONGEST_URL ? '/' : getPath(request)),
  });

  // The campaign's origins mean nothing to the server's own pages. The manager's has a check of its own,
  // and a confirmation link's token is what authorises its button.
  const isAdmin = ({ req }: Context): boolean => req.path.startsWith(`${ADMIN_PATH}/`);
  const checkOrigin = except([isAdmin, `/campaigns/${name}/confirm/:token`], allowOrigins(origins));
  app.use(logRequests(log), setCommonHeaders, checkOrigin, (http, next) => {
    if (http.env.isClosing) throw new RequestError('unavailable', 'The server is stopping.', OUTAGE_RETRY_MS);
    return next();
  });
  app.use(limitClients(server));
  app.use(`/campaigns/${name}/runs/:runId/:action`, limitRunRequests(playerLimiter));
  for (const { method, path, handle } of ROUTES)
    app.on(method, path.replace(':name', name), (http) => handle(http, context));
  if (adminRoutes) app.route('/', adminRoutes);

  app.notFound(() => {
    throw new RequestError('not-found', 'There is no such campaign or route.');
  });
  app.onError((thrown, http) => {
    const { error, message, status, retryAfterMs, details } = toRequestError(thrown, log);
    if (retryAfterMs) http.header('retry-after', String(Math.ceil(retryAfterMs / 1000)));
    if (status === 401) http.header('www-authenticate', 'Bearer');
    return http.json({ error, message, ...details } satisfies ErrorResponse, status);
  });
  return app;
}
