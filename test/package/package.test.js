import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { fromRoot } from '../../scripts/paths.js';
import { serveFolder } from '../../scripts/serve.js';
import { mapValues } from '../../src/core/settings.js';
import { catalogue } from '../../src/games/catalogue.js';
import { serve, visit } from '../support/pages.js';
import { describeFrameworks } from './frameworks.js';
import { install, node, SOURCES } from './install.js';
import { describeServer } from './server.js';
import { describeSnippets } from './snippets.js';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'arcade-package-')));
const specifiers = mapValues(SOURCES, (prepare, source) => prepare(join(scratch, source)));
const consumers = mapValues(specifiers, (specifier, source) =>
  install('consumer', join(scratch, `${source}-consumer`), specifier),
);
const apps = install('frameworks', join(scratch, 'frameworks'), specifiers.tarball).then(async (folder) => {
  await node(folder, 'build.js');
  return folder;
});
const installed = Promise.allSettled([...Object.values(consumers), apps]);

after(async () => {
  await installed;
  rmSync(scratch, { recursive: true, force: true });
});

async function assertPlays(t, folder) {
  const host = await visit(t, await serve(t, serveFolder(folder)), { clock: true });
  await host.ready();
  await host.page.click('button');
  await host.play({ until: 'FoodCollected' });
  const events = await host.events('GameStarted', 'FoodCollected');
  assert.deepEqual(
    events.map(({ name }) => name),
    ['GameStarted', 'FoodCollected'],
  );
  assert.deepEqual([...host.errors, ...host.warnings], []);
}

for (const [source, folder] of Object.entries(consumers)) {
  describe(`installed from ${source}`, () => {
    let consumer;
    before(async () => (consumer = await folder));

    test('the game plays in a plain page', (t) => assertPlays(t, consumer));

    test('the game plays in a Vite app', async (t) => {
      await node(consumer, fromRoot('node_modules/vite/bin/vite.js'), 'build', 'app');
      await assertPlays(t, join(consumer, 'app/dist'));
    });

    test('the rules play and verify a run in Node', async () => {
      const { score, reason, verdict } = JSON.parse((await node(consumer, 'headless.js')).stdout);
      assert.ok(verdict.ticks > 0);
      assert.deepEqual(verdict, { valid: true, score, reason, prizes: [], ticks: verdict.ticks });
    });

    test('importing the elements in Node is harmless', async () => {
      const names = [...catalogue.map(({ rules }) => rules.tag), 'react', 'svelte', 'vue'];
      const entries = ['arcade-elements', ...names.map((name) => `arcade-elements/${name}`)];
      for (const entry of entries) {
        const code = `import '${entry}'; console.log(typeof window, typeof document);`;
        const output = await node(consumer, '--input-type=module', '--eval', code);
        assert.deepEqual({ ...output }, { stdout: 'undefined undefined\n', stderr: '' }, entry);
      }
    });

    test('TypeScript accepts right uses and refuses wrong ones', async () => {
      const { stdout } = await node(consumer, fromRoot('node_modules/typescript/bin/tsc'));
      assert.equal(stdout, '');
    });

    test('the manifest and the licences come with it', () => {
      const read = (file) => readFileSync(join(consumer, 'node_modules/arcade-elements', file), 'utf8');
      for (const { rules } of catalogue) assert.ok(read('custom-elements.json').includes(`"${rules.tag}"`));
      assert.match(read('LICENSE'), /^MIT License/);
      assert.match(read('dist/LICENSES.txt'), /MIT License[^]*BSD 3-Clause/);
    });
  });
}

// After the tests above, since it adds the server's libraries to the same folders.
describeServer(consumers);
describeFrameworks(apps);
describeSnippets(apps);
