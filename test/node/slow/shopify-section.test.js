import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { strFromU8 } from 'fflate';
import { fromRoot } from '../../../scripts/paths.js';
import { shopifyFilesOf } from '../../../src/configurator/exports/shopify.js';
import { AWKWARD, campaignOf, dropSquare, load, projectOf } from '../../support/exports.js';

const scratch = mkdtempSync(join(tmpdir(), 'arcade-shopify-'));
after(() => rmSync(scratch, { recursive: true }));

// The checker would fetch Shopify's docs, and keep them in the user's cache. It ships a copy.
const docs = join(scratch, 'docs');
cpSync(fromRoot('node_modules/@shopify/theme-check-docs-updater/data'), join(docs, 'data'), {
  recursive: true,
});
process.env.SHOPIFY_TLD_ROOT = docs;
process.env.XDG_CACHE_HOME = join(scratch, 'cache');
const { check } = await import('@shopify/theme-check-node');

async function offencesOf(files) {
  const theme = mkdtempSync(join(scratch, 'theme-'));
  for (const [path, bytes] of Object.entries({
    ...files,
    'locales/en.default.json': '{}',
    '.theme-check.yml': 'extends: theme-check:recommended',
  })) {
    mkdirSync(dirname(join(theme, path)), { recursive: true });
    writeFileSync(join(theme, path), bytes);
  }
  return (await check(theme)).map((offence) => `${offence.check}: ${offence.message}`);
}

const given = {
  game: 'candy-pop',
  settings: {
    textTitle: `{% endschema %}{{ 1 }} 秋のゲーム`,
    textAfterGame: AWKWARD,
    logoImage: dropSquare('logo.svg', 'red'),
    skin: 'arcade/skins/winter/skin.json',
    textsSrc: 'arcade/locales/pl.json',
  },
  campaign: campaignOf('autumn', AWKWARD, '/contact'),
};
const inPage = await shopifyFilesOf(projectOf(given), load);
const popup = await shopifyFilesOf(projectOf({ ...given, placement: { kind: 'popup' } }), load);
const SECTION = 'sections/arcade-autumn.liquid';

test('a section and a pop-up pass the theme checker', async () => {
  assert.deepEqual(await offencesOf({ ...inPage, ...popup }), []);
});

test('the checker refuses a missing asset, an unknown filter and a wrong schema', async () => {
  const files = {
    ...inPage,
    [SECTION]: strFromU8(inPage[SECTION]).replace('| escape', '| escap').replace('"range"', '"slider"'),
  };
  delete files['assets/campaign.js'];
  const offences = (await offencesOf(files)).join('\n');
  for (const name of [/MissingAsset/, /UnknownFilter/, /ValidSchema/]) assert.match(offences, name);
});

test('her text is never Liquid, and the assets are flat', () => {
  const liquid = strFromU8(inPage[SECTION]);
  for (const [tag] of liquid.matchAll(/\{[{%].*?[%}]\}/g))
    assert.match(tag, /^\{. (if |'[\w.-]+' \| asset_url|section\.settings|endif|schema|endschema)/);
  const [, schema, ...rest] = liquid.split(/\{% (?:end)?schema %\}/);
  assert.deepEqual([JSON.parse(schema).name, rest], ['{% endschema %}{{ 1 }}', ['\n']]);
  for (const path of Object.keys(popup)) assert.match(path, /^(README\.txt|(assets|sections)\/[\w.-]+)$/);
  assert.ok(!('assets/popup.js' in popup));
});
