/** The routes under /admin: the page's files, and its API behind the checks of origin and session. */
import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { ADMIN_API_PATH, ADMIN_ENDPOINTS, ADMIN_PATH, type AdminEndpoint } from '../../protocol/admin.js';
import { requireSession, type SessionContext } from '../domain/admin/sessions.js';
import type { Env, Http } from '../http/env.js';
import { createRateLimiter } from '../http/rate-limit.js';
import { readSessionCookie, requireOwnOrigin, setSecurityHeaders } from './guards.js';
import { HANDLERS } from './handlers.js';
import { createJobs } from './jobs.js';

const WRONG_PASSWORDS_PER_MINUTE = 5;

/** Written from the package's root, so that a server run from source finds the built page too. */
const PAGE_FOLDER = new URL('../../../lib/server/admin/page/', import.meta.url);
/** No part of it can be `..`. */
const FILE_PATH = /^([\w-]+\/)*\w[\w.-]*$/;

/** The files hold no data, and the login form is among them, so they need no session. */
async function servePageFile(http: Http): Promise<Response> {
  const path = http.req.path.slice(ADMIN_PATH.length + 1) || 'index.html';
  const bytes = FILE_PATH.test(path) && (await readFile(new URL(path, PAGE_FOLDER)).catch(() => undefined));
  if (!bytes) return http.notFound();
  return http.body(bytes, 200, { 'content-type': getMimeType(path) ?? 'application/octet-stream' });
}

export interface Admin {
  routes: Hono<Env>;
  close(): Promise<void>;
}

export function openAdmin(server: SessionContext, databaseUrl: string | undefined): Admin {
  const jobs = createJobs(server, databaseUrl);
  const wrongPasswords = createRateLimiter(WRONG_PASSWORDS_PER_MINUTE, server.now);
  const context = { ...server, jobs, wrongPasswords };
  const app = new Hono<Env>();
  app.use(`${ADMIN_PATH}/*`, setSecurityHeaders);
  for (const name of Object.keys(ADMIN_ENDPOINTS) as AdminEndpoint[]) {
    const { method, path } = ADMIN_ENDPOINTS[name];
    app.on(method, ADMIN_API_PATH + path, async (http) => {
      requireOwnOrigin(http);
      if (name !== 'logIn') await requireSession(context, readSessionCookie(http, context));
      const answer = await HANDLERS[name](http, context);
      return answer instanceof Response ? answer : http.json(answer);
    });
  }
  // The page loads its files by relative addresses, which need the closing slash.
  app.get(ADMIN_PATH, (http) => http.redirect(`${ADMIN_PATH}/`));
  app.get(`${ADMIN_PATH}/*`, servePageFile);
  return { routes: app, close: jobs.close };
}
