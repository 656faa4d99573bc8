import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as model from '../../src/configurator/model/index.js';
import { parseCampaign } from '../../src/server/domain/campaign-file.js';
import { fileSchema } from '../../src/server/domain/campaign-schema.js';
import '../support/css-style-sheet.js';

const { markupOf, newProject, readSnippet, setLanguage, setPlacement, snippetOf } = model;

const { project: supermarket } = model.readProject({
  game: 'food-catch',
  campaign: {
    on: true,
    settings: {
      name: 'autumn',
      startsAt: '2027-10-04',
      endsAt: '2027-10-20',
      endpoint: 'https://promo.example/campaigns/autumn',
    },
    form: {
      fields: [
        { name: 'mail', label: 'Email', type: 'email', required: true },
        { name: 'terms', label: 'I accept the terms.', type: 'checkbox', required: true },
        { name: 'news', label: 'Send me offers.', type: 'checkbox' },
      ],
    },
    rewards: [
      {
        label: '10 off',
        settings: { name: 'voucher', minScore: 100 },
        rules: { per: 'week', releaseCount: 50, releaseBetween: '8am to 10pm' },
      },
    ],
    server: { origins: ['https://shop.example'], timeZone: 'Europe/Warsaw' },
    promotion: {
      ...{ playLimit: 3, members: 'required', signInUrl: '/login', recordsConsent: true, retentionDays: 90 },
      ...{ emailFrom: 'Pip, Peel <promo@brand.example>', emailConfirm: true, emailTemplates: 'mail' },
      ...{ draw: 'week', drawWinners: 3, drawSource: `Saturday's "Lotto" $HOME` },
      ...{
        blockedWords: 'rival, big rival',
        allowedWords: 'arrival',
        trustedProxies: 1,
        database: 'a.sqlite',
      },
    },
    webhooks: [{ url: 'https://crm.example/hook', events: ['lead.created'] }],
  },
});

test('a whole promotion reaches campaign.json, which has every key that the server knows', () => {
  const { text, notes } = model.campaignFileOf(supermarket);
  const file = JSON.parse(text);
  assert.deepEqual(notes, []);
  assert.deepEqual(file, {
    version: 1,
    name: 'autumn',
    game: 'food-catch',
    settings: { maxSeconds: 600 },
    origins: ['https://shop.example'],
    timeZone: 'Europe/Warsaw',
    startsAt: '2027-10-04',
    endsAt: '2027-10-20',
    rewards: [
      {
        name: 'voucher',
        minScore: 100,
        per: 'week',
        release: { count: 50, per: 'day', between: '08:00-22:00' },
      },
    ],
    plays: { limit: 3, per: 'day' },
    identity: { secretEnv: 'AUTUMN_MEMBER_SECRET', required: true },
    form: {
      email: 'mail',
      required: ['mail', 'terms'],
      consents: { terms: 'I accept the terms.', news: 'Send me offers.' },
    },
    webhooks: [
      { url: 'https://crm.example/hook', secretEnv: 'AUTUMN_HOOK_CRM_EXAMPLE', events: ['lead.created'] },
    ],
    email: {
      smtpEnv: 'AUTUMN_SMTP_URL',
      from: '"Pip, Peel" <promo@brand.example>',
      publicUrl: 'https://promo.example',
      confirm: true,
      templates: 'mail',
    },
    retentionDays: 90,
    blockedWords: ['rival', 'big rival'],
    allowedWords: ['arrival'],
    limits: { trustedProxies: 1 },
    database: 'a.sqlite',
  });
  assert.equal(parseCampaign(file).name, 'autumn');
  assert.deepEqual(['$schema', ...Object.keys(file)].sort(), Object.keys(fileSchema.shape).sort());
  assert.deepEqual(Object.keys(model.serverLimits), Object.keys(fileSchema.shape.limits.unwrap().shape));
  assert.deepEqual(
    model.secretsOf(supermarket).map(({ variable }) => variable),
    [file.identity.secretEnv, file.email.smtpEnv, file.webhooks[0].secretEnv],
  );
});

test('weekly draws cover the campaign’s days once, and a shell leaves their source as text', () => {
  const commands = model.drawCommandsOf(supermarket);
  assert.deepEqual(
    commands.map((command) => /week-\d --from \S+ --to \S+/.exec(command)[0]),
    [
      'week-1 --from 2027-10-04 --to 2027-10-10',
      'week-2 --from 2027-10-11 --to 2027-10-17',
      'week-3 --from 2027-10-18 --to 2027-10-20',
    ],
  );
  assert.match(
    String(execFileSync('sh', ['-c', `echo ${commands[0]}`])),
    /--source=Saturday's "Lotto" \$HOME:/,
  );
});

test('a pasted snippet keeps the open project’s rules, and never a member’s token', () => {
  const snippet = snippetOf(supermarket, 'html');
  assert.match(snippet, /<p slot="sign-in">\s*<a href="\/login">Sign in</);
  const { project, notes } = readSnippet(
    snippet.replace('<game-campaign', '$& player-token="a.b.c"'),
    supermarket,
  );
  assert.deepEqual(project, supermarket);
  assert.match(notes.join(), /^player-token is left out/);
});

test('every language, skin and variable of the kit is offered', () => {
  const names = (folder) =>
    readdirSync(new URL(`../../${folder}`, import.meta.url))
      .map((name) => name.replace('.json', ''))
      .sort();
  assert.deepEqual(Object.keys(model.LANGUAGES).sort(), names('dist/locales'));
  assert.deepEqual(Object.keys(model.SKINS).sort(), names('dist/skins'));
  const documented = readFileSync(new URL('../../docs/styling.md', import.meta.url), 'utf8').match(
    /(?<=^\| `)--game-[\w-]+/gm,
  );
  assert.deepEqual(Object.keys(model.THEME).sort(), documented.sort());
});

test('a language brings its file and direction, and takes them away again', () => {
  const hebrew = setLanguage(newProject(), 'he').project;
  assert.match(markupOf(hebrew), /lang="he"\s+dir="rtl".+texts-src="arcade\/locales\/he.json"/s);
  assert.equal(
    markupOf(setLanguage(hebrew, 'ar').project),
    '<snake-game lang="ar" dir="rtl" boosters="on"></snake-game>',
  );
  const own = model.setSetting(hebrew, 'textsSrc', '/ours.json').project;
  assert.equal(setLanguage(own, 'pl').project.settings.textsSrc, '/ours.json');
});

test('“no goal” and “no tiles” are written out, though they equal the defaults', () => {
  const { project } = model.readProject({ game: 'candy-pop', settings: { goalScore: 0, pieceTiles: false } });
  assert.equal(markupOf(project), '<candy-pop goal-score="0" piece-tiles="off"></candy-pop>');
  assert.deepEqual(model.setSetting(project, 'goalScore', undefined).project.settings, { pieceTiles: false });
});

test('a pop-up names only its own script, and a kiosk brings a campaign; trying one loses nothing of the other', () => {
  const popup = setPlacement(supermarket, {
    kind: 'popup',
    settings: { label: 'Win', idleSeconds: 20 },
  }).project;
  assert.deepEqual(snippetOf(popup, 'html').match(/arcade\/\S+\.js/g), ['arcade/popup.js']);
  assert.match(markupOf(popup), /^<game-popup name="autumn" label="Win">\s*<template>\s*<game-campaign/);
  assert.doesNotMatch(snippetOf(popup, 'react'), /<template/);
  assert.match(
    markupOf(setPlacement(popup, { kind: 'kiosk' }).project),
    /^<game-kiosk idle-seconds="20">\s*<game-campaign/,
  );
  assert.match(
    markupOf(setPlacement(newProject(), { kind: 'kiosk' }).project),
    /<game-campaign name="snake-game-\w+">/,
  );
});
