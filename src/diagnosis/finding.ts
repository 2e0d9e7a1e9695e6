import type { Text } from "../locales/phrase.ts";
import type { Code } from "./codes.ts";

export interface Remedy {
  readonly by: "you" | "staff";
  readonly text: Text;
}

export interface Finding {
  readonly code: Code;
  /** The cause, in one sentence. */
  readonly summary: Text;
  readonly evidence: readonly Text[];
  /** Whether the trouble passes by itself. Absent where the question does not arise. */
  readonly waitingHelps?: boolean;
  readonly remedies: readonly Remedy[];
}

export const you = (text: Text): Remedy => ({ by: "you", text });
export const staff = (text: Text): Remedy => ({ by: "staff", text });
