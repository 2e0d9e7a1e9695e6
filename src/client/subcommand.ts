import type { Text } from "../locales/phrase.ts";

export interface Flag {
  readonly type: "text" | "integer" | "flag" | "attachment";
  readonly description: Text;
  readonly short?: string;
  readonly required?: boolean;
  /** A flag that has this may be repeated. It makes one value of all that were given. */
  readonly join?: (values: readonly string[]) => string;
}

/** What was typed after the subcommand's name. */
export interface Arguments {
  readonly flags: Readonly<Record<string, string | number | boolean | undefined>>;
  readonly positionals: readonly string[];
  /** The words after `--`. */
  readonly rest: readonly string[];
}

/** Returns the exit code. */
export type Action = (given: Arguments) => Promise<number>;

/** Parsing, `--help` and completion all follow from this. */
export interface Subcommand {
  readonly name: string;
  readonly description: Text;
  /** The names of its positional arguments. An optional one is in brackets, as in `[RUN]`. */
  readonly positionals: readonly string[];
  /** The first positional argument has to be one of these. */
  readonly choices?: readonly string[];
  readonly flags: Readonly<Record<string, Flag>>;
  /** Whether it takes a command after `--`. */
  readonly takesRest?: boolean;
  readonly examples: readonly string[];
  /** Each subcommand's code is loaded only when it is used, so that the program starts quickly. */
  readonly load: () => Promise<Action>;
}

/** A subcommand of `/gpu`, as chat has it. */
export type Definition = Pick<Subcommand, "name" | "description" | "flags">;
