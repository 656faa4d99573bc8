/** The skins that ship in dist/skins/, and the step that builds them. */
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSkins, filesOf } from '../../../scripts/build/skins.js';
import { loadGame, TAGS } from '../../../scripts/generate/games.js';
import { VARIABLES } from '../../../scripts/generate/styling.js';
import { fromRoot, readFromRoot } from '../../../scripts/paths.js';
import { contrast } from '../../../src/browser/color.js';
import { parseSetting } from '../../../src/core/parse.js';
import { kebabCase } from '../../../src/core/settings.js';
import { ElementContext } from '../../../src/element/base/context.js';
import { Configuration } from '../../../src/element/configuration.js';

const games = await Promise.all(TAGS.map(loadGame));

for (const name of ['halloween', 'winter']) {
  const folder = fromRoot('dist/skins', name);
  const skin = JSON.parse(readFromRoot('dist/skins', name, 'skin.json'));
  const merged = (tag, section) => ({ ...skin[section], ...skin.games[tag][section] });

  test(`${name} replaces every image of every game, and sets only the look`, () => {
    assert.deepEqual(Object.keys(skin.games).sort(), [...TAGS].sort());
    for (const { tag, table, game } of games) {
      const look = Object.keys(table).filter((key) => !(key in game.rules.settings));
      const images = look.filter((key) => table[key].kind.startsWith('image'));
      const given = Object.keys(merged(tag, 'settings'));
      const unknown = given.filter((key) => !look.map(kebabCase).includes(key));
      const missing = images.map(kebabCase).filter((key) => !given.includes(key));
      assert.ok(images.length > 10);
      assert.deepEqual({ tag, unknown, missing }, { tag, unknown: [], missing: [] });
    }
  });

  test(`${name} names only real variables, and its text is readable`, () => {
    for (const tag of TAGS) {
      const variables = merged(tag, 'variables');
      assert.deepEqual(
        Object.keys(variables).filter((key) => !(key in VARIABLES)),
        [],
      );
      for (const [text, ground] of [
        ['accent-text', 'accent'],
        ['panel-text', 'panel'],
        ['title', 'plaque'],
      ]) {
        const ratio = contrast(variables[`--game-${text}`], variables[`--game-${ground}`]);
        assert.ok(ratio >= 4.5, `${tag}: ${text} on ${ground} is ${ratio}:1`);
      }
    }
  });

  test(`${name} has every file that it names, and no other`, () => {
    const named = new Set(TAGS.flatMap((tag) => filesOf(folder, tag)));
    assert.deepEqual(readdirSync(folder).sort(), [...named].sort());
  });

  test(`${name}'s drawings have a size, and refer only to their own parts`, () => {
    for (const file of readdirSync(folder).filter((each) => each.endsWith('.svg'))) {
      const svg = readFromRoot('dist/skins', name, file);
      const ids = [...svg.matchAll(/ id="(.*?)"/g)].map(([, id]) => `#${id}`);
      assert.match(svg, /^<svg [^>]*width="\d+" height="\d+"/, file);
      assert.equal(new Set(ids).size, ids.length, `${file} repeats an id`);
      for (const [, target] of svg.matchAll(/(?:href="|url\()([^")]*)/g))
        assert.ok(ids.includes(target), `${file} refers to ${target}`);
    }
  });
}

test('both skins are within the size limit, and one heavy picture breaks it', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'skins-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const [from, to] = [join(folder, 'from'), join(folder, 'to')];
  const whichFit = () => buildSkins(from, to).map(({ fits }) => fits);
  cpSync(fromRoot('skins'), from, { recursive: true });
  assert.deepEqual(whichFit(), [true, true]);
  writeFileSync(join(from, 'winter/head.svg'), randomBytes(55_000));
  assert.deepEqual(whichFit(), [true, false]);
});

test('an image that never appears gives a warning if the page set it, and none if a skin did', () => {
  const { game, table } = games.find(({ tag }) => tag === 'falling-candy');
  const context = new ElementContext(
    { children: [], getAttributeNames: () => [], requestUpdate() {} },
    null,
    table,
    parseSetting,
  );
  const configuration = new Configuration(context, game);
  const warned = [];
  context.warn = ({ attribute }) => warned.push(attribute);
  context.set('prizeOneVisibleProbability', '0');
  context.setDefaults({ candyFiveImage: 'skin.svg', prizeOneImage: 'skin.svg' });
  configuration.check();
  assert.deepEqual(warned, []);
  context.set('candyFiveImage', 'page.svg');
  context.set('prizeOneImage', 'page.svg');
  configuration.check();
  assert.deepEqual(warned, ['prize-one-visible-probability', 'candy-five-image']);
});
