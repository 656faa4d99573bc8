#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { CommanderError } from 'commander';
import { runProgram } from './program.js';

const { version } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));

// Commander writes its help with no callback, so a closed pipe would be an uncaught error.
process.stdout.on('error', () => (process.exitCode = 1));

try {
  await runProgram(process.argv.slice(2), version);
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode;
  } else {
    const { code, message } = error as NodeJS.ErrnoException;
    // A reader such as `head` may exit before an export ends.
    if (code !== 'EPIPE') console.error(message || code || error);
    process.exitCode = 1;
  }
}
