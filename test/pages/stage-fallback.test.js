import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FAST_GPU, gameTag, openStage } from '../support/stage.js';

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="60"><rect width="40" height="60"/></svg>';

const loseContext = (host) =>
  host.page.evaluate(() =>
    window[Symbol.for('webgl')].live()[0].getExtension('WEBGL_lose_context').loseContext(),
  );

async function assertPlaysIn2d(host) {
  await host.play({ until: 'CandiesCleared' });
  assert.equal((await host.events('CandiesCleared')).length, 1);
  assert.equal((await host.events('GameStarted')).length, 1);
  assert.deepEqual(await host.game((game) => [game.state, game.activeRenderer]), ['playing', '2d']);
  assert.equal((await host.webgl()).live, 0);
  assert.deepEqual(host.errors, []);
}

const FAULTS = {
  'no WebGL2': { device: { missing: true }, reason: /WebGL2 is missing/ },
  'a lost context': {
    reason: /context was lost/,
    async strike(host) {
      await host.drawsIn('3d');
      await loseContext(host);
    },
  },
  'a 3D file that is not found': {
    assets: {
      '/arcade-3d.js': (_, response) => response.writeHead(404, { 'access-control-allow-origin': '*' }).end(),
    },
    reason: /did not arrive/,
  },
  'a 3D file that never arrives': { assets: { '/arcade-3d.js': () => {} }, reason: /did not arrive/ },
  'an image without CORS headers': {
    assets: { '/logo.svg': LOGO },
    reason: /no CORS headers/,
    async strike(host) {
      await host.drawsIn('3d');
      await host.game((game, url) => (game.candyOneImage = url), `${host.cdn}/logo.svg`);
      await host.drawsIn('2d');
    },
  },
};

for (const [fault, { device, assets, reason, strike }] of Object.entries(FAULTS)) {
  test(`with ${fault}, the game plays on in 2D, and only an explicit renderer warns`, async (t) => {
    const options = { device: { gpu: FAST_GPU, ...device }, assets, waitUntil: 'domcontentloaded' };
    const host = await openStage(t, gameTag('renderer="auto"'), options);
    for (const renderer of ['auto', '3d']) {
      if (renderer === '3d') await host.replaceGame(gameTag('renderer="3d"'));
      await host.game((game) => game.start());
      await host.advance(50);
      await strike?.(host);
      await assertPlaysIn2d(host);
      if (renderer === 'auto') assert.deepEqual(await host.gameWarnings(), []);
    }
    await host.fired('GameWarning');
    await host.game((game) => game.restart());
    await host.advance(100);
    const warnings = await host.gameWarnings();
    assert.equal(warnings.length, 1);
    assert.match(warnings[0], reason);
  });
}

test('a logo that becomes a candy is fetched again, and 3D draws a readable image as a plane', async (t) => {
  const host = await openStage(t, gameTag('renderer="3d" logo-image="/logo.svg"'), {
    files: { '/logo.svg': LOGO },
  });
  await host.until(() => window.game.shadowRoot.querySelector('[part=logo]'));
  const fetched = host.page.waitForResponse((response) => response.url().endsWith('/logo.svg'));
  await host.game((game) => (game.candyOneImage = '/logo.svg'));
  await fetched;
  await host.until(() => window.game.shadowRoot.querySelector('[part=logo]'));
  await host.frame(0);
  await host.drawsIn('3d');

  await host.game((game) => {
    for (const kind of ['One', 'Two', 'Three', 'Four', 'Five']) game[`candy${kind}Image`] = '/logo.svg';
    game.start();
  });
  await host.until(async () => {
    const watch = Object.assign(window[Symbol.for('webgl')], { triangles: 0 });
    await window[Symbol.for('clock')].frame(0);
    return watch.triangles > 0 && watch.triangles < 4 * window.game.snapshot().candies.length;
  });
  assert.equal(await host.renderer(), '3d');
  assert.deepEqual([host.errors, host.warnings, host.consoleErrors], [[], [], []]);
});

test('auto keeps its pixel ratio at a steady 30 Hz and through a stall, lowers it as frames run long, and returns to 2D', async (t) => {
  const host = await openStage(t, gameTag(''), {
    device: { gpu: FAST_GPU },
    viewport: { deviceScaleFactor: 2 },
  });
  await host.game((game) => game.start());
  await host.advance(50);
  await host.drawsIn('3d');
  await host.advance(1700, 30);
  await host.frame(900);
  await host.advance(1700, 30);
  assert.deepEqual(await host.game((game) => [game.state, game.activeRenderer]), ['playing', '3d']);
  assert.equal((await host.webgl()).pixelRatio, 2);

  const ratios = new Set();
  for (let frames = 0; frames < 75 && (await host.renderer()) === '3d'; frames += 5) {
    ratios.add((await host.webgl()).pixelRatio);
    await host.advance(500, 10);
  }
  assert.deepEqual([...ratios], [2, 1.5, 1]);
  await assertPlaysIn2d(host);
  assert.deepEqual(host.warnings, []);
});

test('auto asks for no context and fetches nothing until the player shows interest, nor for flat images', async (t) => {
  const images = ['one', 'two', 'three'].map((kind) => `candy-${kind}-image="/logo.svg"`).join(' ');
  const host = await openStage(t, gameTag(`candy-kinds="3" ${images}`), {
    device: { gpu: FAST_GPU },
    files: { '/logo.svg': LOGO },
  });
  const asked = async () => [(await host.webgl()).most, host.fetches3d().length];
  const idle = async () => {
    await host.settle();
    await host.advance(200, 10);
  };
  await host.page.waitForNetworkIdle({ idleTime: 50 });
  await host.game((game) => game.start());
  await idle();
  assert.deepEqual(await asked(), [0, 0]);

  for (const [showInterest, askedSoFar] of [
    [() => host.page.focus('#game >>> [part~=main-button]'), [0, 0]],
    [() => host.page.hover('#game'), [1, 1]],
  ]) {
    await host.replaceGame(gameTag(''));
    await idle();
    assert.deepEqual([await host.renderer(), (await host.webgl()).live], ['2d', 0]);
    assert.deepEqual(await asked(), askedSoFar);
    await showInterest();
    await host.drawsIn('3d');
  }
  assert.ok(!host.requests.some((url) => url.endsWith('/arcade-models.js')));
  assert.deepEqual([host.errors, host.warnings], [[], []]);
});

for (const [where, device] of [
  ['under Save-Data', { gpu: FAST_GPU, saveData: true }],
  ['on a software GPU', { gpu: 'llvmpipe (LLVM 15.0.6, 256 bits)' }],
]) {
  test(`auto stays in 2D ${where}, and does not fetch the 3D file`, async (t) => {
    const host = await openStage(t, gameTag(''), { device });
    await assertPlaysIn2d(host);
    assert.deepEqual([host.fetches3d(), host.warnings], [[], []]);
  });
}
