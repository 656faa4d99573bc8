import assert from 'node:assert/strict';
import { test } from 'node:test';
import { packedLocales } from '../../scripts/build/pack-locales.js';
import { LOCALES_INDEX, localesIndex } from '../../scripts/generate/locales.js';
import { readFromRoot } from '../../scripts/paths.js';
import { camelCase } from '../../src/core/settings.js';
import { catalogue } from '../../src/games/catalogue.js';
import * as locales from '../../src/locales/index.js';
import { mergeStrings, textsFor } from '../../src/locales/strings.js';

const { LANGUAGE_NAMES, ...sections } = locales;

test('the index lists every language file and section', () => {
  assert.equal(readFromRoot(LOCALES_INDEX), localesIndex(), 'Run `npm run generate`.');
});

test('no game has a word of its own under a key of the campaign’s, since a file gives both by key', () => {
  const campaignTexts = {
    ...sections.campaignStrings.en,
    ...sections.rewardStrings.en,
    ...sections.leaderboardStrings.en,
  };
  for (const { rules } of catalogue)
    assert.deepEqual(
      Object.keys(sections[`${camelCase(rules.tag)}Strings`].en).filter((key) => key in campaignTexts),
      [],
      rules.tag,
    );
});

test('no translation is empty, and each has the placeholders of its English', () => {
  const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
  for (const strings of Object.values(sections)) {
    for (const [language, texts] of Object.entries(strings)) {
      for (const [key, english] of Object.entries(strings.en)) {
        assert.ok(texts[key].trim(), `${language} ${key}`);
        assert.deepEqual(placeholders(texts[key]), placeholders(english), `${language} ${key}`);
      }
    }
  }
});

test('a key that games and campaign elements share reads the same in both', () => {
  const together = ['shared', 'campaign', 'reward', 'leaderboard'].map((name) => sections[`${name}Strings`]);
  const merged = mergeStrings(...together);
  for (const language of Object.keys(LANGUAGE_NAMES)) {
    for (const [key, text] of together.flatMap((strings) => Object.entries(strings[language])))
      assert.equal(merged[language][key], text, `${language} ${key}`);
  }
});

test('a tag finds its language in any case and region, and no other', () => {
  const startIn = (tag) => textsFor(sections.sharedStrings, tag)?.start;
  assert.deepEqual(['pt-BR', 'DE', 'es_MX'].map(startIn), ['Jogar', 'Spielen', 'Jugar']);
  for (const tag of ['', 'est', 'constructor'])
    assert.equal(textsFor(sections.sharedStrings, tag), undefined);
});

test('a later section replaces only its own keys, in each language', () => {
  const { foodCatchStrings } = sections;
  const later = { en: { howTo: 'Drag' }, fr: { howTo: 'Glisse' } };
  assert.deepEqual(mergeStrings(foodCatchStrings, later).fr, { ...foodCatchStrings.fr, howTo: 'Glisse' });
  assert.deepEqual(mergeStrings(foodCatchStrings, undefined), foodCatchStrings);
});

test('the scripts get the same languages as the source has', async () => {
  const packed = await import(`data:text/javascript,${encodeURIComponent(packedLocales())}`);
  assert.deepEqual({ ...packed }, { ...locales });
});
