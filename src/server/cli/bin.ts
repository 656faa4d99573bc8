#!/usr/bin/env node
import { runCommand, table } from './command.js';
import { COMMANDS } from './commands.js';
import { manifest } from './libraries.js';

const OVERVIEW = `Usage: arcade-elements <command> [arguments]

${table(
  Object.entries(COMMANDS).map(([name, { about }]) => [name, about]),
  '  ',
)}

Every command takes --help.`;

async function main([name, ...args]: string[]): Promise<void> {
  if (name === 'help' && args[0]) return main([args[0], '--help']);
  if (name === undefined || ['help', '--help', '-h'].includes(name)) return console.log(OVERVIEW);
  if (name === '--version') return console.log(manifest.version);
  if (!Object.hasOwn(COMMANDS, name)) throw new Error(`There is no command "${name}".\n\n${OVERVIEW}`);
  await runCommand(name, COMMANDS[name]!, args);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  // A reader such as `head` may leave before an export ends.
  if (code !== 'EPIPE') console.error(message || code || error);
  process.exitCode = 1;
}
