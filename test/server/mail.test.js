import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { erasePerson } from '../../src/server/domain/erase.js';
import { listFailedDeliveries } from '../../src/server/domain/outbox/failed.js';
import { disqualifyRun } from '../../src/server/domain/runs.js';
import { getStock } from '../../src/server/domain/stock.js';
import { startMailServer, startReceiver } from './receivers.js';
import { assertRefused, createSandbox, eventually, HOUR_MS, startCampaign } from './support.js';

async function start(t, email, files = {}, more = {}) {
  const sandbox = await createSandbox(t);
  const [inbox, crm] = [await startMailServer(sandbox), await startReceiver(sandbox)];
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(join(sandbox.folder, path, '..'), { recursive: true });
    writeFileSync(join(sandbox.folder, path), content);
  }
  const keys = {
    settings: { maxSeconds: 5 },
    form: { email: 'email', required: ['email'] },
    email: { ...inbox.email, ...email },
    webhooks: [{ ...crm.hook, events: ['lead.confirmed', 'reward.claimed'] }],
    ...more,
  };
  const api = await startCampaign(t, keys, { sandbox });
  async function win(player, address, language, fields) {
    const run = await api.finish(player);
    const answer = await api.claim(run, { lead: { email: address, ...fields }, language });
    return { ...run, ...answer, reward: answer.body.rewards?.[0] };
  }
  /** The mails that have come since the last call, once `left` deliveries remain. */
  async function newMails(left = 0) {
    await eventually(async () => (await api.rows('outbox')).length === left);
    return inbox.mails.splice(0);
  }
  return { api, inbox, crm, win, newMails };
}

test("a winner is mailed the code in the page's language, and what they typed stays text", async (t) => {
  const { api, inbox, win, newMails } = await start(
    t,
    { templates: 'mail' },
    {
      'mail/pl/texts.json':
        '\ufeff{ "codeSubject": "Kod dla {{fields.name}}", "rewards": { "thanks": "Kawa & ciastko" } }',
      'mail/pl/code.txt': 'Cześć {{fields.name}}!\r\n{{#rewards}}{{name}}: {{code}}{{/rewards}}',
      'mail/pl/code.html': '<p title="{{fields.name}}">{{#rewards}}{{name}}: <b>{{code}}</b>{{/rewards}}</p>',
    },
  );
  await api.addCodes('thanks', ['A1', 'A2', 'A3', 'A4', 'A5']);

  const ann = await win('ann', 'Ann@example.com', 'es-MX');
  assert.deepEqual(ann.reward, { name: 'thanks', code: 'A1' });
  await api.claim(ann);
  const [spanish, ...repeats] = await newMails();
  assert.deepEqual(
    [spanish.recipients, spanish.from, spanish.subject, repeats],
    [['ann@example.com'], { name: 'Crunch', address: 'promo@brand.example' }, 'Tu código de Crunch', []],
  );
  assert.match(spanish.text, /^¡Gracias[^]*thanks: A1\n/);

  const name = '"><img src=x>{{email}}\r\nBcc: spy@example.com\r\n.\r\n';
  await win('bob', 'bob@example.com', 'pl_PL', { name });
  const [polish] = await newMails();
  const typed = '"><img src=x>{{email}} Bcc: spy@example.com .';
  assert.deepEqual(
    [polish.recipients, polish.bcc, polish.subject],
    [['bob@example.com'], undefined, `Kod dla ${typed}`],
  );
  assert.equal(polish.text.trim().replaceAll('\r', ''), `Cześć ${typed}!\nKawa & ciastko: A2`);
  assert.deepEqual(polish.html.match(/<\/?\w+|"/g), ['<p', '"', '"', '<b', '</b', '</p']);
  assert.equal((await win('eve', 'eve@example.com, spy@example.com')).body.error, 'bad-lead');

  inbox.refuse = (address) => ({ 'cat@example.com': 451, 'dan@example.com': 550 })[address];
  await win('dan', 'dan@example.com');
  await win('cat', 'cat@example.com', 'constructor\r\nBcc: spy@example.com');
  await eventually(async () => (await listFailedDeliveries(api.context)).length === 2);
  const [cat, dan] = await listFailedDeliveries(api.context);
  assert.deepEqual(
    [cat.target, cat.nextTryAt - cat.failedAt, dan.nextTryAt],
    ['cat@example.com', 5000, null],
  );
  assert.match(dan.error, /550/);
  inbox.refuse = () => undefined;
  api.clock.time += 5000;
  const [english] = await newMails(1);
  assert.deepEqual(
    [english.subject, english.messageId],
    ['Your code from Crunch', `<${cat.eventId}@brand.example>`],
  );
  assert.doesNotMatch(api.logs.join(), /example\.com|p%23ss/);

  for (const person of ['dan', 'cat@example.com']) await erasePerson(api.context, person);
  assert.deepEqual(await api.rows('outbox'), []);
  assert.deepEqual((await api.rows('sent_mails')).map(({ mailbox }) => mailbox).sort(), [
    'ann@example.com',
    'bob@example.com',
  ]);
});

test('a lost code is mailed again and never shown, and an address gets five mails a day', async (t) => {
  const { api, win, newMails } = await start(t, {}, {}, { rewards: [{ name: 'thanks' }, { name: 'later' }] });
  await api.addCodes('thanks', ['A1']);
  await win('ann', 'ann@example.com');
  const refusal = { name: 'thanks', code: null, reason: 'already-claimed' };
  assert.deepEqual((await win('ann', 'ann@example.com')).reward, refusal, 'This browser has the code.');
  assert.equal((await newMails()).length, 1);

  const message = 'You have already claimed this reward. We are emailing you the code again.';
  assert.deepEqual((await win('phone', 'ann+1@example.com')).reward, { ...refusal, message });
  assert.deepEqual((await win('phone', 'ann+1@example.com')).reward, refusal);
  const told = [];
  for (const index of [2, 3, 4, 5])
    told.push(!!(await win(`phone-${index}`, `ann+${index}@example.com`)).reward.message);
  assert.deepEqual(told, [true, true, true, false]);
  const again = await newMails();
  assert.deepEqual(
    again.map(({ recipients, text }) => [recipients, /thanks: A1/.test(text)]),
    Array(4).fill([['ann@example.com'], true]),
  );

  // A new code is never dropped: its mail waits for the next day.
  await api.addCodes('later', ['B1']);
  assert.equal((await win('ann', 'ann@example.com')).body.rewards[1].code, 'B1');
  const mailsDue = async () =>
    (await api.rows('outbox')).filter(({ channel }) => channel === 'email').map(({ due_at }) => due_at);
  await eventually(async () => (await mailsDue())[0] > api.clock.time + 23 * HOUR_MS);
  assert.deepEqual(await newMails(1), []);
  api.clock.time += 24 * HOUR_MS;
  assert.match((await newMails())[0].text, /later: B1/);
});

test('with confirm, a code is held for 24 hours and given only by the button behind the link', async (t) => {
  const { api, crm, win, newMails } = await start(t, { confirm: true });
  // Long enough that a link's random token never spells one.
  await api.addCodes('thanks', ['VOUCHER1', 'VOUCHER2']);
  const stock = async () => {
    const [{ given, held }] = (await getStock(api.context)).rewards;
    return { given, held };
  };
  const linkIn = ({ text }) => /https:\/\/promo\.example\/campaigns\/crunch\/confirm\/[\w-]+/.exec(text)[0];
  async function open(link, method = 'GET') {
    // A form posts this origin under `no-referrer`.
    const response = await api.server.fetch(
      new Request(link, { method, headers: method === 'POST' ? { origin: 'null' } : {} }),
    );
    const page = await response.text();
    assert.doesNotMatch(page, /VOUCHER|<i>/);
    return [response.status, /<h1>(.*)<\/h1>/.exec(page)[1], page.includes('<button')];
  }

  const typo = await win('ann', 'anm@example.com', 'de');
  // With no `code` key, the first release's page says that it is on its way.
  assert.deepEqual(Object.keys(typo.reward), ['name', 'reason', 'message']);
  assert.match(typo.reward.message, /^Schau in dein Postfach/);
  const wrongLink = linkIn((await newMails())[0]);
  const { body } = await api.claim(typo, { lead: { email: "o'ann@example.com" } });
  assert.deepEqual(body.rewards, [
    {
      name: 'thanks',
      reason: 'unconfirmed',
      message: 'Check your email: open our link within 24 hours to get your code.',
    },
  ]);
  await api.claim(typo);
  assert.deepEqual((await api.result(typo, typo.replay)).body.unavailable, []);
  const second = await win('ann', "o'ann@example.com");
  const [first, ...others] = await newMails();
  assert.deepEqual(
    [first.recipients, others, /VOUCHER/.test(first.text)],
    [["o'ann@example.com"], [], false],
  );
  assert.deepEqual(await open(wrongLink, 'POST'), [404, 'Dieser Link ist nicht mehr gültig.', false]);
  assert.equal((await open(`${linkIn(first)}x`, 'POST'))[0], 404);

  await win('bob', 'bob@example.com');
  const bobLink = linkIn((await newMails())[0]);
  // Neither a new win nor the loss of another run shortens the hold.
  await api.finish('bob');
  api.clock.time += 23.9 * HOUR_MS;
  await disqualifyRun(api.context, second.runId);
  assert.deepEqual((await win('cat', 'cat@example.com')).reward, {
    name: 'thanks',
    code: null,
    reason: 'sold-out',
  });
  assert.deepEqual(await open(linkIn(first)), [200, 'Confirm your email to get your code', true]);
  assert.deepEqual([await stock(), await newMails(), crm.requests], [{ given: 0, held: 2 }, [], []]);

  const presses = await Promise.all([open(linkIn(first), 'POST'), open(linkIn(first), 'POST')]);
  assert.deepEqual(presses, Array(2).fill([200, 'Your code is on its way to your email.', false]));
  assert.deepEqual(
    (await newMails()).map(({ text }) => /thanks: (\w+)/.exec(text)[1]),
    ['VOUCHER1'],
  );
  assert.deepEqual(crm.requests.map(({ event }) => [event.type, event.data.email]).sort(), [
    ['lead.confirmed', "o'ann@example.com"],
    ['reward.claimed', "o'ann@example.com"],
  ]);
  assert.deepEqual((await api.claim(typo)).body.rewards, [
    { name: 'thanks', reason: 'emailed', message: 'Your code is on its way to your email.' },
  ]);

  api.clock.time += 0.2 * HOUR_MS;
  assert.deepEqual(await stock(), { given: 1, held: 0 });
  const dan = await win('dan', 'dan@example.com');
  const danLink = linkIn((await newMails())[0]);
  assert.deepEqual(await open(bobLink, 'POST'), [200, 'Sorry, these have all gone.', false]);
  await disqualifyRun(api.context, dan.runId);
  assert.deepEqual([(await open(danLink, 'POST'))[0], await stock()], [404, { given: 1, held: 0 }]);

  // A fifth link would leave no room for the code, so that claim is undone and nobody is told to look for a mail.
  const flood = [];
  for (const index of [1, 2, 3, 4, 5]) flood.push(await win(`browser-${index}`, `eve+${index}@example.com`));
  assertRefused(flood[4], 429, 'too-many-requests');
  assert.equal((await newMails()).length, 4);
  await erasePerson(api.context, 'eve@example.com');
  assert.doesNotMatch(
    JSON.stringify([await api.rows('confirmations'), await api.rows('sent_mails')]),
    /eve[@+]/,
  );
});
