/** A page that holds every game of the catalogue, under the hand-moved clock. */
import assert from 'node:assert/strict';
import { catalogue } from '../../../src/games/catalogue.js';
import { openPage } from '../../support/pages.js';

export const TAGS = catalogue.map(({ rules }) => rules.tag);
export const STAGED = ['candy-blast', 'candy-pop', 'falling-candy'];

export const script = (url, attributes = '') => `<script src="${url}" ${attributes}></script>`;

export const gameTag = (tag, attributes = '', content = '') =>
  `<${tag} id="${tag}" class="game" ${attributes} seed="guest" max-seconds="5" muted
    ${STAGED.includes(tag) ? 'renderer="2d"' : ''}>${content}</${tag}>`;

export const gameTags = (attributes, content) =>
  TAGS.map((tag) => gameTag(tag, attributes, content)).join('');

/** Side by side, since a game out of view pauses. */
export const ROW = '<style>body { display: flex; margin: 0 } .game { width: 240px; height: 400px }</style>';

export const forAll = (value) => Object.fromEntries(TAGS.map((tag) => [tag, value]));

/** Sent to pages as text, so it stands alone. */
function installProbe() {
  const clock = () => window[Symbol.for('clock')];
  const probe = {
    /** The longest frames that a game follows in full. */
    pass: (seconds) => clock().advance(seconds * 1000, 4),
    find: (game, selector) => game.shadowRoot.querySelector(selector),
    part: (game, name) => probe.find(game, `[part~=${name}]`),
    box: (element) => element.getBoundingClientRect().toJSON(),
    /** CSS animations run on the real clock. */
    finishAnimations: (game) => game.shadowRoot.getAnimations().forEach((animation) => animation.finish()),
    isPainted(game) {
      const canvas = probe.find(game, 'canvas');
      return canvas.getContext('2d').getImageData(canvas.width >> 1, canvas.height >> 1, 1, 1).data[3] > 0;
    },
  };
  window[Symbol.for('probe')] = probe;
}

/** Opens the page, with a script of the page's own at its end. `games` is how many to wait for. */
export async function openGames(t, html, { games = TAGS.length, assets, prepare, ...options } = {}) {
  const host = await openPage(t, (cdn) => html(cdn) + script(`${cdn}/own.js`), {
    clock: true,
    ...options,
    assets: { '/own.js': 'document.documentElement.dataset.own = "ran";', ...assets },
    async prepare(page) {
      await page.evaluateOnNewDocument(installProbe);
      await prepare?.(page);
    },
  });
  await host.ready(games);
  await host.settle();

  /** Runs `read(game, probe, argument)` on each game in turn, and returns the results by tag. */
  const each = (read, argument, tags = TAGS) =>
    host.page.evaluate(`(async () => {
      const results = {};
      for (const tag of ${JSON.stringify(tags)})
        results[tag] = await (${read})(document.getElementById(tag), window[Symbol.for('probe')], ${JSON.stringify(argument)});
      return results;
    })()`);

  return {
    ...host,
    each,
    one: async (tag, read, argument) => (await each(read, argument, [tag]))[tag],
    pass: (seconds) => host.page.evaluate((seconds) => window[Symbol.for('probe')].pass(seconds), seconds),
    async assertAllPlay(tags = TAGS) {
      const plays = async (game, { pass, isPainted }) => {
        game.start();
        await pass(1.25);
        return [game.state, game.snapshot().tick > 0, isPainted(game)];
      };
      const expected = Object.fromEntries(tags.map((tag) => [tag, ['playing', true, true]]));
      assert.deepEqual(await each(plays, undefined, tags), expected);
    },
    async assertUnharmed() {
      assert.deepEqual(host.errors, []);
      assert.equal(await host.page.evaluate('document.documentElement.dataset.own'), 'ran');
    },
  };
}

export const openRow = (t, attributes, options) =>
  openGames(t, (cdn) => ROW + script(`${cdn}/arcade.js`) + gameTags(attributes), options);
