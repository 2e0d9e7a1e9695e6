import { willResume } from "../../../domain/run.ts";
import type { Training } from "../../../domain/training.ts";
import { fetchRawLog } from "../../../kubernetes/pod-logs.ts";
import type { Log } from "../../../kubernetes/tail.ts";
import type { Pod } from "../../../snapshot/objects/pod.ts";
import type { RunClock } from "../../../training/estimate.ts";
import { continuedScan, emptyScan, isBlank, type LogScan } from "../../../training/scan.ts";
import { SECOND } from "../../../util/duration.ts";
import { scanRaw } from "../log-reading.ts";
import type { Reconciliation } from "./step.ts";

/** If the log has outrun its tail, a longer one is read, and then all of it. */
const LONGER_READS = [{ tailLines: 10_000, keepBytes: 2 ** 20 }, {}];

function clockOf({ run, snapshot: { now } }: Reconciliation): RunClock {
  const { startedAt = now, logReadAt = startedAt } = run.attempt;
  return { now, startedAt, readAt: logReadAt, limit: willResume(run) ? Infinity : run.spec.timeLimitSeconds * SECOND };
}

/** Call this before the log is read, since a cursor that is newer than the log would look like a rotation. */
export async function storedScan({ run, store }: Reconciliation): Promise<LogScan> {
  const { training, jobUid } = run.attempt;
  const stored = training && (await store.runs.scan(run));
  if (stored && stored.jobUid === jobUid) return stored;
  const fresh = stored && run.spec.resume ? continuedScan(stored, jobUid) : emptyScan(jobUid);
  return { ...fresh, wanted: run.spec.rank?.figure };
}

async function save({ run, store }: Reconciliation, before: LogScan, scan = before): Promise<Training | undefined> {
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
  const reading = { env: context.hidden, clock: clockOf(context) };
  let found = await scanRaw(before, tail, reading);
  if (!before.cursor && isBlank((found.scan ?? before).summary)) return run.attempt.training;
  for (const request of before.cursor ? LONGER_READS : LONGER_READS.slice(-1)) {
    if (found.isContinued) break;
    const longer = await fetchRawLog(cluster.api, pod, request);
    // A node that is too slow for this leaves a gap in the curve, which is better than a bar that stands still.
    if (!longer) break;
    found = await scanRaw(before, longer, reading);
  }
  return save(context, before, found.scan);
}

/** Scans the rest of an attempt's log, and records its final figures. */
export async function scanEnd(context: Reconciliation, before: LogScan, log: Log): Promise<void> {
  const { scan } = await scanRaw(before, log, { env: context.hidden, clock: clockOf(context), hasEnded: true });
  const training = await save(context, before, scan);
  if (training) await context.update((now) => ({ ...now, attempt: { ...now.attempt, training } }));
}
