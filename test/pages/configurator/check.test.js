import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import axe from 'axe-core';
import { listen } from '../../../scripts/serve.js';
import { findingsOf } from '../../../src/configurator/check/findings.js';
import { linkOf, newProject, readProject, setCampaign } from '../../../src/configurator/model/index.js';
import { applyGoal } from '../../../src/configurator/starters/goals.js';
import { serve } from '../../support/pages.js';
import { openConfigurator } from './support.js';

const CORS = { 'access-control-allow-origin': '*', 'access-control-allow-headers': 'content-type' };
const started = (goal) => applyGoal(newProject('food-catch'), goal).project;
const open = (t, project, options) => openConfigurator(t, `#${linkOf(project).hash}`, options);

test('the check stops a download, leads to the control, and has a way on', async (t) => {
  const { page, press, fill, until, waitForText, errors } = await open(t, started('emails'), { phone: true });
  await press('Publish');
  await waitForText('2 things to fix');
  await press('Download the folder');
  await page.waitForSelector('publish-check dialog[open]');
  await page.evaluate(axe.source);
  assert.deepEqual(
    await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id)),
    [],
  );
  await page.click('publish-check dialog li:last-child button');
  await until(() => document.activeElement.id === 'reward-0-code');
  await page.keyboard.type('BOX');
  await fill('#reward-0-min-score', '4000');

  await press('Publish');
  await waitForText('1 thing to fix');
  await waitForText('nobody won “Your coupon”');
  await page.evaluate(() => {
    window.downloads = 0;
    HTMLAnchorElement.prototype.click = () => window.downloads++;
  });
  await press('Download the folder');
  await page.waitForSelector('publish-check dialog[open]');
  await page.keyboard.press('Escape');
  await until(() => !document.querySelector('publish-check dialog'));
  assert.equal(await page.evaluate(() => window.downloads), 0);
  await press('Download the folder');
  await (await page.waitForSelector('dialog[open] #go-on')).click();
  await until(() => window.downloads === 1);
  assert.deepEqual(errors, []);
});

test('every finding leads to a control that is there', async (t) => {
  const { project } = readProject({
    game: 'snake-game',
    language: 'es',
    settings: {
      ui: 'hud',
      seed: 'a',
      maxSeconds: 900,
      goalScore: 5,
      logoImage: 'a.png',
      musicSrc: 'a.mp3',
      prizeOneVisibleProbability: 5,
    },
    theme: {
      '--game-accent': 'white',
      '--game-accent-text': 'white',
      '--game-player': 'red',
      '--game-board': 'red',
    },
    placement: {
      kind: 'popup',
      settings: { openOn: 'button delay', everyDays: 0, label: 'Play and win', buttonImage: 'b.png' },
    },
    campaign: {
      on: true,
      settings: {
        name: 'a',
        endpoint: 'http://promo.example/campaigns/b',
        endsAt: '2020-01-01',
        shareUrl: 'http://brand.example/',
      },
      form: { fields: [{ name: '', label: 'Send me news and offers' }], action: '/leads' },
      ranking: { endpoint: 'https://other.example/campaigns/c' },
      rewards: [
        {
          label: 'Cake',
          settings: { name: 'a cake', code: 'A', minScore: 900_000, href: 'http://brand.example/' },
        },
        { label: 'Tea', settings: { name: 'tea', for: 'prize-two' } },
      ],
    },
  });
  const findings = findingsOf(project, { now: Date.now() });
  assert.ok(findings.length > 20);
  const { page, press, until } = await open(t, project);
  for (const [index, { control }] of findings.entries()) {
    await press('Publish');
    await page.$$eval('.check .findings button', (buttons, index) => buttons[index].click(), index);
    await until((id) => document.getElementById(id)?.contains(document.activeElement), control).catch(() =>
      assert.fail(`${control} did not get the focus`),
    );
  }
});

test('a test lead goes out only on a click, and its outcome is told as it is', async (t) => {
  const posts = [];
  const answers = {
    '/takes': [200, CORS, '{"ok":true}'],
    '/refuses': [422, CORS, ''],
    '/says-no': [200, CORS, '{"ok":false}'],
    '/moved': [301, { ...CORS, location: '/takes' }, ''],
    '/hides': [200, {}, ''],
    '/campaigns/autumn/leads': [422, CORS, '{"error":"bad-lead","message":"terms must be ticked."}'],
    '/campaigns/autumn/status?': [200, CORS, '{"state":"open","rewards":[]}'],
  };
  const origin = await serve(t, async (request, response) => {
    if (request.method === 'POST') posts.push(await text(request));
    const [status, headers, body] =
      request.method === 'OPTIONS' ? [204, CORS] : (answers[request.url] ?? [404]);
    response.writeHead(status, headers).end(body);
  });
  const hangsUp = await listen((request) => request.socket.destroy());
  t.after(hangsUp.close);

  const fair = started('fair');
  const project = setCampaign(fair, { settings: { ...fair.campaign.settings, name: 'autumn' } }).project;
  const { page, press, fill, until, errors } = await open(t, project);
  async function set(selector, value) {
    await press('Campaign');
    await fill(selector, value);
    await press('Publish');
  }
  async function report(button = '#send-test-lead') {
    await page.$eval(button, (element) => element.click());
    return (await until(() => document.querySelector('test-lead .notice')?.innerText)).jsonValue();
  }
  const reportFrom = (action) => set('#form-action', action).then(() => report());

  await set('#form-action', `${origin}/takes`);
  assert.deepEqual(posts, []);
  assert.match(await report(), /^Accepted/);
  assert.deepEqual(posts, ['name=TEST%2C+please+ignore&email=test-lead%40example.com']);
  assert.match(await reportFrom(`${origin}/refuses`), /^Refused.*error 422/);
  assert.match(await reportFrom(`${origin}/says-no`), /^Refused.*that it failed/);
  assert.match(await reportFrom(`${origin}/moved`), /^There is no way to tell.*may have moved/);
  assert.match(await reportFrom(hangsUp.origin), /^Not reached/);
  assert.match(await reportFrom(`${origin}/hides`), /^The answer is hidden/);
  await press('It arrived');
  assert.match(await report(), /^There is no way to tell.*a refusal would look the same/);
  assert.equal(posts.length, 6);

  await set('#campaign-endpoint', `${origin}/campaigns/autumn`);
  assert.match(await report(), /^Refused.*terms must be ticked/);
  assert.equal(JSON.parse(posts.at(-1)).lead.email, 'test-lead@example.com');
  assert.match(await report('#ask-server'), /does not know “Your prize”/);
  assert.deepEqual(errors, []);
});
