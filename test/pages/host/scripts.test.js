import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Linter } from 'eslint';
import { fromRoot } from '../../../scripts/paths.js';
import viteConfig from '../../../vite.config.js';
import { forAll, gameTag, gameTags, openGames, openRow, ROW, script, STAGED, TAGS } from './all-games.js';

const SCRIPTS = [...TAGS, 'arcade', 'arcade-3d', 'arcade-models', 'arcade-extras'];
const built = (name) => readFileSync(fromRoot('dist', `${name}.js`), 'utf8');
const eachScript = (cdn, attributes) => TAGS.map((tag) => script(`${cdn}/${tag}.js`, attributes)).join('');

const LOADERS = {
  plain: (cdn) => eachScript(cdn),
  async: (cdn) => eachScript(cdn, 'async'),
  deferred: (cdn) => eachScript(cdn, 'defer'),
  'as modules': (cdn) => eachScript(cdn, 'type="module"'),
  injected: (cdn) => `<script>
    for (const tag of ${JSON.stringify(TAGS)})
      document.head.append(Object.assign(document.createElement('script'), { src: '${cdn}/' + tag + '.js' }));
  </script>`,
};

for (const [way, load] of Object.entries(LOADERS)) {
  test(`scripts loaded ${way} serve the tags before and after them`, async (t) => {
    const earlier = TAGS.map((tag) => `<${tag} hidden></${tag}>`).join('');
    const host = await openGames(t, (cdn) => ROW + earlier + load(cdn) + gameTags(), {
      games: 2 * TAGS.length,
    });
    await host.assertAllPlay();
    await host.assertUnharmed();
  });
}

test('a property that was set before the script arrived counts, over the tag’s attribute too', async (t) => {
  const early = `<script>for (const game of document.querySelectorAll('.game')) game.maxSeconds = '7s';</script>`;
  const host = await openGames(t, (cdn) => ROW + gameTags() + early + eachScript(cdn));
  const limits = (game) => [game.maxSeconds, game.replay().settings.maxSeconds];
  assert.deepEqual(await host.each(limits), forAll([7, 7]));
  await host.assertUnharmed();
});

test('doubled scripts leave the first definition of each tag, the page’s own too', async (t) => {
  const [owned, first, ...others] = TAGS;
  const html = (cdn) => `${ROW}
    <script>class Own extends HTMLElement {} customElements.define('${owned}', Own);</script>
    ${script(`${cdn}/${first}.js`)}<script>const First = customElements.get('${first}');</script>
    ${script(`${cdn}/arcade.js`).repeat(2)}${eachScript(cdn)}${gameTags()}`;
  const host = await openGames(t, html, { games: TAGS.length - 1 });
  assert.ok(
    await host.page.evaluate(`window['${owned}'] instanceof Own && window['${first}'] instanceof First`),
  );
  await host.assertAllPlay([first, ...others]);
  await host.assertUnharmed();
});

test('joined to careless scripts beside an AMD loader, the games play and add no global', async (t) => {
  // No semicolon and an open comment before; a bracket, and code that strict mode forbids, after.
  const joined = `var before = 1 // end${TAGS.map(built).join('')}(function () { after = 2 })()`;
  const html = (cdn) => `${ROW}<script>
      const modules = [];
      window.define = Object.assign((...given) => modules.push(given), { amd: {} });
      const known = Object.getOwnPropertyNames(window);
    </script>${script(`${cdn}/cache/all.js`)}${gameTags('renderer="3d"')}`;
  const host = await openGames(t, html, { assets: { '/cache/all.js': joined } });
  await host.assertAllPlay();
  // The two selector bindings left out below are Puppeteer's.
  const added = await host.page.evaluate(
    'Object.getOwnPropertyNames(window).filter((name) => !known.includes(name))',
  );
  assert.deepEqual(added.filter((name) => !name.includes('__ariaQuerySelector')).sort(), ['after', 'before']);
  assert.deepEqual(await host.page.evaluate('modules'), []);
  await host.assertUnharmed();
});

function documentedPolicy(cdn) {
  const [, policy] = /```text\n([^`]+)```/.exec(readFileSync(fromRoot('docs/host-pages.md'), 'utf8'));
  return policy.replaceAll('\n', ' ').replaceAll('https://static.example.com', cdn);
}

test('the documented CSP, with Trusted Types, is never violated, in 3D or on any screen', async (t) => {
  const html = (cdn) =>
    eachScript(cdn) +
    TAGS.map((tag) =>
      gameTag(tag, `logo-image="${cdn}/logo.svg" prize-one-visible-probability="10" controls="always"`),
    ).join('');
  const host = await openGames(t, html, {
    viewport: { width: 200, height: 320 },
    headers: (cdn) => ({ 'content-security-policy': documentedPolicy(cdn) }),
    assets: {
      '/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>',
    },
  });
  for (const tag of TAGS) {
    await host.one(tag, (game) => game.scrollIntoView());
    await host.settle();
    if (STAGED.includes(tag)) {
      await host.one(tag, (game) => void (game.renderer = '3d'));
      await host.until(async (tag) => {
        await window[Symbol.for('clock')].frame(0);
        return window[tag].activeRenderer === '3d';
      }, tag);
    }
    const shown = await host.one(tag, async (game, { pass, part }) => {
      game.muted = false;
      game.start();
      await pass(0.5);
      game.pause();
      if (game.renderer) game.renderer = '2d';
      await pass(0.25);
      game.start();
      await pass(7.5);
      return [getComputedStyle(part(game, 'game-over-screen')).position, !!part(game, 'logo')];
    });
    assert.deepEqual(shown, ['absolute', true], tag);
  }
  assert.deepEqual(host.consoleErrors, []);
  await host.assertUnharmed();
  await host.page.evaluate('document.body.setAttribute("style", "color: red")');
  await host.settle();
  assert.match(host.consoleErrors.join(), /Content Security Policy/, 'a violation would have been seen');
});

/** One second of 8-bit mono silence. */
function silentWav(rate = 8000) {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const [pcmMono, byteSamples] = [0x1_0001, 0x8_0001];
  return Buffer.concat([
    ...[Buffer.from('RIFF'), words(36 + rate), Buffer.from('WAVEfmt ')],
    ...[words(16, pcmMono, rate, rate, byteSamples), Buffer.from('data'), words(rate)],
    Buffer.alloc(rate, 128),
  ]);
}

function watchMusic() {
  window.Audio = class extends Audio {
    constructor(url) {
      super(url);
      window.music = this;
    }
  };
}

test('under the documented CSP, music-src plays once media-src is added, and warns without it', async (t) => {
  const [tag] = TAGS;
  async function playUnder(policy) {
    const html = (cdn) => script(`${cdn}/${tag}.js`) + gameTag(tag, `music-src="${cdn}/brand.wav"`);
    const host = await openGames(t, html, {
      games: 1,
      headers: (cdn) => ({ 'content-security-policy': policy(cdn) }),
      assets: { '/brand.wav': silentWav() },
      prepare: (page) => page.evaluateOnNewDocument(watchMusic),
    });
    await host.one(tag, (game) => void (game.muted = false));
    await host.assertAllPlay([tag]);
    return host;
  }

  const allowed = await playUnder((cdn) => `${documentedPolicy(cdn)}; media-src ${cdn}`);
  await allowed.until(() => window.music.currentTime > 0);
  assert.deepEqual([...allowed.consoleErrors, ...(await allowed.events('GameWarning'))], []);
  await allowed.assertUnharmed();

  const refused = await playUnder(documentedPolicy);
  await refused.fired('GameWarning');
  const [{ detail }] = await refused.events('GameWarning');
  assert.equal(detail.url, `${refused.cdn}/brand.wav`);
  assert.match(detail.message, /using the built-in tune/);
  await refused.assertUnharmed();
});

test('the scripts are ASCII, and Arabic reads right on a Shift JIS page', async (t) => {
  for (const name of SCRIPTS) assert.ok(!/\P{ASCII}/u.test(built(name)), name);
  const host = await openRow(t, 'lang="ar"', {
    headers: { 'content-type': 'text/html; charset=shift_jis' },
    assets: { '/arcade.js': built('arcade') },
  });
  assert.equal(await host.page.evaluate('document.characterSet'), 'Shift_JIS');
  assert.deepEqual(
    await host.each((game, { part }) => part(game, 'main-button').textContent.trim()),
    forAll('العب'),
  );
  await host.assertUnharmed();
});

test('score and clock keep updating while a translator replaces the text nodes', async (t) => {
  const host = await openRow(t);
  for (const tag of TAGS) {
    const translate = (game) => {
      const walker = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
      for (const node of nodes)
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: 'mot' }));
      return nodes.length;
    };
    await host.one(tag, (game) => {
      game.maxSeconds = 60;
      game.start();
    });
    assert.ok((await host.one(tag, translate)) > 3);
    await host.play({ selector: `#${tag}`, until: 'ScoreChanged' });
    const [score, shownScore, clock] = await host.one(tag, async (game, { pass, part }) => {
      await pass(1);
      return [
        game.score,
        ...['score', 'time'].map((name) => part(game, name).querySelector('b').textContent),
      ];
    });
    assert.ok(score > 0, tag);
    assert.equal(shownScore, score.toLocaleString('en'), tag);
    assert.match(clock, /^[\d:]+$/, tag);
    await host.one(tag, translate);
    await host.one(tag, (game) => game.stop());
  }
  await host.assertUnharmed();
});

test('the scripts are built for Safari 16.4, whose syntax is that of 2022', () => {
  for (const name of SCRIPTS) {
    assert.equal(viteConfig({ mode: name }).build.target, 'safari16.4');
    const sourceType = name.startsWith('arcade-') ? 'module' : 'script';
    assert.deepEqual(
      new Linter().verify(built(name), { languageOptions: { ecmaVersion: 2022, sourceType } }),
      [],
    );
  }
});

/** What Safari 16.4 on an iPhone lacks, or plain HTTP does. */
function removeNewerApis() {
  const missing = [
    [window, 'requestIdleCallback scheduler CustomStateSet CommandEvent Iterator Float16Array caches'],
    [Crypto.prototype, 'randomUUID subtle'],
    [
      Navigator.prototype,
      'vibrate connection deviceMemory userAgentData wakeLock clipboard share storage locks gpu',
    ],
    [ElementInternals.prototype, 'states'],
    [Element.prototype, 'requestFullscreen checkVisibility currentCSSZoom moveBefore setHTMLUnsafe'],
    [Document.prototype, 'fullscreenEnabled fullscreenElement exitFullscreen startViewTransition'],
    [HTMLElement.prototype, 'popover showPopover'],
    [HTMLButtonElement.prototype, 'command commandForElement'],
    [PointerEvent.prototype, 'getCoalescedEvents'],
    [ScreenOrientation.prototype, 'lock'],
    [CanvasRenderingContext2D.prototype, 'reset filter letterSpacing isContextLost'],
    [Set.prototype, 'union intersection difference isSubsetOf'],
    [
      Object.getPrototypeOf(Object.getPrototypeOf([].values())),
      'map filter find some every forEach toArray take',
    ],
    [Promise, 'withResolvers try'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [URL, 'canParse parse'],
    [AbortSignal, 'any'],
  ];
  for (const [owner, names] of missing) for (const name of names.split(' ')) delete owner[name];
}

test('with the newer and HTTPS-only APIs removed, a page’s button starts each game, and it plays to its end', async (t) => {
  const buttons = TAGS.map((tag) => `<button type="button" commandfor="${tag}" command="--start"></button>`);
  const html = (cdn) => ROW + eachScript(cdn) + gameTags().replaceAll(' muted', '') + buttons.join('');
  const host = await openGames(t, html, { prepare: (page) => page.evaluateOnNewDocument(removeNewerApis) });
  assert.equal(await host.page.evaluate('typeof crypto.randomUUID'), 'undefined');
  const ends = await host.each(async (game, { pass, part }) => {
    document.querySelector(`[commandfor=${game.id}]`).click();
    await pass(7.5);
    return [game.state, !!part(game, 'result'), !!part(game, 'fullscreen')];
  });
  assert.deepEqual(ends, forAll(['over', true, false]));
  await host.assertUnharmed();
});
