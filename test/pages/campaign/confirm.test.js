/** A winner confirms their address, against the real server and a real mail server. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startMailServer } from '../../server/receivers.js';
import { eventually } from '../../server/support.js';
import { openLine } from './served.js';
import { CODE, EMAIL, FORM, openCampaign, START } from './support.js';

test("the page says to check the email, in its language, and the link's button brings the code", async (t) => {
  const closers = [];
  const inbox = await startMailServer({ closers });
  t.after(closers[0]);
  const line = await openLine(t);
  const host = await openCampaign(
    t,
    `${line.attribute} lang="de"`,
    `${FORM}<game-reward name="thanks">Kaffee</game-reward>`,
  );
  const publicUrl = new URL(/"(.*)"/.exec(line.attribute)[1]).origin;
  const server = await line.start(host, { email: { ...inbox.email, publicUrl, confirm: true } });
  await server.addCodes('thanks', ['CODE-1']);

  await host.click(START);
  await host.playing();
  server.clock.time += 5000;
  await host.finish();
  await host.submit(EMAIL);
  await host.see('game-reward >>> p', /^Schau in dein Postfach/);
  assert.deepEqual(await host.texts(CODE), []);

  const { page } = host;
  await eventually(() => inbox.mails.length);
  await page.goto(/http\S+/.exec(inbox.mails[0].text)[0]);
  // The page's own policy lets its styles through.
  assert.equal(await page.$eval('main', (main) => getComputedStyle(main).textAlign), 'center');
  await Promise.all([page.waitForNavigation(), page.click('button')]);
  assert.equal(
    await page.$eval('h1', ({ textContent }) => textContent),
    'Dein Code ist per E-Mail unterwegs.',
  );
  await eventually(() => inbox.mails.length === 2);
  assert.match(inbox.mails[1].text, /thanks: CODE-1/);
});
