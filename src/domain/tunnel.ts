import * as z from "zod/mini";

// The API's WebSockets speak this protocol, which docs/shell.md describes.

/** A binary frame starts with one of these bytes. */
export const Channel = { Input: 0, Output: 1, Errors: 2 };

export const MAX_TERMINAL_SIZE = 65_535;
export const TERM_NAME = /^\w[\w.+-]{0,63}$/;

const size = z.int().check(z.gte(1), z.lte(MAX_TERMINAL_SIZE));

/** A text frame holds one of these. */
export const tunnelMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("opened"), run: z.string(), forward: z.optional(z.string()) }),
  z.object({ type: z.literal("resize"), columns: size, rows: size }),
  z.object({ type: z.literal("end") }),
  z.object({ type: z.literal("exit"), code: z.int() }),
  z.object({ type: z.literal("error"), code: z.string(), message: z.string() }),
]);
export type TunnelMessage = z.infer<typeof tunnelMessage>;
