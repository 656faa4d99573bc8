/** `arcade-elements studio`, from the installed package. package.test.js calls this, so that it packs only once. */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { serve, visit } from '../support/pages.js';
import { command, failureOf, startCommand } from './install.js';

/** `install` gives the folder where the package is installed, with nothing added. */
export function describeStudio(install) {
  describe('the studio', () => {
    test('serves a working configurator, the gallery and the docs, on the loopback address', async (t) => {
      const { address } = await startCommand(t, await install, 'studio');
      assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/configurator\/$/);
      const get = (path) => fetch(new URL(path, address));

      const failed = [];
      const prepare = (page) =>
        page.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
      const { until, errors } = await visit(t, `${address}?game=food-catch`, { prepare });
      await until(() => document.querySelector('iframe')?.contentDocument.querySelector('food-catch')?.state);
      assert.deepEqual([...errors, ...failed], []);

      assert.match(await (await get('/docs/')).text(), /<h1[^>]*>Arcade Elements/);
      for (const path of ['/', '/docs/images/games.webp', '/arcade/arcade-3d.js', '/arcade/LICENSES.txt'])
        assert.equal((await get(path)).status, 200, path);
      assert.equal((await get('/configurator?game=candy-pop')).url, `${address}?game=candy-pop`);
      for (const path of ['/package.json', '/arcade/..%2Fpackage.json', '/%E0%'])
        assert.equal((await get(path)).status, 404, path);
    });

    test('says what is wrong with a port', async (t) => {
      const { port } = new URL(await serve(t, (_, response) => response.end()));
      const failure = async (value) => failureOf(command(await install, `studio --port ${value}`));
      assert.equal(
        await failure(port),
        `Port ${port} is in use. Choose another with --port. A browser keeps saved work apart for each port.\n`,
      );
      assert.match(await failure('eighty'), /--port[^]*whole number/);
    });
  });
}
