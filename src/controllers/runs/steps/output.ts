import { envOf, withoutCredentials } from "../../../domain/env.ts";
import { type Output, outputKeyOf } from "../../../domain/run.ts";
import { probe } from "../../../kubernetes/health.ts";
import type { LogRequest } from "../../../kubernetes/logs.ts";
import { fetchWholeLog, hasLog } from "../../../kubernetes/pod-logs.ts";
import { printedResults } from "../../../kubernetes/results.ts";
import { collectorStatusOf } from "../../../runs/collector.ts";
import { isNodeUp } from "../../../runs/in-cluster.ts";
import type { Parcel } from "../../../runs/packing.ts";
import type { Pod } from "../../../snapshot/objects/pod.ts";
import { pause } from "../../../system/time.ts";
import { zip } from "../../../system/zip.ts";
import { SECOND } from "../../../util/duration.ts";
import type { Turn } from "./step.ts";

export const UNREAD: Output["results"] = { kept: 0, leftOut: { files: [], count: 0, cut: true } };

/** Whether the node may have more than the store. */
export const isIncomplete = ({ log, results }: Output): boolean =>
  log === "unreadable" || results?.leftOut.cut === true;

/** Returns whether the node gave the log. */
export async function saveLog(
  { run, cluster, store }: Turn,
  pod: Pod,
  request?: Partial<LogRequest>,
): Promise<boolean> {
  const log = await fetchWholeLog(cluster.api, pod, envOf(run.spec), run.attempt, request);
  if (log !== undefined) await store.runs.saveLog(outputKeyOf(run), log);
  return log !== undefined;
}

export async function saveResults({ run, store }: Turn, { files, leftOut }: Parcel): Promise<Output["results"]> {
  const masked = files.map((file) => withoutCredentials(file, envOf(run.spec)));
  if (files.length > 0) await store.runs.results.set(outputKeyOf(run), await zip(masked));
  return { kept: files.length, leftOut };
}

/** Saves what the attempt's pod has left and the store lacks, with a few tries. */
export async function saveOutput(turn: Turn, pod: Pod | undefined): Promise<Output> {
  const { run, cluster, snapshot } = turn;
  const { phase, ending, defaults } = run.attempt;
  const known = ending ?? run.attempt.output;
  const hasRun = phase === "running" || (pod !== undefined && hasLog(pod)) || (known && known.log !== "none");
  if (!hasRun) return { log: "none" };
  let { log, results }: Output = known ?? { log: "unreadable", results: defaults?.collector && UNREAD };
  if (!pod || !isNodeUp(pod, snapshot)) return { log, results };

  for (let tries = 0; tries < 3 && isIncomplete({ log, results }); tries++) {
    await pause(tries * 300);
    if (log === "unreadable" && (await saveLog(turn, pod, { timeout: 10 * SECOND }))) log = "saved";
    const parcel = results?.leftOut.cut && collectorStatusOf(pod) && (await printedResults(cluster.api, pod));
    if (parcel) results = await saveResults(turn, parcel);
  }
  // What only an outage hides is not lost: the attempt ends once the cluster is back.
  if (isIncomplete({ log, results }) && (await probe(cluster.api)).state !== "up")
    throw new Error("the cluster went away while a log was read");
  return { log, results };
}
