import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { serve } from '../../support/pages.js';
import { campaignTag, CODE, NOTICE, openCampaign, REWARD, START } from './support.js';

const FIELD = '<input name="email" value="a@b.example" required>';
const SENT = 'email=a%40b.example';
const form = (attributes, content = '<button>Go</button>') =>
  `<form slot="lead" ${attributes}>${FIELD}${content}</form>`;

const redirect = (status, location) => (response) => response.writeHead(status, { location }).end();
const page = (body) => (response) => response.writeHead(200, { 'content-type': 'text/html' }).end(body);

/** One page for many forms, each in a new campaign. Handlers record all that they get, on two origins. */
async function openForms(t) {
  const state = { requests: [], answer: undefined };
  async function handler(request, response) {
    const { method, url, headers } = request;
    state.requests.push({ method, url, headers, body: await text(request) });
    if (url.startsWith('/cors')) response.setHeader('access-control-allow-origin', '*');
    (url === '/moved' ? page('') : state.answer)(response);
  }
  const other = await serve(t, handler);
  const thanks = await serve(t, (_, response) => page('Thanks')(response));
  const host = await openCampaign(t, '', '', {
    files: {
      ...{ '/lead': handler, '/club': handler, '/moved': handler },
      ...{ '/challenge': 'One moment', '/summer-challenge': 'Thanks' },
    },
  });
  host.page.on('request', (request) => {
    if (request.url() === `${host.origin}/`)
      state.requests.push({ method: request.method(), url: '/', body: request.postData() });
  });

  /** Puts a campaign on the page, as far as its form. */
  async function show(markup, { attributes = '', outside = '', answer = page('') } = {}) {
    Object.assign(state, { requests: [], answer });
    host.warnings.length = 0;
    const all = `lead-form="before-game" storage="none" ${attributes}`;
    await host.page.$eval(
      'main',
      (main, html) => (main.innerHTML = html),
      campaignTag(all, markup) + outside,
    );
    await host.until(async () => {
      await window[Symbol.for('clock')].frame(0);
      document.querySelector('.game').start();
      return document.querySelector('game-campaign').shadowRoot.querySelector('.cover.lead');
    });
  }

  async function outcome() {
    const found = await host.until(() => {
      if (document.querySelector('.game').state === 'playing') return 'open';
      return document.querySelector('game-campaign').shadowRoot.querySelector('.problem') && 'failed';
    });
    return found.jsonValue();
  }

  /** Resolves with the outcome, and then each request. */
  async function send(markup, { by = 'document.querySelector("main button").click()', ...options } = {}) {
    await show(markup, options);
    await host.page.evaluate(by);
    return [await outcome(), ...state.requests.map(({ method, url, body }) => `${method} ${url} ${body}`)];
  }
  return { ...host, state, other, thanks, show, outcome, send };
}

test('each way to write or submit a form sends one lead, as HTML would', async (t) => {
  const host = await openForms(t);
  const posted = `POST /lead ${SENT}`;
  const lead = 'action="/lead" method="post"';
  const names = 'action method enctype submit slot matches contains closest getAttribute baseURI'.split(' ');
  const onForm = (code) => ({ by: `{ const form = document.querySelector('form'); ${code} }` });
  const cases = {
    'an empty action': [form('action="" method="post"'), `POST / ${SENT}`],
    formaction: [form(lead, '<button formaction="/club" name="b" value="1">'), `POST /club ${SENT}&b=1`],
    'formaction alone': [form('', '<button formaction="/club">'), `POST /club ${SENT}`],
    formmethod: [form(lead, '<button formmethod="GET">'), `GET /lead?${SENT} `],
    'a GET form': [form('action="/lead?old" method="get"'), `GET /lead?${SENT} `],
    formenctype: [form(lead, '<button formenctype="TEXT/plain">'), 'POST /lead email=a@b.example\r\n'],
    formnovalidate: [form(lead, '<input required><button formnovalidate>'), posted],
    novalidate: [form(`${lead} novalidate`, '<input required><button>'), posted],
    'repeated names, line breaks and files': [
      form(
        lead,
        '<input name="a" value="1"><textarea name="a">2\n3</textarea><input type="file" name="f"><button>',
      ),
      `${posted}&a=1&a=2%0D%0A3&f=`,
    ],
    "controls named like the form's members": [
      form(lead, `${names.map((name) => `<input type="hidden" name="${name}">`).join('')}<button>`),
      `${posted}&${names.join('=&')}=`,
    ],
    'controls outside': [
      form(`${lead} id="f"`, ''),
      `${posted}&x=1`,
      { outside: '<input form="f" name="x" value="1"><button form="f">' },
    ],
    'a form outside': [
      '<div slot="lead"><input form="f" name="x" value="1"><button form="f">Go</button></div>',
      'POST /lead x=1',
      { outside: `<form id="f" ${lead}></form>` },
    ],
    'an image button': [
      form(lead, '<input type="image" name="go" alt="Go">'),
      `${posted}&go.x=0&go.y=0`,
      onForm('form.requestSubmit(form.lastChild)'),
    ],
    'requestSubmit()': [form(lead), posted, onForm('form.requestSubmit(); form.requestSubmit()')],
    'submit()': [form(lead), posted, onForm('form.submit(); form.submit()')],
    "the prototype's submit()": [form(lead), posted, onForm('HTMLFormElement.prototype.submit.call(form)')],
    "a captcha's script that submits later": [
      form(`${lead} onsubmit="event.preventDefault(); setTimeout(() => this.submit())"`),
      posted,
    ],
    'a stopped event': [form(`${lead} onsubmit="event.stopPropagation()"`), posted],
  };
  for (const [name, [markup, request, options]] of Object.entries(cases))
    assert.deepEqual(
      [name, ...(await host.send(markup, options)), ...host.warnings],
      [name, 'open', request],
    );

  const [, multipart] = await host.send(form(lead, '<button formenctype="Multipart/Form-Data">'));
  assert.match(multipart, /name="email"\r\n\r\na@b.example/);
  assert.equal(host.state.requests[0].headers.accept, 'application/json');

  await host.show(form('method="post"'));
  host.assertWarned(/no action, so a lead goes only to LeadSubmitted/);
  assert.deepEqual(await host.send(form('')), ['open']);
  host.assertWarned(/no action/);
  const by = `addEventListener('LeadSubmitted', (event) => event.waitUntil(1)); document.forms[0].requestSubmit()`;
  assert.deepEqual(await host.send(form(''), { by }), ['open']);
  host.assertWarned();

  const hidden =
    '<label hidden>A<input></label><label hidden>B<input type="checkbox"></label><button hidden>';
  await host.show(form(lead, hidden) + form('hidden'));
  assert.deepEqual(await host.texts('main [hidden]'), []);
  assert.equal((await host.texts('form')).length, 1);
});

test("a handler's answer opens the gate only if it took the lead", async (t) => {
  const host = await openForms(t);
  const { other, thanks } = host;
  const blind = 'lead-send="blind"';
  const widget = '<div class="h-captcha" data-sitekey="key"></div>';
  const busyThanks = `Thanks<script>load('class="g-recaptcha"')</script><form><input name="q">${widget}</form>`;
  const cases = [
    ['/lead', redirect(303, thanks), 'open'],
    [`${other}/cors`, redirect(302, thanks), 'open'],
    ['/lead', redirect(302, '/summer-challenge'), 'open'],
    ['/lead', redirect(302, '/missing'), 'open'],
    ['/lead', page(busyThanks), 'open'],
    [`${other}/cors`, page('{"ok":true}'), 'open'],
    [`${other}/lead`, page(''), 'open', blind],
    [`${other}/lead`, redirect(302, thanks), 'open', blind],
    ['/lead', redirect(302, '/challenge'), 'open', blind],
    [`${other}/lead`, page(''), /lead-send="blind"/],
    ['/lead', redirect(302, '/challenge'), /captcha/],
    ['/lead', page(`<form><input type="hidden" name="t">${widget}<input type="submit"></form>`), /captcha/],
    [`${other}/cors`, page(widget), /captcha/],
    [`${other}/cors`, page('{"success":"false"}'), /that it failed/],
    ['/lead', (response) => response.writeHead(404).end(), /answered 404/],
  ];
  for (const [index, [action, answer, expected, attributes]] of cases.entries()) {
    const sent = await host.send(form(`action="${action}"`), { answer, attributes });
    const request = `POST ${action.replace(other, '')} ${SENT}`;
    assert.deepEqual([index, ...sent], [index, expected === 'open' ? 'open' : 'failed', request]);
    host.assertWarned(...(expected === 'open' ? [] : [expected]));
  }
  const moved = await host.send(form('action="/lead"'), { answer: redirect(308, '/moved') });
  assert.equal(moved.at(-1), `POST /moved ${SENT}`);
});

test('a slow handler is waited for, and gets one lead', async (t) => {
  const host = await openForms(t);
  let answer;
  const asked = new Promise((resolve) => (answer = resolve));
  await host.show(form('action="/lead"'), { answer });
  await host.click('form button');
  const response = await asked;
  await host.skip(11_000);
  await host.see(NOTICE, /Still sending/);
  await host.click('form button');
  response.end();
  assert.deepEqual([await host.outcome(), host.state.requests.length], ['open', 1]);
});

test('from full screen every step shows and Play works; analytics clear what an event lacks', async (t) => {
  const attributes = 'lead-form="before-game" analytics="datalayer"';
  const host = await openCampaign(t, attributes, form('action="/newsletter"') + REWARD);
  const fullscreenIs = (tag) =>
    host.until((tag) => (document.fullscreenElement?.localName ?? '') === tag, tag);
  await host.click('.game >>> button.fullscreen');
  await fullscreenIs('snake-game');
  await host.click(START);
  await fullscreenIs('');
  await host.until(() => document.activeElement.localName === 'game-campaign');
  await host.click('form button');
  await fullscreenIs('snake-game');
  await host.see('game-campaign >>> .cover:popover-open');
  await host.finish();
  await fullscreenIs('');
  await host.click('game-reward >>> button');
  await host.see(CODE, /CRUNCH20/);
  assert.equal(await host.clipboard(), 'CRUNCH20');
  await host.click('game-campaign >>> [part~=main-button]');
  await host.playing();
  await fullscreenIs('snake-game');

  const merged = await host.page.evaluate('JSON.stringify(Object.assign({}, ...dataLayer))');
  assert.deepEqual(JSON.parse(merged), { event: 'game_start', campaign: 'crunch', game: 'snake-game' });
  host.assertWarned();
});

test('a campaign that a <p> has torn apart gives one warning, which names the cause', async (t) => {
  const whole = `<div><p>${campaignTag('', REWARD)}</p></div>`;
  const torn = `<div><p>${campaignTag('lead-form="after-game"', form('action="/lead"') + REWARD)}</p></div>`;
  const host = await openCampaign(t, '', '', { markup: whole + torn });
  await host.ready(2);
  host.assertWarned(/inside a <p>/);
});
