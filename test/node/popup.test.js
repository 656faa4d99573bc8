import assert from 'node:assert/strict';
import { test } from 'node:test';
import { languageFiles } from '../../scripts/build/locales.js';
import { parsePopupSetting } from '../../src/placements/popup/parse.js';
import { isDue, updateSaved } from '../../src/placements/popup/saved.js';
import { popupSettings } from '../../src/placements/popup/settings.js';
import { popupStrings } from '../../src/placements/popup/strings.js';

const KEY = 'arcade-elements:popup:autumn';
const DAY = 86_400_000;
const NOW = Date.parse('2027-03-03T12:00Z');
/** As the first version wrote it. */
const SAVED_V1 = '{"version":1,"openedAt":1804075200000}';
const RULE = { name: 'autumn', everyDays: 7, campaign: 'sale' };

/** As in a browser, its own keys are the stored ones. */
const storageWith = (entries) =>
  Object.setPrototypeOf(entries, {
    getItem: (key) => entries[key] ?? null,
    setItem: (key, value) => (entries[key] = value),
  });

test('it is due again after every-days, and not a moment before', () => {
  const storage = storageWith({});
  assert.equal(isDue(storage, RULE, NOW), true);
  updateSaved(storage, 'autumn', { openedAt: NOW });
  assert.equal(storage[KEY], SAVED_V1);
  assert.equal(isDue(storage, RULE, NOW + 7 * DAY - 1), false);
  assert.equal(isDue(storage, RULE, NOW + 7 * DAY), true);
  assert.equal(isDue(storage, { ...RULE, everyDays: 0 }, NOW), true);
  assert.equal(isDue(storage, { ...RULE, name: 'winter' }, NOW), true);
  assert.equal(isDue(storage, RULE, NOW - 400 * DAY), true, 'the clock was wrong');
});

test("a lead in any record of the campaign ends it, and another campaign's does not", () => {
  const dueWith = (suffix, lead) =>
    isDue(storageWith({ [`arcade-elements:campaign:${suffix}`]: JSON.stringify({ lead }) }), RULE, NOW);
  for (const suffix of ['sale', 'sale:served', 'sale:served:member:7'])
    assert.equal(dueWith(suffix, 'sent'), false, suffix);
  assert.equal(dueWith('sale', 'skipped'), true);
  assert.equal(dueWith('sale-two', 'sent'), true);
});

test("junk is replaced, and a newer release's record is left alone", () => {
  for (const junk of ['', '{', 'null', '7', '"text"', '[1]', '{"openedAt":"soon"}']) {
    const storage = storageWith({ [KEY]: junk });
    assert.equal(isDue(storage, RULE, NOW), true, junk);
    updateSaved(storage, 'autumn', { openedAt: NOW });
    assert.equal(storage[KEY], SAVED_V1, junk);
  }
  const newer = storageWith({ [KEY]: '{"version":2}' });
  updateSaved(newer, 'autumn', { openedAt: NOW });
  assert.equal(newer[KEY], '{"version":2}');
});

test('settings are read as people write them', () => {
  const parse = (name, raw) => parsePopupSetting(name, popupSettings[name], raw);
  for (const raw of ['Exit, button', '“button  exit”', ['exit', 'button']])
    assert.deepEqual(parse('openOn', raw), { value: 'button exit' });
  for (const raw of ['', null]) assert.deepEqual(parse('openOn', raw), { value: 'button' });
  assert.deepEqual(parse('delaySeconds', '2,5s'), { value: 2.5 });
  assert.deepEqual(parse('scrollPercent', '75%'), { value: 75 });
  assert.equal(parse('openOn', 'timer').value, 'button');
  assert.equal(
    parse('openOn', 'scrol exit').warning.message,
    'open-on="scrol exit" is not any of button, delay, scroll, exit, none; using exit.',
  );
});

test('it has words in every language of the kit', () =>
  assert.deepEqual(
    Object.keys(popupStrings).sort(),
    Object.keys(languageFiles())
      .map((file) => file.replace('.json', ''))
      .sort(),
  ));

test('the entries add nothing to a server', async () => {
  for (const name of ['loader', 'popup']) await import(`../../src/placements/${name}/index.js`);
  assert.equal(typeof document, 'undefined');
});
