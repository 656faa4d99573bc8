/** Every subcommand. Each one's code and libraries load only when it runs. */
import { DEFAULT_RUNS } from '../../odds/play.js';
import type { Command, Option } from './command.js';
import { HANDLER_LIBRARIES, storeLibraries } from './libraries.js';

const CAMPAIGN = 'campaign.json';
const output: Option = { value: 'file', about: 'Write to this file instead of standard output.' };
const exportLibraries = (): string[] => [...storeLibraries(), 'csv-stringify'];

export const COMMANDS: Record<string, Command> = {
  serve: {
    about: 'Run the campaign server, on SQLite or on the PostgreSQL that DATABASE_URL names.',
    operands: [CAMPAIGN],
    options: {
      port: { value: 'number', about: 'The port, 8787 by default. 0 takes a free one.' },
      host: { value: 'address', about: 'The address to listen on, 127.0.0.1 by default.' },
    },
    libraries: () => [...storeLibraries(), ...HANDLER_LIBRARIES, '@hono/node-server'],
    load: async () => (await import('./commands/serve.js')).serve,
  },
  odds: {
    about: 'Let simulated players play the campaign, and show how often its prizes and rewards are won.',
    operands: [CAMPAIGN],
    options: {
      runs: { value: 'number', about: `Runs at each skill level, ${DEFAULT_RUNS} by default.` },
      json: { about: 'Print JSON.' },
    },
    libraries: () => ['zod'],
    load: async () => (await import('./commands/odds.js')).odds,
  },
  'import-codes': {
    about: "Add a reward's codes from a CSV or text file. A failure imports nothing.",
    operands: [CAMPAIGN, 'reward', 'file'],
    options: {
      column: { value: 'name', about: "The codes' column: its heading, or its number counted from 1." },
      'no-header': { about: 'The first row is a code, not a heading or a title.' },
    },
    libraries: () => [...storeLibraries(), 'csv-parse'],
    load: async () => (await import('./commands/import-codes.js')).importCodes,
  },
  stock: {
    about: "Show each reward's codes, and the totals of runs, players and leads.",
    operands: [CAMPAIGN],
    options: { json: { about: 'Print JSON.' } },
    libraries: storeLibraries,
    load: async () => (await import('./commands/stock.js')).stock,
  },
  'export-leads': {
    about: 'Write every lead as CSV, whatever became of its run.',
    operands: [CAMPAIGN],
    options: { output },
    libraries: exportLibraries,
    load: async () => (await import('./commands/export.js')).exportLeads,
  },
  'export-results': {
    about: 'Write every verified run as CSV, with its player and codes.',
    operands: [CAMPAIGN],
    options: { output },
    libraries: exportLibraries,
    load: async () => (await import('./commands/export.js')).exportResults,
  },
  replay: {
    about: "Write a run's replay as JSON, for a game's watch().",
    operands: [CAMPAIGN, 'run-id'],
    options: { output },
    libraries: storeLibraries,
    load: async () => (await import('./commands/replay.js')).replay,
  },
  disqualify: {
    about: 'Take a run out of the rankings, and refuse its further claims.',
    operands: [CAMPAIGN, 'run-id'],
    libraries: storeLibraries,
    load: async () => (await import('./commands/disqualify.js')).disqualify,
  },
  erase: {
    about: "Delete a person's leads, runs and nickname for good. Their codes stay spent.",
    operands: [CAMPAIGN, 'email-or-player-id'],
    libraries: storeLibraries,
    load: async () => (await import('./commands/erase.js')).erase,
  },
};
