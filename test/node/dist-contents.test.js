/** What the built scripts leave out, so that a player does not download it. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { swapArabic } from '../../scripts/build/pack-locales.js';
import { loadCampaign } from '../../scripts/generate/campaign.js';
import { loadGame, TAGS } from '../../scripts/generate/games.js';
import { readFromRoot } from '../../scripts/paths.js';
import { camelCase } from '../../src/core/settings.js';
import * as locales from '../../src/locales/index.js';

/** A script is ASCII, with escapes for other characters and for some quotes. */
const textOfScript = (name) =>
  readFromRoot('dist', `${name}.js`).replace(
    /\\(?:x(\w\w)|u(\w{4})|(['"`]))/g,
    (_, byte, unit, quote) => quote ?? String.fromCharCode(parseInt(byte ?? unit, 16)),
  );

const scripts = [...TAGS, 'campaign', 'arcade'].map((name) => [name, textOfScript(name)]);

test('no script holds a setting’s description', async () => {
  const elements = [...(await Promise.all(TAGS.map(loadGame))), ...loadCampaign()];
  const descriptions = new Set(
    elements.flatMap(({ table }) => Object.values(table).map(({ about }) => about)),
  );
  for (const [name, script] of scripts) {
    const found = [...descriptions].filter((about) => script.includes(about));
    assert.deepEqual(found, [], `${name}.js: wrap these in docsOnly()`);
  }
});

test('a script holds its own words in every language, and those of no other', () => {
  const samples = [
    ...TAGS.map((tag) => [[tag], locales[`${camelCase(tag)}Strings`], 'howTo']),
    [TAGS, locales.sharedStrings, 'prizeThree'],
    [['campaign'], locales.campaignStrings, 'leadFailed'],
  ];
  for (const [owners, strings, key] of samples) {
    for (const [language, texts] of Object.entries(strings)) {
      const text = language === 'ar' ? swapArabic(texts[key]) : texts[key];
      const holders = scripts.filter(([, script]) => script.includes(text)).map(([name]) => name);
      assert.deepEqual(holders, [...owners, 'arcade'], text);
    }
  }
});
