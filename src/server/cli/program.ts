/** Hands the table of commands to Commander, which parses the arguments and writes the help. */
import { Command as Commander } from 'commander';
import { VALUE_SEPARATOR, type Command, type Options } from './command.js';
import { COMMANDS } from './commands.js';

/** A blank operand counts as missing, since it is usually a shell variable that was not set. */
function checkOperands(parser: Commander, { operands }: Command): void {
  const missing = operands.find((_, index) => !parser.args[index]?.trim());
  const extra = parser.args[operands.length];
  const problem = missing ? `<${missing}> is missing.` : extra !== undefined && `"${extra}" is one too many.`;
  if (problem) throw new Error(`${problem}\nUsage: arcade-elements ${parser.name()} ${parser.usage()}`);
}

function addCommand(program: Commander, name: string, command: Command, args: string[]): void {
  const parser = program
    .command(name)
    .description(command.about)
    .usage([...command.operands.map((operand) => `<${operand}>`), '[options]'].join(' '))
    .allowExcessArguments();
  const options: Options = {};
  for (const [flag, { value, about, isRepeatable }] of Object.entries(command.options ?? {})) {
    parser.option(value ? `--${flag} <${value}>` : `--${flag}`, about);
    parser.on(`option:${flag}`, (given: string = 'true') => {
      // Otherwise `--output --help` would write the leads to a file named --help.
      if (/^-./.test(given) && !args.includes(`--${flag}=${given}`))
        throw new Error(
          `--${flag} needs a value. For one that begins with a dash, write --${flag}=${given}.`,
        );
      options[flag] = isRepeatable && flag in options ? options[flag] + VALUE_SEPARATOR + given : given;
    });
  }
  parser.action(() => {
    checkOperands(parser, command);
    return command.run(options, ...parser.args);
  });
}

/** Where Commander has printed the help, the version or an error itself, it throws a `CommanderError`. */
export async function runProgram(args: string[], version: string): Promise<void> {
  const program = new Commander('arcade-elements')
    .usage('<command> [arguments]')
    .version(version, '--version', 'Show the version.')
    .helpOption('-h, --help', 'Show this text.')
    .helpCommand('help', 'Show the help of the command named after it.')
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText('after', '\nEvery command takes --help.')
    .enablePositionalOptions()
    .exitOverride();
  for (const [name, command] of Object.entries(COMMANDS)) addCommand(program, name, command, args);

  const name = args[0] === 'help' ? args[1] : args[0];
  if (name === undefined || name === 'help') return program.outputHelp();
  if (!name.startsWith('-') && !Object.hasOwn(COMMANDS, name))
    throw new Error(`There is no command "${name}".\n\n${program.helpInformation()}`);
  await program.parseAsync(args, { from: 'user' });
}
