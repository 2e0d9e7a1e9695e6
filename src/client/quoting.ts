import { say } from "../locales/phrase.ts";
import { UsageError } from "./failure.ts";

const quoted = (word: string): string => `'${word.replaceAll("'", String.raw`'\''`)}'`;

/** A first word with `=` would be read as a variable. */
const isPlain = (word: string, index: number): boolean =>
  /^[\w@%+=:,./-]+$/.test(word) && (index > 0 || !word.includes("="));

/** Returns the line that the bot splits into exactly these words. */
export const lineOf = (words: readonly string[]): string =>
  words.map((word, index) => (isPlain(word, index) ? word : quoted(word))).join(" ");

/** As in docker, each `--env` is one variable, and a bare name takes its value from this environment. */
export const envLine = (variables: readonly string[]): string =>
  variables
    .map((variable) => {
      const [, name = "", value = process.env[name]] = /^([A-Za-z_]\w*)(?:=(.*))?$/s.exec(variable) ?? [];
      if (typeof value !== "string") throw new UsageError(say("client.badEnv"));
      return `${name}=${quoted(value)}`;
    })
    .join(" ");
