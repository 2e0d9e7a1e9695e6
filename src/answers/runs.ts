import type { Finding } from "../diagnosis/finding.ts";
import type { Group } from "../domain/group.ts";
import type { LeftOut, Run } from "../domain/run.ts";
import type { PodLoads } from "../domain/usage.ts";
import type { Text } from "../locales/phrase.ts";
import type { RunReport, Stage } from "../runs/report.ts";
import type { Chain } from "../scheduler/chains.ts";
import type { Event } from "../snapshot/objects/event.ts";
import type { Moment, Snapshot } from "../snapshot/snapshot.ts";
import type { NamedFile } from "../util/files.ts";
import type { LogContent } from "../util/log-text.ts";

export interface Accepted {
  readonly run: Run;
  readonly isClusterReachable: boolean;
  /** The run has `after`, and its group has a volume on which to find that one's folder. */
  readonly hasFolderBefore?: boolean;
  /** The run repeats one that ran out of time, and has the same limit. */
  readonly timedOutBefore?: boolean;
}

export interface RunStatus {
  readonly report: RunReport;
  readonly moment: Moment;
}

export interface Diagnosis {
  /** A run's id or a workload's UID. */
  readonly id: string;
  readonly name: string;
  readonly run?: Run;
  readonly findings: readonly Finding[];
  readonly moment: Moment;
}

export interface LogReport {
  readonly name: string;
  readonly log: LogContent;
  /** These remarks explain why the log is incomplete or not the only one. */
  readonly remarks: readonly Text[];
  /** The logs of the attempts that the cluster lost, in order. */
  readonly earlier: readonly string[];
}

export interface RunYaml {
  readonly run: Run;
  readonly yaml: string;
  readonly hasFiles: boolean;
}

/** `archive` is a zip of `files`. */
export interface Results {
  readonly files: readonly NamedFile[];
  readonly archive: Uint8Array;
  readonly leftOut: LeftOut;
  /** The attempt that left the results, if the cluster took that attempt away. */
  readonly lostAttempt?: number;
}

export interface ExecReport {
  readonly name: string;
  readonly copied: readonly string[];
  /** If there is no exit code, the command had not ended by `timeout`. */
  readonly command?: {
    readonly line: string;
    readonly output: string;
    readonly exitCode?: number;
    readonly timeout: number;
  };
  readonly fetched?: Results & { readonly path: string };
}

export interface Overview {
  readonly groups: readonly Group[];
  readonly snapshot: Snapshot;
  readonly loadOf: PodLoads;
  /** The most recently submitted or ended runs come first. This is undefined while the store is down. */
  readonly runs?: readonly { readonly run: Run; readonly stage: Stage }[];
  /** When the runs and sweeps that wait for another will start, by their ids. */
  readonly chainStarts?: ReadonlyMap<string, Chain["start"]>;
}

export interface GroupEvents {
  readonly namespace: string;
  readonly snapshot: Snapshot;
  readonly events: readonly Event[];
}
