/** What stops the start, for webhooks and email. None of it needs a database. */
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';
import { parseCampaign } from '../../src/server/domain/campaign-file.js';
import { BUILT_IN_TEXTS } from '../../src/server/domain/mail/built-in-texts.js';
import { loadMailTexts } from '../../src/server/domain/mail/texts.js';
import { createCampaignServer } from '../../src/server/index.js';
import { languageFiles } from '../../scripts/build/locales.js';

const CAMPAIGN = { name: 'crunch', game: 'snake-game', rewards: [{ name: 'thanks' }] };
const hook = { url: 'https://crm.example/hook', secretEnv: 'TEST_SECRET' };
const email = { smtpEnv: 'TEST_SECRET', from: 'Crunch <promo@brand.example>' };

test('a mistake in a key or a secret names the key and the reason, and never the secret', async () => {
  for (const [keys, expected, secret = ''] of [
    [{ webhooks: [{ ...hook, url: 'crm.example' }] }, /webhooks\[0\]\.url: must be an http/],
    [{ webhooks: [{ ...hook, url: 'https://a:b@crm.example' }] }, /webhooks\[0\]\.url: .*no password/],
    [{ webhooks: [hook, hook] }, /webhooks\[1\]\.url: is already/],
    [{ webhooks: [{ ...hook, events: ['lead'] }] }, /events\[0\]: must be one of lead\.created/],
    [{ webhooks: [{ ...hook, events: [] }] }, /events: must name an event/],
    [{ webhooks: [hook] }, /webhooks\[0\]\.secretEnv: .*TEST_SECRET is empty/],
    [{ webhooks: [hook] }, /webhooks\[0\]\.secretEnv: .*whsec_/, 'hunter2hunter2hunter2hunter2hunter2'],
    [{ webhooks: [hook] }, /webhooks\[0\]\.secretEnv: .*24 or more/, 'whsec_hunter2'],
    [{ email }, /email\.smtpEnv: .*TEST_SECRET is empty/],
    [{ email }, /email\.smtpEnv: .*smtps:/, 'mail.example:hunter2'],
    [{ email }, /email\.smtpEnv: .*percent-encoded/, 'smtp://brand:1#hunter2@mail.example'],
    [{ email: { ...email, from: 'Crunch' } }, /email\.from: must be one sender/],
    [{ email: { ...email, confirm: true } }, /email\.confirm: needs email\.publicUrl/],
    [{ email: { ...email, publicUrl: 'promo.example' } }, /email\.publicUrl: must be the URL/],
    [{ retentionDays: 0 }, /retentionDays: must be a whole number, 1 or more/],
  ]) {
    process.env.TEST_SECRET = secret;
    await assert.rejects(createCampaignServer({ ...CAMPAIGN, ...keys }), ({ message }) => {
      assert.match(message, expected);
      assert.doesNotMatch(message, /hunter2/);
      return true;
    });
  }
});

function load(t, files, more) {
  const templates = mkdtempSync(join(tmpdir(), 'arcade-mail-'));
  t.after(() => rmSync(templates, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(join(templates, path, '..'), { recursive: true });
    writeFileSync(join(templates, path), content);
  }
  return loadMailTexts(parseCampaign({ ...CAMPAIGN, email: { ...email, templates, ...more } }));
}

test('a mistake in a template names its file', (t) => {
  for (const [files, expected, more] of [
    [{ 'en/code.txt': 'Hello' }, /email\.templates: en.code\.txt: must show \{\{code\}\}/],
    [{ 'en/code.txt': '{{code}}' }, /between \{\{#rewards\}\}/],
    [{ 'en/code.txt': '{{#rewards}}{{code}}' }, /code\.txt: Unclosed section/],
    [{ 'en/confirm.html': '{{link}} {{{fields.name}}}' }, /stays text/],
    [{ 'en/confirm.txt': '{{link}} {{#rewards}}{{code}}{{/rewards}}' }, /no value for \{\{rewards\}\}/],
    [{ 'en/confirm.txt': Buffer.from('é {{link}}', 'latin1') }, /must be saved as UTF-8/],
    [{ 'en/winner.txt': '' }, /winner\.txt: is not one of code\.txt/],
    [{ 'code.txt': '' }, /code\.txt: must be a folder named after a language/],
    [{ 'en/texts.json': '{ "subject": "Hi" }' }, /subject is not one of codeSubject/],
    [{ 'en/texts.json': '{ "rewards": { "thank": "Hi" } }' }, /thank is not one of thanks/],
    [{}, /email\.templates: .*absent: does not exist/, { templates: 'absent' }],
    [{}, /email\.language: must be one of en, /, { language: 'fi' }],
  ])
    assert.throws(() => load(t, files, more), expected);
});

test("texts are in the page's language, else the campaign's", (t) => {
  const textsFor = load(
    t,
    { 'pt-BR/texts.json': '{ "emailed": "Oba!" }', 'de/confirm.html': '{{link}}', '.DS_Store': '' },
    { language: 'de' },
  );
  assert.deepEqual(
    ['pt-br', 'pt-PT', 'AR', 'fi', '', undefined].map((tag) => textsFor(tag).language),
    ['pt-br', 'pt', 'ar', 'de', 'de', 'de'],
  );
  const { emailed, confirmButton, confirmHtml } = textsFor('pt-BR');
  assert.deepEqual([emailed, confirmButton, confirmHtml], ['Oba!', 'Confirmar', undefined]);

  assert.deepEqual(
    [...BUILT_IN_TEXTS.keys()].sort(),
    Object.keys(languageFiles())
      .map((name) => name.replace('.json', ''))
      .sort(),
  );
  const tagsOf = (texts) => Object.values(texts).map((text) => text.match(/\{\{.*?\}\}/g));
  for (const texts of BUILT_IN_TEXTS.values())
    assert.deepEqual(tagsOf(texts), tagsOf(BUILT_IN_TEXTS.get('en')));
});
