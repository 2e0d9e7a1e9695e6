import type { PastRun } from "../domain/past-run.ts";
import { outcome } from "../domain/run.ts";
import type { Rank } from "../domain/sweep.ts";

/** A run that has not ended counts as `waiting` until its program starts. */
export const HISTORY_STAGES = [...outcome.options, "running", "waiting"] as const;
export type HistoryStage = (typeof HISTORY_STAGES)[number];

export interface HistoryEntry {
  readonly run: PastRun;
  readonly stage: HistoryStage;
  readonly username?: string;
}

export interface History {
  /** The best come first if there is a ranking, and otherwise the newest. */
  readonly entries: readonly HistoryEntry[];
  readonly ranking?: Rank;
  readonly hasSeveralGroups: boolean;
  /** This is set if runs that would match may have been forgotten. */
  readonly retention?: { readonly runs: number; readonly runsPerGroup: number };
  /** This is set if there were more runs than this to search. */
  readonly searchedOnly?: number;
}
