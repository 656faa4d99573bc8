import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as model from '../../src/configurator/model/index.js';

const { newProject, problemsOf, readAddress, setCampaign, setGame, TAGS } = model;
const NOW = Date.parse('2027-03-10T12:00Z');
const EMAIL = { name: 'email', label: 'Email', type: 'email' };
const COUPON = { label: 'Ten off', settings: { name: 'ten', code: 'TEN' } };
const SERVED = { name: 'autumn', endpoint: 'https://promo.example/campaigns/autumn' };

const campaignOf = (parts) =>
  setCampaign(newProject(), {
    on: true,
    settings: { name: 'autumn' },
    form: { fields: [EMAIL], action: '/leads' },
    rewards: [COUPON],
    server: { origins: ['https://shop.example'], timeZone: 'Europe/Madrid' },
    ...parts,
  }).project;

test('an address gets the https:// that was left out, and a path or a file stays as it is', () => {
  for (const [typed, kind, value = typed] of [
    ['www.brand.example/shop', 'link', 'https://www.brand.example/shop'],
    [' brand.co.uk?c={code} ', 'link', 'https://brand.co.uk?c={code}'],
    ['“bäckerei.example”', 'link', 'https://bäckerei.example'],
    ['cdn.brand.example/a@2x.png', 'file', 'https://cdn.brand.example/a@2x.png'],
    ['localhost:8787/campaigns/a', 'site', 'http://localhost:8787/campaigns/a'],
    ...[
      '/shop',
      '../shop',
      'shop.html',
      '#offer',
      'mailto:a@b.example',
      'brandapp://c',
      'https://x.example/@a',
    ].map((text) => [text, 'link']),
    ...['subscribe.php', '/', '//forms.example/f'].map((text) => [text, 'handler']),
    ...['logo@2x.png', 'tune.mp3', 'can.v2.glb', 'dropped/a-1.png', 'data:image/png;base64,AA'].map(
      (text) => [text, 'file'],
    ),
  ])
    assert.deepEqual(readAddress(typed, kind), { value });
});

test('what is no address is refused, with the cause', () => {
  for (const [typed, kind, cause] of [
    ['jo.smith@brand.example', 'handler', /cannot send email/],
    ['mailto:jo@brand.example', 'handler', /cannot send email/],
    ['jo@brand.example', 'link', /an email address/],
    ['https://jo:secret@crm.example', 'whole', /password/],
    ['C:\\Users\\jo\\logo.png', 'file', /your computer/],
    ['/hook', 'whole', /not a web address/],
    ['https://brand', 'link', /whole site name/],
    ...[
      'our shop',
      'Mailchimp',
      '+34 600 000 000',
      'https://',
      'https//b.example',
      'http:/b.example',
      'htps://b.example',
    ].flatMap((text) => ['link', 'handler'].map((kind) => [text, kind, /not a web address/])),
  ])
    assert.match(readAddress(typed, kind).problem ?? typed, cause);
});

test('a colour needs no # or rgb(), in a variable, a list or a setting', () => {
  const themeOf = (name, text) => model.setTheme(newProject(), name, text).project.theme[name];
  assert.equal(themeOf('--game-accent', ' 0A7D4F'), '#0A7D4F');
  assert.equal(themeOf('--game-ink', '10, 125, 79'), 'rgb(10 125 79)');
  assert.equal(themeOf('--game-particles', '0A7D4F, gold,ffffff'), '#0A7D4F, gold,#ffffff');
  assert.equal(
    model.setSetting(newProject(), 'backgroundColor', '0a7').project.settings.backgroundColor,
    '#0a7',
  );
});

test('each mistake is named once, at its own control', () => {
  const form = (fields, action = '/leads') => ({ form: { fields, action } });
  const dates = (startsAt, endsAt) => ({ settings: { startsAt, endsAt } });
  const served = (parts) => ({ settings: SERVED, ...parts });
  const hook = { url: 'https://crm.example/hook' };
  for (const [parts, control, message] of [
    [form([EMAIL], ''), 'form-action', /go nowhere/],
    [form([EMAIL], 'jo@brand.example'), 'form-action', /email address/],
    [form([EMAIL], 'www.forms.example/f'), 'form-action', /Write it as https:/],
    [form([{ ...EMAIL, name: '' }]), 'field-0-name', /needs a name/],
    [form([EMAIL, EMAIL]), 'field-1-name', /already named/],
    [{ rewards: [COUPON, COUPON] }, 'reward-1-name', /already named/],
    [
      { rewards: ['A', 'B'].map((code) => ({ label: code, settings: { code } })) },
      'reward-1-name',
      /already named/,
    ],
    [
      { rewards: [{ label: 'Cake', settings: { href: '/shop?c={code}' } }] },
      'reward-0-code',
      /“Cake” has no code/,
    ],
    [
      { rewards: [COUPON, { ...COUPON, settings: { name: 'more' } }] },
      'reward-1-code',
      /\(reward 2\)” has no code/,
    ],
    [dates('', '2027-03-09'), 'campaign-ends-at', /has passed/],
    [dates('2027-10-01', '2027/4/1'), 'campaign-ends-at', /before it opens/],
    [dates('2027-04-01T18:00', '2027-04-01T09:00'), 'campaign-ends-at', /before it opens/],
    [dates('', '2028-02-31'), 'campaign-ends-at', /not a date/],
    [dates('01/04/2027', ''), 'campaign-starts-at', /not a date/],
    [{ promotion: { playLimit: 3 } }, 'campaign-endpoint', /do not apply/],
    [{ settings: { ...SERVED, name: 'spring' } }, 'campaign-endpoint', /campaigns\/spring/],
    [served({ rewards: [{ ...COUPON, rules: { releaseCount: 5 } }] }), 'campaign-starts-at', /needs one/],
    [
      served({ promotion: { emailFrom: 'a@b.example' }, ...form([]) }),
      'promotion-email-from',
      /asks for no email/,
    ],
    [served({ webhooks: [hook, hook] }), 'webhook-1-url', /Another webhook/],
  ]) {
    const problems = problemsOf(campaignOf(parts), NOW);
    assert.deepEqual(
      problems.map(({ control }) => control),
      [control],
    );
    assert.match(problems[0].message, message);
  }
  for (const parts of [
    {},
    dates('2027-03-10T09:00', '2027-03-10'),
    { rewards: [{ label: 'A recipe', settings: { href: '/recipe' } }] },
    served({ rewards: [{ label: 'Cake', settings: { name: 'cake' } }], ...form([EMAIL], '') }),
  ])
    assert.deepEqual(problemsOf(campaignOf(parts), NOW), []);
});

test('each game gets a campaign name of its own, and not another game’s server', () => {
  for (const name of ['autumn', 'snake-game-x1', 'a'.repeat(64), '']) {
    const first = campaignOf({ settings: { name } });
    const projects = TAGS.map((tag) => setGame(first, tag).project);
    assert.equal(new Set(projects.map(({ campaign }) => campaign.settings.name)).size, TAGS.length);
    assert.deepEqual(projects[0], first);
  }
  const { project, notes } = setGame(campaignOf({ settings: SERVED }), 'food-catch');
  assert.deepEqual(project.campaign.settings, { name: 'food-catch-autumn' });
  assert.match(notes[0], /promo.example.+is for Snake/);
});
