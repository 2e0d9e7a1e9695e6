import type { Run } from "../domain/run.ts";
import type { MemberSummary, Sweep } from "../domain/sweep-record.ts";
import type { Text } from "../locales/phrase.ts";
import type { RunReport, Stage } from "../runs/report.ts";
import type { Moment } from "../snapshot/snapshot.ts";
import type { Overview } from "./runs.ts";

export interface SweepMember extends MemberSummary {
  readonly stage: Stage;
  readonly run?: Run;
}

/** The members that failed in one way. */
export interface Failure {
  readonly members: readonly [SweepMember, ...SweepMember[]];
  readonly example?: RunReport;
}

export interface SweepReport {
  readonly sweep: Sweep;
  readonly stage: Stage;
  /** These are in the order of their combinations. */
  readonly members: readonly SweepMember[];
  /** The commonest comes first. */
  readonly failures: readonly Failure[];
  /** The member that is next to start, if one waits. */
  readonly next?: RunReport;
}

export interface SweepStatus extends SweepReport {
  readonly moment: Moment;
}

/** The overview also has the sweeps of its runs. */
export interface OverviewWithSweeps extends Overview {
  readonly sweeps: readonly Sweep[];
}

/** What was done to `count` members of a sweep. */
export interface SweepChange {
  readonly group: string;
  readonly sweep: string;
  readonly change: "cancelled" | "extended";
  readonly count: number;
  /** Why some members were left as they were. */
  readonly refusal?: { readonly count: number; readonly why: readonly Text[] };
}
