/** Reading skins and language files, without a browser. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { languageFiles } from '../../scripts/build/locales.js';
import { loadGame, TAGS } from '../../scripts/generate/games.js';
import { VARIABLES } from '../../scripts/generate/styling.js';
import { listen } from '../../scripts/serve.js';
import { readJson } from '../../src/element/extras/json-file.js';
import { createLanguage } from '../../src/element/base/language.js';
import { tableOf } from '../../src/element/settings.js';
import { readBrandFile, SKIN_VARIABLE } from '../../src/element/extras/read-brand-file.js';
import { game } from '../../src/games/food-catch/game.js';
import { sharedStrings } from '../../src/locales/index.js';

const BASE = 'https://brand.example/look/skin.json';

const read = (isSkin) => (json) =>
  readBrandFile(typeof json === 'string' ? JSON.parse(json) : json, BASE, isSkin, game, tableOf(game));
const [readSkin, readLanguage] = [read(true), read(false)];

test('a skin’s URLs are relative to it, and a game’s entry beats the rest wherever it stands', () => {
  const { settings, texts, ignored } = readSkin({
    games: {
      'food-catch': {
        settings: { 'food-image': 'a.png | ../b.png', 'logo-image': '', 'text-title': 'Beans' },
      },
      'snake-game': { settings: { 'head-image': 'head.png' } },
    },
    version: 1,
    note: 'Any remark',
    settings: { look: 'plain', 'logo-image': 'x.svg', musicSrc: '/a.mp3', music: false, 'text-skip': 'No' },
  });
  assert.deepEqual(settings, {
    look: 'plain',
    logoImage: '',
    musicSrc: 'https://brand.example/a.mp3',
    music: false,
    foodImage: 'https://brand.example/look/a.png|https://brand.example/b.png',
    textTitle: 'Beans',
  });
  assert.deepEqual([texts, ignored], [{ skip: 'No', title: 'Beans' }, []]);
});

test('what a skin may not set is left out and named, and the rest applies', () => {
  const deep = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
  for (const [key, value] of [
    ['lives', '9'],
    ['prize-one-min-score', '0'],
    ['seed', '"a"'],
    ['storage', '"none"'],
    ['skin', '"other.json"'],
    ['__proto__', '{ "look": "playful" }'],
    ['constructor', '"a"'],
    ['logo-image', '" JavaScript:alert(1)"'],
    ['food-image', '"a.png | java\\nscript:alert(1)"'],
    ['logo-image', '7'],
    ['logo-image', 'null'],
    ['logo-image', deep],
    ['texts-src', deep],
    ['text-title', '{ "toString": 1 }'],
    ['text-strat', '"a"'],
    ['controls', '"some"'],
  ]) {
    const { settings, texts, ignored } = readSkin(`{ "settings": { "${key}": ${value}, "look": "plain" } }`);
    assert.deepEqual([settings, texts], [{ look: 'plain' }, {}], key);
    assert.deepEqual(ignored, [key]);
  }
});

test('a section of the wrong kind or type is named, and so are endless texts', () => {
  assert.deepEqual(readSkin({ variables: [], lang: 'pl', games: { snake: {} } }).ignored, [
    'variables',
    'lang',
    'snake',
  ]);
  assert.deepEqual(readLanguage({ settings: { look: 'plain' }, games: 7 }).ignored, ['settings', 'games']);
  const texts = Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`other${n}`, 'a']));
  assert.ok(readLanguage({ texts }).ignored.length > 4000);
});

test('each language file has the keys and placeholders of English, and every game reads it whole', async () => {
  const files = Object.entries(languageFiles()).map(([name, text]) => [name, JSON.parse(text)]);
  const codes = 'ar de en es fr he hi id it ja ko nl pl pt ru sv tr zh';
  assert.equal(
    files
      .map(([, { lang }]) => lang)
      .sort()
      .join(' '),
    codes,
  );
  const textsOf = ({ texts, games }) => [
    ...Object.entries(texts),
    ...Object.entries(games).flatMap(([tag, own]) =>
      Object.entries(own.texts).map(([key, text]) => [`${tag} ${key}`, text]),
    ),
  ];
  const english = Object.fromEntries(textsOf(files.find(([name]) => name === 'en.json')[1]));
  const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
  const games = await Promise.all(TAGS.map(loadGame));
  for (const [name, file] of files) {
    assert.deepEqual([name, file.version], [`${file.lang}.json`, 1]);
    if (file.lang !== 'en') assert.match(file.note, /Machine-written/);
    assert.deepEqual(
      textsOf(file)
        .map(([key]) => key)
        .sort(),
      Object.keys(english).sort(),
      name,
    );
    const { pluralCategories } = new Intl.PluralRules(file.lang).resolvedOptions();
    for (const [key, text] of textsOf(file)) {
      if (typeof text === 'object') assert.deepEqual(Object.keys(text).sort(), pluralCategories.sort(), name);
      for (const form of typeof text === 'object' ? Object.values(text) : [text]) {
        assert.ok(form.trim(), `${name} ${key}`);
        assert.deepEqual(placeholders(form), placeholders(english[key]), `${name} ${key}`);
      }
    }
    for (const { tag, table } of games)
      assert.deepEqual(
        readBrandFile(file, BASE, false, { rules: { tag } }, table).ignored,
        [],
        `${name} ${tag}`,
      );
  }
});

test('a skin can set every documented variable', () => {
  assert.deepEqual(
    Object.keys(VARIABLES).filter((name) => !SKIN_VARIABLE.test(name)),
    [],
  );
});

test('a language file keeps its known texts, and names the rest', () => {
  const { lang, texts, ignored } = readLanguage(`{
    "lang": "pt-br",
    "texts": { "start": "A", "play-again": "B", "best": 1, "time": { "one": "C" }, "__proto__": "D" },
    "games": { "food-catch": { "texts": { "start": "E" } } }
  }`);
  assert.deepEqual([lang, texts], ['pt-BR', { start: 'E', playAgain: 'B' }]);
  assert.deepEqual(ignored, ['best', 'time', '__proto__']);
  assert.deepEqual(readLanguage({ lang: '"><b>' }).ignored, ['lang']);
});

test('a count picks its plural form in the file’s language', () => {
  const score = { one: 'punkt', few: 'punkty', other: 'punktów' };
  const { text } = createLanguage('en', sharedStrings, {}, { lang: 'pl', texts: { score } });
  assert.deepEqual(
    [1, 3, 5, 22, 1.5].map((count) => text('score', count)),
    ['punkt', 'punkty', 'punktów', 'punkty', 'punktów'],
  );
});

test('an attribute beats a file, and each text is marked with its own language', () => {
  const describe = (pageTag, replaced, file) => {
    const { text, tag, dir, missing, exceptions } = createLanguage(pageTag, sharedStrings, replaced, file);
    return [text('start'), text('best'), tag, dir, missing, Object.fromEntries(exceptions)];
  };
  const hebrew = { lang: 'he', texts: { start: 'שחקו' } };
  assert.deepEqual(describe('de', {}, hebrew), ['שחקו', 'Best', 'he', 'rtl', '', { Best: 'en' }]);
  assert.deepEqual(describe('de', { textStart: 'א', textBest: 'ב' }, hebrew), [
    'א',
    'ב',
    'he',
    'rtl',
    '',
    {},
  ]);
  assert.deepEqual(describe('pl', { textStart: 'Graj' }), [
    'Graj',
    'Best',
    'pl',
    undefined,
    '',
    { Best: 'en' },
  ]);
  assert.deepEqual(describe('pl', { textBest: 'Rekord' }), [
    'Play',
    'Rekord',
    'en',
    undefined,
    'pl',
    { Rekord: 'pl' },
  ]);
  assert.deepEqual(describe('', {}), ['Play', 'Best', 'en', undefined, '', {}]);
  assert.equal(describe('en', {}, { lang: 'pt-PT', texts: {} })[0], 'Jogar');
});

test('a file as people save it is read, or the problem is named', async (t) => {
  const ofSize = (bytes) => '{}'.padEnd(bytes);
  const bodies = {
    '/bom': '\uFEFF{}',
    '/largest': ofSize(256_000),
    '/larger': ofSize(256_001),
    '/page': '<!doctype html><h1>Not found</h1>',
    '/empty': '',
    '/latin-1': Buffer.from('{ "a": "é" }', 'latin1'),
    '/utf-16': Buffer.from('\uFEFF{}', 'utf16le'),
  };
  const { origin, close } = await listen(({ url }, response) => {
    if (url === '/endless') response.write(ofSize(300_000));
    else if (url === '/moved') response.writeHead(302, { location: '/bom' }).end();
    else response.writeHead(url in bodies ? 200 : 404).end(bodies[url]);
  });
  t.after(close);
  const fetchJson = (url) => readJson(fetch(url));
  const problemOf = async (path) => (await fetchJson(origin + path)).problem;
  assert.deepEqual(await fetchJson(`${origin}/moved`), { json: {}, base: `${origin}/bom` });
  assert.equal(await problemOf('/largest'), undefined);
  for (const path of ['/larger', '/endless']) assert.equal(await problemOf(path), 'is over 256 kB');
  for (const path of ['/page', '/empty', '/latin-1', '/utf-16'])
    assert.equal(await problemOf(path), 'is not JSON in UTF-8');
  assert.match(await problemOf('/none'), /\(404\)/);
});
