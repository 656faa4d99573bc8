/** What a subcommand is. */

export interface Option {
  /** What the help calls its value. A switch has none. */
  value?: string;
  about: string;
  /** Its values are then joined by `VALUE_SEPARATOR`. Otherwise the last one counts. */
  isRepeatable?: boolean;
}

/** No argument of a program can hold it. */
export const VALUE_SEPARATOR = '\0';

/** By the flag's name as it is typed. A switch that was given is `'true'`. */
export type Options = Record<string, string | undefined>;

export interface Command {
  about: string;
  /** All are required. */
  operands: string[];
  options?: Record<string, Option>;
  run(options: Options, ...operands: string[]): Promise<void>;
}
