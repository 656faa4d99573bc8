import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hintOf } from '../../src/configurator/controls/setting-words.js';
import { TABLES } from '../../src/configurator/model/index.js';

test('no hint of a game’s setting names an attribute, an event or a value in code', () => {
  const inCode = Object.values(TABLES)
    .flatMap((table) => Object.entries(table))
    // A list of images has a hint of its own.
    .filter(([name, setting]) => setting.kind !== 'images' && hintOf(name, setting).includes('`'));
  assert.deepEqual(
    inCode.map(([name]) => name),
    [],
  );
});
