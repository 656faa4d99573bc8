/** The real Prototype.js 1.7.3, as Magento ships it. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { REPLACED } from '../../../scripts/lint/replaced-built-ins.js';
import { fromRoot } from '../../../scripts/paths.js';
import { verifyReplay } from '../../../src/rules.js';
import { openPage } from '../../support/pages.js';
import { CODE, FORM, openCampaign, RANKING, REWARD } from '../campaign/support.js';
import { gameTags, openGames, ROW, script, TAGS } from './all-games.js';

const assets = { '/prototype.js': readFileSync(fromRoot('node_modules/prototype-js-core/prototype.js')) };

/** Plays each game with real keys. The settings' parser and the prizes are used too. */
async function playAll(t, scripts) {
  const html = (cdn) =>
    ROW +
    scripts.map((name) => script(`${cdn}/${name}.js`)).join('') +
    gameTags('prize-one-visible-probability="10" musik="off"');
  const host = await openGames(t, html, { assets });
  for (const tag of TAGS) {
    await host.one(tag, (game) => game.start());
    for (const key of ['ArrowUp', 'ArrowLeft', 'Space', 'ArrowDown', 'Space']) {
      await host.page.keyboard.press(key);
      await host.pass(0.5);
    }
    await host.pass(5);
  }
  await host.assertUnharmed();
  const ends = await host.each((game) => ({
    state: game.state,
    board: game.snapshot(),
    replay: game.replay(),
  }));
  return { ends, warnings: host.warnings };
}

test('beside Prototype.js all five play as they do without it, and their replays verify', async (t) => {
  const plain = await playAll(t, ['arcade']);
  const beside = await playAll(t, ['prototype', 'arcade']);
  assert.deepEqual(beside, plain);
  assert.match(beside.warnings.join(), /music/);
  for (const [tag, { state, board, replay }] of Object.entries(beside.ends)) {
    const { valid, score } = verifyReplay(replay);
    assert.deepEqual([state, valid, score, replay.inputs !== ''], ['over', true, board.score, true], tag);
  }
});

test('beside Prototype.js the candies look the same in 3D, and the game can be removed', async (t) => {
  async function pictures(before) {
    const html = (cdn) => `${before(cdn)}${script(`${cdn}/candy-pop.js`)}
      <candy-pop id="candy-pop" seed="guest" ui="none" renderer="2d" style="width: 160px; height: 240px"></candy-pop>`;
    const host = await openGames(t, html, { assets, games: 1, viewport: { width: 180, height: 260 } });
    const shots = [];
    for (const renderer of ['3d', '3d-physical', '2d']) {
      await host.one('candy-pop', (game, _, renderer) => void (game.renderer = renderer), renderer);
      await host.until(async (renderer) => {
        await window[Symbol.for('clock')].frame(0);
        return document.querySelector('candy-pop').activeRenderer === renderer;
      }, renderer);
      await host.frame(0);
      shots.push(await host.page.screenshot({ encoding: 'base64' }));
    }
    await host.one('candy-pop', (game) => void game.remove());
    await host.settle();
    await host.assertUnharmed();
    return shots;
  }
  const [plain, beside] = [await pictures(() => ''), await pictures((cdn) => script(`${cdn}/prototype.js`))];
  assert.deepEqual(
    beside.map((shot, index) => shot === plain[index]),
    [true, true, true],
  );
  assert.notEqual(plain[0], plain[2], 'the pictures show the painter');
});

test('beside Prototype.js a campaign sends its lead, and keeps its code and ranking', async (t) => {
  const host = await openCampaign(t, 'lead-form="before-reward"', FORM + REWARD + RANKING, {
    scripts: ['prototype', 'snake-game', 'campaign'],
    assets,
  });
  await host.run();
  await host.submit();
  await host.see(CODE, /^CRUNCH20$/);
  await host.reload();
  await host.see(CODE, /^CRUNCH20$/);
  assert.deepEqual(host.newsletter.posts, ['email=ann%40example.com']);
  host.assertWarned();
});

/** Prototype.js replaces these too, with the same behaviour for standard arguments. */
const HARMLESS = ['every', 'find', 'map', 'reverse', 'some'].map((name) => `Array.prototype.${name}`);

test('the linter knows every built-in that Prototype.js replaces', async (t) => {
  const { page, cdn } = await openPage(t, '', { assets });
  const replaced = await page.evaluate(async (url) => {
    const valuesOf = (owner) => {
      const values = new Map();
      for (let each = owner; each; each = Object.getPrototypeOf(each))
        for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(each)))
          if (!values.has(name)) values.set(name, value);
      return values;
    };
    const names = `Object Array String Number Function RegExp Date JSON Math Promise Map Set Reflect Event Node
      HTMLElement HTMLFormElement HTMLInputElement HTMLTextAreaElement HTMLSelectElement HTMLButtonElement`;
    const owners = [['document', document]];
    for (const name of names.split(/\s+/))
      owners.push([name, window[name]], [`${name}.prototype`, window[name].prototype]);
    const before = owners.map(([, owner]) => valuesOf(owner));
    await new Promise((onload) =>
      document.head.append(Object.assign(document.createElement('script'), { src: url, onload })),
    );
    return owners.flatMap(([path, owner], index) => {
      const after = valuesOf(owner);
      return [...before[index]]
        .filter(([name, value]) => typeof value === 'function' && after.get(name) !== value)
        .map(([name]) => `${path.replace(/^HTML\w+Element/, 'HTMLElement')}.${name}`);
    });
  }, `${cdn}/prototype.js`);
  assert.deepEqual([...new Set(replaced)].sort(), [...Object.keys(REPLACED), ...HARMLESS].sort());
});
