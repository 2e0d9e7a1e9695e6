import { code, type Text } from "../locales/phrase.ts";
import type { Code } from "./codes.ts";
import type { Change } from "./remedies/change.ts";
import type { RunChanges } from "./remedies/fix.ts";

export interface Remedy {
  readonly by: "you" | "staff";
  readonly text: Text;
  readonly commands?: readonly Text[];
  readonly changes?: readonly Change[];
  /** True if the changes, made together on a copy of the snapshot, let the workload be admitted and placed. */
  readonly checked?: boolean;
  /** For a run, these options are equivalent to the change to its Job. */
  readonly options?: RunChanges;
  /** The remedy is general advice, and is dropped if the same person has a specific one. */
  readonly general?: boolean;
}

/** The next larger card: its gigabytes, and a `gpu-type` that leaves out every smaller one. */
export interface LargerGpu {
  readonly size: number;
  readonly type: string;
}

export interface Finding {
  readonly code: Code;
  /** The cause, in one sentence. */
  readonly summary: Text;
  readonly evidence: readonly Text[];
  /**
   * Whether the trouble passes by itself. It is undefined if the question does not arise, or another finding decides
   * it.
   */
  readonly waitingHelps?: boolean;
  /** Waiting helps only if somebody stops something that has no time limit. */
  readonly openEnded?: boolean;
  readonly remedies: readonly Remedy[];
  /** The finding is true, but is not what blocks the workload now. It comes after the others. */
  readonly aside?: boolean;
  /** A run that ended for lack of GPU memory could run again on this card. */
  readonly largerGpu?: LargerGpu;
  /** Other findings with these codes would mislead beside this one. */
  readonly overrides?: readonly Code[];
}

export const you = (text: Text, ...commands: string[]): Remedy => ({ by: "you", text, commands: commands.map(code) });
export const staff = (text: Text, ...commands: string[]): Remedy => ({ ...you(text, ...commands), by: "staff" });
export const inGeneral = (remedy: Remedy): Remedy => ({ ...remedy, general: true });
