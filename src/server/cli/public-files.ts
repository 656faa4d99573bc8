/** For `serve --public`: a campaign's own page, beside the scripts of the package that verifies its runs. */
import { statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { inPackage } from './package-files.js';

const SCRIPTS_PATH = '/arcade';
/** The server's own routes, and hidden files such as .env and .git. */
const NEVER_A_FILE = /^\/(admin|health|campaigns)(\/|$)|[\\/]\.(?!well-known\/)/;

/** Answers 404 to whatever is not a file. It throws where the folder holds one of `privateFiles`. */
export function servePublicFiles(
  folder: string,
  privateFiles: string[],
): (request: Request) => Response | Promise<Response> {
  const root = resolve(folder);
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`--public must name a folder, and ${folder} is not one.`);
  const exposed = privateFiles.find((file) =>
    resolve(file).startsWith(root.endsWith(sep) ? root : root + sep),
  );
  if (exposed) throw new Error(`--public would publish ${exposed}. Put the page in a folder of its own.`);

  const app = new Hono();
  app.use(async (http, next) => {
    if (NEVER_A_FILE.test(http.req.path)) return http.notFound();
    // A script that is older than the server may play by other rules.
    http.header('cache-control', 'no-cache');
    return next();
  });
  app.get('*', serveStatic({ root }));
  const rewriteRequestPath = (path: string): string => path.slice(SCRIPTS_PATH.length);
  app.get(`${SCRIPTS_PATH}/*`, serveStatic({ root: inPackage('dist'), rewriteRequestPath }));
  return (request) => app.fetch(request);
}
