import type { Text } from "../locales/phrase.ts";
import { type Language, languageOf } from "../locales/wording.ts";
import { type Terminal, terminalLine } from "../views/terminal.ts";

const { LC_ALL, LC_MESSAGES, LANG, NO_COLOR } = process.env;

/** The terminal speaks the language of the user's locale. */
const terminalLanguage: Language = languageOf(LC_ALL || LC_MESSAGES || LANG) ?? "en";

/** Whoever has the terminal has the credentials or the dump, so they see everything. */
export function terminal(now = Date.now()): Terminal {
  return { language: terminalLanguage, namespaces: "all", now, colour: process.stdout.isTTY && !NO_COLOR };
}

export const inWords = (text: Text): string => terminalLine(text, terminal());

export function print(...lines: Text[]): void {
  for (const line of lines) console.log(inWords(line));
}

/** Resolves at Ctrl-C or a request to end. Further signals are ignored, since npm and the launcher each repeat one. */
export function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());
    // The launcher that started this process under a newer Node was killed.
    process.once("disconnect", resolve);
  });
}
