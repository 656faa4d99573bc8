import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { openDraw } from '../../../lib/server/domain/draw/open.js';
import { runDraw } from '../../../lib/server/domain/draw/run.js';
import { keyOf } from '../../../lib/server/domain/draw/selection.js';
import { erasePerson } from '../../../lib/server/domain/erase.js';
import { memberPlayer } from '../../../lib/server/store/people.js';
import { BIN } from '../../support/command.js';
import { startCampaign } from '../support.js';

const SOURCES = ['9319', '2 5 12 8 10', '9 18 26 34 41 45'];
const TERMS = { from: '2026-03-02', to: '2026-03-08', winners: '1', source: 'The lottery of 14 March' };

/** A campaign whose runs are written straight into the store. Returns the ids of those that should enter. */
async function withEntrants(t) {
  const host = await startCampaign(t, { form: { email: 'email' } });
  async function add(player, time, changes) {
    const issued_at = Date.parse(time);
    const run = {
      ...{
        run_id: randomUUID(),
        campaign: 'crunch',
        player,
        token_hash: '',
        issued_at,
        finished_at: issued_at,
      },
      ...{ day: '', week: '', score: 50, ticks: 1, reason: 'time', prizes: '[]', rewards: '[]', replay: '' },
      ...changes,
    };
    await host.store.db.insertInto('runs').values(run).execute();
    return run.run_id;
  }
  const midweek = '2026-03-04T12:00Z';
  const entrants = [
    await add('first-minute', '2026-03-01T23:00Z'),
    await add('last-minute', '2026-03-08T22:59Z'),
    await add(memberPlayer('card-47x1'), midweek),
    await add('phone', midweek),
  ];
  await add(memberPlayer('card-47x1'), midweek, { score: 900 });
  await add('laptop', midweek);
  await add('early', '2026-03-01T22:59Z');
  await add('late', '2026-03-08T23:00Z');
  await add('low', midweek, { score: 49 });
  await add('stopped', midweek, { reason: null });
  await add('cheat', midweek, { disqualified_at: 1 });
  await add('elsewhere', midweek, { campaign: 'other' });
  for (const [player, email] of Object.entries({ phone: 'ann@example.com', laptop: 'ann+2@example.com' }))
    assert.ok((await host.post('/leads', { player, lead: { email } })).status < 300);
  return { ...host, entrants };
}

test('a draw is opened, run once, verified and exported by commands, and outlasts an erasure', async (t) => {
  const { file, sandbox, context, entrants } = await withEntrants(t);
  const { folder, databaseUrl } = sandbox;
  const run = (...args) =>
    new Promise((resolve) => {
      const env = { ...process.env, DATABASE_URL: databaseUrl };
      execFile(process.execPath, [BIN, ...args], { cwd: folder, env }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      );
    });
  const read = (suffix) => readFileSync(join(folder, `week-1-${suffix}`), 'utf8');
  const winners = () => parse(read('winners.csv'), { bom: true, columns: true });

  const terms = { ...TERMS, 'min-score': 50, reserves: 3, source: '<script>Lottery</script>' };
  const flags = Object.entries(terms).map(([flag, value]) => `--${flag}=${value}`);
  const opened = await run('draw-open', file, 'week-1', ...flags);
  const hash = createHash('sha256').update(read('entries.txt')).digest('hex');
  assert.deepEqual([opened.status, opened.stderr, opened.stdout.includes(hash)], [0, '', true]);

  const drawn = await run('draw-run', file, 'week-1', ...SOURCES.flatMap((source) => ['--numbers', source]));
  assert.equal(drawn.status, 0, drawn.stderr);
  const json = read('certificate.json');
  assert.equal(JSON.parse(json).key, keyOf(SOURCES));
  assert.deepEqual(new Set(winners().map(({ run_id }) => run_id)), new Set(entrants));
  assert.deepEqual(
    winners().map(({ role }) => role),
    ['winner', 'reserve', 'reserve', 'reserve'],
  );
  assert.ok(winners().some(({ sub }) => sub === 'card-47x1'));
  if (process.platform !== 'win32')
    assert.equal(statSync(join(folder, 'week-1-winners.csv')).mode & 0o077, 0);
  // None of these is hexadecimal alone, so no random hash holds one.
  for (const text of [json, read('certificate.html')])
    assert.doesNotMatch(text, new RegExp(['ann@', '47x1', 'card-', 'phone', ...entrants].join('|')));
  assert.match(read('certificate.html'), /&lt;script&gt;Lottery/);

  const again = await run('draw-run', file, 'week-1', '--numbers', '1');
  assert.deepEqual([again.status, /only once/.test(again.stderr)], [1, true]);

  await erasePerson(context, 'ann@example.com');
  assert.equal((await run('draw-export', file, 'week-1')).status, 0);
  assert.equal(read('certificate.json'), json);
  assert.doesNotMatch(read('winners.csv'), /ann/);
  assert.equal(winners().filter(({ status }) => status === 'erased').length, 1);
  assert.match((await run('draw-verify', 'week-1-certificate.json', '--sha256', hash)).stdout, /is valid/);

  writeFileSync(join(folder, 'changed.json'), json.replace('"9319"', '"9320"'));
  const refused = await run('draw-verify', 'changed.json');
  assert.deepEqual([refused.status, /numbers give the key 9320/.test(refused.stderr)], [1, true]);
});

test('bad terms freeze nothing, a list is frozen once, and of racing runs one counts', async (t) => {
  const { context, clock, rows } = await withEntrants(t);
  const cases = [
    [{ from: '02/03/2026' }, /"from" must be a date/],
    [{ to: '2026-03-01' }, /"to" must be after "from"/],
    [{ winners: '0' }, /"winners" must be a whole number from 1 to 10000/],
    [{ source: ' ' }, /"source" must name/],
    [{ reserves: '5' }, /come to 6, and the entries only to 5/],
  ];
  for (const [changes, reason] of cases)
    await assert.rejects(openDraw(context, 'a', { ...TERMS, ...changes }), reason);
  await assert.rejects(openDraw(context, '../a', TERMS), /A draw's name/);
  await assert.rejects(runDraw(context, 'a', ['1']), /no draw named a/);

  assert.equal((await openDraw(context, 'a', { ...TERMS, to: '2099-01-01' })).ends_at, clock.time);
  await assert.rejects(openDraw(context, 'a', TERMS), /already a draw named a/);
  await assert.rejects(runDraw(context, 'a', ['1,2']), /whole numbers/);
  const results = await Promise.allSettled(
    ['1', '2', '3'].map((numbers) => runDraw(context, 'a', [numbers])),
  );
  assert.deepEqual(
    results.flatMap(({ value }) => value?.numbers ?? []),
    (await rows('draws')).map(({ numbers }) => numbers),
  );
});
