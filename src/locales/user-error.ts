import type { Text } from "./phrase.ts";
import { plainWords } from "./wording.ts";

/** A "no" that its reader can act on. Chat shows it privately; the terminal prints it and exits 1. */
export class UserError extends Error {
  readonly reasons: readonly Text[];

  constructor(...reasons: Text[]) {
    super(reasons.map((reason) => plainWords(reason, { language: "en", namespaces: [] })).join("\n"));
    this.reasons = reasons;
  }
}
