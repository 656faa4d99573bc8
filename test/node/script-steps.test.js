/** The build's steps that rewrite a bundle, each run on a few lines of code. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { arrangeModules } from '../../scripts/build/arrange-modules.js';
import { dropUnusedMembers } from '../../scripts/build/drop-members.js';
import { dropPrivateFields } from '../../scripts/build/drop-private-fields.js';
import { shortenUndefined } from '../../scripts/build/shorten-undefined.js';

const bundleOf = (modules) =>
  `(function() {\n${Object.entries(modules)
    .map(([name, code]) => `// src/${name}.ts\n${code}\n`)
    .join('')}})();`;

function reportOf(code) {
  const reports = [];
  runInNewContext(code, { report: (value) => reports.push(value) });
  return reports.join();
}

test('a module moves ahead of one that it calls later, but not of one that it uses while loading', () => {
  const data = 'var TWO = 2; function twice(n) { return n * TWO; } var Base = class { n = TWO; };';
  const arrange = (code) =>
    arrangeModules(bundleOf({ data, moved: `var MOVED; ${code}`, entry: 'report(get());' }), [/moved/]);
  const isFirst = (code) => code.startsWith('var MOVED');

  const later = arrange('function get() { return twice(3); }');
  assert.deepEqual([isFirst(later), reportOf(later)], [true, '6']);
  for (const atLoad of [
    'var value = twice(3); var get = () => value;',
    'var use = { twice }; var get = () => use.twice(3);',
    'var list = [TWO]; var get = () => list[0] * 3;',
    'var make = () => twice(3); var alias = make; var { value } = { value: alias() }; var get = () => value;',
    'var Own = class extends Base {}; var get = () => new Own().n * 3;',
    'var Own = class { static make() { return twice(3); } static { this.n = this.make(); } }; var get = () => Own.n;',
  ]) {
    const code = arrange(atLoad);
    assert.deepEqual([isFirst(code), reportOf(code)], [false, '6'], atLoad);
  }
});

test('a function becomes an arrow unless it is used before its place, or has a this', () => {
  const entry = `var early = () => first(); var one = early(); function first() { return 1; }
    function own() { return this.n; } async function wait() {} function plain(a = 1) { return a + 2; }
    report([one, own.call({ n: 2 }), plain(), typeof wait().then]);`;
  const code = arrangeModules(bundleOf({ entry }), []);
  assert.deepEqual(code.match(/function \w+/g), ['function first', 'function own']);
  assert.equal(reportOf(code), '1,2,3,function');
});

test('only a listed member that nothing reads is dropped', () => {
  const source = `const a = { unread() {}, read: 1, taken: 2, unlisted: 3, made: report(0) };
    class B { unread() {} }
    const { taken } = a;
    a.assigned = () => 4;
    report([a.read, taken, a.absent?.(), a.assigned?.(), Object.keys(a).join(' '), 'un' + 'read' in B.prototype]);`;
  const code = dropUnusedMembers(source, ['unread', 'read', 'taken', 'made', 'absent', 'assigned']);
  assert.equal(reportOf(code), '0,1,2,,4,read taken unlisted made assigned,false');
  assert.doesNotMatch(code, /absent/);
});

test('void 0 becomes a variable inside the strict function, and other uses of void stay', () => {
  const code = shortenUndefined(
    'report(void 0===1);(()=>{"use strict";report(typeof void 0);void report("void 0")})()',
  );
  assert.equal(reportOf(code), 'false,undefined,void 0');
  assert.match(code, /typeof \$\$/);
});

test('private members become ordinary ones, except in a class that may be an element', () => {
  const code = dropPrivateFields(
    'class A{#a;#b=2;constructor(){this.#a=1}get#c(){return this.#a+this.#b}sum(){return this.#c}}' +
      'class B extends Object{#a=1;sum(){return this.#a}}report(new A().sum());report(new B().sum())',
  );
  assert.equal(reportOf(code), '3,1');
  assert.match(code, /^class A\{[^#]*class B.*#a/);
});
