import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { strToU8 } from 'fflate';
import {
  droppedPath,
  droppedPaths,
  linkOf,
  newProject,
  readLink,
  readProject,
} from '../../src/configurator/model/index.js';
import { linkWarningsOf } from '../../src/configurator/model/link.js';
import { projectFileOf, readProjectFile } from '../../src/configurator/model/project-file.js';

const files = Object.fromEntries(
  Object.entries({
    logo: '<svg id="cut"></svg>',
    whole: '<svg></svg>',
    can: 'glTF\xff\0',
    button: '\x89PNG\r\n\x1a',
  }).map(([name, text]) => [droppedPath(name, strToU8(text, true)), strToU8(text, true)]),
);
const [logo, whole, can, button] = Object.keys(files);
const originals = { [logo]: whole };
const { project } = readProject({
  ...newProject('candy-pop'),
  settings: { textTitle: 'Crème', logoImage: logo, candyOneModel: can },
  placement: { kind: 'popup', settings: { buttonImage: button } },
});
const text = projectFileOf(project, { files, originals });
const changed = (change) => JSON.stringify({ ...JSON.parse(text), ...change });

test('a project file holds the project with its pictures, models and originals', () => {
  assert.deepEqual(droppedPaths(project), [logo, can, button]);
  assert.deepEqual(readProjectFile(text), { project, notes: [], files, originals });
});

test('a project file of version 1 opens whole', () => {
  // Never replace the sample: add one for each later version.
  const read = readProjectFile(
    readFileSync(new URL('../support/project.v1.arcade.json', import.meta.url), 'utf8'),
  );
  assert.deepEqual([read.notes, read.files, read.originals], [[], files, originals]);
  assert.deepEqual(read.project.settings, project.settings);
  assert.deepEqual(read.project.placement, project.placement);
});

test('a damaged, newer or foreign file says which it is', () => {
  for (const [given, expected] of [
    [text.slice(0, -40), /damaged, or was cut short/],
    [changed({ project: null }), /damaged/],
    [changed({ files: { [logo]: btoa('<svg id="other"></svg>') } }), /damaged picture, “logo”/],
    [changed({ files: { [logo]: '%%' } }), /damaged picture/],
    [changed({ files: { [`../${logo}`]: btoa('<svg id="cut"></svg>') } }), /damaged picture/],
    [changed({ version: 2 }), /newer configurator/],
    [changed({ project: { game: 'chess' } }), /is for chess/],
    ['{ "version": 1, "variables": {} }', /not a project file/],
    ['', /not a project file/],
  ])
    assert.match(readProjectFile(given).error, expected);
});

test('a link keeps the files that the browser has, and names the others', () => {
  const { hash } = linkOf(project);
  assert.deepEqual(
    readLink(hash, () => true),
    { project, notes: [] },
  );
  const received = readLink(hash, (path) => path === can);
  assert.deepEqual(droppedPaths(received.project), [can]);
  assert.match(received.notes[0], /lacks “logo” and “button”/);
});

test('the sender is told what a link leaves out, and when it works only on her computer', () => {
  assert.deepEqual(linkWarningsOf(newProject(), 'kit.example'), []);
  for (const host of ['127.0.0.1', 'localhost', '[::1]'])
    assert.match(linkWarningsOf(newProject(), host)[0], /only on this computer/);
  assert.match(linkWarningsOf(project, 'localhost.example')[0], /“logo”, “can” and “button”/);
});
