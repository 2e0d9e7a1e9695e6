import type { Run } from "../domain/run.ts";
import type { Text } from "../locales/phrase.ts";

/** What a user needs to know about an object before agreeing to delete it. */
export interface Particulars {
  readonly name: Text;
  /** This is undefined if the object was made with kubectl. */
  readonly project?: string;
  readonly runningFor?: number;
}

/** Nothing has been changed yet. The user agrees by sending `confirmation` back. */
export interface DeletionQuestion {
  readonly confirmation: string;
  /** With `replace`, a fix makes corrected copies and deletes the originals. */
  readonly purpose: "cancel" | "fix" | "replace";
  readonly objects: readonly Particulars[];
}

export interface CleanupQuestion {
  readonly confirmation: string;
  readonly leftovers: readonly { readonly name: Text; readonly hasEnded: boolean; readonly createdAt: number }[];
  /** How many more leftovers there are, which need another clean-up. */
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
