/** What a campaign offers the page around it: dates, sharing, analytics, forwarding and hooks. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve } from '../../support/pages.js';
import { CODE, EMAIL, FORM, NOTICE, openCampaign, REWARD, START } from './support.js';

test('outside its dates the closed slot shows, and a run begun in time keeps its reward', async (t) => {
  const host = await openCampaign(
    t,
    'starts-at="2027-03-03 13:01" ends-at="2027-03-03T12:02Z"',
    `<p slot="closed">Not now</p>${REWARD}`,
  );
  async function assertClosed() {
    await host.see('[slot=closed]');
    assert.deepEqual(await host.texts('.game'), []);
    await host.page.$eval('.game', (game) => game.start());
    assert.notEqual(await host.state(), 'playing');
  }
  await assertClosed();
  await host.skip(60_000);
  await host.click(START);
  await host.skip(60_000);
  assert.deepEqual(await host.texts('[slot=closed]'), []);
  await host.finish();
  await assertClosed();
  await host.see(CODE);
  host.assertWarned();
});

test('the steps show the game’s logo on its backdrop', async (t) => {
  const logo =
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><rect width="90" height="30"/></svg>';
  const host = await openCampaign(t, 'lead-form="before-game"', FORM, {
    game: 'logo-image="/logo.svg" background-color="#ffe0b2"',
    files: { '/logo.svg': logo },
  });
  await host.click(START);
  await host.see('game-campaign >>> [part=logo]');
  const look = await host.page.$eval('game-campaign >>> [part=logo]', async (image) => {
    await image.decode();
    return [image.naturalWidth, getComputedStyle(image.parentElement).backgroundColor];
  });
  assert.deepEqual(look, [90, 'rgb(255, 224, 178)']);
  assert.deepEqual(host.errors, []);
});

test('a run that begins from a step is brought wholly into view', async (t) => {
  const host = await openCampaign(t, 'lead-form="before-game"', FORM);
  await host.page.addStyleTag({ content: 'main { padding: 1000px 0 }' });
  const gameTop = () => host.page.$eval('.game', (game) => Math.round(game.getBoundingClientRect().top));
  await host.click(START);
  await host.click('form input');
  await host.page.keyboard.sendCharacter(EMAIL);
  await host.page.evaluate((pixels) => scrollBy(0, pixels), (await gameTop()) + 40);
  assert.equal(await gameTop(), -40);
  await host.page.keyboard.press('Enter');
  await host.playing();
  assert.equal(Math.abs(await gameTop()), 0);
});

test('Share uses Web Share, or else copies', async (t) => {
  const host = await openCampaign(t, 'share-url="/play"', '');
  const share = () => host.click('game-campaign >>> button', /Share/);
  const message = { text: 'I scored 0. Can you beat that?', url: `${host.origin}/play` };
  await host.run();
  await host.page.evaluate(() => (navigator.share = async (data) => (window.shared = data)));
  await share();
  assert.deepEqual(await host.page.evaluate('shared'), message);
  await host.page.evaluate(() => (navigator.share = undefined));
  await share();
  await host.see('game-campaign >>> button', /Copied/);
  assert.equal(await host.clipboard(), `${message.text} ${message.url}`);
});

test('dataLayer is fed only between consent and its withdrawal, with no value or code', async (t) => {
  const host = await openCampaign(
    t,
    'lead-form="before-reward"',
    FORM + REWARD.replace('code=', 'for="prize-one" code='),
    {
      game: 'prize-one-visible-probability="10" prize-one-visible-duration="10" snake-base-speed="8"',
    },
  );
  await host.run();
  assert.equal(await host.page.evaluate('window.dataLayer'), undefined);
  await host.set('game-campaign', 'analytics', 'datalayer');
  await host.play({ selector: '.game', until: 'PrizeCollected' });
  await host.finish();
  await host.submit();
  await host.page.evaluate(() => addEventListener('click', (event) => event.preventDefault()));
  await host.click('game-reward >>> a');
  await host.set('game-campaign', 'analytics', null);
  await host.run();
  const pushed = await host.page.evaluate('dataLayer');
  assert.deepEqual(
    pushed.map(({ event, campaign, game }) => [event, campaign, game]),
    ['start', 'prize', 'over', 'lead', 'reward', 'reward_click'].map((name) => [
      `game_${name}`,
      'crunch',
      'snake-game',
    ]),
  );
  assert.doesNotMatch(JSON.stringify(pushed), /example|CRUNCH20/);
});

test('an iframe forwards events to the one origin, with no value or code', async (t) => {
  const host = await openCampaign(t, '', FORM + REWARD);
  const parent = await serve(t, (_, response) =>
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(
        `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script><iframe src="${host.origin}" width="320" height="620"></iframe>`,
      ),
  );
  await host.page.goto(parent);
  const [frame] = host.page.mainFrame().childFrames();
  const playFor = (origin) =>
    frame.evaluate(async (origin) => {
      const game = document.querySelector('.game');
      game.parentElement.setAttribute('post-message-origin', origin);
      game.start();
      while (game.state === 'playing') await window[Symbol.for('clock')].frame(250);
      window[Symbol.for('skip')](2000);
    }, origin);
  await playFor(host.cdn);
  await playFor(`${parent}/`);
  await frame.type('form input', `${EMAIL}\n`);
  await host.until(() => window.heard.at(-1)?.event === 'RewardShown');
  const heard = await host.page.evaluate('heard');
  assert.deepEqual(
    heard.map(({ source, campaign, event }) => [source, campaign, event]),
    ['GameStarted', 'GameOver', 'LeadSubmitted', 'RewardShown'].map((name) => [
      'arcade-elements',
      'crunch',
      name,
    ]),
  );
  assert.doesNotMatch(JSON.stringify(heard), /example|CRUNCH20/);
});

test("acceptLead() opens the gate for a third party's form", async (t) => {
  const host = await openCampaign(t, 'lead-form="before-game"', '<div slot="lead">Their form</div>');
  await host.click(START);
  await host.see('[slot=lead]');
  await host.page.$eval('game-campaign', (campaign) => campaign.acceptLead());
  await host.playing();
  assert.equal((await host.stored()).lead, 'sent');
});

test('waitUntil holds the form, and a rejection fails it before anything is posted', async (t) => {
  const boxes = ['a', 'b'].map((value) => `<input type="hidden" name="topic" value="${value}">`).join('');
  const host = await openCampaign(t, '', FORM.replace('<button>', `${boxes}<button>`) + REWARD);
  await host.page.evaluate(() => {
    addEventListener('LeadSubmitted', (event) => {
      window.fields = event.detail.fields;
      event.waitUntil((window.wait = Promise.withResolvers()).promise);
    });
    addEventListener('RewardShown', ({ detail }) => (window.shown = detail));
  });
  await host.run();
  await host.submit();
  await host.see(NOTICE, /Sending/);
  assert.deepEqual(await host.page.evaluate('fields'), { email: EMAIL, topic: ['a', 'b'] });
  await host.page.evaluate('wait.reject(new Error("The CRM is down."))');
  await host.see(NOTICE, /could not be sent/);
  assert.deepEqual(host.newsletter.posts, []);
  await host.click('form button');
  await host.page.evaluate('wait.resolve()');
  await host.see(CODE);
  assert.deepEqual(await host.page.evaluate('shown'), { reward: 'any-run', code: 'CRUNCH20' });
  assert.equal(host.newsletter.posts.length, 1);
  host.assertWarned(/The CRM is down/);
});
