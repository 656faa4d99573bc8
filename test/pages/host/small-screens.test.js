import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../../scripts/paths.js';
import { forAll, gameTag, gameTags, openGames, script, STAGED, TAGS } from './all-games.js';

const LANGUAGES = readdirSync(fromRoot('src/locales')).flatMap((file) => /^(..)\.ts$/.exec(file)?.[1] ?? []);
const PRIZES = ['one', 'two', 'three'].map((n) => `prize-${n}-visible-probability="10"`).join(' ');

/** All games lie in one corner, since one out of view pauses. */
const open = (t, markup, options) =>
  openGames(
    t,
    (cdn) =>
      `<style>.game { position: fixed; top: 0; left: 0; width: 320px; height: 568px }</style>${script(`${cdn}/arcade.js`)}${markup}`,
    options,
  );

async function resize(host, width, height) {
  await host.page.addStyleTag({ content: `.game { width: ${width}px; height: ${height}px }` });
  await host.settle();
}

/** The words that are broken, cut off or covered, in each language and size. Runs in the page. */
async function textFaults(game, { box, finishAnimations }, { languages, sizes }) {
  const root = game.shadowRoot;
  const faults = [];
  const meet = (one, other) =>
    Math.min(one.right - other.left, other.right - one.left) > 2 &&
    Math.min(one.bottom - other.top, other.bottom - one.top) > 6;

  function faultOf(range, holder) {
    const rect = box(range);
    const limit = box(holder.closest('.chip, li, button, .panel') ?? game);
    // The main button stays on top of a screen that scrolls, so the prizes' pictures pass under it.
    const covers = [
      ...root.querySelectorAll(`.tool .icon, .chip${holder.closest('.main') ? '' : ', li canvas'}`),
    ];
    if (range.getClientRects().length > 1) return 'broken';
    if (rect.left < limit.left - 1 || rect.right > limit.right + 1) return 'cut off';
    return covers.some((cover) => !cover.contains(holder) && meet(box(cover), rect)) && 'covered';
  }

  for (const [width, height] of sizes) {
    game.style.cssText = `width: ${width}px; height: ${height}px`;
    for (const lang of languages) {
      Object.assign(game, { lang, dir: lang === 'ar' ? 'rtl' : 'ltr' });
      await new Promise((resolve) => queueMicrotask(resolve));
      game.requestUpdate();
      await game.updateComplete;
      finishAnimations(game);
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const node = walker.currentNode;
        const holder = node.parentElement;
        if (!holder?.checkVisibility() || holder.closest('.visually-hidden, .banner')) continue;
        for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{M}]+/gu)) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          const fault = faultOf(range, holder);
          if (fault) faults.push(`${width}×${height} ${lang} ${game.state}: ${word} is ${fault}`);
        }
      }
    }
  }
  return faults;
}

async function assertEveryScreenFits(t, look, languages) {
  const host = await open(t, gameTags(`look="${look}" ${PRIZES}`));
  const sizes = [
    [320, 568],
    [288, 420],
    [374, 150],
    [568, 200],
  ];
  const faults = [];
  const check = async (tag) => faults.push(...(await host.one(tag, textFaults, { languages, sizes })));
  for (const tag of TAGS) {
    await check(tag);
    for (const method of ['start', 'pause', 'start']) {
      await host.one(tag, (game, _, method) => void game[method](), method);
      await check(tag);
    }
    await host.pass(9);
    assert.equal(await host.one(tag, (game, { part }) => !!part(game, 'game-over-screen')), true);
    await check(tag);
  }
  assert.deepEqual(faults, []);
  await host.assertUnharmed();
}

test('on every screen, in every language and in small boxes, no word is broken, cut off or covered', (t) =>
  assertEveryScreenFits(t, 'playful', LANGUAGES));

test('the plain look keeps its words whole too, where they are longest and from right to left', (t) =>
  assertEveryScreenFits(t, 'plain', ['de', 'ar']));

test("a brand's long title and prize names stay whole, on offer and once won", async (t) => {
  const names = `text-title="Weihnachtsgewinnspiel" text-prize-one="Einkaufsgutschein"
    text-prize-two="Überraschungspaket" text-prize-three="Versandkostenfrei"`;
  const html = `<candy-pop id="candy-pop" class="game" renderer="2d" seed="guest" max-seconds="5" muted
    candy-kinds="2" ${PRIZES} ${names}></candy-pop>`;
  const host = await open(t, html, { games: 1 });
  const sizes = [
    [320, 568],
    [320, 700],
  ];
  const faults = () => host.one('candy-pop', textFaults, { languages: ['de'], sizes });
  assert.deepEqual(await faults(), []);
  const won = await host.one('candy-pop', async (game, { pass }) => {
    game.start();
    for (let taps = 0; taps < 8; taps++) {
      game.act({ type: 'pop', ...game.snapshot().boardPrizes[0] });
      await pass(0.25);
    }
    await pass(7);
    return game.shadowRoot.querySelectorAll('.game-over [part=prize]').length;
  });
  assert.equal(won, 3);
  assert.deepEqual(await faults(), []);
});

test('on a phone on its side the buttons are beside the board, and never on it or on the HUD', async (t) => {
  const tags = ['falling-candy', 'snake-game'];
  const host = await open(t, tags.map((tag) => gameTag(tag, 'controls="always"')).join(''), { games: 2 });
  const read = (game, { box, part }) => ({
    board: box(part(game, 'board')),
    hud: box(part(game, 'hud')),
    buttons: [...game.shadowRoot.querySelectorAll('[part=pad-button]')].map(box),
  });
  await resize(host, 568, 320);
  const { board, buttons } = await host.one('falling-candy', read);
  assert.ok(board.width / 6 > 17.5, `a candy is ${board.width / 6} px`);
  assert.equal(buttons.filter(({ right }) => right <= board.left).length, 2);
  assert.equal(buttons.filter(({ left }) => left >= board.right).length, 2);
  assert.ok(buttons.every(({ width, height }) => width >= 44 && height >= 44));

  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  await host.each(
    (game) =>
      void Object.assign(game, {
        horizontalGridSize: game.id === 'snake-game' ? 40 : 12,
        verticalGridSize: 8,
      }),
    undefined,
    tags,
  );
  for (const size of [
    [568, 320],
    [640, 360],
    [844, 340],
    [374, 150],
  ]) {
    await resize(host, ...size);
    await host.frame(0);
    for (const [tag, { board, hud, buttons }] of Object.entries(await host.each(read, undefined, tags))) {
      assert.ok(board.left >= 0 && board.right <= size[0], `${tag} at ${size}`);
      assert.ok(!buttons.some((button) => meet(button, board) || meet(button, hud)), `${tag} at ${size}`);
    }
  }
});

test('a background on the board part lies behind the pieces, in 2D and 3D, and one on the HUD shows', async (t) => {
  const style = `<style>body { display: flex; margin: 0 } .game { width: 240px; height: 400px }
    .game::part(board) { background: #f0f } .game::part(hud) { background: #0ff }</style>`;
  const host = await openGames(t, (cdn) => style + script(`${cdn}/arcade.js`) + gameTags('ui="hud"'));

  /** The share of a part that has this colour on the screen. */
  async function shareOf(tag, name, color) {
    const { x, y, width, height } = await host.one(
      tag,
      (game, { box, part }, name) => box(part(game, name)),
      name,
    );
    // Inside its edges, a part that hides the pieces is all of one colour.
    const clip = { x: x + 2, y: y + 2, width: width - 4, height: height - 4 };
    const png = await host.page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false });
    const count = async (png, color) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
      return pixels.filter((pixel) => (pixel & 0xffffff) === color).length / pixels.length;
    };
    return host.page.evaluate(count, png, color);
  }
  const showsBoth = async (tag) => {
    const share = await shareOf(tag, 'board', 0xff00ff);
    return (share > 0.02 && share < 0.995) || share;
  };

  await host.frame(0);
  const found = {};
  for (const tag of TAGS) found[tag] = await showsBoth(tag);
  assert.deepEqual(found, forAll(true));
  assert.ok((await shareOf('snake-game', 'hud', 0xffff00)) > 0.5);

  const [tag] = STAGED;
  await host.one(tag, (game) => game.setAttribute('renderer', '3d'));
  await host.until(async (tag) => {
    await window[Symbol.for('clock')].frame(0);
    return document.getElementById(tag).activeRenderer === '3d';
  }, tag);
  await host.frame();
  assert.equal(await showsBoth(tag), true);
});
