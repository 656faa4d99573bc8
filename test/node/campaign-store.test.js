import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createStore } from '../../src/campaign/client/store.js';
import { createStorage, ENDPOINT, KEY } from './campaign-support.js';

const settings = (given) => ({ name: 'crunch', endpoint: '', storage: 'local', ...given });
const open = (storage, given = settings()) => createStore(storage, given, assert.fail);
const win = (store, name) => store.updateSaved((saved) => (saved.rewards[name] = {}));
const won = (store) => Object.keys(store.readSaved().rewards);

test('the sample of version 1 is read and written back whole', () => {
  const sample = readFileSync(new URL('../pages/campaign/saved.v1.json', import.meta.url), 'utf8');
  const storage = createStorage({ [KEY]: sample });
  open(storage).updateSaved();
  assert.notEqual(storage.items[KEY], sample);
  assert.deepEqual(JSON.parse(storage.items[KEY]), JSON.parse(sample));
});

test('damaged data is passed over, and what a newer release wrote is left alone', () => {
  for (const text of ['{', '[]', '{"version":1,"rewards":{"a":7},"runs":[null,{}],"errands":[{}]}']) {
    const { rewards, runs, errands } = open(createStorage({ [KEY]: text })).readSaved();
    assert.deepEqual([rewards, runs, errands], [{}, [], []]);
  }
  const storage = createStorage({ [KEY]: '{"version":2}' });
  const store = open(storage);
  win(store, 'mug');
  assert.deepEqual([won(store), storage.items[KEY]], [['mug'], '{"version":2}']);
});

test('two tabs keep each other’s changes, and another name or a server has its own key', () => {
  const storage = createStorage();
  const changing = settings();
  const [first, second] = [open(storage, changing), open(storage)];
  win(first, 'a');
  win(second, 'b');
  assert.deepEqual(won(first), ['a', 'b']);
  for (const change of [{ endpoint: ENDPOINT }, { name: 'other' }]) {
    Object.assign(changing, change);
    assert.deepEqual(won(first), []);
    win(first, 'c');
  }
  assert.deepEqual(Object.keys(storage.items), [
    KEY,
    `${KEY}:served`,
    'arcade-elements:campaign:other:served',
  ]);
});

test('a full storage is reported, and catches up once it has room', () => {
  const storage = createStorage();
  const { setItem } = storage;
  let failures = 0;
  const store = createStore(storage, settings(), () => failures++);
  win(store, 'a');
  storage.setItem = () => {
    throw new Error('The quota is exceeded.');
  };
  win(store, 'b');
  assert.deepEqual([failures, won(store)], [1, ['a', 'b']]);
  storage.setItem = setItem;
  store.updateSaved();
  assert.deepEqual(won(open(storage)), ['a', 'b']);
});
