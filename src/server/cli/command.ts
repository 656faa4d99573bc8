/** What a subcommand is. */

export interface Option {
  /** What the help calls its value. A switch has none. */
  value?: string;
  about: string;
}

/** By the flag's name as it is typed. A switch that was given is `'true'`. */
export type Options = Record<string, string | undefined>;

export interface Command {
  about: string;
  /** All are required. */
  operands: string[];
  options?: Record<string, Option>;
  run(options: Options, ...operands: string[]): Promise<void>;
}
