import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { promisify } from 'node:util';
import { getOverview } from '../../../src/server/domain/admin/overview.js';
import { BIN } from '../../support/command.js';
import { createSandbox, POSTGRES_URL, startCampaign } from '../support.js';

const run = promisify(execFile);

test('a backup made while players start runs is whole, and a server carries on from it', async (t) => {
  const api = await startCampaign(t, { limits: { requestsPerMinute: 1_000_000 } });
  await api.addCodes('thanks', ['0001', '0002']);
  const won = await api.finish('ann');
  await api.claim(won);

  const restored = await createSandbox(t);
  const target = POSTGRES_URL ? join(restored.folder, 'copy.dump') : restored.database;
  const env = { ...process.env, DATABASE_URL: api.sandbox.databaseUrl };
  const backUp = (file) => run(process.execPath, [BIN, 'backup', api.file, file], { env });
  let isDone = false;
  const backup = backUp(target).finally(() => (isDone = true));
  for (let index = 0; !isDone; index++) {
    assert.ok((await api.ticket(`player-${index}`)).runId);
    // Spaces the writes out, and lets the command's end be seen.
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  await backup;
  assert.equal(readdirSync(restored.folder).length, 1);
  if (process.platform !== 'win32') assert.equal(statSync(target).mode & 0o777, 0o600);
  await assert.rejects(backUp(target), /already exists/);

  if (POSTGRES_URL) await run('pg_restore', ['--no-owner', `--dbname=${restored.databaseUrl}`, target]);
  const copy = await startCampaign(t, {}, { sandbox: restored, clock: api.clock });
  // One transaction writes a start, its ticket and its count, so a torn copy would have them differ.
  const starts = (await copy.rows('starts')).length;
  assert.equal((await copy.rows('tickets')).length, starts - 1);
  assert.equal((await getOverview(copy.context)).totals.starts, starts);
  assert.equal((await copy.claim(won)).body.rewards[0].code, '0001');
  assert.equal((await copy.claim(await copy.finish('bob'))).body.rewards[0].code, '0002');
});
