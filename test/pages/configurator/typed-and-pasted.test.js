import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openConfigurator } from './support.js';

/** Replaces a box's text with real keys, and leaves it. */
async function type({ page }, selector, text) {
  await page.$eval(selector, (input) => {
    input.closest('details')?.setAttribute('open', '');
    input.focus();
    input.select();
  });
  await page.keyboard.press('Backspace');
  await page.keyboard.type(text);
  await page.$eval(selector, (input) => input.blur());
}

async function paste(editor, text) {
  await editor.press('Open, save');
  await editor.page.$eval('#pasted', (box, text) => (box.value = text), text);
  await editor.press('Open it');
}

test('what a marketer types is understood, or refused at its control with the old value kept', async (t) => {
  const editor = await openConfigurator(t);
  const { page, valueOf, waitForText } = editor;
  await type(editor, '#game-accent', '0A7D4F');
  assert.equal(await valueOf('#game-accent'), '#0A7D4F');

  await editor.press('Campaign');
  await page.$eval('#has-campaign', (box) => box.click());
  for (const button of ['Add a field', 'Add a reward', 'Add a reward']) await editor.press(button);
  await waitForText('has no code, so its winner gets nothing');
  await type(editor, '#reward-0-href', 'www.brand.example/shop');
  assert.equal(await valueOf('#reward-0-href'), 'https://www.brand.example/shop');

  for (const [selector, text, message, kept] of [
    ['#form-action', 'jo.smith@brand.example', 'a page cannot send email', ''],
    ['#field-0-name', '', 'A field needs a name', 'email'],
    ['#reward-1-name', 'reward-1', 'is already named “reward-1”', 'reward-2'],
  ]) {
    await type(editor, selector, text);
    await waitForText(message);
    assert.equal(await valueOf(selector), kept);
  }

  await editor.fill('#campaign-ends-at', '2020-03-01');
  await waitForText('The closing date has passed');
  await page.focus('#campaign-ends-at');
  await page.keyboard.type('02312031');
  await page.$eval('#campaign-ends-at', (input) => input.blur());
  await waitForText('That is not a date on the calendar');
  assert.equal(await valueOf('#campaign-ends-at'), '2020-03-01');
  await page.click('#campaign-ends-at + button');
  await editor.until(() => !document.body.innerText.includes('The closing date has passed'));
  assert.equal(await valueOf('#campaign-ends-at'), '');

  assert.equal(await page.$eval('#warnings', ({ innerText }) => innerText.trim()), '');

  const name = await valueOf('#campaign-name');
  await editor.pick('food-catch');
  await editor.waitForPreview('food-catch');
  assert.notEqual(await valueOf('#campaign-name'), name);
  assert.deepEqual(editor.errors, []);
});

test('pasted CSS gives the colours that a browser would, and the rest is named', async (t) => {
  const editor = await openConfigurator(t);
  await paste(
    editor,
    `<style>
      @import url(fonts.css);
      :root { --brand: #f4ede1; --game-ink: red !important }
      #game { --game-hud: #111111 }
      snake-game {
        --game-accent: #0a7d4f !important; /* --game-accent: red; */
        --game-paper: var(--brand);
        --game-ink: /* was blue */ #1b1714 /* dark */;
        --game-hud: red;
        height: 480px;
        margin: auto;
      }
      snake-game { --game-accent: red }
      food-catch, .elsewhere snake-game { --game-ink: red }
      @media (prefers-color-scheme: dark) { snake-game { --game-paper: black } }
      snake-game::part(title) { --game-ink: red; text-transform: uppercase }
    </style>
    <snake-game id="game" style="--game-accent: red; --game-title: navy"></snake-game>`,
  );
  await editor.waitForText('@media (prefers-color-scheme: dark)');
  const notice = await editor.page.$eval('#notice', ({ textContent }) => textContent);
  for (const named of ['@import', 'margin: auto', '.elsewhere', '::part(title)'])
    assert.ok(notice.includes(named), named);
  const names = ['accent', 'paper', 'ink', 'hud', 'title'];
  assert.deepEqual(await Promise.all(names.map((name) => editor.valueOf(`#game-${name}`))), [
    '#0a7d4f',
    '#f4ede1',
    '#1b1714',
    '#111111',
    'navy',
  ]);

  await paste(editor, '<style>snake-game { --game-accent: #123456 }</style>');
  await editor.until(() => document.querySelector('#game-accent').value === '#123456');
  await editor.until(
    () => document.querySelector('iframe').contentDocument.querySelector('snake-game')?.offsetHeight === 480,
  );
  assert.equal(await editor.valueOf('#game-paper'), '#f4ede1');
});

test('the preview shows a skin, a language from its file, a pop-up and a kiosk', async (t) => {
  const editor = await openConfigurator(t);
  const { page } = editor;
  const inFrame = (read) => page.frames()[1].waitForFunction(read);
  await page.select('#language', 'he');
  await page.select('#kit-skin', 'arcade/skins/winter/skin.json');
  await inFrame(() => {
    const root = document.querySelector('snake-game')?.shadowRoot;
    return (
      root?.querySelector('[lang=he][dir=rtl]') &&
      root.querySelector('[part~=logo]')?.src.includes('/skins/winter/')
    );
  });

  await editor.press('Campaign');
  await page.$eval('#has-campaign', (box) => box.click());
  await editor.press('Add a field');
  await editor.press('Publish');
  await page.select('#placement-kind', 'popup');
  await inFrame(() => document.querySelector('game-popup')?.shadowRoot?.querySelector('button')?.offsetWidth);
  await editor.inPreview(() =>
    document.querySelector('game-popup').shadowRoot.querySelector('button').click(),
  );
  await inFrame(() => document.querySelector('snake-game')?.offsetHeight);

  await page.select('#placement-kind', 'kiosk');
  await inFrame(() => document.querySelector('game-kiosk')?.shadowRoot?.querySelector('[part=invite]'));
  await editor.press('Show a win');
  await inFrame(() => {
    const isIdle = document.querySelector('game-kiosk').shadowRoot.querySelector('[part=invite]');
    return !isIdle && document.querySelector('input').offsetWidth;
  });
  assert.deepEqual([await editor.inPreview(() => localStorage.length), editor.errors], [0, []]);
});
