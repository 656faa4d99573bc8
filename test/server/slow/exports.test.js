/** What an export costs, and which columns it keeps, whatever was stored. */
import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import test from 'node:test';
import { CompiledQuery } from 'kysely';
import { range } from '../../../src/core/math.js';
import { leadsTable, resultsTable } from '../../../src/server/domain/export.js';
import { openStore } from '../../../src/server/store/database.js';
import { createSandbox, POSTGRES_URL } from '../support.js';

/** `queries` collects what the export asks, and `largest()` is the most rows that it was given at once. */
async function setUp(t) {
  const sandbox = await createSandbox(t);
  const store = await openStore(sandbox, sandbox);
  sandbox.closers.push(store.close);
  const queries = [];
  let largest = 0;
  const db = store.db.withPlugin({
    transformQuery: ({ node, queryId }) => (
      queries.push(store.db.getExecutor().compileQuery(node, queryId)),
      node
    ),
    transformResult: async ({ result }) => ((largest = Math.max(largest, result.rows.length)), result),
  });
  const insert = (table, rows) =>
    store.db
      .insertInto(table)
      .values(rows.map((row) => ({ campaign: 'crunch', player: 'ann', ...row })))
      .execute();
  let count = 0;
  const toRow = ([fields, email = null]) => ({
    fields: JSON.stringify(fields),
    email,
    fingerprint: `${count++}`,
    created_at: count,
  });
  return {
    ...{ store, queries, insert, largest: () => largest },
    context: { campaign: { name: 'crunch' }, store: { db } },
    addLeads: (leads) => insert('leads', leads.map(toRow)),
  };
}

const junk = (prefix) => Object.fromEntries(range(400).map((index) => [`${prefix}-${index}`, 'x']));

test("floods of other fields, before and after, leave a real form's columns", async (t) => {
  const { context, addLeads } = await setUp(t);
  await addLeads(range(40).map((index) => [junk(`before${index}`)]));
  await addLeads([
    [{ email: 'not an address', name: 'Ann' }],
    [{ 'contact[correo]': ' Bob@example.com', name: 'Bob' }, 'bob@example.com'],
  ]);
  await addLeads(range(40).map((index) => [junk(`after${index}`)]));
  await addLeads(range(40).map(() => [junk('common')]));
  assert.ok((await leadsTable(context)).headings.includes('name'));

  await addLeads(range(600).map((index) => [{ [`single${index % 200}`]: 'x' }]));
  const { headings } = await leadsTable(context);
  for (const name of ['email', 'contact[correo]']) assert.ok(headings.includes(name), name);
  assert.equal(headings.length, 106);
});

test('an export holds at most 100 leads at once, and skips none across gaps and other campaigns', async (t) => {
  const { store, context, addLeads, largest } = await setUp(t);
  assert.deepEqual(await Readable.from((await leadsTable(context)).rows).toArray(), []);
  await addLeads(range(801).map((index) => [{ number: `${index + 1}` }]));
  await store.db
    .updateTable('leads')
    .set({ campaign: 'other' })
    .where('id', '>', 150)
    .where('id', '<=', 500)
    .execute();
  const rows = await Readable.from((await leadsTable(context)).rows).toArray();
  assert.deepEqual(
    rows.map(([number]) => Number(number)),
    [...range(150).map((index) => index + 1), ...range(301).map((index) => index + 501)],
  );
  assert.equal(largest(), 100);
});

/** How many rows of leads a plan from PostgreSQL read. */
const leadsRead = (plan) =>
  (plan['Relation Name'] === 'leads'
    ? (plan['Actual Rows'] + (plan['Rows Removed by Filter'] ?? 0)) * plan['Actual Loops']
    : 0) + (plan.Plans ?? []).reduce((sum, child) => sum + leadsRead(child), 0);

test("a run's email is looked up without reading its player's other leads", async (t) => {
  const { store, context, insert, addLeads, queries } = await setUp(t);
  await addLeads(range(1000).map((index) => [{}, index < 500 ? `${index}@example.com` : null]));
  const run = {
    token_hash: '',
    issued_at: 1,
    finished_at: 1,
    day: '',
    week: '',
    score: 0,
    ticks: 0,
    replay: '',
  };
  await insert(
    'runs',
    range(100).map((index) => ({ ...run, run_id: `${index}`, prizes: '[]', rewards: '[]' })),
  );
  const { headings, rows } = await resultsTable(context);
  for await (const row of rows) assert.equal(row[headings.indexOf('email')], '499@example.com');

  const { sql, parameters } = queries.at(-1);
  const explain = async (prefix) =>
    (await store.db.executeQuery(CompiledQuery.raw(`${prefix} ${sql}`, parameters))).rows;
  if (POSTGRES_URL) {
    const [explained] = await explain('explain (analyze, format json)');
    assert.equal(leadsRead(explained['QUERY PLAN'][0].Plan), 100);
  } else {
    // SQLite does not count what it reads. A sort or a scan would read every lead for each run.
    const plan = (await explain('explain query plan')).map(({ detail }) => detail).join('\n');
    assert.match(plan, /SEARCH leads USING .*\(campaign=\? AND player=\?\)/);
    assert.doesNotMatch(plan, /TEMP B-TREE|SCAN/);
  }
});
