import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crc32, deflateSync } from 'node:zlib';
import { assertPageWorks, gameTags, openLongPage, STAGED, TAGS } from './fixtures/long-page.js';

/** A PNG all of magenta, which no default art uses. */
function magentaPng(width, height) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const ONE_BIT_PALETTE = Buffer.from([1, 3, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(width), word(height), ONE_BIT_PALETTE])),
    chunk('PLTE', Buffer.from([255, 0, 255])),
    chunk('IDAT', deflateSync(Buffer.alloc((1 + Math.ceil(width / 8)) * height))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

const magentaSvg = (attributes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}><rect width="100%" height="100%" fill="#f0f"/></svg>`;

/** On the second origin, none with CORS headers. */
const assets = {
  '/huge.png': magentaPng(6000, 3000),
  '/plain.png': magentaPng(32, 64),
  '/unsized.svg': magentaSvg(''),
  '/tall.svg': magentaSvg('viewBox="0 0 10 30"'),
  '/wide.svg': magentaSvg('viewBox="0 0 30 10"'),
  '/stalled.png': () => {},
};

const PIECES = { 'snake-game': ['foodImage'], 'food-catch': ['playerImage'] };
const CANDIES = ['One', 'Two', 'Three', 'Four', 'Five'].map((kind) => `candy${kind}Image`);

test('an image that is missing or stalled leaves the default art and one warning, and never blocks Start', async (t) => {
  const markup = gameTags('background-image="CDN/stalled.png" logo-image="CDN/missing.png"');
  const host = await openLongPage(t, markup, { assets, waitUntil: 'domcontentloaded' });
  for (const tag of TAGS) {
    await host.page.click(`#${tag} >>> [part~=main-button]`);
    await host.advance(1250, 4);
    assert.ok((await host.tick(tag)) > 0, tag);
    assert.equal(await host.game(tag, (game) => game.shadowRoot.querySelector('.branded')), null);
  }
  await host.fired('GameWarning', 2 * TAGS.length);
  const warned = await host.events('GameWarning');
  for (const tag of TAGS)
    assert.deepEqual(
      warned
        .filter(({ id }) => id === tag)
        .map(({ detail }) => detail.url)
        .sort(),
      [`${host.cdn}/missing.png`, `${host.cdn}/stalled.png`],
    );
  await assertPageWorks(host);
});

/** Images without CORS headers taint a canvas, so a screenshot is read. Gives the box round the magenta in each game. */
async function magentaBoxes({ page }) {
  const png = await page.screenshot({ encoding: 'base64' });
  return page.$$eval(
    '.game',
    async (games, png) => {
      const shot = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const context = new OffscreenCanvas(shot.width, shot.height).getContext('2d');
      context.drawImage(shot, 0, 0);
      return games.map((game) => {
        const { x, y, width, height } = game.getBoundingClientRect();
        const { data } = context.getImageData(x, y, width, height);
        const [columns, rows] = [new Set(), new Set()];
        for (let pixel = 0; pixel < width * height; pixel++) {
          const [red, green, blue] = data.subarray(pixel * 4);
          if (red < 240 || green > 15 || blue < 240) continue;
          columns.add(pixel % width);
          rows.add(Math.floor(pixel / width));
        }
        return { width: columns.size, height: rows.size };
      });
    },
    png,
  );
}

test('an image that is huge, has no CORS headers or is an SVG with no size is drawn, in its own shape', async (t) => {
  const markup = `<style>#food-catch { width: 210px }</style>${gameTags('ui="none" muted candy-kinds="5"')}`;
  const host = await openLongPage(t, markup, { assets });
  // They fall in, so a ready board may have no candy.
  for (const tag of STAGED) {
    await host.begin(tag);
    await host.advance(1000, 4);
    await host.game(tag, (game) => game.pause());
  }
  for (const [file, shape] of [
    ['huge.png', 2],
    ['plain.png', 1 / 2],
    ['tall.svg', 1 / 3],
    ['wide.svg', 3],
    ['unsized.svg'],
  ]) {
    for (const tag of TAGS) {
      const settings = Object.fromEntries(
        (PIECES[tag] ?? CANDIES).map((name) => [name, `${host.cdn}/${file}`]),
      );
      await host.game(tag, (game, settings) => void Object.assign(game, settings), settings);
    }
    // Each image is timed until it has loaded.
    await host.until('census.timers() === 0');
    await host.frame(0);
    const boxes = await magentaBoxes(host);
    for (const [index, { width }] of boxes.entries()) assert.ok(width > 0, `${TAGS[index]} draws ${file}`);
    const { width, height } = boxes[TAGS.indexOf('food-catch')];
    if (shape)
      assert.ok(Math.abs(Math.log(width / height / shape)) < 0.25, `${file} is ${width} by ${height}`);
  }
  assert.deepEqual(await host.events('GameWarning'), []);
  await assertPageWorks(host);
});
