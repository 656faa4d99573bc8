/** Runs the README's own snippets, so that they cannot go stale. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../scripts/paths.js';
import { openPage } from '../support/pages.js';

const readme = readFileSync(fromRoot('README.md'), 'utf8');
const snippets = (language) =>
  [...readme.matchAll(new RegExp(`\`\`\`${language}\n([^]+?)\`\`\``, 'g'))].map(([, code]) => code);
const [gameSnippet, skinSnippet, campaignSnippet, popupSnippet, ...untested] = snippets('html');

const open = (t, snippet, files) =>
  openPage(t, (cdn) => snippet.replaceAll('/arcade/', `${cdn}/`), {
    clock: true,
    viewport: { width: 320, height: 560 },
    files,
  });

test('the first snippet starts from its button, and logs the end of the run', async (t) => {
  assert.deepEqual(untested, []);
  const crisp = (_, response) =>
    response
      .setHeader('content-type', 'image/svg+xml')
      .end(readFileSync(fromRoot('demo/long-lunch/food.svg')));
  const host = await open(t, gameSnippet, { '/img/crisp.png': crisp });
  await host.ready();
  await host.page.evaluate(() => {
    console.log = (...values) => (window.logged = values);
    Object.assign(document.querySelector('#game'), { walls: 'solid', seed: 'readme' });
  });
  await host.page.click('[command="--start"]');
  await host.advance(5000, 4);
  const [{ detail }] = await host.events('GameOver');
  assert.deepEqual(await host.page.evaluate('logged'), [detail.score, detail.prizes]);
  assert.deepEqual([...host.errors, ...host.warnings], []);
});

test('the skin snippet takes its look from the file', async (t) => {
  const skin = JSON.stringify({ version: 1, settings: { look: 'plain' } });
  const markup = `<script src="/arcade/food-catch.js"></script>${skinSnippet}`;
  const host = await open(t, markup, { '/brand/skin.json': skin });
  await host.ready();
  // A game is ready without its skin after two seconds.
  await host.until(() => document.querySelector('food-catch').look === 'plain');
  assert.deepEqual([...host.errors, ...host.warnings], []);
});

test('the campaign snippet posts its form and shows its code', async (t) => {
  let posted = '';
  const newsletter = (request, response) =>
    request.on('data', (chunk) => (posted += chunk)).on('end', () => response.end());
  const host = await open(t, campaignSnippet, { '/newsletter': newsletter });
  await host.ready();
  await host.page.$eval('food-catch', (game) => (game.seed = 'readme'));
  await host.play({ selector: 'food-catch', seconds: 15 });
  await host.advance(32_000, 4);
  await host.until(() => document.querySelector('input[name=email]').checkVisibility());
  await host.page.type('input[name=email]', 'player@example.com');
  await host.page.keyboard.press('Enter');
  await host.until(() => document.querySelector('game-reward').shadowRoot.textContent.includes('CRUNCH10'));
  assert.equal(posted, 'email=player%40example.com');
  assert.deepEqual([...host.errors, ...host.warnings], []);
});

test('the pop-up snippet opens its game from the floating button', async (t) => {
  const host = await open(t, popupSnippet);
  await host.until(() => document.querySelector('game-popup').shadowRoot?.querySelector('button'));
  assert.equal(await host.page.$('candy-pop'), null);
  await host.page.click('game-popup >>> ::-p-text(Play and win)');
  await host.until(() => document.querySelector('candy-pop:defined')?.checkVisibility());
  await host.ready();
  assert.deepEqual([...host.errors, ...host.warnings], []);
});

test("the module snippet's imports are in the package", async () => {
  const imports = [
    ...snippets('js')
      .join('')
      .matchAll(/import (?:\{ (\w+) \} from )?'([^']+)'/g),
  ];
  assert.equal(imports.length, 2);
  for (const [, name, specifier] of imports) {
    const module = await import(specifier);
    assert.ok((name ?? 'SnakeGame') in module, specifier);
  }
});
