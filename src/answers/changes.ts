import type { Run } from "../domain/run.ts";
import type { Text } from "../locales/phrase.ts";

/** What someone has to know of an object before they agree to delete it. */
export interface Particulars {
  readonly name: Text;
  /** Absent if it was made with kubectl. */
  readonly project?: string;
  readonly runningFor?: number;
}

/** Nothing was changed yet. The asker can agree by giving `confirmation` back. */
export interface DeletionQuestion {
  readonly confirmation: string;
  /** `replace`: a fix makes corrected copies, and deletes the originals. */
  readonly purpose: "cancel" | "fix" | "replace";
  readonly objects: readonly Particulars[];
}

export interface CleanupQuestion {
  readonly confirmation: string;
  readonly leftovers: readonly { readonly name: Text; readonly hasEnded: boolean; readonly createdAt: number }[];
  /** How many more there are, which need a further clean-up. */
  readonly more: number;
}

/** What was changed in the cluster, one phrase for each change. */
export interface Changed {
  readonly group: string;
  readonly purpose: "cancel" | "fix";
  readonly changes: readonly Text[];
}

export interface Cancelled {
  readonly group: string;
  readonly run: Run;
}
