import assert from 'node:assert/strict';
import { posix } from 'node:path';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { fromRoot, ROOT } from '../../../scripts/paths.js';

const eslint = new ESLint({ cwd: ROOT });

async function brokenRules(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: fromRoot('src', file) });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

// A folder or file, what it may import, and what it may not. A name that ends in `.js` is a path under src/.
// prettier-ignore
const IMPORTS = [
  ['core/', 'core/a.js', 'browser/a.js games/a/rules/a.js protocol/a.js lit node:fs'],
  ['protocol/', 'core/a.js', 'browser/a.js server/domain/a.js campaign/flow/a.js zod'],
  ['locales/', 'core/a.js', 'element/a.js games/a/rules/a.js'],
  ['browser/', 'core/a.js', 'stage/a.js lit'],
  ['stage/', 'browser/a.js stage/candy/load-3d.js', 'three stage/three/a.js element/a.js games/game.js'],
  ['stage/three/', 'three three/addons stage/a.js', 'lit'],
  ['games/game.ts', 'stage/a.js locales/a.js', 'games/a/rules/a.js element/a.js'],
  ['games/catalogue.ts', 'games/a/rules/a.js', 'games/a/game.js games/a/element.js'],
  ['games/a/rules/', 'core/a.js', 'games/a/view/a.js games/a/art/a.js games/b/rules/a.js browser/a.js'],
  ['games/a/art/', 'games/a/rules/a.js stage/a.js', 'games/a/view/a.js games/b/art/a.js'],
  ['games/a/view/', 'games/a/rules/a.js games/a/art/a.js stage/a.js', 'lit games/b/view/a.js element/a.js'],
  ['games/a/game.ts', 'games/a/view/a.js games/game.js locales/a.js', 'element/a.js games/b/game.js'],
  ['games/a/element.ts', 'games/a/game.js element/a.js', 'games/b/element.js games/catalogue.js'],
  ['element/', 'lit lit/directives stage/a.js games/game.js element/base/a.js',
    'three games/a/rules/a.js campaign/a.js'],
  ['element/base/', 'lit browser/a.js locales/a.js', 'element/a.js stage/a.js games/game.js'],
  ['campaign/elements/', 'lit element/base/a.js campaign/flow/a.js protocol/a.js',
    'element/a.js element/game-element.js games/a/rules/a.js stage/a.js server/domain/a.js'],
  ['campaign/flow/', 'protocol/a.js campaign/client/a.js',
    'lit browser/a.js element/base/a.js campaign/elements/a.js'],
  ['campaign/client/', 'protocol/a.js', 'lit campaign/flow/a.js server/http/a.js'],
  ['placements/', 'lit element/base/a.js', 'element/a.js games/a/element.js'],
  ['odds/', 'games/a/rules/a.js', 'games/a/view/a.js browser/a.js'],
  ['configurator/', 'lit odds/a.js games/a/game.js parse5', 'server/domain/a.js games/a/element.js node:fs'],
  ['server/store/', 'kysely libsql pg protocol/a.js', 'server/domain/a.js server/http/a.js'],
  ['server/domain/', 'rules.js server/store/a.js zod node:crypto', 'kysely server/http/a.js server/cli/a.js lit'],
  ['server/http/', 'server/domain/a.js server/store/database.js hono', 'server/store/a.js kysely server/cli/a.js'],
  ['server/admin/', 'server/domain/a.js', 'server/store/a.js libsql'],
  ['server/cli/', 'server/domain/a.js server/http/a.js odds/a.js', 'server/store/a.js pg browser/a.js'],
  ['rules.ts', 'games/catalogue.js', 'element/a.js games/a/game.js'],
  ['stray/', '', 'core/a.js'],
  ['games/a/stray.ts', '', 'core/a.js'],
];

for (const [place, allowed, refused] of IMPORTS) {
  test(`the linter holds the layer of ${place}`, async () => {
    const file = place.endsWith('/') ? `${place}new.ts` : place;
    const lintImport = (name) => {
      const specifier = name.endsWith('.js') ? `./${posix.relative(posix.dirname(file), name)}` : name;
      return brokenRules(file, `import '${specifier}';`);
    };
    for (const name of allowed.match(/\S+/g) ?? []) assert.deepEqual(await lintImport(name), [], name);
    for (const name of refused.split(' ')) assert.deepEqual(await lintImport(name), ['arcade/layers'], name);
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

test("of the shell's types, the campaign may use only a game's public contract", async () => {
  const lintTypes = (name) =>
    brokenRules('campaign/elements/new.ts', `export type { A } from '../../element/${name}.js';`);
  assert.deepEqual(await lintTypes('game-element'), []);
  assert.deepEqual(await lintTypes('shell'), ['arcade/layers']);
});

test("the campaign's flow cannot use the DOM", async () => {
  for (const expression of ['document', 'localStorage', '[] as HTMLElement[]']) {
    const code = `export const value = ${expression};`;
    assert.deepEqual(await brokenRules('campaign/flow/new.ts', code), ['no-undef'], code);
    assert.deepEqual(await brokenRules('campaign/elements/new.ts', code), [], code);
  }
});

test('an import cycle is found in every form of import, types included', async () => {
  // On disk, stage/view.ts imports only types from surface.ts.
  const forms = [
    `import './view.js';`,
    `export type { A } from './view.js';`,
    `void import('./view.js');`,
    `export type A = import('./view.js').A;`,
  ];
  for (const code of forms) {
    assert.deepEqual(await brokenRules('stage/surface.ts', code), ['arcade/no-import-cycles'], code);
    assert.deepEqual(await brokenRules('stage/new.ts', code), [], code);
  }
});

test('the message lists the files of a longer cycle', async () => {
  const filePath = fromRoot('src/stage/surface.ts');
  const [{ messages }] = await eslint.lintText(`import './sprite.js';`, { filePath });
  assert.match(messages[0].message, /surface\.ts → \S+sprite\.ts → \S+paint\.ts → \S+surface\.ts$/);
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
        'protocol/a.ts',
        'games/a/rules/grid.ts',
        'games/catalogue.ts',
        'odds/sum.ts',
        'rules.ts',
      ]) {
        assert.deepEqual(await brokenRules(file, code), [rule], `${code} in ${file}`);
      }
      assert.deepEqual(await brokenRules('games/a/art/head.ts', code), [], code);
    }
  });
}

test('a function states its return type', async () => {
  assert.deepEqual(await brokenRules('stage/paint.ts', 'export const one = () => 1;'), [
    '@typescript-eslint/explicit-function-return-type',
  ]);
});

test('what runs on a page avoids the built-ins that Prototype.js replaces', async () => {
  const uses = ['Array.from([1], String)', 'Object.values({})', '[1].entries()', 'document.body.remove()'];
  for (const code of [...uses.map((use) => `${use};`), 'for (const key in [1]) alert(key);']) {
    for (const file of ['stage/three/new.ts', 'campaign/elements/new.ts'])
      assert.deepEqual(await brokenRules(file, code), ['arcade/no-replaced-built-ins'], code);
    assert.deepEqual(await brokenRules('server/cli/new.ts', code), [], code);
  }
  assert.deepEqual(await brokenRules('core/new.ts', 'Array.from([1], String);'), [
    'arcade/no-replaced-built-ins',
  ]);
});

test('a view holds no colour, and its art may', async () => {
  for (const color of ["'#fff'", "'rgb(0 0 0)'", "'white'", '`#00000${1}`']) {
    const code = `export const color = ${color};`;
    assert.deepEqual(
      await brokenRules('games/snake-game/view/new.ts', code),
      ['arcade/no-color-literals'],
      color,
    );
    assert.deepEqual(await brokenRules('games/snake-game/art/new.ts', code), [], color);
  }
  assert.deepEqual(await brokenRules('games/snake-game/view/new.ts', "export const sound = 'eat';"), []);
});
