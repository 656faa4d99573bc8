import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { ROOT } from '../../../scripts/paths.js';
import { createRun } from '../../../src/rules.js';
import { COMMANDS } from '../../../src/server/cli/commands.js';
import { recomputeBests } from '../../../src/server/store/bests.js';
import { openStore } from '../../../src/server/store/database.js';
import { BIN } from '../../support/command.js';
import { createSandbox } from '../support.js';

const CAMPAIGN = { name: 'crunch', game: 'snake-game', rewards: [{ name: 'box' }, { name: 'five-off' }] };
const REPLAY = createRun('snake-game', { seed: 'a' }).replay();
const NOON = Date.UTC(2027, 2, 1, 12);

const cli = (args, databaseUrl = '') =>
  spawnSync(process.execPath, [BIN, ...args], {
    cwd: ROOT,
    encoding: 'utf8',
    env: { ...process.env, DATABASE_URL: databaseUrl },
  });

function output({ status, stdout, stderr }) {
  assert.equal(status, 0, stderr);
  return stdout;
}

function assertFails({ status, stderr }, message) {
  assert.equal(status, 1);
  assert.match(stderr, message);
  assert.doesNotMatch(stderr, /^\s+at /m);
}

async function setUp(t) {
  const { folder, databaseUrl, closers } = await createSandbox(t);
  const write = (name, content) => (writeFileSync(join(folder, name), content), join(folder, name));
  const file = write('campaign.json', JSON.stringify(CAMPAIGN));
  const store = await openStore({ database: join(folder, 'crunch.sqlite') }, { databaseUrl });
  closers.push(store.close);
  const { db } = store;
  const insert = (table, row) =>
    db
      .insertInto(table)
      .values({ campaign: 'crunch', ...row })
      .execute();
  const command = (name, ...args) => cli([name, file, ...args], databaseUrl);
  return {
    folder,
    db,
    write,
    insert,
    command,
    csv: (name) => parse(output(command(name)), { bom: true, columns: true }),
    column: async (table, name) =>
      (await db.selectFrom(table).select(name).orderBy(name).execute()).map((row) => row[name]),
    lead: (player, fields, campaign = 'crunch') =>
      insert('leads', {
        campaign,
        player,
        email: fields.email,
        fields: JSON.stringify(fields),
        fingerprint: JSON.stringify(fields),
        created_at: NOON,
      }),
    async run(id, player, score, { code, email } = {}) {
      const when = { issued_at: NOON, finished_at: NOON, day: '2027-03-01', week: '2027-03-01' };
      const outcome = { score, ticks: 60, reason: 'time', prizes: '[]', rewards: '["box"]' };
      await insert('runs', {
        run_id: id,
        player,
        token_hash: '',
        replay: JSON.stringify(REPLAY),
        ...when,
        ...outcome,
      });
      await store.write((transaction) => recomputeBests(transaction, 'crunch', player));
      if (!code) return;
      await insert('codes', { reward: 'box', code, given_at: NOON });
      await insert('claims', { run_id: id, reward: 'box', player, email, code, claimed_at: NOON });
    },
  };
}

test('help lists every command, and a wrong call says what is wrong', () => {
  const overview = output(cli(['--help']));
  for (const name of Object.keys(COMMANDS)) assert.match(overview, new RegExp(`^  ${name} `, 'm'));
  assert.match(output(cli(['import-codes', '--help'])), /<reward> <file>[^]*--column <name>/);
  assertFails(cli(['stok']), /no command "stok"/);
  assertFails(cli(['erase', 'campaign.json']), /<email-or-player-id> is missing/);
  assertFails(cli(['stock', 'absent.json']), /absent.json does not exist/);
  assertFails(cli(['serve', 'campaign.json', '--port', 'http']), /--port must be/);
  assertFails(cli(['erase', 'campaign.json', ' ']), /<email-or-player-id> is missing/);
  assertFails(cli(['stock', 'campaign.json', '--jsno']), /unknown option '--jsno'/i);
  assertFails(cli(['export-leads', 'campaign.json', '--output', '--help']), /--output needs a value/);
});

test('import-codes counts what it took and skipped, and stock shows it', async (t) => {
  const { command, write, column, run, lead } = await setUp(t);
  await run('run-1', 'ana', 10, { code: '0001' });
  await lead('bo', { email: 'bo@example.com' });
  const codes = write('codes.csv', 'Code;Value\n0001;5\n0002;5\n0002;5\n0003;5\n');
  assert.match(
    output(command('import-codes', 'box', codes)),
    /Imported 2 codes[^]*Skipped 2: 1 repeated.*1 already/,
  );
  assert.match(output(command('import-codes', 'five-off', codes)), /Imported 0 codes/);
  assert.deepEqual(await column('codes', 'code'), ['0001', '0002', '0003']);
  assert.deepEqual(JSON.parse(output(command('stock', '--json'))), {
    rewards: [
      { name: 'box', codes: 3, given: 1, held: 0, left: 2 },
      { name: 'five-off', codes: 0, given: 0, held: 0, left: 0 },
    ],
    totals: { runs: 1, stopped: 0, disqualified: 0, players: 1, leads: 1 },
  });
  assert.match(output(command('stock')), /^box +3 +1 +2 +0$/m);
});

test('import-codes shows what it took and left, and --dry-run only shows', async (t) => {
  const { command, write, column } = await setUp(t);
  const rows = Array.from({ length: 8 }, (_, index) => `NEW-${index},0,1\n`).join('');
  const file = write('codes.csv', `Code,Used Count,Usage Limit\nOLD-1,1,1\n${rows}Total,1,9\n`);
  const shown =
    /NEW-0\s+NEW-1\s+NEW-2\s+…\s+NEW-5\s+NEW-6\s+NEW-7\nSkipped 1 .*used.*\s+OLD-1 +"Used Count: 1"[^]*Line 11: "Total/;
  const preview = output(command('import-codes', 'box', file, '--dry-run'));
  assert.match(preview, /would import 8 codes/);
  assert.match(preview, shown);
  assert.deepEqual(await column('codes', 'code'), []);
  assert.match(output(command('import-codes', 'box', file)), shown);
  assert.equal((await column('codes', 'code')).length, 8);
  assert.match(output(command('import-codes', 'box', file, '--ignore-status')), /Imported 1 code /);
  assertFails(
    command('import-codes', 'box', write('large.csv', Buffer.alloc(50_000_001, 'A'))),
    /over 50 MB/,
  );
});

test('an import that fails, however late, changes nothing', async (t) => {
  const { command, write, column } = await setUp(t);
  const many = Array.from({ length: 2500 }, (_, index) => `CODE${index}\n`).join('');
  assertFails(
    command('import-codes', 'box', write('late.csv', `${many}#REF!\n`)),
    /Nothing was imported.*Line 2501/,
  );
  assertFails(command('import-codes', 'bax', write('fine.csv', many)), /no reward "bax".*box, five-off/);
  assertFails(command('import-codes', 'box', 'absent.csv'), /does not exist/);
  assert.deepEqual(await column('codes', 'code'), []);
});

test('every lead is exported, with or without a run, and never as a formula', async (t) => {
  const { csv, lead, run } = await setUp(t);
  await lead('ana', { email: 'ana@example.com', likes: ['salt', 'lime'], player: 'mine' });
  await run('run-1', 'ana', 10, { code: '0001', email: 'ana@example.com' });
  await lead('bo', { email: 'bo@example.com', '=1+1': '@SUM(A1)' });
  await lead('cy', { email: 'cy@example.com' }, 'another-campaign');
  const same = { submitted_at: '2027-03-01T12:00:00.000Z', nickname: '', other_fields: '' };
  assert.deepEqual(csv('export-leads'), [
    {
      ...same,
      email: 'ana@example.com',
      likes: 'salt, lime',
      'form.player': 'mine',
      "'=1+1": '',
      player: 'ana',
      best_score: '10',
      codes: 'box: 0001',
    },
    {
      ...same,
      email: 'bo@example.com',
      likes: '',
      'form.player': '',
      "'=1+1": "'@SUM(A1)",
      player: 'bo',
      best_score: '',
      codes: '',
    },
  ]);
});

test('an export runs over many pages, and loses no rare field', async (t) => {
  const { db, command, folder } = await setUp(t);
  const leads = Array.from({ length: 2000 }, (_, index) => {
    const fields = JSON.stringify({ [`field${index}`]: 'x', name: `${index}` });
    return { campaign: 'crunch', player: `p${index}`, fields, fingerprint: '', created_at: NOON };
  });
  await db.insertInto('leads').values(leads).execute();
  const path = join(folder, 'leads.csv');
  assert.match(output(command('export-leads', '--output', path)), /: 2000$/m);
  const rows = parse(readFileSync(path), { bom: true, columns: true });
  assert.deepEqual(
    rows.map(({ name }) => `p${name}`),
    leads.map(({ player }) => player),
  );
  assert.equal(rows.at(-1).other_fields, '{"field1999":"x"}');
});

test("a disqualified run gives way to its player's next best, and stays in the export", async (t) => {
  const { command, csv, column, run, lead } = await setUp(t);
  await lead('ana', { email: 'ana@example.com' });
  await run('honest', 'ana', 10);
  await run('suspect', 'ana', 900, { code: '0001' });
  assert.deepEqual(JSON.parse(output(command('replay', 'suspect'))), REPLAY);
  assert.match(output(command('disqualify', 'suspect')), /code 0001/);
  assert.deepEqual(await column('bests', 'score'), [10, 10, 10]);
  assert.deepEqual(
    csv('export-results').map((row) => [row.run_id, row.score, row.email, row.codes, !!row.disqualified_at]),
    [
      ['honest', '10', 'ana@example.com', '', false],
      ['suspect', '900', 'ana@example.com', 'box: 0001', true],
    ],
  );
  assertFails(command('disqualify', 'unknown'), /no result for the run "unknown"/);
});

test('erasing an email clears every device, and its code is never in stock again', async (t) => {
  const { command, column, run, lead, insert, write, db } = await setUp(t);
  for (const player of ['phone', 'laptop']) await lead(player, { email: 'ana@example.com' });
  await insert('players', { player: 'phone', nickname: 'Ana' });
  await run('run-1', 'phone', 50, { code: '0001', email: 'ana@example.com' });
  await run('run-2', 'laptop', 40);
  await run('run-3', 'other', 30);
  assert.match(output(command('erase', ' Ana@Example.com')), /Leads: 2. Runs: 2. Claims: 1. Nicknames: 1/);
  assert.deepEqual(await column('bests', 'player'), ['other', 'other', 'other']);
  assert.deepEqual([await column('leads', 'email'), await column('claims', 'email')], [[], []]);

  output(command('import-codes', 'box', write('again.csv', '0001')));
  assert.deepEqual(await db.selectFrom('codes').select(['code', 'given_at']).execute(), [
    { code: '0001', given_at: NOON },
  ]);
  assertFails(command('erase', 'ana@example.com'), /nobody/);
  output(command('erase', 'other'));
  assert.deepEqual(await column('runs', 'run_id'), []);
});

test('erasing one person at a kiosk keeps the others', async (t) => {
  const { command, column, run, lead } = await setUp(t);
  for (const email of ['ana@example.com', 'bo@example.com']) await lead('kiosk', { email });
  await run('of-ana', 'kiosk', 50, { code: '0001', email: 'ana@example.com' });
  await run('of-bo', 'kiosk', 40);
  assert.match(
    output(command('erase', 'ana@example.com')),
    /Kept:\n {2}Codes: 1\..*\n {2}Leads: 1\. Runs: 1\..*\n {2}Hashes of player ids: 1\..*\n {2}Your backups/,
  );
  assert.deepEqual(await column('leads', 'email'), ['bo@example.com']);
  assert.deepEqual(await column('runs', 'run_id'), ['of-bo']);
});

test("find-codes shows a person's code by their email, also one given afterwards, or by player id", async (t) => {
  const { command, run, lead } = await setUp(t);
  await run('of-ana', 'phone', 50, { code: '0001', email: 'ana@example.com' });
  await run('of-bo', 'laptop', 40, { code: '0002' });
  await lead('laptop', { email: 'bo@example.com' });
  const found = (person) =>
    output(command('find-codes', person))
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(/ +/));
  const claimed = '2027-03-01T12:00:00.000Z';
  assert.deepEqual(found(' Ana@Example.com'), [['box', '0001', 'ana@example.com', claimed, 'of-ana']]);
  for (const person of ['bo@example.com', 'laptop'])
    assert.deepEqual(found(person), [['box', '0002', claimed, 'of-bo']]);
  assertFails(command('find-codes', 'cy@example.com'), /has given no code/);
});

test('a command that finds no database says so, and makes none', async (t) => {
  const { write, folder } = await setUp(t);
  const { stderr } = cli(['stock', write('new.json', JSON.stringify({ ...CAMPAIGN, name: 'new' }))]);
  assert.match(stderr, /no database at .*new\.sqlite/);
  assert.ok(!existsSync(join(folder, 'new.sqlite')));
});
