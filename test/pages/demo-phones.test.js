import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../scripts/paths.js';
import { catalogue } from '../../src/games/catalogue.js';
import { openPage, visit } from '../support/pages.js';
import { serveSite } from '../support/site.js';

const GAMES = catalogue.map(({ rules }) => rules.tag).join();
const VIEWPORTS = [
  [320, 568],
  [568, 320],
  [844, 340],
  [932, 430],
  [1024, 520],
];
const PHONE = { phone: true, clock: true, viewport: { deviceScaleFactor: 1 } };

/** Presses Play in each game, from above and from below, and lists what is then off screen. Runs in the page. */
async function offScreenAfterPlay(selector) {
  document.documentElement.style.scrollBehavior = 'auto';
  const faults = [];
  for (const game of document.querySelectorAll(selector)) {
    for (const block of ['start', 'end']) {
      await game.updateComplete;
      const play = game.shadowRoot.querySelector('[part~=main-button]');
      play.scrollIntoView({ block });
      play.click();
      await game.updateComplete;
      const buttons = [
        ...game.shadowRoot.querySelectorAll('.column button'),
        ...document.querySelectorAll(`[commandfor="${game.id}"]`),
      ];
      for (const element of [game, ...buttons.filter((button) => button.offsetWidth)]) {
        const { top, right, bottom, left } = element.getBoundingClientRect();
        if (top < -1 || left < -1 || bottom > innerHeight + 1 || right > innerWidth + 1)
          faults.push(`${game.localName}: ${element.getAttribute('command') ?? element.localName}`);
      }
      if (game.state !== 'playing') faults.push(`${game.localName} is ${game.state}`);
      game.pause();
    }
  }
  return faults;
}

async function assertInView(host, label) {
  for (const [width, height] of VIEWPORTS) {
    await host.page.setViewport({ width, height, isMobile: true, hasTouch: true });
    await host.settle();
    assert.deepEqual(
      await host.page.evaluate(offScreenAfterPlay, GAMES),
      [],
      `${label} at ${width}×${height}`,
    );
  }
}

for (const path of ['', 'long-lunch/', 'campaigns/pip-and-peel.html', 'campaigns/oltano.html']) {
  test(`after Play on /${path}, the game and its controls are in view on any phone`, async (t) => {
    const host = await visit(t, (await serveSite(t)) + path, PHONE);
    await host.ready(await host.page.$$eval(GAMES, (games) => games.length));
    await assertInView(host, path);
  });
}

test('the documented snippet keeps a game in view after Play too', async (t) => {
  const [, css] = /```css\n([^`]+)```/.exec(readFileSync(fromRoot('docs/host-pages.md'), 'utf8'));
  const filler = '<p style="height: 900px">Text</p>';
  const host = await openPage(
    t,
    (cdn) => `<script src="${cdn}/falling-candy.js"></script><style>${css}</style>
      ${filler}<falling-candy renderer="2d"></falling-candy>${filler}`,
    PHONE,
  );
  await host.ready();
  await assertInView(host, 'the snippet');
});
