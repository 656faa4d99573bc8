/** What a subcommand is, and how its arguments are read. With Node's own parser, help needs nothing installed. */
import { parseArgs } from 'node:util';
import { requireLibraries } from './libraries.js';

export interface Option {
  /** What the help calls its value. A switch has none. */
  value?: string;
  about: string;
}

/** A switch that was given is `'true'`. */
export type Options = Record<string, string | undefined>;

export interface Command {
  about: string;
  /** All are required. */
  operands: string[];
  options?: Record<string, Option>;
  libraries: () => string[];
  load: () => Promise<(options: Options, ...operands: string[]) => Promise<void>>;
}

export function table(rows: (string | number)[][], indent = ''): string {
  const width = (column: number): number => Math.max(...rows.map((row) => `${row[column]}`.length));
  const line = (row: (string | number)[]): string =>
    indent + row.map((cell, column) => `${cell}`.padEnd(width(column))).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

const usage = (name: string, { operands }: Command): string =>
  `Usage: arcade-elements ${name} ${operands.map((operand) => `<${operand}>`).join(' ')} [options]`;

function help(name: string, command: Command): string {
  const options = Object.entries(command.options ?? {}).map(([option, { value, about }]) => [
    value ? `--${option} <${value}>` : `--${option}`,
    about,
  ]);
  const list = table([...options, ['--help', 'Show this text.']], '  ');
  return `${usage(name, command)}\n\n${command.about}\n\n${list}`;
}

export async function runCommand(name: string, command: Command, args: string[]): Promise<void> {
  const kinds = Object.entries(command.options ?? {}).map(([option, { value }]) => [
    option,
    { type: value ? 'string' : 'boolean' },
  ]);
  const { values, positionals } = parseArgs({
    args,
    options: { ...Object.fromEntries(kinds), help: { type: 'boolean', short: 'h' } },
    allowPositionals: true,
  });
  const options: Options = Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, `${value}`]),
  );
  if (options.help) return console.log(help(name, command));

  const missing = command.operands.find((_, index) => !positionals[index]?.trim());
  const extra = positionals[command.operands.length];
  const problem = missing ? `<${missing}> is missing.` : extra !== undefined && `"${extra}" is one too many.`;
  if (problem) throw new Error(`${problem}\n${usage(name, command)}`);

  requireLibraries(`arcade-elements ${name}`, command.libraries());
  const run = await command.load();
  await run(options, ...positionals);
}
