/** Importing the elements on a server, whichever of Lit's builds it takes. */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { ROOT } from '../../../scripts/paths.js';
import { catalogue } from '../../../src/games/catalogue.js';

const NAMES = [...catalogue.map(({ rules }) => rules.tag), 'campaign', 'rules', 'react', 'svelte', 'vue'];
const ENTRIES = ['arcade-elements', ...NAMES.map((name) => `arcade-elements/${name}`)];
const GLOBALS = '[typeof window, typeof document, typeof HTMLElement].join()';
const NONE = 'undefined,undefined,undefined';

async function node(code, ...flags) {
  const args = [...flags, '--input-type=module', '--eval', code];
  return (await promisify(execFile)(process.execPath, args, { cwd: ROOT })).stdout.trim();
}

for (const entry of ENTRIES) {
  test(`${entry} is harmless with Lit's browser build, in Node and bundled for a worker`, async () => {
    assert.equal(await node(`import '${entry}'; console.log(${GLOBALS});`, '--conditions=browser'), NONE);
    const { outputFiles } = await build({
      stdin: { contents: `import '${entry}';`, resolveDir: ROOT },
      conditions: ['workerd', 'worker', 'browser'],
      bundle: true,
      write: false,
    });
    assert.equal(runInNewContext(`${outputFiles[0].text};${GLOBALS}`), NONE);
  });
}

test("with Lit's Node build, the app's own elements can still be rendered on the server", async () => {
  const code = `import 'arcade-elements'; import { LitElement } from 'lit';
    console.log(typeof LitElement.prototype.setAttribute, ${GLOBALS});`;
  assert.equal(await node(code), `function ${NONE}`);
});
