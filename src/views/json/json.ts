import { z } from "zod";
import type { Text } from "../../locales/phrase.ts";

// People script against these shapes, so keys may be added but never removed or changed.

/** Words a text for the one who asks, without what they may not see. */
export type Words = (text: Text) => string;

/** How a use case's result is given to a program. It is the counterpart of a view, and may reveal no more. */
export interface Json<Result> {
  readonly schema: z.ZodType;
  readonly of: (result: Result, words: Words) => unknown;
}

/** The compiler checks the function against the schema, which goes into the OpenAPI description. */
export const defineJson = <Result, Schema extends z.ZodType>(
  schema: Schema,
  of: (result: Result, words: Words) => z.infer<Schema> | undefined,
): Json<Result> => ({ schema, of });

export const instant = z.iso.datetime().optional();

export const instantOf = (at: number | undefined): string | undefined =>
  at === undefined ? undefined : new Date(at).toISOString();
