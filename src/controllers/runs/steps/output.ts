import { type Output, outputKeyOf } from "../../../domain/run.ts";
import { probe } from "../../../kubernetes/health.ts";
import type { LogRequest } from "../../../kubernetes/logs.ts";
import { maskFiles, readable } from "../../../kubernetes/masking.ts";
import { fetchWholeLog, hasLog } from "../../../kubernetes/pod-logs.ts";
import { printedResults } from "../../../kubernetes/results.ts";
import { collectorStatusOf } from "../../../runs/collector.ts";
import { isNodeUp } from "../../../runs/in-cluster.ts";
import type { PackedFiles } from "../../../runs/packing.ts";
import { cloneErrorOf } from "../../../runs/repo.ts";
import type { Pod } from "../../../snapshot/objects/pod.ts";
import { pause } from "../../../system/time.ts";
import { zip } from "../../../system/zip.ts";
import { SECOND } from "../../../util/duration.ts";
import type { Reconciliation } from "./step.ts";
import { scanEnd, storedScan } from "./training.ts";

export const UNREAD: Output["results"] = { kept: 0, leftOut: { files: [], count: 0, cut: true } };

/** Whether the node may still have output that the store lacks. */
export const isIncomplete = ({ log, results }: Output): boolean =>
  log === "unreadable" || results?.leftOut.cut === true;

/** Returns whether the node gave the log. */
export async function saveLog(context: Reconciliation, pod: Pod, request?: Partial<LogRequest>): Promise<boolean> {
  const { run, cluster, store } = context;
  const scan = await storedScan(context);
  const log = await fetchWholeLog(cluster.api, pod, context.hidden, run.attempt, {
    ...request,
    onRaw: (raw) => scanEnd(context, scan, raw),
  });
  if (log !== undefined) await store.runs.saveLog(outputKeyOf(run), log);
  return log !== undefined;
}

export async function saveResults(
  { run, store, hidden }: Reconciliation,
  { files, leftOut }: PackedFiles,
): Promise<Output["results"]> {
  const masked = await maskFiles(files, hidden);
  if (files.length > 0) await store.runs.results.set(outputKeyOf(run), await zip(masked));
  return { kept: files.length, leftOut };
}

/** Saves the pod's log and results where the store lacks them, with a few retries. */
export async function saveOutput(context: Reconciliation, pod: Pod | undefined): Promise<Output> {
  const { run, cluster, snapshot } = context;
  const { phase, ending, defaults } = run.attempt;
  // What git printed is in the pod's status, and is the whole log of an attempt that got no further.
  const cloneError = pod && cloneErrorOf(run, pod);
  if (cloneError !== undefined) {
    const log = readable({ bytes: Buffer.from(cloneError), cut: false }, context.hidden);
    await context.store.runs.saveLog(outputKeyOf(run), log);
    return { log: "saved" };
  }
  const known = ending ?? run.attempt.output;
  const hasRun = phase === "running" || (pod !== undefined && hasLog(pod)) || (known && known.log !== "none");
  if (!hasRun) return { log: "none" };
  let { log, results }: Output = known ?? { log: "unreadable", results: defaults?.collector && UNREAD };
  if (!pod || !isNodeUp(pod, snapshot)) return { log, results };

  for (let tries = 0; tries < 3 && isIncomplete({ log, results }); tries++) {
    await pause(tries * 300);
    if (log === "unreadable" && (await saveLog(context, pod, { timeout: 10 * SECOND }))) log = "saved";
    const packed = results?.leftOut.cut && collectorStatusOf(pod) && (await printedResults(cluster.api, pod));
    if (packed) results = await saveResults(context, packed);
  }
  // Output is not given up because of an outage. The attempt ends once the cluster is back.
  if (isIncomplete({ log, results }) && (await probe(cluster.api)).state !== "up")
    throw new Error("the cluster went away while a log was read");
  return { log, results };
}
