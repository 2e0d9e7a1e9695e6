import type { Text } from "../locales/phrase.ts";
import type { LogCursor } from "../runs/log-cursor.ts";
import type { Diagnosis, RunStatus } from "./runs.ts";
import type { SweepStatus } from "./sweeps.ts";

export type FollowStatus = RunStatus | SweepStatus | (Diagnosis & { readonly isRunning: boolean });

export type LogEvent =
  | {
      readonly type: "log";
      readonly text: string;
      /** This is set if there may be several pods. */
      readonly pod?: string;
      /** Each pod of each attempt is a source, with a cursor of its own. */
      readonly source?: string;
      readonly cursor?: LogCursor;
    }
  /** A progress bar's present state, which the next one replaces. */
  | { readonly type: "progress"; readonly text: string; readonly pod?: string }
  /** A `gap` says that lines may be missing. */
  | { readonly type: "remark" | "gap"; readonly text: Text; readonly pod?: string };

export type FollowEvent =
  | LogEvent
  | { readonly type: "status"; readonly status: FollowStatus }
  | { readonly type: "end"; readonly status: FollowStatus; readonly exitCode: number };
