/** A campaign page and the real server, with a connection between them that a test can cut. */
import { getRequestListener } from '@hono/node-server';
import { startCampaign } from '../../server/support.js';
import { serve } from '../../support/pages.js';
import { openCampaign, START } from './support.js';

/** The server must know the page's origin and the page the server's, so requests wait until `start`. */
export async function openLine(t) {
  let onStarted;
  const started = new Promise((resolve) => (onStarted = resolve));
  const line = { isDown: false, requests: [] };
  const origin = await serve(t, async (request, response) => {
    line.requests.push(request.url);
    if (line.isDown) request.socket.destroy();
    else (await started)(request, response);
  });
  line.attribute = `endpoint="${origin}/campaigns/crunch"`;
  line.start = async (host, changes) => {
    const settings = { maxSeconds: 5, snakeBaseSpeed: 8 };
    const server = await startCampaign(t, { origins: [host.origin], settings, ...changes });
    onStarted(
      getRequestListener((request) => server.server.fetch(request), { overrideGlobalObjects: false }),
    );
    return server;
  };
  return line;
}

export async function openServed(t, attributes, content, changes, options) {
  const line = await openLine(t);
  const host = await openCampaign(t, `${line.attribute} ${attributes}`, content, options);
  const server = await line.start(host, changes);
  /** Presses a button that starts a run, and lets the run's length pass on the server. */
  async function begin(button = START) {
    await host.click(button);
    await host.playing();
    server.clock.time += 5000;
  }
  return { line, host, server, begin };
}
