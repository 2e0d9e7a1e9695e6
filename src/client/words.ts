import type { Text } from "../locales/phrase.ts";

const { LC_ALL, LC_MESSAGES, LANG } = process.env;

/** The user's language, such as `es`. It is undefined in a locale that names none. */
export const locale = /^[a-z]{2}(?=$|[-_.])/.exec(
  LC_ALL || LC_MESSAGES || LANG || (process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : ""),
)?.[0];

/** The catalogues take long to load, and most commands print only what the bot has worded. */
export async function loadWords(): Promise<(text: Text) => string> {
  const { languageOf, plainWords } = await import("../locales/wording.ts");
  return (text) => plainWords(text, { language: languageOf(locale) ?? "en", namespaces: "all" });
}

/** Prints to standard error, since standard output is for data. */
export async function tell(...lines: readonly Text[]): Promise<void> {
  const words = lines.every((line) => typeof line === "string") ? String : await loadWords();
  for (const line of lines) process.stderr.write(`${words(line)}\n`);
}
