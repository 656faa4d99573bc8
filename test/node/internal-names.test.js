import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { INTERNAL_NAMES, shortenInternalNames } from '../../scripts/build/internal-names.js';
import { fromRoot, readFromRoot } from '../../scripts/paths.js';

const namesIn = (...files) => {
  const words = new Set(files.flatMap((file) => readFromRoot(file).match(/\w+/g)));
  return INTERNAL_NAMES.filter((name) => words.has(name));
};

const filesIn = (folder) => readdirSync(fromRoot(folder)).map((file) => `${folder}/${file}`);

test('no shortened name reaches a page, storage, the server, a file, Lit or the 3D script', () => {
  const outside = [
    'public-interface.txt',
    'src/campaign/client/saved.ts',
    'src/locales/en.ts',
    'dist/arcade-3d.js',
    'dist/arcade-extras.js',
    'node_modules/@lit/reactive-element/reactive-element.js',
    'node_modules/lit-html/lit-html.js',
    ...filesIn('src/protocol'),
  ];
  assert.deepEqual(namesIn(...outside), []);
  assert.ok(namesIn('src/element/timeline.ts').includes('canRestart'));
});

test('no shortened name is a member of the DOM', () => {
  const types = readFromRoot('node_modules/typescript/lib/lib.dom.d.ts');
  const members = new Set(types.match(/(?<=^ +(?:readonly )?)\w+(?=\??[:(<])/gm));
  assert.ok(members.has('isConnected'));
  assert.deepEqual(
    INTERNAL_NAMES.filter((name) => members.has(name)),
    [],
  );
});

test('only listed names are shortened, and one that is also a string stops the build', async () => {
  const code = await shortenInternalNames('a.canRestart = a.canFinish');
  assert.match(code, /^a\.\w = a\.canFinish/);
  await assert.rejects(shortenInternalNames('a["canRestart"]'), /"canRestart" as a string/);
});
