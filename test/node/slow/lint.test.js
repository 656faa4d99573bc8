import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { fromRoot, ROOT } from '../../../scripts/paths.js';

const eslint = new ESLint({ cwd: ROOT });

async function brokenRules(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: fromRoot('src', file) });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

// A file, what it may import, and what it may not.
const IMPORTS = [
  ['core/run.ts', ['./math.js'], ['../browser/clock.js', '../games/a/rules.js', 'lit', 'node:fs']],
  ['games/a/rules.ts', ['./grid.js', '../../core/run.js'], ['./view.js', './art-head.js', '../b/rules.js']],
  [
    'games/a/view.ts',
    ['./rules.js', '../../stage/paint.js'],
    ['lit', '../b/art.js', '../../element/shell.js'],
  ],
  ['games/a/element.ts', ['./game.js', '../../element/shell.js'], ['../b/element.js', '../catalogue.js']],
  ['games/catalogue.ts', ['./a/rules.js', './b/bot.js'], ['./a/game.js', './a/element.js']],
  ['browser/clock.ts', ['../core/math.js'], ['../stage/paint.js', 'lit']],
  ['stage/paint.ts', ['../browser/images.js'], ['three', '../element/shell.js']],
  ['stage/three/scene.ts', ['three', 'three/addons/Addons.js'], ['lit']],
  [
    'element/shell.ts',
    ['lit', 'lit/directives/ref.js', '../stage/paint.js'],
    ['three', '../games/a/rules.js'],
  ],
  [
    'campaign/form.ts',
    ['lit', '../element/styles.js', '../core/parse.js', '../browser/scope.js'],
    ['../element/shell.js', '../games/a/rules.js', '../stage/paint.js', '../server/routes.js'],
  ],
  ['odds/sum.ts', ['../games/a/bot.js'], ['../games/a/view.js', '../browser/clock.js']],
  ['server/routes.ts', ['../rules.js', '../odds/sum.js', 'node:http'], ['../browser/clock.js', 'lit']],
  ['rules.ts', ['./games/catalogue.js'], ['./index.js', './element/shell.js']],
  ['stray/file.ts', [], ['../core/run.js']],
];

for (const [file, allowed, refused] of IMPORTS) {
  test(`the linter holds the layer of ${file}`, async () => {
    for (const path of allowed) assert.deepEqual(await brokenRules(file, `import '${path}';`), [], path);
    for (const path of refused)
      assert.deepEqual(await brokenRules(file, `import '${path}';`), ['arcade/layers'], path);
  });
}

test('every form of import counts', async () => {
  const forms = [
    `export * from 'lit';`,
    `export type { A } from 'lit';`,
    `void import('lit');`,
    `export type A = import('lit').A;`,
  ];
  for (const code of forms) assert.deepEqual(await brokenRules('core/run.ts', code), ['arcade/layers'], code);
});

test('the campaign may use the types of the shell', async () => {
  assert.deepEqual(
    await brokenRules('campaign/form.ts', `export type { A } from '../element/shell.js';`),
    [],
  );
});

const IMPURE = {
  'no-restricted-properties': ['random', 'pow', 'sin', 'cos', 'exp', 'log', 'hypot', 'atan2'].map(
    (name) => `Math.${name}`,
  ),
  'no-restricted-globals': ['Date.now()', 'new Date()', 'globalThis'],
  'no-undef': [
    'performance.now()',
    'setTimeout',
    'document',
    'typeof window',
    'process',
    '[] as HTMLElement[]',
  ],
  'no-restricted-syntax': ['2 ** 3', '([2][0] **= 3)'],
};

for (const [rule, expressions] of Object.entries(IMPURE)) {
  test(`${rule} fires in pure code, and only there`, async () => {
    for (const code of expressions.map((expression) => `export const value = ${expression};`)) {
      for (const file of [
        'core/run.ts',
        'games/a/grid.ts',
        'games/catalogue.ts',
        'odds/sum.ts',
        'rules.ts',
      ]) {
        assert.deepEqual(await brokenRules(file, code), [rule], `${code} in ${file}`);
      }
      assert.deepEqual(await brokenRules('games/a/art-head.ts', code), [], code);
    }
  });
}

test('a function states its return type', async () => {
  assert.deepEqual(await brokenRules('stage/paint.ts', 'export const one = () => 1;'), [
    '@typescript-eslint/explicit-function-return-type',
  ]);
});
