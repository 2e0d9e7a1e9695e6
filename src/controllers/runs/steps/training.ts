import { willResume } from "../../../domain/run.ts";
import type { Training } from "../../../domain/training.ts";
import { fetchRawLog, withRedraws } from "../../../kubernetes/pod-logs.ts";
import type { Log } from "../../../kubernetes/tail.ts";
import type { Pod } from "../../../snapshot/objects/pod.ts";
import { pause } from "../../../system/time.ts";
import type { RunClock } from "../../../training/estimate.ts";
import { continuedScan, emptyScan, isBlank, type LogScan, resumeAt, scanLog } from "../../../training/scan.ts";
import { SECOND } from "../../../util/duration.ts";
import type { Reconciliation } from "./step.ts";

/** If the log has outrun its tail, a longer one is read, and then all of it. */
const LONGER_READS = [{ tailLines: 10_000, keepBytes: 2 ** 20 }, {}];

const SLICE = 2 ** 17;

function clockOf({ run, snapshot: { now } }: Reconciliation): RunClock {
  const { startedAt = now, logReadAt = startedAt } = run.attempt;
  return { now, startedAt, readAt: logReadAt, limit: willResume(run) ? Infinity : run.spec.timeLimitSeconds * SECOND };
}

/** Megabytes of figures take seconds to scan, so the process gets to answer commands between slices. */
async function scanInSlices(before: LogScan, text: string, clock: RunClock, hasEnded?: boolean): Promise<LogScan> {
  let scan = before;
  for (let end = (resumeAt(before, text) ?? 0) + SLICE; end < text.length; end += SLICE) {
    // An old redraw must raise no alarm.
    scan = scanLog(scan, text.slice(0, end), { ...clock, limit: Infinity });
    await pause(0);
  }
  return scanLog(scan, text, clock, hasEnded);
}

/** Call this before the log is read, since a cursor that is newer than the log would look like a rotation. */
export async function storedScan({ run, store }: Reconciliation): Promise<LogScan> {
  const { training, jobUid } = run.attempt;
  const stored = training && (await store.runs.scan(run));
  if (stored && stored.jobUid === jobUid) return stored;
  return stored && run.spec.resume ? continuedScan(stored, jobUid) : emptyScan(jobUid);
}

async function save({ run, store }: Reconciliation, before: LogScan, scan: LogScan): Promise<Training | undefined> {
  if (!before.cursor && isBlank(scan.summary)) return run.attempt.training;
  if (scan !== before) await store.runs.saveScan(run, scan);
  return scan.summary;
}

/** Scans what a running program has printed since `before`. One that shows no bar or figure costs no further read. */
export async function scanTail(
  context: Reconciliation,
  pod: Pod,
  before: LogScan,
  tail: Log,
): Promise<Training | undefined> {
  const { run, cluster } = context;
  const [env, clock] = [context.hidden, clockOf(context)];
  let text = withRedraws(tail, env);
  if (!before.cursor && isBlank(scanLog(before, text, clock).summary)) return run.attempt.training;
  for (const request of before.cursor ? LONGER_READS : LONGER_READS.slice(-1)) {
    if (resumeAt(before, text) !== undefined) break;
    const longer = await fetchRawLog(cluster.api, pod, request);
    // A node that is too slow for this leaves a gap in the curve, which is better than a bar that stands still.
    if (!longer) break;
    text = withRedraws(longer, env);
  }
  return save(context, before, await scanInSlices(before, text, clock));
}

/** Scans the rest of an attempt's log, and records its final figures. */
export async function scanEnd(context: Reconciliation, before: LogScan, log: Log): Promise<void> {
  const scan = await scanInSlices(before, withRedraws(log, context.hidden), clockOf(context), true);
  const training = await save(context, before, scan);
  if (training) await context.update((now) => ({ ...now, attempt: { ...now.attempt, training } }));
}
