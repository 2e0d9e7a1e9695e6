import type { WriteStream } from "node:tty";

/** Prints data, and returns the exit code of success. */
export function print(...lines: readonly string[]): number {
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
  return 0;
}

export const printJson = (value: unknown): number =>
  print(JSON.stringify(value, undefined, process.stdout.isTTY ? 2 : 0));

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Style = keyof typeof STYLES;

// Node 20 has `styleText` only from 20.12, and there it does not ask the stream.
export function styled(stream: WriteStream, style: Style, text: string): string {
  const { NO_COLOR, TERM } = process.env;
  return stream.isTTY && !NO_COLOR && TERM !== "dumb" ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}
