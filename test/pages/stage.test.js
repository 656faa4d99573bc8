import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { KHRMaterialsClearcoat, KHRMaterialsUnlit } from '@gltf-transform/extensions';
import { fromRoot } from '../../scripts/paths.js';
import { kebabCase } from '../../src/core/settings.js';
import { catalogue } from '../../src/games/catalogue.js';
import { verifyReplay } from '../../src/rules.js';
import { CANDY_PREFIXES } from '../../src/stage/candy/settings.js';
import { MAX_SHARDS } from '../../src/stage/three/shards.js';
import { createGeometry } from '../../src/stage/three/solids.js';
import { editGlb, writeGlb } from '../support/models.js';
import { assertQuiet, FAST_GPU, gameTag, openStage } from '../support/stage.js';

/** Three candies of a kind, the middle one touching both others. */
function findChain(candies) {
  for (const middle of candies) {
    const [first, last] = candies.filter(
      (other) =>
        other !== middle &&
        other.kind === middle.kind &&
        Math.hypot(other.x - middle.x, other.y - middle.y) < 1.1 * (other.radius + middle.radius),
    );
    if (last) return [first, middle, last];
  }
  assert.fail('the pile has no chain');
}

/** The WebGL canvas in the next frame: the share of it that is covered, that share for each pure colour, and its sum. */
const picture = ({ page }, ms) =>
  page.evaluate((ms) => {
    // Not awaited: the drawing buffer lasts only until this task ends.
    window[Symbol.for('clock')].frame(ms);
    const [gl] = window[Symbol.for('webgl')].live();
    const { width, height } = gl.canvas;
    const pixels = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const found = { covered: 0, red: 0, green: 0, blue: 0, sum: 0 };
    for (let at = 0; at < pixels.length; at += 4) {
      const [red, green, blue, alpha] = pixels.subarray(at, at + 4);
      if (alpha < 255) continue;
      found.covered += 1 / (width * height);
      found.sum += red + green + blue;
      for (const [name, value] of Object.entries({ red, green, blue }))
        if (value > 1.5 * (red + green + blue - value)) found[name] += 1 / (width * height);
    }
    return found;
  }, ms);

const coverage = async (host) => (await picture(host)).covered;

async function assertCompilesNothing(host) {
  const { programs } = await host.webgl();
  for (const change of [
    (game) => game.stop(),
    (game) => game.start(),
    (game) => game.restart(),
    (game) => void (game.style.height = '300px'),
    (game) => void (game.candyOneColor = 'orange'),
  ]) {
    const { calls } = await host.webgl();
    await host.game(change);
    await host.settle();
    await host.frame();
    assert.equal(await host.renderer(), '3d-physical');
    assert.ok((await host.webgl()).calls > calls);
  }
  assert.equal((await host.webgl()).programs, programs);
  assertQuiet(host);
}

/** The picture once the board has this colour, with no time passing. */
async function pictureOver(host, color) {
  await host.game((game, color) => game.style.setProperty('--game-board', color), color);
  await host.until(async (isWhite) => {
    await window[Symbol.for('clock')].frame(0);
    const board = window.game.shadowRoot.querySelector('.layers canvas');
    const [, green] = board.getContext('2d').getImageData(board.width / 2, board.height / 2, 1, 1).data;
    return isWhite ? green > 200 : green < 20;
  }, color === 'white');
  return picture(host, 0);
}

async function assertShowsBackdrop(host) {
  for (const renderer of ['3d-physical', '3d']) {
    await host.game((game, renderer) => (game.renderer = renderer), renderer);
    await host.drawsIn(renderer);
    const dark = await pictureOver(host, 'black');
    const light = await pictureOver(host, 'white');
    if (renderer === '3d') assert.equal(light.sum, dark.sum);
    else assert.ok(light.sum > 1.1 * dark.sum, `${light.sum} over white, ${dark.sum} over black`);
  }
}

/** Nothing on Candy Pop's board moves by the rules until it is played. */
async function assertHoldsStill(host) {
  await host.page.addScriptTag({ url: `${host.cdn}/candy-pop.js` });
  await host.replaceGame(
    gameTag('renderer="3d" horizontal-grid-size="5" vertical-grid-size="5"', { tag: 'candy-pop' }),
  );
  await host.drawsIn('3d');
  await host.game((game) => game.start());
  assert.notEqual((await picture(host, 100)).sum, (await picture(host, 100)).sum);
  await host.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await host.settle();
  assert.equal((await picture(host, 100)).sum, (await picture(host, 100)).sum);
}

test('in each renderer, a real pointer dragged through a chain clears it', async (t) => {
  const host = await openStage(t, gameTag('renderer="2d"'));
  const { mouse } = host.page;
  for (const renderer of ['2d', '3d', '3d-physical']) {
    if (renderer !== '2d') await host.replaceGame(gameTag(`renderer="${renderer}"`));
    await host.drawsIn(renderer);
    await host.game((game) => game.start());
    await host.advance(500, 10);
    if (renderer !== '2d') {
      const share = await coverage(host);
      assert.ok(share > 0.15 && share < 0.6, `the pile covers ${share} of the canvas, and the rest is clear`);
    }
    const chain = findChain((await host.game((game) => game.snapshot())).candies);
    const board = await host.game((game) =>
      game.shadowRoot.querySelector('[part~=board]').getBoundingClientRect().toJSON(),
    );
    for (const candy of chain) {
      await mouse.move(board.x + (candy.x / 270) * board.width, board.y + (candy.y / 480) * board.height);
      if (candy === chain[0]) await mouse.down();
      await host.page.evaluate(() => window[Symbol.for('clock')].unpaintedFrame(50));
    }
    await mouse.up();
    await host.advance(300, 10);

    const cleared = (await host.events('CandiesCleared')).map(({ detail }) => [detail.count, detail.kind]);
    assert.deepEqual(cleared, [[3, chain[0].kind]]);
    assert.equal(await host.renderer(), renderer);
    assert.deepEqual(host.fetches3d(), renderer === '2d' ? [] : [`${host.cdn}/arcade-3d.js`]);
    assertQuiet(host);
  }

  await t.test('a restart, a resize and a new colour stay in 3D and compile nothing', () =>
    assertCompilesNothing(host),
  );
  await t.test('a jelly shows what is behind it', () => assertShowsBackdrop(host));
  await t.test('with reduced motion the picture holds still', () => assertHoldsStill(host));
});

async function assertPlainIsFlat(host) {
  await host.game((game) => game.start());
  await host.advance(500, 10);
  assert.deepEqual([await host.renderer(), host.fetches3d()], ['2d', []]);

  await host.game((game) => (game.renderer = '3d'));
  await host.drawsIn('3d');
  assert.ok((await coverage(host)) > 0.15);
  const isTopmost = await host.game((game) => {
    const [gl] = window[Symbol.for('webgl')].live();
    const layers = [...game.shadowRoot.querySelectorAll('.layers canvas')];
    const depthOf = (layer) => Number(getComputedStyle(layer).zIndex) || 0;
    return layers.sort((one, other) => depthOf(one) - depthOf(other)).at(-1) === gl.canvas;
  });
  assert.equal(isTopmost, false);
  assertQuiet(host);
}

test('a run that changes painter ends with the score of its replay', async (t) => {
  const host = await openStage(t, gameTag('look="plain"'), { device: { gpu: FAST_GPU } });
  await t.test(
    'plain pieces fetch no three.js unless asked to, and what is drawn above them stays above',
    () => assertPlainIsFlat(host),
  );
  await host.replaceGame(gameTag('renderer="2d" max-seconds="10"'));
  await host.play({ until: 'CandiesCleared' });
  for (const renderer of ['3d', '3d-physical', '2d']) {
    await host.game((game, renderer) => (game.renderer = renderer), renderer);
    await host.drawsIn(renderer);
    assert.equal(await host.game((game) => game.state), 'playing');
    await host.play({ seconds: renderer === '2d' ? 60 : 0.5 });
  }
  const [{ detail }] = await host.events('GameOver');
  assert.ok(detail.score > 0);
  assert.equal(verifyReplay(await host.game((game) => game.replay())).score, detail.score);
  assert.equal((await host.events('GameStarted')).length, 1);
  assert.equal((await host.webgl()).live, 0);
  assertQuiet(host);
});

test('a page holds four contexts at most, for games in view, and a playing game takes an idle one’s', async (t) => {
  const ids = ['a', 'b', 'c', 'd', 'game', 'below'];
  const tags = ids.map((id) => gameTag(`renderer="${id === 'game' ? '2d' : '3d'}"`, { id }));
  const host = await openStage(t, tags.toSpliced(5, 0, '<div style="height: 300vh"></div>').join(''), {
    games: 5,
  });
  const in3d = () =>
    host.page.$$eval('candy-blast', (games) =>
      games.filter((game) => game.activeRenderer === '3d').map(({ id }) => id),
    );
  for (const id of ids.slice(0, 4)) await host.drawsIn('3d', id);
  await host.game((game) => (game.renderer = '3d'));
  await host.frame();
  assert.deepEqual(await in3d(), ['a', 'b', 'c', 'd']);

  // Another game's script must not open a fifth to read the GPU's name.
  await host.page.addScriptTag({ url: `${host.cdn}/candy-pop.js` });
  await host.game(
    (game, tag) => game.insertAdjacentHTML('afterend', tag),
    gameTag('', { id: 'late', tag: 'candy-pop' }),
  );
  await host.ready(6);

  for (const id of ['b', 'a', 'c', 'd']) {
    await host.page.$eval(`#${id}`, (game) => game.start());
    await host.advance(50);
    await host.page.$eval(`#${id}`, (game) => game.pause());
    await host.frame();
  }
  await host.game((game) => game.start());
  await host.advance(50);
  await host.drawsIn('3d');
  assert.deepEqual(await in3d(), ['a', 'c', 'd', 'game']);

  await host.page.$eval('#below', (game) => game.scrollIntoView());
  await host.settle();
  await host.drawsIn('3d', 'below');
  const { live, most } = await host.webgl();
  assert.deepEqual({ live, most }, { live: 1, most: 4 });

  await host.page.$eval('#below', (game) => game.remove());
  await host.until(() => !window[Symbol.for('webgl')].live().length);
  assert.deepEqual(host.errors, []);
});

test('an image for a kind that is never dealt gives one warning', async (t) => {
  const tag = 'falling-candy';
  const files = { '/mint.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>' };
  // A fourth kind joins at level 13.
  const host = await openStage(t, gameTag('renderer="2d" candy-four-image="/mint.svg"', { tag }), {
    tag,
    files,
  });
  assert.deepEqual(await host.gameWarnings(), []);
  for (const change of [
    (game) => void (game.lastLevel = 12),
    (game) => game.start(),
    (game) => game.restart(),
  ]) {
    await host.game(change);
    await host.advance(50);
  }
  assert.deepEqual(await host.gameWarnings(), [
    'candy-four-image is set but never appears: raise candy-kinds.',
  ]);
});

const staged = [];
for (const { rules } of catalogue) {
  const { game } = await import(`../../src/games/${rules.tag}/game.js`);
  if (game.look.renderer) staged.push(rules.tag);
}

test('the catalogue has games on the stage', () => assert.ok(staged.includes('candy-blast')));

/** The most that broken candies can add to a frame: a call for each kind, and the larger of the two shapes. */
const SHARDS = { calls: 5, triangles: (MAX_SHARDS * createGeometry('drop').index.count) / 3 };

for (const tag of staged) {
  test(`${tag} keeps to 12 draw calls, 60,000 triangles and a pixel ratio of 2`, async (t) => {
    const host = await openStage(t, gameTag('renderer="2d"', { tag }), {
      tag,
      viewport: { deviceScaleFactor: 3 },
    });
    // Left alone, a board is at its fullest when the run ends.
    await host.game(async (game) => {
      game.start();
      while (game.state === 'playing') await window[Symbol.for('clock')].unpaintedFrame(250);
    });
    for (const renderer of ['3d', '3d-physical']) {
      await host.game((game, renderer) => (game.renderer = renderer), renderer);
      await host.drawsIn(renderer);
      const { calls, triangles } = await host.game(async (game, renderer) => {
        const watch = window[Symbol.for('webgl')];
        game.candyOneColor = renderer === '3d' ? 'orange' : 'teal';
        await game.updateComplete;
        Object.assign(watch, { calls: 0, triangles: 0 });
        await window[Symbol.for('clock')].unpaintedFrame();
        return { calls: watch.calls, triangles: watch.triangles };
      }, renderer);
      t.diagnostic(`${renderer}: ${calls} draw calls, ${triangles} triangles`);
      assert.ok(calls > 0 && calls + SHARDS.calls <= 12, `${calls} draw calls`);
      assert.ok(triangles > 0 && triangles + SHARDS.triangles <= 60_000, `${triangles} triangles`);
      assert.equal((await host.webgl()).pixelRatio, 2);
    }
    assertQuiet(host);
  });
}

/** A few large candies, all grey, so that any colour is a model's. */
const GREY_JAR = `candy-size="10" ${CANDY_PREFIXES.map((prefix) => `${kebabCase(prefix)}-color="grey"`).join(' ')}`;

const policyFor = (scripts) => ({
  'content-security-policy': `default-src 'none'; style-src 'unsafe-inline'; script-src ${scripts}; connect-src 'self'`,
});

const compressedCube = () => writeGlb(({ part, paint }) => [part(paint(1, 0, 0))], { isCompressed: true });

/** Gives each kind one of the models, and returns the first picture with this colour. A run draws every frame. */
async function showModels(host, names, color) {
  const models = CANDY_PREFIXES.map((prefix, index) => [
    `${prefix}Model`,
    `/${names[index] ?? names[0]}.glb`,
  ]);
  await host.game(
    (game, models) => void Object.assign(game, models, { renderer: '3d' }).start(),
    Object.fromEntries(models),
  );
  await host.drawsIn('3d');
  for (const end = Date.now() + 30_000; Date.now() < end; await host.settle()) {
    const seen = await picture(host, 0);
    if (seen[color] > 0.005) return seen;
  }
  assert.fail(`nothing ${color} was drawn`);
}

test('as a module, the script finds the 3D files beside it, which leave no global and decode meshopt', async (t) => {
  const files = Object.fromEntries(
    ['candy-blast.js', 'arcade-3d.js', 'arcade-models.js'].map((file) => [
      `/kit/${file}`,
      readFileSync(fromRoot('dist', file)),
    ]),
  );
  const markup = `<script type="module" src="/kit/candy-blast.js"></script>${gameTag(`renderer="2d" ${GREY_JAR}`)}`;
  const host = await openStage(t, markup, {
    files: { ...files, '/meshopt.glb': await compressedCube() },
    assets: { '/candy-blast.js': '' },
    headers: (cdn) => policyFor(`'self' ${cdn} 'wasm-unsafe-eval'`),
  });
  await showModels(host, ['meshopt'], 'red');
  assert.deepEqual(host.fetches3d(), [`${host.origin}/kit/arcade-3d.js`]);
  assert.equal(await host.page.evaluate(() => '__THREE__' in window), false);
  for (const file of Object.values(files)) assert.ok(file.every((byte) => byte < 128));
  assertQuiet(host);
});

/** One green pixel. */
const GREEN_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNg+M8AAAICAQB7CYF4AAAAAElFTkSuQmCC',
  'base64',
);

/** A lacquered body that only its texture makes green, under an unlit blue cap. */
const labelled =
  (image) =>
  ({ document, part, paint }) => {
    const label = document.createTexture().setMimeType('image/png').setImage(image);
    const lacquer = document.createExtension(KHRMaterialsClearcoat).createClearcoat().setClearcoatFactor(1);
    const unlit = document.createExtension(KHRMaterialsUnlit).createUnlit();
    const cap = part(paint(0, 0, 1).setExtension(unlit.extensionName, unlit)).setTranslation([0, 2, 0]);
    const body = part(paint(1, 1, 1).setBaseColorTexture(label).setExtension(lacquer.extensionName, lacquer));
    return [body.setScale([40, 20, 40]).addChild(cap)];
  };

test('a brand’s models are drawn with their materials under a strict CSP, and a refused one leaves its candy', async (t) => {
  const good = await writeGlb(labelled(GREEN_PNG));
  const files = {
    '/good.glb': good,
    '/meshopt.glb': await compressedCube(),
    '/torn.glb': await writeGlb(labelled(GREEN_PNG.subarray(0, 30))),
    '/draco.glb': editGlb(good, (json) => (json.extensionsUsed = ['KHR_draco_mesh_compression'])),
  };
  const markup = gameTag(`renderer="2d" candy-one-model="/good.glb" ${GREY_JAR}`);
  const host = await openStage(t, markup, { files, headers: policyFor });
  const fetched = () =>
    host.requests.filter((url) => /models\.js|\.glb/.test(url)).map((url) => url.split('/').at(-1));
  assert.deepEqual(fetched(), []);

  const seen = await showModels(host, ['good'], 'green');
  assert.ok(seen.blue > 0.02 && seen.green + seen.blue > 0.6 * seen.covered, JSON.stringify(seen));
  assert.deepEqual(fetched(), ['arcade-models.js', 'good.glb']);
  assertQuiet(host);

  await showModels(host, ['good', 'meshopt', 'torn', 'draco', 'missing'], 'green');
  await host.fired('GameWarning', 4);
  const warnings = new Map(
    (await host.events('GameWarning')).map(({ detail }) => [detail.attribute, detail.message]),
  );
  assert.match(warnings.get('candy-two-model'), /meshopt\.glb .*'wasm-unsafe-eval'/);
  assert.match(warnings.get('candy-three-model'), /texture that could not be decoded/);
  assert.match(warnings.get('candy-four-model'), /Draco/);
  assert.match(warnings.get('candy-five-model'), /HTTP 404/);
  const mixed = await picture(host);
  assert.ok(mixed.covered > 0.15 && mixed.green < 0.6 * seen.green, JSON.stringify(mixed));
  assert.deepEqual(await host.game((game) => [game.state, game.activeRenderer]), ['playing', '3d']);
  assert.deepEqual(host.errors, []);
});
