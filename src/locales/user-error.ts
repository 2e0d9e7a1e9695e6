import { forOption, type Key, phraseKeyOf, type Text } from "./phrase.ts";
import { plainWords } from "./wording.ts";

/** A "no" that its reader can act on. Chat shows it privately; the terminal prints it and exits 1. */
export class UserError extends Error {
  readonly reasons: readonly Text[];
  /** The catalogue key of its first reason, which is the same in every language. */
  readonly code: Key | undefined;

  constructor(...reasons: Text[]) {
    super(reasons.map((reason) => plainWords(reason, { language: "en", namespaces: [] })).join("\n"));
    this.reasons = reasons;
    this.code = reasons.map(phraseKeyOf).find(Boolean);
  }
}

/** Runs `parse`, and marks what it refuses as being about `option`. */
export function parsing<T>(option: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof UserError
      ? new UserError(...error.reasons.map((reason) => forOption(option, reason)))
      : error;
  }
}
