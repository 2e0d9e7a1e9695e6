import { excerptOf } from "../../diagnosis/program/excerpt.ts";
import type { Env } from "../../domain/env.ts";
import { withRedraws } from "../../kubernetes/masking.ts";
import type { Log } from "../../kubernetes/tail.ts";
import { offloaded } from "../../system/thread.ts";
import type { RunClock } from "../../training/estimate.ts";
import { type LogScan, resumeAt, scanLog } from "../../training/scan.ts";

// Megabytes of figures take seconds to scan. The thread that does so loads this file, so it imports little.

interface ScanRequest {
  readonly env: Env;
  readonly clock: RunClock;
  readonly hasEnded?: boolean;
}

/** The scan is undefined if it is the same as before. `isContinued` is false if the log lacks the scan's cursor. */
function scan(before: LogScan, log: Log, request: ScanRequest): { scan?: LogScan; isContinued: boolean } {
  const text = withRedraws(log, request.env);
  const after = scanLog(before, text, request.clock, request.hasEnded);
  return { scan: after === before ? undefined : after, isContinued: resumeAt(before, text) !== undefined };
}

export const scanRaw = offloaded(import.meta.url, scan, (_, { bytes }) => bytes.length);

export const excerptOfWhole = offloaded(import.meta.url, excerptOf, (log) => log.length);
