import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';
import { servePublicFiles } from '../../src/server/cli/public-files.js';

test('serve --public gives out the page, and nothing private', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-public-'));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'public/admin'), { recursive: true });
  for (const name of ['campaign.json', 'public/index.html', 'public/.env', 'public/admin/index.html'])
    writeFileSync(join(folder, name), name);
  const privateFiles = [join(folder, 'campaign.json')];

  assert.throws(() => servePublicFiles(folder, privateFiles), /would publish .*campaign\.json/);
  assert.throws(() => servePublicFiles(join(folder, 'absent'), privateFiles), /must name a folder/);
  const files = servePublicFiles(join(folder, 'public'), privateFiles);
  const get = (path) => files(new Request(`http://localhost${path}`));
  assert.equal(await (await get('/')).text(), 'public/index.html');
  for (const path of ['/.env', '/%2Eenv', '/%252Eenv', '/..%2Fcampaign.json', '/admin/'])
    assert.equal((await get(path)).status, 404, path);
});
