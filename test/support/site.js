/** The static site, built once for a whole suite run and served under a sub-path. */
import { serveFolder } from '../../scripts/serve.js';
import { madeOnce } from './made-once.js';
import { serve } from './pages.js';

const SUB_PATH = '/some/where';

export const siteFolder = madeOnce('site', async (folder) => {
  const { buildSite } = await import('../../scripts/site/build.js');
  await buildSite(folder);
});

/** Serves the site until the test `t` ends, and returns its address, which ends in a slash. */
export async function serveSite(t) {
  const site = serveFolder(await siteFolder());
  const origin = await serve(t, (request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    site(request, response);
  });
  return `${origin}${SUB_PATH}/`;
}
