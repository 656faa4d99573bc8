import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromStored, readLink, readSnippet, toStored } from '../../src/configurator/model/index.js';

/** Written by the first release. Never replace it: add a sample for each later version. */
const sample = JSON.parse(readFileSync(new URL('../support/configurator.v1.json', import.meta.url), 'utf8'));
const stored = sample.records.work;

test('a saved workspace of version 1 opens whole, and is saved again with the same keys', () => {
  const workspace = fromStored(stored);
  assert.deepEqual(workspace.project, stored.work);
  assert.equal(workspace.drafts['snake-game'].settings.snakeBaseSpeed, 7);
  assert.deepEqual(
    workspace.backups.map(({ project }) => project.settings),
    [{ textTitle: 'First try', lives: 5 }],
  );
  assert.deepEqual(toStored(workspace), stored);
});

test('a saved workspace of a later version is refused', () => {
  assert.throws(() => fromStored({ ...stored, version: 2 }), /Version 2/);
});

test('a link and a snippet from the first release open whole', () => {
  assert.deepEqual(readSnippet(sample.snippet, stored.work), { project: stored.work, notes: [] });
  const withoutDroppedFile = structuredClone(stored.work);
  delete withoutDroppedFile.settings.logoImage;
  assert.deepEqual(readLink(sample.link), { project: withoutDroppedFile, notes: [] });
});
