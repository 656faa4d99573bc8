import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { slugOf } from '../../src/configurator/exports/names.js';
import { wordPressFilesOf } from '../../src/configurator/exports/wordpress.js';
import { AWKWARD, campaignOf, dropSquare, load, projectOf } from '../support/exports.js';
import { visit } from '../support/pages.js';
import { startWordPress } from './site.js';

const red = projectOf({
  game: 'food-catch',
  settings: { textTitle: AWKWARD, logoImage: dropSquare('red.svg', 'red'), maxSeconds: 10 },
  theme: { '--game-accent': '#cc0000' },
  campaign: campaignOf('red', AWKWARD),
});
const blue = projectOf({
  game: 'food-catch',
  settings: { textTitle: 'Blue', skin: 'arcade/skins/winter/skin.json', textsSrc: 'arcade/locales/pl.json' },
  theme: { '--game-accent': '#0000cc' },
});
const popup = projectOf({
  game: 'snake-game',
  settings: { textTitle: 'Gift', logoImage: dropSquare('green.svg', 'green') },
  theme: { '--game-accent': '#007700' },
  campaign: campaignOf('gift'),
  placement: { kind: 'popup', settings: { label: 'Play and win' } },
});

const VIEWPORT = { width: 1000, height: 760 };

async function signIn(t, site, user, path) {
  const prepare = async (page) => {
    const body = new URLSearchParams({ log: user, pwd: site.password });
    const response = await fetch(`${site.origin}/wp-login.php`, { method: 'POST', body, redirect: 'manual' });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^(.+?)=([^;]*)/.exec(cookie);
      await page.browserContext().setCookie({ name, value, domain: '127.0.0.1', path: '/' });
    }
  };
  return visit(t, `${site.origin}/wp-admin/${path}`, { prepare, viewport: VIEWPORT });
}

const follow = (page, selector) =>
  Promise.all([page.waitForNavigation(), page.$eval(selector, (control) => control.click())]);

async function upload(site, page, project) {
  const zip = join(site.folder, `${slugOf(project)}.zip`);
  writeFileSync(zip, zipSync(await wordPressFilesOf(project, load)));
  await page.goto(`${site.origin}/wp-admin/plugin-install.php?tab=upload`);
  await (await page.$('#pluginzip')).uploadFile(zip);
  await page.$eval('#install-plugin-submit', (button) => (button.disabled = false));
  await follow(page, '#install-plugin-submit');
}

const accentOf = (page, project) =>
  page.$eval(`.${slugOf(project)} ${project.game}`, (game) => game.theme.accent);

test('the exported plugins in a real WordPress', async (t) => {
  const site = await startWordPress();
  t.after(site.stop);
  const publish = async (content) =>
    `${site.origin}/?p=${await site.php(
      `echo wp_insert_post( array( 'post_title' => 'A post', 'post_status' => 'publish', 'post_content' => '${content}' ) );`,
    )}`;
  let postUrl;

  await t.test('an administrator uploads and activates three, and her title is their name', async (t) => {
    const { page } = await signIn(t, site, 'admin', 'profile.php');
    for (const project of [red, blue, popup]) {
      await upload(site, page, project);
      await follow(page, 'a[href*="action=activate"]');
    }
    const names = await page.$$eval('tr.active .plugin-title strong', (all) =>
      all.map((one) => one.textContent),
    );
    assert.deepEqual(names.sort(), [AWKWARD, 'Blue', 'Gift']);
  });

  await t.test('an author who may not post HTML sees the block in the editor, and publishes', async (t) => {
    assert.equal(
      await site.php("var_export( user_can( get_user_by( 'login', 'author' ), 'unfiltered_html' ) );"),
      'false',
    );
    const { page, until, errors } = await signIn(t, site, 'author', 'post-new.php');
    await until(() => window.wp?.data?.select('core/editor')?.getCurrentPostId());
    const title = await page.evaluate(
      (name, text) => {
        const { blocks, data } = window.wp;
        data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false);
        data.dispatch('core/editor').editPost({ title: 'Play', status: 'publish' });
        data
          .dispatch('core/block-editor')
          .insertBlocks([blocks.createBlock(name), blocks.createBlock('core/shortcode', { text })]);
        return data
          .select('core/block-editor')
          .getInserterItems()
          .find((item) => item.name === name).title;
      },
      `arcade-elements/${slugOf(red)}`,
      `[${slugOf(blue)}]`,
    );
    assert.equal(title, AWKWARD);
    await until(
      () =>
        document.querySelector('.wp-block iframe')?.contentDocument.querySelector('food-catch')?.state ===
        'ready',
    );
    postUrl = await page.evaluate(async () => {
      await window.wp.data.dispatch('core/editor').savePost();
      return window.wp.data.select('core/editor').getCurrentPost().link;
    });
    assert.deepEqual(errors, []);
  });

  await t.test('a visitor sees one game in two brands, plays and wins the coupon', async (t) => {
    const host = await visit(t, postUrl, { clock: true, viewport: VIEWPORT });
    const { page } = host;
    await host.ready(2);
    assert.deepEqual(
      [await accentOf(page, red), await accentOf(page, blue)],
      ['rgb(204, 0, 0)', 'rgb(0, 0, 204)'],
    );
    await page.waitForSelector(`.${slugOf(blue)} food-catch >>> img[src*="winter/logo.svg"]`);
    const scripts = await page.$$eval('script[src*="food-catch.js"]', (all) => all.length);
    assert.equal(scripts, 1);

    const selector = `.${slugOf(red)} food-catch`;
    assert.equal(await page.$eval(selector, (game) => game.textTitle), AWKWARD);
    await page.$eval(selector, (game) => game.scrollIntoView());
    // With some seeds a run this short has no points.
    await page.$eval(selector, (game) => (game.seed = 'coupon'));
    await host.play({ selector, until: 'GameOver' });
    assert.ok((await page.$eval(selector, (game) => game.score)) > 0);
    await host.advance(3000);
    await host.until(() => document.querySelector('game-reward').shadowRoot.textContent.includes('TEN'));
    assert.equal(await page.$eval('game-reward', (reward) => reward.textContent), AWKWARD);
    assert.deepEqual([host.errors, host.consoleErrors, await host.events('GameWarning')], [[], [], []]);
  });

  await t.test('a pop-up in a classic post opens once, and fetches its game only then', async (t) => {
    const code = `[${slugOf(popup)}]`;
    const host = await visit(t, await publish(`Before ${code} after\n\n${code}`), { viewport: VIEWPORT });
    const { page } = host;
    assert.equal((await page.$$('game-popup')).length, 1);
    assert.equal(await page.evaluate(() => !!customElements.get('snake-game')), false);
    await page.locator('game-popup >>> button::-p-text(Play and win)').click();
    await host.ready();
    assert.equal(await accentOf(page, popup), 'rgb(0, 119, 0)');
    assert.deepEqual([host.errors, host.consoleErrors, await host.events('GameWarning')], [[], [], []]);
  });

  await t.test('a new export replaces the plugin, and the post shows it', async (t) => {
    const { page } = await signIn(t, site, 'admin', 'profile.php');
    const styleOf = async () =>
      /arcade-blue\/game\.css\?ver=\w+/.exec(await (await fetch(postUrl)).text())[0];
    const before = await styleOf();
    await upload(site, page, { ...blue, theme: { '--game-accent': '#00aaff' } });
    await follow(page, 'a.update-from-upload-overwrite');
    const after = await styleOf();
    assert.notEqual(after, before);
    assert.match(await (await fetch(`${site.origin}/wp-content/plugins/${after}`)).text(), /#00aaff/);
  });

  await t.test(
    'a post with no game loads nothing of the plugins, and PHP has no complaint of them',
    async () => {
      const html = await (await fetch(await publish('Only words'))).text();
      assert.match(html, /Only words/);
      assert.doesNotMatch(html, /plugins\/arcade-|<template/);
      assert.doesNotMatch(readFileSync(site.log, 'utf8'), /plugins\/arcade-|incorrectly/);
    },
  );
});
