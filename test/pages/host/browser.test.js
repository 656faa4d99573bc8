import assert from 'node:assert/strict';
import { test } from 'node:test';
import { forAll, openRow } from './all-games.js';
import {
  assertPageWorks,
  gameTags,
  openLongPage,
  playShortRun,
  SHORT_RUN,
  TAGS,
} from './fixtures/long-page.js';

const STORAGE_FAULTS = {
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  },
  full: () => {
    for (let size = 2 ** 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(key++, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  'holding junk': () => {
    const junk = [
      '{"version":1,"best":[',
      'null',
      '[1]',
      '{"version":1,"best":"x","muted":{}}',
      '{"version":"1"}',
    ];
    const spoil = () => localStorage.setItem('arcade-elements', junk[junk.push(junk.shift()) - 1]);
    spoil();
    for (const name of ['GameStarting', 'GameOver']) addEventListener(name, spoil);
  },
};

for (const [fault, before] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${fault} and no vibration, a game plays and keeps its best score in memory`, async (t) => {
    const host = await openLongPage(t, gameTags(`${SHORT_RUN} muted`), {
      before: `(${before})(); delete Navigator.prototype.vibrate`,
    });
    for (const tag of TAGS) {
      const score = await playShortRun(host, tag);
      await host.game(tag, (game) => game.stop());
      assert.equal(await host.game(tag, (game) => game.bestScore), score, tag);
    }
    await assertPageWorks(host);
  });
}

test('canvases that the browser emptied are painted again', async (t) => {
  const host = await openRow(t);
  const painted = await host.each(async (game, { find, isPainted, pass }) => {
    const backdrop = find(game, 'canvas');
    backdrop.getContext('2d').reset();
    await pass(0.25);
    const before = isPainted(game);
    backdrop.dispatchEvent(new Event('contextrestored'));
    await pass(0.25);
    return [before, isPainted(game)];
  });
  assert.deepEqual(painted, forAll([false, true]));
  await host.assertUnharmed();
});

test('a run that the page starts makes no sound before a gesture', async (t) => {
  // The page reports for itself, since a call from the test driver counts as a gesture.
  const autoplay = `<script type="module">
    await clock.frame(0);
    const ticks = [];
    for (const game of document.querySelectorAll('.game')) {
      game.start();
      await clock.advance(1250, 4);
      ticks.push(game.snapshot().tick);
    }
    console.info(JSON.stringify({ played: ticks.filter(Boolean).length, contexts: census.made('audioContexts') }));
  </script>`;
  let report;
  const prepare = (page) => {
    report = new Promise((resolve) =>
      page.on('console', (message) => message.type() === 'info' && resolve(message.text())),
    );
  };
  const host = await openLongPage(t, gameTags() + autoplay, { games: 0, prepare });
  assert.deepEqual(JSON.parse(await report), { played: TAGS.length, contexts: 0 });
  await host.page.keyboard.press('ArrowLeft');
  await host.until('census.audioStates().join() === "running"');
  await assertPageWorks(host);
});

function refuseAudio() {
  window.refuses = true;
  window.AudioContext = new Proxy(AudioContext, {
    construct(Context) {
      if (window.refuses) throw new DOMException('No audio device.', 'NotSupportedError');
      return new Context();
    },
  });
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    return window.refuses
      ? Promise.reject(new DOMException('In a call.', 'InvalidStateError'))
      : resume.call(this);
  };
}

test('with audio refused or interrupted, a game plays on and tries again at the next gesture', async (t) => {
  const host = await openLongPage(t, gameTags(), { before: refuseAudio });
  const { page } = host;
  const context = (index) => `census.living('audioContexts')[${index}]`;
  for (const [index, tag] of TAGS.entries()) {
    async function assertRecovers() {
      const tick = await host.tick(tag);
      await page.keyboard.press('ArrowLeft');
      await host.frame(250);
      assert.equal((await host.tick(tag)) - tick, 15, tag);
      assert.notEqual(await page.evaluate(`${context(index)}?.state`), 'running');
      await page.evaluate('refuses = false');
      await page.keyboard.press('ArrowRight');
      await host.until(`${context(index)}?.state === 'running'`);
      await page.evaluate('refuses = true');
    }
    await host.begin(tag);
    await assertRecovers();
    await page.evaluate(`${context(index)}.suspend()`);
    await assertRecovers();
  }
  await assertPageWorks(host);
});
