/** The static site, as the last build made it, served under a sub-path. */
import { existsSync } from 'node:fs';
import { fromRoot } from '../../scripts/paths.js';
import { serveFolder } from '../../scripts/serve.js';
import { serve } from './pages.js';

const SUB_PATH = '/some/where';

export function siteFolder() {
  if (!existsSync(fromRoot('site'))) throw new Error('The site is not built. Run `npm run build`.');
  return fromRoot('site');
}

/** Serves the site until the test `t` ends, and returns its address, which ends in a slash. */
export async function serveSite(t) {
  const site = serveFolder(siteFolder());
  const origin = await serve(t, (request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    site(request, response);
  });
  return `${origin}${SUB_PATH}/`;
}
