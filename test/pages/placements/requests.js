/** Watches and breaks what a page fetches from dist/. */
import { fromRoot } from '../../../scripts/paths.js';
import { serveFolder } from '../../../scripts/serve.js';

/** `prepare` is for `openPage`. `paths` fills with what the page asks of another origin. */
export function recordRequests() {
  const paths = [];
  const prepare = (page) =>
    page.on('request', (request) => {
      const { origin, pathname } = new URL(request.url());
      if (!request.isNavigationRequest() && !page.url().startsWith(origin)) paths.push(pathname.slice(1));
    });
  return { paths, prepare };
}

/** A route for `assets`. It fails while `isDown` is set, and waits for `gate` where that is a promise. */
export function unreliableFile() {
  const dist = serveFolder(fromRoot('dist'));
  const file = {
    isDown: true,
    gate: undefined,
    async route(request, response) {
      await file.gate;
      response.setHeader('access-control-allow-origin', '*');
      if (file.isDown) response.writeHead(503).end();
      else dist(request, response);
    },
  };
  return file;
}
