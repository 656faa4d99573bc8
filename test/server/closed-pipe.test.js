import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { BIN } from '../support/command.js';

test('help prints no error when its reader has gone, as after `| head`', async () => {
  const child = spawn(process.execPath, [BIN, 'help']);
  child.stdout.destroy();
  assert.equal(await text(child.stderr), '');
});
