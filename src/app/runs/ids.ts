import { createHash } from "node:crypto";

// Ids have no vowels, so that they spell no words, and no characters that look alike on a phone.
const ID_LETTERS = "23456789bcdfghjkmnpqrstvwxz";

/** The same request always gives the same ids, so a repeat of it finds what it made. */
export function idFor(kind: "run" | "sweep", ...seed: readonly (string | number)[]): string {
  const bytes = createHash("sha256").update(seed.join("/")).digest().subarray(0, 6);
  return `${kind}-${[...bytes].map((byte) => ID_LETTERS.charAt(byte % ID_LETTERS.length)).join("")}`;
}
