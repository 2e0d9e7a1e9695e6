import type { Text } from "../locales/phrase.ts";

/** One line of `gpubot check`. A failure names its fix. */
export interface CheckResult {
  readonly verdict: "ok" | "warning" | "failure";
  readonly text: Text;
}

export const ok = (text: Text): CheckResult => ({ verdict: "ok", text });
export const warning = (text: Text): CheckResult => ({ verdict: "warning", text });
export const failure = (text: Text): CheckResult => ({ verdict: "failure", text });
