/** A challenge link, from Share in one browser context to a friend's run in another. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SHARE_SIGNAL } from '../../../src/browser/observers.js';
import { readChallenge, writeChallenge } from '../../../src/element/challenge-link.js';
import { serve, visit } from '../../support/pages.js';
import { openLine } from './served.js';
import { openCampaign } from './support.js';

const SHARE = 'share-url="/?from=a%20friend#play"';
const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#f0f"/></svg>';
const SETTINGS = { maxSeconds: 5, prizeOneVisibleProbability: 10 };

const markup = (attributes, gameAttributes) =>
  `<game-campaign name="crunch" ${SHARE} ${attributes}><candy-pop class="game" renderer="2d" muted max-seconds="5"
    prize-one-visible-probability="10" ${gameAttributes}></candy-pop></game-campaign>`;
const shown = (host, name) =>
  host.page.$eval(`.game >>> [part~=${name}]`, (part) => part.textContent.trim()).catch(() => undefined);
const replayOf = (host) => host.page.$eval('.game', (game) => game.replay());

async function start(host) {
  await host.page.$eval('.game', (game) => game.restart());
  await host.until(() => document.querySelector('.game').state === 'playing');
  return replayOf(host);
}

/** Plays a run that scores, and waits until Share has all that it fetches. */
async function playToResult(host, server) {
  await start(host);
  if (server) server.clock.time += 5000;
  await host.play({ selector: '.game', until: 'ScoreChanged' });
  await host.finish();
  await host.until((signal) => {
    const detail = { data: { text: '', url: '' }, score: 0 };
    document.querySelector('.game').dispatchEvent(new CustomEvent(signal, { detail }));
    return detail.picture;
  }, SHARE_SIGNAL);
  await host.page.waitForNetworkIdle({ idleTime: 50 });
  return (await host.events('GameOver'))[0].detail.score;
}

async function follow(t, url) {
  const friend = await visit(t, url, { clock: true, viewport: { width: 320, height: 640 } });
  await friend.ready();
  return friend;
}

test('with no endpoint, a friend gets the score to beat and the same seed once, without its prizes', async (t) => {
  const host = await openCampaign(t, '', '', {
    tag: 'candy-pop',
    markup: markup('', 'logo-image="/logo.svg" goal-score="900000"'),
    files: { '/logo.svg': LOGO },
  });
  const score = await playToResult(host);
  await host.see('game-campaign >>> [part~=goal]', /^Goal 900,000 · [\d,]+ to go$/);
  await host.page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => (window.shared = data);
  });
  await host.click('game-campaign >>> button', /Share/);
  const { url, picture } = await host.page.evaluate(async () => {
    const image = await createImageBitmap(window.shared.files[0]);
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const logo = [...context.getImageData(540, 140, 1, 1).data].map((value) => Math.round(value / 255));
    return { url: window.shared.url, picture: [image.width, image.height, logo] };
  });
  assert.deepEqual(picture, [1080, 1080, [1, 0, 1, 1]]);
  assert.match(url, /\/\?from=a%20friend&challenge=1\.candy-pop\.[\w.]+#play$/);
  await host.assertAccessible();

  const { seed } = await replayOf(host);
  const friend = await follow(t, url);
  assert.equal(await shown(friend, 'goal'), `Beat ${score.toLocaleString('en')}`);
  assert.equal(await shown(friend, 'prizes'), undefined);
  const first = await start(friend);
  assert.deepEqual([first.seed, first.settings.prizeOneVisibleProbability], [seed, 0]);
  await friend.play({ selector: '.game', until: 'ScoreChanged' });
  const second = await start(friend);
  assert.notEqual(second.seed, seed);
  assert.equal(second.settings.prizeOneVisibleProbability, 10);
  assert.ok((await friend.page.$eval('.game', (game) => game.bestScore)) > 0);

  await friend.page.goto(url.replace(`.${score}.`, '.1.'));
  await friend.ready();
  assert.equal(await shown(friend, 'goal'), 'Goal 900,000');
  assert.notEqual((await start(friend)).seed, seed);
  assert.deepEqual([...friend.errors, ...friend.warnings], []);
  host.assertWarned();
});

test('with an endpoint, the seed stays the server’s, and an image of another origin does not spoil the picture', async (t) => {
  const line = await openLine(t);
  const image = await serve(t, (_, response) =>
    response.setHeader('content-type', 'image/svg+xml').end(LOGO),
  );
  const host = await openCampaign(t, '', '', {
    tag: 'candy-pop',
    markup: markup(line.attribute, `logo-image="${image}" background-image="${image}"`),
  });
  const server = await line.start(host, { game: 'candy-pop', settings: SETTINGS, rewards: [] });
  const score = await playToResult(host, server);
  await host.page.evaluate(() => (navigator.share = navigator.canShare = undefined));
  await host.click('game-campaign >>> button', /Share/);
  await host.see('game-campaign >>> button', /Copied/);
  await host.see('game-campaign >>> a[download="score.jpg"][href^="data:image/jpeg"]', /^Save picture$/);
  const url = (await host.clipboard()).split(' ').at(-1);
  assert.deepEqual(readChallenge('candy-pop', new URL(url).search), { score, seed: '' });

  const friend = await follow(t, url);
  assert.equal(await shown(friend, 'goal'), `Beat ${score.toLocaleString('en')}`);
  // A link from before the campaign had a server carries a seed.
  await friend.page.goto(
    `${host.origin}/?challenge=${writeChallenge('candy-pop', { score: 1, seed: 'known' })}`,
  );
  await friend.ready();
  const [response, { seed, settings }] = await Promise.all([
    friend.page.waitForResponse((each) => each.url().endsWith('/runs') && each.request().method() === 'POST'),
    start(friend),
  ]);
  assert.deepEqual([seed, settings.prizeOneVisibleProbability], [(await response.json()).seed, 10]);
  await friend.play({ selector: '.game', until: 'ScoreChanged' });
  assert.equal(await friend.page.$eval('.game', (game) => game.goalText), 'Goal reached!');
  assert.deepEqual([...friend.errors, ...friend.warnings], []);
  host.assertWarned();
});
