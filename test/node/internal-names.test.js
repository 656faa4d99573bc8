import assert from 'node:assert/strict';
import { test } from 'node:test';
import { INTERNAL_NAMES } from '../../scripts/build/internal-names.js';
import { changeableNames, shortenNames, shortenVariables } from '../../scripts/build/shorten-names.js';
import { readFromRoot } from '../../scripts/paths.js';
import { openRun } from '../../src/core/run.js';
import { defaultsOf } from '../../src/core/settings.js';
import { simulate } from '../../src/core/simulate.js';
import { catalogue } from '../../src/games/catalogue.js';

const listedIn = (names) => INTERNAL_NAMES.filter((name) => names.has(name));

test('no listed name is a member of the DOM, of JavaScript or of Lit', () => {
  const members = [
    ...['dom', 'es5', 'es2015.core', 'es2015.collection', 'es2015.iterable', 'es2020.intl'].flatMap((name) =>
      readFromRoot(`node_modules/typescript/lib/lib.${name}.d.ts`).match(
        /(?<=^ +(?:readonly )?)\w+(?=\??[:(<])/gm,
      ),
    ),
    ...readFromRoot('node_modules/@lit/reactive-element/reactive-element.js').match(/\w+/g),
    ...readFromRoot('node_modules/lit-html/lit-html.js').match(/\w+/g),
  ];
  assert.ok(['isConnected', 'forEach', 'hasUpdated'].every((name) => members.includes(name)));
  assert.deepEqual(listedIn(new Set(members)), []);
});

test('no listed name is a key of a snapshot, an event or a replay', () => {
  const keys = new Set();
  const collect = (value) => JSON.stringify(value, (key, inner) => (keys.add(key), inner));
  for (const { rules, bot } of catalogue) {
    const run = openRun(rules, 'names', { ...defaultsOf(rules.settings), maxSeconds: 20, boosters: true });
    const step = () => (collect(run.snapshot()), run.step());
    collect([simulate({ ...run, step }, bot, 'expert'), run.replay()]);
  }
  assert.ok(['boardPrizes', 'combo', 'revision'].every((key) => keys.has(key)));
  assert.deepEqual(listedIn(keys), []);
});

test('a listed name stays once it is public, stored, sent, a text, a string, or used by a module', () => {
  const outside = ['whenReady', 'heldUntil', 'nickname', 'getReady', 'pixelRatio', 'prepareShare'];
  const spelt = ['aString', 'aCommand', 'aVariable'];
  const code = 'a["aString"]; b(`a-command`, "top: var(--_a-variable)"); c.canRestart';
  assert.deepEqual(changeableNames(code, [...outside, ...spelt, 'canRestart']), ['canRestart']);
});

test('only the given names are shortened, to names that are not in use', () => {
  assert.equal(
    shortenNames('a.canRestart = a.canFinish + a.e + a["t"]', ['canRestart']),
    'a.n = a.canFinish + a.e + a["t"];\n',
  );
});

test('only listed CSS variables are shortened', () => {
  assert.equal(
    shortenVariables('--_space:var(--_span,var(--_spare,var(--game-span)))'),
    '--_e:var(--_t,var(--_spare,var(--game-span)))',
  );
});
