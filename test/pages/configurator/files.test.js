import assert from 'node:assert/strict';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fromRoot } from '../../../scripts/paths.js';
import { PHOTOS, writePictures } from '../../support/brand-files.js';
import { catchFile, openConfigurator, scratch } from './support.js';

/** An EXIF segment that says the camera was turned a quarter. */
const TURNED = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');

const upload = async ({ page }, selector, path) => (await page.$(selector)).uploadFile(path);

function write(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** Of the first thumbnail: its size, and the alpha at its corner and in its middle. */
const readThumbnail = ({ page }) =>
  page.$eval('.thumb img', async (image) => {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const alphaAt = (x, y) => context.getImageData(x, y, 1, 1).data[3];
    return { width, height, alphas: [alphaAt(0, 0), alphaAt(width / 2, height / 2)] };
  });

test('a photo is turned, cut out and scaled down, and its way back survives a reload and a project file', async (t) => {
  const editor = await openConfigurator(t, '?game=candy-pop');
  const [photo] = await writePictures(editor.page, scratch, { 'lime.jpg': PHOTOS.bottle }, 1600);
  const jpeg = readFileSync(photo);
  writeFileSync(photo, Buffer.concat([jpeg.subarray(0, 2), TURNED, jpeg.subarray(2)]));
  await upload(editor, '#candy-one-image', photo);
  await editor.waitForText('White background removed');
  const cut = await readThumbnail(editor);
  assert.deepEqual([cut.width, cut.alphas], [256, [0, 255]]);
  assert.ok(Math.abs(cut.height - (256 * 280) / 640) < 4, `the bottle lies on its side, ${cut.height} high`);

  await editor.reload();
  await editor.press('As it was');
  await editor.waitForText('White background kept');
  assert.deepEqual(await readThumbnail(editor), { width: 256, height: 256, alphas: [255, 255] });

  const model = readdirSync(fromRoot('demo/fizzwick')).find((name) => name.endsWith('.glb'));
  await upload(editor, '#candy-two-model', fromRoot('demo/fizzwick', model));
  await editor.until(() => document.querySelector('.model-name'));
  const snippet = await editor.snippet();
  assert.match(snippet, /candy-two-model="dropped\/[\w-]+\.glb"/);
  const link = await editor.valueOf('#link');
  const saved = await catchFile(editor.page, () => editor.press('Save a project file'));
  assert.equal(saved.name, 'candy-pop.arcade.json');
  await editor.page.goto(link);
  await editor.waitForText('The link is open.');
  assert.equal(await editor.snippet(), snippet);

  const receiver = await openConfigurator(t, new URL(link).hash);
  await receiver.waitForText('so this game lacks “lime” and');
  await receiver.drop('h1', { [saved.name]: saved.bytes.toString() });
  await receiver.waitForText('White background kept');
  await receiver.reload();
  assert.equal(await receiver.snippet(), snippet);
  await receiver.press('Look');
  await receiver.press('Cut out');
  assert.deepEqual(await readThumbnail(receiver), cut);
  assert.deepEqual([editor.errors, receiver.errors], [[], []]);
});

test('a file that cannot be used changes nothing, and the message says why', async (t) => {
  const editor = await openConfigurator(t, '?game=candy-pop');
  const snippet = await editor.snippet();
  await editor.press('Look');
  const huge = write('film.json', '');
  truncateSync(huge, 101e6);
  for (const [selector, path, message] of [
    ['#logo-image', write('IMG_7.jpg', '\0\0\0\x18ftypheic'), '“IMG_7.jpg” is a HEIC photo'],
    ['#logo-image', write('blank.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>'), '“blank.svg” is empty'],
    ['#candy-one-model', write('can.gltf', '{}'), '“can.gltf” is not a .glb file'],
    ['#project-file', write('cut.json', '{ "format": "arcade-elements-project", "ver'), 'was cut short'],
    ['#project-file', huge, '“film.json” is over 100 MB'],
  ]) {
    await upload(editor, selector, path);
    await editor.until((message) => document.body.textContent.includes(message), message);
  }
  assert.equal(await editor.snippet(), snippet);
  assert.deepEqual(editor.errors, []);
});
