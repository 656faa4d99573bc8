import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LitElement } from 'lit';
import { camelCase } from '../../src/core/settings.js';
import { readFromRoot } from '../../scripts/paths.js';

test('no setting has the name of a member of LitElement', () => {
  const { modules } = JSON.parse(readFromRoot('custom-elements.json'));
  const names = modules
    .flatMap(({ declarations }) => declarations)
    .flatMap(({ attributes = [] }) => attributes.map(({ name }) => camelCase(name)));
  const element = new (class extends LitElement {})();
  // Lit sets `renderRoot` only once the element is on a page.
  const isTaken = (name) => name in element || name === 'renderRoot';
  assert.ok(names.includes('seed') && isTaken('hasUpdated'));
  assert.deepEqual(names.filter(isTaken), []);
});
