import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { visit } from '../../support/pages.js';
import { serveSite } from '../../support/site.js';

test("the demo's shop fetches each game only when it is wanted, and axe finds nothing", async (t) => {
  const host = await visit(t, `${await serveSite(t)}campaigns/orlune.html`, { phone: true, clock: true });
  const { page } = host;
  const scripts = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').flatMap(({ name }) => /arcade\/(.+)/.exec(name)?.[1] ?? []),
    );
  await host.until(() =>
    document.querySelector('game-popup').shadowRoot?.querySelector('.launcher:not([hidden])'),
  );
  await host.settle();
  assert.deepEqual(await scripts(), ['popup.js']);
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), page.viewport().width);
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate('axe.run()')).violations, []);

  await page.$eval('candy-pop', (game) => game.scrollIntoView());
  await host.ready();
  assert.ok(!(await scripts()).includes('food-catch.js'));
  await page.tap('game-popup >>> [part=launcher]');
  await host.ready(2);
  assert.match(await page.$eval('game-popup form', (form) => form.textContent), /nothing is sent/);
  assert.deepEqual([...host.errors, ...host.warnings, ...host.consoleErrors], []);
});
