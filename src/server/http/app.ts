/** What every request passes through: the log, CORS, the flood limit and the one shape of an error. */
import { Hono, type MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import type { Logger } from 'pino';
import { clientOf, createLimiter } from './rate-limit.js';
import { Refusal } from '../domain/request-error.js';
import { campaignRoutes } from './routes.js';
import type { Service } from '../domain/service.js';
import { isOutage } from '../store/database.js';

type Env = { Bindings: { address?: string; isClosing: boolean } };

const OUTAGE_RETRY_MS = 5000;

const PREFLIGHT = {
  'access-control-allow-methods': 'GET, POST',
  'access-control-allow-headers': 'content-type',
  'access-control-max-age': '7200',
};

/** Only the route's pattern is logged: a URL may hold a player's id. A flood must not fill the disk either. */
const logRequests =
  (log: Logger): MiddlewareHandler =>
  async (context, next) => {
    const startedAt = performance.now();
    await next();
    const { status } = context.res;
    if (status === 429 || (context.req.path === '/health' && status === 200)) return;
    const error = context.error instanceof Refusal ? context.error.error : undefined;
    const ms = Math.round(performance.now() - startedAt);
    log.info({ method: context.req.method, route: routePath(context, -1), status, error, ms }, 'request');
  };

/** A request with no Origin is not from another site's page, and CORS has nothing to say about it. */
const allowOrigins =
  (origins: readonly string[]): MiddlewareHandler =>
  async (context, next) => {
    context.header('vary', 'Origin');
    context.header('cache-control', 'no-store');
    context.header('x-content-type-options', 'nosniff');
    const origin = context.req.header('origin');
    if (origin !== undefined && !origins.includes(origin))
      throw new Refusal('unlisted-origin', `${origin.slice(0, 200)} is not among the campaign's origins.`);
    if (origin) context.header('access-control-allow-origin', origin);
    return context.req.method === 'OPTIONS' ? context.body(null, 204, PREFLIGHT) : next();
  };

/** An error's message may quote the values of a query, so only its kind and its place are logged. */
function refusalFor(error: Error, log: Logger): Refusal {
  if (error instanceof Refusal) return error;
  const { name, code, stack = '', message } = error as NodeJS.ErrnoException;
  if (isOutage(error)) {
    log.error({ name, code }, 'The database is unavailable');
    return new Refusal('unavailable', 'The database is unavailable. Try again shortly.', OUTAGE_RETRY_MS);
  }
  log.error({ name, code, at: stack.replace(message, '').match(/(?<=^ +at ).*/gm) }, 'A request failed');
  return new Refusal('internal', 'The server failed. Its log says where.');
}

export function createApp(service: Service, log: Logger): Hono<Env> {
  const { campaign, store, now } = service;
  const limiter = createLimiter(campaign.limits.requestsPerMinute, now);
  const app = new Hono<Env>();

  app.use(logRequests(log), allowOrigins(campaign.origins), (context, next) => {
    if (context.env.isClosing) throw new Refusal('unavailable', 'The server is stopping.', OUTAGE_RETRY_MS);
    limiter.admit(clientOf(context.req.raw, context.env.address, campaign.limits.trustedProxies));
    return next();
  });
  app.get('/health', async (context) => {
    await store.db.selectFrom('tickets').select('run_id').limit(1).execute();
    return context.json({ status: 'ok' });
  });
  app.route(`/campaigns/${campaign.name}`, campaignRoutes(service));
  app.notFound(() => {
    throw new Refusal('not-found', 'There is no such campaign or route.');
  });
  app.onError((thrown, context) => {
    const { error, message, status, retryAfterMs } = refusalFor(thrown, log);
    if (retryAfterMs) context.header('retry-after', String(Math.ceil(retryAfterMs / 1000)));
    return context.json({ error, message }, status);
  });
  return app;
}
