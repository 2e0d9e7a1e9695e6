import { CODE } from "./code.ts";
import { CONTAINER } from "./container.ts";
import { GPU } from "./gpu.ts";
import { NETWORK } from "./network.ts";
import { SOFTWARE } from "./software.ts";

const TABLE = { ...GPU, ...CONTAINER, ...NETWORK, ...SOFTWARE, ...CODE };

export type Cause = keyof typeof TABLE;

/** A pattern may capture what is at fault as `name`. The tests run every sample, which must reach its own row. */
export interface Row<C> {
  readonly cause: C;
  readonly pattern: RegExp;
  readonly sample: string;
}

export interface Match<C = Cause> {
  readonly cause: C;
  readonly line: string;
  readonly name?: string;
}

export function rowsOf<C extends string>(table: Readonly<Record<C, readonly (readonly [RegExp, string])[]>>): Row<C>[] {
  return Object.keys(table)
    .filter((key): key is C => key in table)
    .flatMap((cause) => table[cause].map(([pattern, sample]) => ({ cause, pattern, sample })));
}

/** The more specific rows come first. */
export const SIGNATURES = rowsOf<Cause>(TABLE);

/** Returns the first row that any of the lines matches. */
export function firstMatch<C>(rows: readonly Row<C>[], lines: readonly string[]): Match<C> | undefined {
  for (const { cause, pattern } of rows) {
    const line = lines.find((one) => pattern.test(one));
    if (line !== undefined) return { cause, line, name: pattern.exec(line)?.groups?.["name"] };
  }
  return undefined;
}
