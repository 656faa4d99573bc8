import assert from 'node:assert/strict';
import test from 'node:test';
import { startReceiver } from '../../server/receivers.js';
import { createSandbox, eventually, HOUR_MS, startCampaign } from '../../server/support.js';
import { openManager, PASSWORD } from './support.js';

const YESTERDAY = '2027-03-03';
const MARKUP = '<img src=x onerror=alert(1)>';

/** Yesterday three people finished four runs and left two. Today one more has played. One lead was not delivered. */
async function startYesterday(t) {
  const sandbox = await createSandbox(t);
  const crm = await startReceiver(sandbox);
  crm.answer = (response, { event }) => response.writeHead(event.data.player === 'dee' ? 500 : 204).end();
  const api = await startCampaign(
    t,
    {
      settings: { maxSeconds: 5, snakeBaseSpeed: 8 },
      webhooks: [{ ...crm.hook, events: ['lead.created'] }],
    },
    { sandbox, adminPassword: PASSWORD },
  );
  await api.addCodes('thanks', ['OLD-1', 'OLD-2', 'OLD-3', 'OLD-4', 'OLD-5']);
  async function win(player) {
    api.clock.time += HOUR_MS;
    const lead = { email: `${player}@example.com`, [MARKUP]: MARKUP };
    const { status } = await api.claim(await api.finish(player, player), {
      nickname: `<u>${player}</u>`,
      lead,
    });
    assert.equal(status, 200);
  }
  for (const player of ['ann', 'bob', 'cat']) await win(player);
  await api.finish('ann', 'again');
  for (const player of ['ann', 'eve']) await api.ticket(player);
  api.clock.time = Date.parse('2027-03-04T07:00Z');
  await win('dee');
  await eventually(
    async () => crm.accepted.length === 3 && (await api.rows('outbox')).some(({ tries }) => tries),
  );
  return { api, crm };
}

test("a manager's morning", async (t) => {
  const { api, crm } = await startYesterday(t);
  const manager = await openManager(t, api);
  const { page, press, sees, texts, confirm, fill, assertSound } = manager;
  const numbers = async (selector) => (await texts(selector)).map(Number);

  // Logs in.
  await manager.logIn('not the password');
  await sees('That is not the password.');
  await assertSound();
  await manager.logIn();

  // Reads yesterday's funnel.
  await press('Yesterday');
  await sees('3 March');
  const funnel = await numbers('.funnel strong');
  const totals = await numbers('.totals dd');
  assert.deepEqual(funnel, [6, 4, 3, 3, 3]);
  await press('Hours as a table');
  const hours = await numbers('.columns td');
  const sumOf = (column) => hours.filter((_, index) => index % 5 === column).reduce((sum, one) => sum + one);
  assert.deepEqual([0, 1, 2, 3, 4].map(sumOf), funnel);
  assert.equal((await page.$$('bar-chart canvas')).length, 2);
  await sees('1 webhook or mail has not arrived.');
  await assertSound();

  // Adds codes. The preview adds nothing.
  await press('Stock');
  await sees('1 left of 5');
  await sees('they run out around');
  await manager.dropFile('code\n1.23457E+15\n');
  await sees('No code was taken from the file.');
  await manager.dropFile('code,status\nNEW-1,active\nNEW-2,active\nNEW-3,used\nOLD-1,active\n');
  await sees('Left out: 1 code marked as spent');
  await sees('Left out: 1 code that the campaign already has');
  assert.deepEqual((await texts('.sample li')).slice(0, 3), ['NEW-1', 'NEW-2', 'OLD-1']);
  assert.equal((await api.rows('codes')).length, 5);
  await assertSound();
  await press('Add 2 codes');
  await confirm('Add the codes');
  await sees('Added 2 codes to thanks. Skipped 1 code');
  await sees('3 left of 7');

  // Watches the top run to its end, and disqualifies it at the second asking.
  await press('Ranking');
  await sees('<u>ann</u>');
  const results = await manager.downloadCsv('Export all results', 'crunch-results.csv');
  const [best] = await numbers('.run .figure');
  assert.ok(best > 0);
  assert.equal(best, Math.max(...results.map(({ score }) => Number(score))));
  await press('Watch');
  await sees('Pause');
  await manager.settle();
  await manager.advance(6000, 20);
  await sees('Watch again');
  assert.deepEqual(await numbers('.replay-score'), [best]);
  await assertSound();
  const ranked = async () => (await api.leaderboard('period=all')).entries;
  const before = await ranked();
  await press('Disqualify');
  await assertSound();
  await confirm('Cancel');
  await page.waitForSelector('dialog', { hidden: true });
  assert.deepEqual(await ranked(), before);
  await press('Disqualify');
  await confirm('Disqualify the run');
  await sees('The run is disqualified.');
  const after = await ranked();
  assert.notDeepEqual(after, before);
  assert.deepEqual(
    await texts('.run h2'),
    after.map(({ nickname }) => nickname),
  );

  // Exports the leads. The overview's figures are those of the exports.
  await press('Leads');
  const leads = await manager.downloadCsv('Export all leads', 'crunch-leads.csv');
  const figuresOf = (runs, leads) => [
    runs.length,
    new Set(runs.map(({ player }) => player)).size,
    leads.length,
    runs.filter(({ codes }) => codes).length,
  ];
  const ofYesterday = (rows, column) => rows.filter((row) => row[column].startsWith(YESTERDAY));
  assert.deepEqual(totals.slice(1), figuresOf(results, leads));
  assert.deepEqual(
    funnel.slice(1),
    figuresOf(ofYesterday(results, 'finished_at'), ofYesterday(leads, 'submitted_at')),
  );

  // Erases a person.
  await fill({ text: 'BOB' });
  await press('Search');
  await manager.until(() => document.querySelectorAll('.lead').length === 1);
  await press('What they sent');
  await sees(MARKUP);
  await assertSound();
  await press('Erase');
  await sees('Erase bob@example.com?');
  await confirm('Erase this person');
  await sees('Erased 1 lead and 1 run.');
  await sees('No lead matches');
  assert.doesNotMatch(JSON.stringify(await api.rows('leads')), /bob@/);

  // Retries a delivery. Under the stopped clock, nothing else would send it.
  await press('Deliveries');
  await sees('answered 500');
  await assertSound();
  crm.answer = (response) => response.writeHead(204).end();
  await press('Retry');
  await sees('Another try was asked for');
  await eventually(async () => !(await api.rows('outbox')).length);
  assert.equal(crm.accepted.at(-1).event.data.email, 'dee@example.com');
  await press('Refresh');
  await sees('No failed deliveries');

  // Sets up a draw. The session ends meanwhile, and what was typed is kept.
  await press('Draws');
  await fill({ name: 'week-1', from: YESTERDAY, to: '2027-03-04', source: "Saturday's Lotto" });
  api.clock.time += 24 * HOUR_MS;
  await press('Freeze the list');
  await confirm('Freeze it');
  await sees('Your session has ended.');
  await manager.logIn();
  await sees('That was not done');
  await press('Freeze the list');
  await confirm('Freeze it');
  await sees('week-1 is frozen');
  await assertSound();
  await fill({ numbers: '9 18 26' });
  await press('Run the draw');
  await confirm('Run it');
  await sees('week-1 is drawn.');
  const winners = await manager.downloadCsv('Download week-1-winners.csv', 'week-1-winners.csv');
  assert.equal(winners.length, 1);

  // Reads the log, after an outage, and logs out.
  manager.line.isDown = true;
  await press('Log');
  await sees('The server did not answer.');
  manager.line.isDown = false;
  await press('Try again');
  for (const entry of ['Added 2 codes', 'Disqualified the run', 'Exported the leads', 'Erased a person'])
    await sees(entry);
  await assertSound();
  await press('Log out');
  await sees('has the password');
  await page.reload();
  await sees('has the password');

  // A breach of the page's policy would be among the console's errors.
  const isRefusal = (message) => /status of (400|401|502)/.test(message);
  assert.deepEqual(
    [...manager.errors, ...manager.warnings, ...manager.consoleErrors.filter((one) => !isRefusal(one))],
    [],
  );
});
