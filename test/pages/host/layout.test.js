import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../../scripts/paths.js';
import { forAll, gameTag, gameTags, openGames, ROW, script, TAGS } from './all-games.js';

const open = (t, markup, options) => openGames(t, (cdn) => script(`${cdn}/arcade.js`) + markup, options);
const wrapped = (before, after, attributes) =>
  TAGS.map((tag) => before + gameTag(tag, attributes) + after).join('');
const near = (actual, expected, label) =>
  assert.ok(Math.abs(actual - expected) <= 1.5, `${label}: ${actual} is not ${expected}`);

async function measure(host) {
  await host.settle();
  await host.frame(0);
  return Object.entries(
    await host.each((game, { box, find, part, isPainted }) => ({
      outer: box(game),
      board: box(part(game, 'board')),
      canvas: box(find(game, 'canvas')),
      pixels: find(game, 'canvas').width,
      isPainted: isPainted(game),
    })),
  );
}

function assertFits([tag, { outer, board, canvas, pixels, isPainted }], { width, height, ratio = 1 }) {
  near(outer.width, width, `${tag} width`);
  if (height) near(outer.height, height, `${tag} height`);
  for (const side of ['left', 'top', 'right', 'bottom'])
    near(canvas[side], outer[side], `${tag} backdrop ${side}`);
  near(pixels, width * ratio, `${tag} pixels`);
  assert.ok(isPainted && board.width > 60, tag);
  assert.ok(board.left >= outer.left && board.right <= outer.right, tag);
  assert.ok(board.top >= outer.top && board.bottom <= outer.bottom, tag);
}

test('with no size a game is full width and no taller than the viewport, and its board keeps its shape', async (t) => {
  const host = await open(
    t,
    `<body style="margin: 0"><style>html { scrollbar-width: none }</style>${gameTags()}`,
  );
  const shapes = {};
  for (const [width, height] of [
    [280, 900],
    [900, 400],
  ]) {
    await host.page.setViewport({ width, height });
    for (const game of await measure(host)) {
      const [tag, { outer, board }] = game;
      assertFits(game, { width });
      assert.ok(outer.height <= height, tag);
      if (width < height) assert.ok(board.width > 0.8 * width, `${tag} fills the width`);
      near(board.height * (shapes[tag] ??= board.width / board.height), board.width, `${tag} shape`);
    }
    assert.equal(await host.page.evaluate('document.documentElement.scrollWidth'), width);
  }
  await host.assertUnharmed();
});

test('a game fits a flex or grid box as it grows and shrinks, sharp at any pixel ratio and zoom', async (t) => {
  const host = await open(t, wrapped('<div>', '</div>'), { viewport: { deviceScaleFactor: 1.5 } });
  for (const [css, width, height, zoom = 1] of [
    ['display: flex', 420, 300],
    ['display: flex; flex-direction: column', 280, 340],
    ['display: grid; grid-template: 1fr / 1fr', 400, 320],
    ['display: grid; place-items: center', 280, 300],
    ['display: grid; zoom: 1.25', 240, 280, 1.25],
  ]) {
    const style = `${css}; width: ${width}px; height: ${height}px`;
    await host.each((game, _, style) => void (game.parentNode.style = style), style);
    for (const game of await measure(host))
      assertFits(game, { width: width * zoom, height: height * zoom, ratio: 1.5 });
  }
  await host.assertUnharmed();
});

test('with the documented snippet a late script moves nothing, and without it the page shifts', async (t) => {
  const [, snippet] = /```css\n([^`]+)```/.exec(readFileSync(fromRoot('docs/host-pages.md'), 'utf8'));
  async function shiftWith(css) {
    const columns = TAGS.map(
      (tag) => `<div>${gameTag(tag, '', '<p slot="game-over">Thanks</p>')}<p>Below</p></div>`,
    );
    const html = `<style>body { display: flex } div { width: 240px } ${css}</style>${columns.join('')}`;
    const host = await openGames(t, () => html, { games: 0 });
    await host.page.addScriptTag({ url: `${host.cdn}/arcade.js` });
    await host.ready(TAGS.length);
    await host.settle();
    await host.assertUnharmed();
    return host.page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
  }
  assert.equal(await shiftWith(snippet), 0);
  assert.ok((await shiftWith('')) > 0);
});

for (const [place, before, after, shown, hidden] of [
  ['a tab', '<div style="display: none">', '</div>', 'display: block', 'display: none'],
  ['a dialog', '<dialog>', '</dialog>'],
  ['a box of no height', '<div style="height: 0">', '</div>', 'height: 400px', 'height: 0'],
]) {
  test(`hidden in ${place}, a game draws at the right size once shown, and pauses when hidden again`, async (t) => {
    const host = await open(t, `${ROW}<style>dialog { position: static }</style>${wrapped(before, after)}`);
    const show = (game, _, style) => {
      const box = game.parentNode;
      if (style) box.style = style;
      else box.open = !box.open;
    };
    await host.page.addStyleTag({ content: 'dialog { padding: 0; margin: 0 }' });
    await host.each(show, shown);
    for (const game of await measure(host)) assertFits(game, { width: 240, height: 400 });
    for (const tag of TAGS) {
      await host.assertAllPlay([tag]);
      await host.one(tag, show, hidden);
      await host.settle();
      await host.frame(0);
      assert.equal(await host.one(tag, (game) => game.state), 'paused', tag);
    }
    await host.assertUnharmed();
  });
}

test('a stroke gives the same inputs under scale, zoom, rotation, scrolling and right-to-left', async (t) => {
  const html = `<style>.game { width: 280px; height: 440px } section { position: fixed; left: 300px; top: 120px }</style>
    ${wrapped('<section hidden>', '</section>', 'touch-control="drag"')}`;
  const host = await open(t, html);
  const { mouse } = host.page;

  /** Drags between two shares of the board. Their places on screen are worked out here, not by the game. */
  async function inputsOf(
    tag,
    { css = '', scale = 1, degrees = 0, scroll = 0 },
    shares = [
      [0.5, 0.86],
      [0.2, 0.5],
    ],
  ) {
    await host.one(
      tag,
      (game, _, { css, scroll }) => {
        for (const section of document.querySelectorAll('section'))
          section.hidden = section !== game.parentNode;
        game.parentNode.style = css;
        game.style.margin = `${scroll}px`;
        game.parentNode.scrollTo(scroll, scroll);
      },
      { css, scroll },
    );
    await host.settle();
    const { x, y, width, height, size } = await host.one(tag, async (game, { pass, part, box }) => {
      game.restart();
      await pass(1.25);
      const { width, height } = getComputedStyle(part(game, 'board'));
      return { ...box(part(game, 'board')), size: [width, height].map(parseFloat) };
    });
    const [cos, sin] = [Math.cos, Math.sin].map((of) => scale * of((degrees * Math.PI) / 180));
    const [from, to] = shares.map((share) => {
      const [across, down] = share.map((part, axis) => (part - 0.5) * size[axis]);
      return [x + width / 2 + across * cos - down * sin, y + height / 2 + across * sin + down * cos];
    });
    await Promise.all([mouse.move(...from), mouse.down(), mouse.move(...to), mouse.up()]);
    return host.one(tag, async (game, { pass }) => {
      await pass(0.5);
      const { inputs } = game.replay();
      game.stop();
      await pass(0.5);
      return inputs;
    });
  }

  for (const tag of TAGS) {
    const plain = await inputsOf(tag, {});
    assert.notDeepEqual(
      await inputsOf(tag, {}, [
        [0.6, 0.5],
        [0.8, 0.86],
      ]),
      plain,
      `${tag} tells strokes apart`,
    );
    for (const ancestor of [
      { css: 'transform: scale(0.6) rotate(150deg)', scale: 0.6, degrees: 150 },
      { css: 'zoom: 1.25; direction: rtl', scale: 1.25 },
      { css: 'overflow: auto; width: 320px; height: 480px', scroll: 300 },
    ])
      assert.deepEqual(await inputsOf(tag, ancestor), plain, `${tag} under ${ancestor.css}`);
  }
  await host.assertUnharmed();
});

test('resets, inherited text styles and a tiny root font change nothing, and right-to-left keeps left on the left', async (t) => {
  const host = await open(t, ROW + gameTags('controls="always"'));
  const looks = () =>
    host.each((game, { box, finishAnimations }) => {
      finishAnimations(game);
      return [...game.shadowRoot.querySelectorAll('[part], span')].map(box);
    });
  const plain = await looks();
  await host.page.addStyleTag({
    content: `html { font-size: 1px }
      * { margin: 0; padding: 0; border: 0; box-sizing: border-box; position: static; line-height: 0; font-size: 100%;
          letter-spacing: 4px; word-spacing: 9px; word-break: break-all; white-space: pre; text-align: right;
          text-indent: 20px; text-transform: uppercase; font-variant: small-caps; font-style: italic }
      button, canvas, h2, p { display: none !important }`,
  });
  await host.settle();
  assert.deepEqual(await looks(), plain);

  await host.page.evaluate('document.dir = "rtl"');
  const isMirrored = (game, { box, find }) =>
    !!find(game, '.pad') && box(find(game, '[value=move-left]')).x > box(find(game, '[value=move-right]')).x;
  assert.deepEqual(await host.each(isMirrored), forAll(false));
  await host.assertAllPlay();
  await host.assertUnharmed();
});

test('under a reset that unsets everything, a game keeps to its column', async (t) => {
  const reset =
    '<style>:where(body *) { all: unset; display: revert } body { display: flex } div { width: 240px }</style>';
  const host = await open(t, reset + wrapped('<div>', '</div>'));
  const boxes = await host.each((game, { box, part }) => [box(game.parentNode), box(part(game, 'frame'))]);
  for (const [tag, [column, frame]] of Object.entries(boxes)) {
    assert.ok(frame.left >= column.left && frame.right <= column.right && frame.width > 200, tag);
    assert.ok(frame.top >= column.top && frame.bottom <= column.bottom && frame.height > 300, tag);
  }
  await host.assertAllPlay();
  await host.assertUnharmed();
});

test('at 280 px, with a clock, a long score and in German, nothing in the HUD overlaps or is cut off', async (t) => {
  const html = `<style>body { display: flex } .game { flex: none; width: 280px }</style>${gameTags('lang="de" max-seconds="1800"')}`;
  const host = await open(t, html, { viewport: { width: 1440 } });
  const faults = await host.each(async (game, { pass, box, part }) => {
    game.start();
    await pass(0.5);
    part(game, 'score').querySelector('b').textContent = '12.340';
    const items = [...game.shadowRoot.querySelectorAll('.chip, .tool')].filter((item) => item.offsetWidth);
    const limitOf = (index) => {
      const next = items
        .slice(index + 1)
        .find((other) => Math.abs(box(other).top - box(items[index]).top) < 40);
      return next ? box(next).left : box(game).right;
    };
    return items
      .filter((item, index) => item.scrollWidth > item.clientWidth || box(item).right > limitOf(index) + 0.5)
      .map((item) => item.part.value);
  });
  assert.deepEqual(faults, forAll([]));
  await host.assertUnharmed();
});

test('in a short box, such as 16:9 on a phone, the title keeps its words whole and the panel fits', async (t) => {
  const host = await open(t, gameTags('prize-one-visible-probability="3"'));
  for (const [width, height] of [
    [374, 150],
    [374, 210],
    [480, 270],
    [568, 320],
  ]) {
    await host.page.addStyleTag({ content: `.game { width: ${width}px; height: ${height}px }` });
    await host.settle();
    const faults = await host.each((game, { box, part, finishAnimations }) => {
      finishAnimations(game);
      const [outer, panel, title] = [box(game), box(part(game, 'panel')), part(game, 'title')];
      const text = document.createRange();
      text.selectNodeContents(title);
      return {
        breaksAWord: text.getClientRects().length > title.textContent.split(' ').length,
        isCutOff: panel.right > outer.right || box(part(game, 'main-button')).bottom > outer.bottom,
      };
    });
    assert.deepEqual(faults, forAll({ breaksAWord: false, isCutOff: false }), `${width} by ${height}`);
  }
  await host.assertUnharmed();
});
