import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8 } from 'fflate';
import {
  mainDownloadOf,
  serverDownloadOf,
  siteDownloadsOf,
  skinDownloadOf,
} from '../../src/configurator/exports/downloads.js';
import { slugOf } from '../../src/configurator/exports/names.js';
import { pageColorsOf } from '../../src/configurator/exports/page.js';
import { readSnippet } from '../../src/configurator/model/index.js';
import '../support/css-style-sheet.js';
import { AWKWARD, campaignOf, drawIcon, dropSquare, load, projectOf } from '../support/exports.js';

const logo = dropSquare('logo.svg', 'red');
const WINTER = 'arcade/skins/winter/skin.json';
const ALWAYS = ['README.txt', 'arcade/LICENSES.txt', 'arcade/arcade-extras.js', 'index.html'];

const folderOf = (given, loadFile = load) => mainDownloadOf(projectOf(given)).filesOf(loadFile, drawIcon);
const pathsOf = async (given) => Object.keys(await folderOf(given)).sort();
const jsonOf = (bytes) => JSON.parse(strFromU8(bytes));

test('the folder has what its page needs, and nothing of the server', async () => {
  assert.deepEqual(await pathsOf({ game: 'snake-game' }), [...ALWAYS, 'arcade/snake-game.js'].sort());
  const branded = { game: 'candy-pop', settings: { logoImage: logo }, campaign: campaignOf('pop') };
  const scripts = ['arcade/arcade-3d.js', 'arcade/campaign.js', 'arcade/candy-pop.js'];
  assert.deepEqual(await pathsOf(branded), [...ALWAYS, ...scripts, logo].sort());
  assert.deepEqual((await folderOf(branded))[logo], await load(logo));
  assert.ok(
    (await pathsOf({ game: 'candy-pop', settings: { candyTwoModel: 'can.glb' } })).includes(
      'arcade/arcade-models.js',
    ),
  );
  assert.ok('campaign.json' in serverDownloadOf(projectOf(branded)).filesOf());
});

test('the folder’s README repeats what the check found', async () => {
  const campaign = {
    ...campaignOf('a'),
    form: { fields: [{ name: 'email', label: 'Email', type: 'email' }] },
  };
  assert.match(
    strFromU8((await folderOf({ game: 'snake-game', campaign }))['README.txt']),
    /Before you publish[^]+answers/,
  );
});

test('the folder has a skin with this game’s pictures, and the language file', async () => {
  const paths = await pathsOf({
    game: 'snake-game',
    settings: { skin: WINTER, textsSrc: 'arcade/locales/pl.json' },
  });
  for (const path of [
    WINTER,
    'arcade/skins/winter/head.svg',
    'arcade/skins/winter/logo.svg',
    'arcade/locales/pl.json',
  ])
    assert.ok(paths.includes(path), path);
  assert.ok(!paths.includes('arcade/skins/winter/rocket.svg'));
});

test('a pop-up’s folder has what its loader fetches, and a snippet for pages at any depth', async () => {
  const placement = { kind: 'popup', settings: { buttonImage: logo } };
  const files = await folderOf({ game: 'food-catch', campaign: campaignOf('gift'), placement });
  for (const path of [
    'arcade/popup.js',
    'arcade/food-catch.js',
    'arcade/campaign.js',
    'arcade/locales/ja.json',
    logo,
  ])
    assert.ok(path in files, path);
  assert.ok(!('index.html' in files));
  const snippet = strFromU8(files['snippet.txt']);
  assert.ok(snippet.includes('src="/arcade/popup.js"') && snippet.includes(`"/${logo}"`), snippet);
});

test('the folder’s page opens again in the configurator', async () => {
  const given = {
    game: 'food-catch',
    settings: { textTitle: AWKWARD },
    theme: { '--game-paper': '#ffeedd' },
    campaign: campaignOf('a'),
  };
  for (const kind of ['page', 'popup', 'kiosk']) {
    const placed = { ...given, placement: { kind } };
    assert.deepEqual(
      readSnippet(strFromU8((await folderOf(placed))[kind === 'popup' ? 'try-the-popup.html' : 'index.html']))
        .project,
      projectOf(placed),
    );
  }
});

test('a missing picture or script stops the download, and says which', async () => {
  const given = { game: 'snake-game', settings: { logoImage: logo } };
  const without = (missing) => async (path) => (path === missing ? undefined : load(path));
  await assert.rejects(folderOf(given, without(logo)), /logo-\w+\.svg is not in this browser/);
  await assert.rejects(
    folderOf(given, without('arcade/snake-game.js')),
    /snake-game\.js could not be fetched/,
  );
});

test('a file that she gave by address is named where it will not be found', () => {
  const settings = {
    logoImage: 'https://brand.example/logo.png',
    foodImage: `crisp.png|${logo}`,
    textTitle: 'a skin=',
  };
  const cautionsOf = (kind) =>
    mainDownloadOf(projectOf({ game: 'food-catch', settings, placement: { kind } })).cautions.join();
  assert.match(cautionsOf('page'), /download: crisp\.png\. /);
  assert.match(cautionsOf('kiosk'), /brand\.example\/logo\.png.+needs the network/);
});

test('the page stands on the brand’s paper, and is dark only for a playful game without one', () => {
  const groundOf = (given, skin) => pageColorsOf(projectOf({ game: 'snake-game', ...given }), skin).ground;
  const skin = { variables: { '--game-paper': '#132a63' } };
  assert.equal(groundOf({ theme: { '--game-ink': '#101010' } }), '#101010');
  assert.equal(groundOf({ theme: { '--game-ink': '#101010' }, settings: { look: 'plain' } }), '#faf7f1');
  assert.equal(groundOf({}, skin), '#132a63');
  assert.equal(groundOf({ theme: { '--game-paper': '#ffeedd' } }, skin), '#ffeedd');
});

test('a kiosk saves every file of its page, and its manifest names icons that are there', async () => {
  const files = await folderOf({
    game: 'candy-pop',
    settings: { skin: WINTER, textTitle: AWKWARD },
    campaign: campaignOf('fair'),
    placement: { kind: 'kiosk' },
  });
  const saved = jsonOf(files['files.json']);
  assert.deepEqual(
    Object.keys(files)
      .filter((path) => !saved.includes(path))
      .sort(),
    ['README.txt', 'files.json', 'service-worker.js'],
  );
  const manifest = jsonOf(files['manifest.json']);
  assert.equal(manifest.name, AWKWARD);
  assert.deepEqual(
    manifest.icons.map(({ src, sizes }) => saved.includes(src) && sizes),
    ['192x192', '512x512'],
  );
});

test('a kiosk waits with an update until its visitor has been forgotten', async () => {
  const placement = { kind: 'kiosk', settings: { idleSeconds: 60, askSeconds: 100 } };
  const files = await folderOf({ game: 'snake-game', campaign: campaignOf('fair'), placement });
  assert.match(strFromU8(files['offline.js']), /UNUSED_MS = 180000;/);
});

test('different titles give different names that are safe anywhere', () => {
  const long = 'The great autumn giveaway of the year, ';
  const titles = [
    'Café Crunch!',
    '秋のゲーム',
    '冬のゲーム',
    `${long}one`,
    `${long}two`,
    AWKWARD,
    '🍬',
    '../x',
  ];
  const slugs = titles.map((textTitle) => slugOf(projectOf({ game: 'snake-game', settings: { textTitle } })));
  assert.equal(slugs[0], 'arcade-cafe-crunch');
  assert.equal(new Set(slugs).size, titles.length);
  for (const slug of slugs) assert.match(slug, /^arcade(-[a-z\d]+)+$/);
});

test('a plugin holds what another plugin’s game may fetch from beside its script', async () => {
  const pluginOf = (given) => siteDownloadsOf(projectOf(given))[0].filesOf(load);
  assert.ok(
    'arcade-candy-pop/arcade/arcade-models.js' in
      (await pluginOf({ game: 'candy-pop', settings: { renderer: '2d' } })),
  );
  assert.ok(
    'arcade-candy-pop-popup/arcade/snake-game.js' in
      (await pluginOf({ game: 'candy-pop', placement: { kind: 'popup' } })),
  );
});

test('a skin holds the look and no rule, and her own values beat the skin that she began with', async () => {
  const settings = { skin: WINTER, maxSeconds: 30, seed: 'a', headImage: logo, itemScale: 3 };
  const project = projectOf({ game: 'snake-game', settings, theme: { '--game-board': '#ffffff' } });
  const files = await skinDownloadOf(project).filesOf(load);
  const { variables, settings: shared, games } = jsonOf(files['skin.json']);
  const own = games['snake-game'];
  assert.deepEqual([variables['--game-board'], own.variables['--game-board']], ['#ffffff', undefined]);
  assert.deepEqual([shared['item-scale'], own.settings['item-scale']], [3, undefined]);
  assert.deepEqual(files[own.settings['head-image']], await load(logo));
  assert.doesNotMatch(strFromU8(files['skin.json']), /max-seconds|seed|"skin"/);
  const other = projectOf({ game: 'snake-game', settings: { skin: 'https://brand.example/skin.json' } });
  await assert.rejects(skinDownloadOf(other).filesOf(load), /builds on the skin at https/);
});
