import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { fromRoot } from '../../scripts/paths.js';
import { serveFolder } from '../../scripts/serve.js';
import { catalogue } from '../../src/games/catalogue.js';
import { serve, visit } from '../support/pages.js';
import { describeDeploying } from './deploy.js';
import { describeFrameworks } from './frameworks.js';
import { command, commitToGit, install, node, packTarball } from './install.js';
import { describeServer } from './server.js';
import { describeSnippets } from './snippets.js';
import { describeStudio } from './studio.js';

/** Some of what each bundle holds, with packages that only other packages bring. */
const BUNDLED = {
  dist: ['lit-html', 'lit-element', '@lit/reactive-element', 'three', 'lean-qr'],
  'lib/placements/kiosk': ['lean-qr'],
  site: ['lit-html'],
  'site/configurator': ['lit-element', '@lit/reactive-element', 'fflate'],
  'lib/server/admin/page': ['lit-html', '@lit/task', 'uplot'],
  'lib/server/vendor': [
    'commander',
    'hono',
    'jose',
    'kysely',
    'mustache',
    'nodemailer',
    'pg',
    'pg-protocol',
    'pino',
    'sonic-boom',
    'piscina',
    'zod',
  ],
};

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'arcade-package-')));
const tarball = packTarball(join(scratch, 'tarball'));
const fromTarball = install('consumer', join(scratch, 'consumer'), tarball);
// This one builds the whole package, so it goes on beside the other tests and is looked at last.
const fromGit = install('consumer', join(scratch, 'git-consumer'), commitToGit(join(scratch, 'git')));
const apps = install('frameworks', join(scratch, 'frameworks'), tarball).then(async (folder) => {
  await node(folder, 'build.js');
  return folder;
});
const installed = Promise.allSettled([fromTarball, fromGit, apps]);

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

function assertBringsOnlyLitAndThree(folder) {
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  const names = Object.keys(packages)
    .filter(Boolean)
    .map((path) => path.replace('node_modules/', ''));
  const partOfLit = /^(lit-|@lit|@types\/trusted-types$)/;
  assert.deepEqual(
    names.filter((name) => !partOfLit.test(name)),
    ['arcade-elements', 'lit', 'three'],
  );
  assert.equal(packages['node_modules/arcade-elements'].peerDependencies, undefined);
}

async function assertVerifiesInNode(folder) {
  const { score, reason, verdict } = JSON.parse((await node(folder, 'headless.js')).stdout);
  assert.ok(verdict.ticks > 0);
  assert.deepEqual(verdict, { valid: true, score, reason, prizes: [], ticks: verdict.ticks });
}

/** The package's files, without the hashes that Vite puts in the names of the site's assets. */
const filesIn = (folder) =>
  readdirSync(join(folder, 'node_modules/arcade-elements'), { recursive: true })
    .map((file) => file.replaceAll('\\', '/').replace(/(?<=\/assets\/.*)-[\w-]{8}(?=\.\w+$)/, ''))
    .sort();

describe('installed from the tarball', () => {
  let consumer;
  before(async () => (consumer = await fromTarball));

  test('it brings only lit and three', () => assertBringsOnlyLitAndThree(consumer));

  test('the game plays in a plain page', (t) => assertPlays(t, consumer));

  test('the game plays in a Vite app', async (t) => {
    await node(consumer, fromRoot('node_modules/vite/bin/vite.js'), 'build', 'app');
    await assertPlays(t, join(consumer, 'app/dist'));
  });

  test('the rules play and verify a run in Node', () => assertVerifiesInNode(consumer));

  test('importing the elements in Node is harmless', async () => {
    const others = ['campaign', 'loader', 'popup', 'kiosk', 'react', 'svelte', 'vue'];
    const names = [...catalogue.map(({ rules }) => rules.tag), ...others];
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

  const read = (file) => readFileSync(join(consumer, 'node_modules/arcade-elements', file), 'utf8');

  test('the manifest and the docs come with it, and the scripts only once', () => {
    for (const { rules } of catalogue) assert.ok(read('custom-elements.json').includes(`"${rules.tag}"`));
    assert.match(read('docs/server.md'), /^# The campaign server/);
    assert.deepEqual(
      filesIn(consumer).filter((file) => file.endsWith('/arcade.js')),
      ['dist/arcade.js'],
    );
  });

  test('each bundle has the licences of what it holds', () => {
    assert.match(read('LICENSE'), /^MIT License/);
    assert.match(read('dist/LICENSES.txt'), /MIT License[^]*BSD 3-Clause/);
    for (const [folder, names] of Object.entries(BUNDLED)) {
      const listed = read(`${folder}/LICENSES.txt`).match(/^\S+(?=\n=+\n\n\S)/gm);
      assert.deepEqual(
        names.filter((name) => !listed.includes(name)),
        [],
        folder,
      );
    }
  });
});

describeStudio(fromTarball);
// After the tests above, since it adds libsql to the same folder.
describeServer(fromTarball);
// A Dockerfile's steps need a Unix shell.
if (process.platform !== 'win32') describeDeploying(fromTarball, tarball);
describeFrameworks(apps);
describeSnippets(apps);

test('the git URL builds the same files as the tarball holds, and they run', async () => {
  const consumer = await fromGit;
  assertBringsOnlyLitAndThree(consumer);
  assert.deepEqual(filesIn(consumer), filesIn(await fromTarball));
  await assertVerifiesInNode(consumer);
  assert.match(await command(consumer, 'help'), /import-codes/);
});
