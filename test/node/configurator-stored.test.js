import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as model from '../../src/configurator/model/index.js';
import '../support/css-style-sheet.js';

const { fromStored, readLink, readSnippet, toStored } = model;
const read = (name) => JSON.parse(readFileSync(new URL(`../support/${name}`, import.meta.url), 'utf8'));

/** Never replace a sample: add one for each later version. This one has a dropped file. */
const sample = read('configurator.v1.json');
/** Written by the code of release 0.1.0, with every setting of every game changed, and with the mistakes that it allowed. */
const released = read('configurator.0.1.0.json');

/** All of a project of version 1, and every later key at its default. */
const upgraded = (project) => ({
  ...project,
  campaign: { ...project.campaign, promotion: {}, webhooks: [] },
  placement: { kind: 'page', settings: {} },
  size: {},
});

test('a saved workspace of version 1 opens whole, and again once it has been saved', () => {
  for (const stored of [sample.records.work, released.record]) {
    const workspace = fromStored(stored);
    assert.deepEqual(workspace.project, upgraded(stored.work));
    assert.deepEqual(Object.values(workspace.drafts), Object.values(stored.drafts).map(upgraded));
    assert.deepEqual(
      workspace.backups,
      stored.earlier.map(({ work, at }) => ({ project: upgraded(work), at })),
    );
    assert.deepEqual(fromStored(toStored(workspace)), workspace);
  }
});

test('work is saved and linked as version 2, since the release would drop its new keys without a word', () => {
  assert.equal(toStored(fromStored(released.record)).version, 2);
  assert.match(model.linkOf(model.newProject()).hash, /^v2\./);
  assert.throws(() => fromStored({ ...released.record, version: 3 }), /Version 3/);
});

test('the links and snippets of the release open whole', () => {
  const projects = Object.values(released.record.drafts).map(upgraded);
  assert.deepEqual(
    released.links.map((link) => readLink(link)),
    projects.map((project) => ({ project, notes: [] })),
  );
  for (const snippet of released.snippets)
    assert.deepEqual(readSnippet(snippet, projects[0]), { project: projects[0], notes: [] });

  const project = upgraded(structuredClone(sample.records.work.work));
  assert.deepEqual(readSnippet(sample.snippet, project), { project, notes: [] });
  delete project.settings.logoImage;
  assert.deepEqual(readLink(sample.link), { project, notes: [] });
});

test('the mistakes in released work are kept, and named at their controls', () => {
  const { project, drafts } = fromStored(released.record);
  const blocked = model
    .problemsOf(project, 0)
    .filter(({ blocks }) => blocks)
    .map(({ control }) => control);
  for (const control of [
    'field-1-name',
    'field-2-name',
    'reward-0-href',
    'reward-1-name',
    'campaign-ends-at',
    'campaign-share-url',
  ])
    assert.ok(blocked.includes(control), control);
  assert.equal(model.namesakeOf(project, Object.values(drafts)), Object.values(drafts)[1]);
});
