import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../scripts/paths.js';
import { catalogue } from '../../src/games/catalogue.js';
import { verifyReplay } from '../../src/rules.js';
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

/** The share of the WebGL canvas that the next frame covers with candy. */
const coverage = ({ page }) =>
  page.evaluate(() => {
    // Not awaited: the drawing buffer lasts only until this task ends.
    window[Symbol.for('clock')].frame();
    const [gl] = window[Symbol.for('webgl')].live();
    const { width, height } = gl.canvas;
    const pixels = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels.filter((value, index) => index % 4 === 3 && value === 255).length / (width * height);
  });

for (const renderer of ['2d', '3d', '3d-physical']) {
  test(`in ${renderer}, a real pointer dragged through a chain clears it`, async (t) => {
    const host = await openStage(t, gameTag(`renderer="${renderer}"`));
    const { mouse } = host.page;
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
      await host.frame(50);
    }
    await mouse.up();
    await host.advance(300, 10);

    const cleared = (await host.events('CandiesCleared')).map(({ detail }) => [detail.count, detail.kind]);
    assert.deepEqual(cleared, [[3, chain[0].kind]]);
    assert.equal(await host.renderer(), renderer);
    assert.deepEqual(host.fetches3d(), renderer === '2d' ? [] : [`${host.cdn}/arcade-3d.js`]);
    assertQuiet(host);
  });
}

test('a run that changes painter ends with the score of its replay', async (t) => {
  const host = await openStage(t, gameTag('renderer="2d" max-seconds="10"'));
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

test('a restart, a resize and a new colour stay in 3D and compile nothing', async (t) => {
  const host = await openStage(t, gameTag('renderer="3d-physical"'));
  await host.drawsIn('3d-physical');
  const { programs } = await host.webgl();
  for (const change of [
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

for (const tag of staged) {
  for (const renderer of ['3d', '3d-physical']) {
    test(`${tag} in ${renderer} keeps to 12 draw calls, 30,000 triangles and a pixel ratio of 2`, async (t) => {
      const host = await openStage(t, gameTag('renderer="2d"', { tag }), {
        tag,
        viewport: { deviceScaleFactor: 3 },
      });
      // Left alone, a board is at its fullest when the run ends.
      await host.game(async (game) => {
        game.start();
        while (game.state === 'playing') await window[Symbol.for('clock')].unpaintedFrame(250);
      });
      await host.game((game, renderer) => (game.renderer = renderer), renderer);
      await host.drawsIn(renderer);
      const { calls, triangles } = await host.game(async (game) => {
        const watch = window[Symbol.for('webgl')];
        game.candyOneColor = 'orange';
        await game.updateComplete;
        Object.assign(watch, { calls: 0, triangles: 0 });
        await window[Symbol.for('clock')].frame();
        return { calls: watch.calls, triangles: watch.triangles };
      });
      t.diagnostic(`${calls} draw calls, ${triangles} triangles`);
      assert.ok(calls > 0 && calls <= 12, `${calls} draw calls`);
      assert.ok(triangles > 0 && triangles <= 30_000, `${triangles} triangles`);
      assert.equal((await host.webgl()).pixelRatio, 2);
      assertQuiet(host);
    });
  }
}

test('as a module, the script finds the 3D file beside it, which leaves no global', async (t) => {
  const files = Object.fromEntries(
    ['candy-blast.js', 'arcade-3d.js'].map((file) => [`/kit/${file}`, readFileSync(fromRoot('dist', file))]),
  );
  const markup = `<script type="module" src="/kit/candy-blast.js"></script>${gameTag('renderer="3d"')}`;
  const host = await openStage(t, markup, { files, assets: { '/candy-blast.js': '' } });
  await host.drawsIn('3d');
  assert.deepEqual(host.fetches3d(), [`${host.origin}/kit/arcade-3d.js`]);
  assert.equal(await host.page.evaluate(() => '__THREE__' in window), false);
  assert.ok(files['/kit/arcade-3d.js'].every((byte) => byte < 128));
  assertQuiet(host);
});

test('plain pieces fetch no three.js unless asked to, and what is drawn above them stays above', async (t) => {
  const host = await openStage(t, gameTag('look="plain"'), { device: { gpu: FAST_GPU } });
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
});
