import { podsAtOnce } from "../../../domain/pod-set.ts";
import { advance, type Output, type Run } from "../../../domain/run.ts";
import { outputKeyOf } from "../../../domain/run-keys.ts";
import { probe } from "../../../kubernetes/health.ts";
import type { LogRequest } from "../../../kubernetes/logs.ts";
import { LOG_BYTES, maskFiles, readable } from "../../../kubernetes/masking.ts";
import { fetchWholeLog, hasLog } from "../../../kubernetes/pod-logs.ts";
import { printedResults } from "../../../kubernetes/results.ts";
import { collectorStatusOf } from "../../../runs/collector.ts";
import { isNodeUp } from "../../../runs/in-cluster.ts";
import type { PackedFiles } from "../../../runs/packing.ts";
import { isLead, nameIn } from "../../../runs/pods.ts";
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

export const partKeyOf = (run: Run, name: string): string => `${outputKeyOf(run)}:${name}`;

const keyOf = (run: Run, pod: Pod): string => (run.spec.pods ? partKeyOf(run, nameIn(run, pod)) : outputKeyOf(run));

/** With a volume, the pods of a gang have one `/output`. */
export const sharesOutput = ({ spec, attempt }: Run): boolean => Boolean(spec.pods?.isGang && attempt.defaults?.data);

/** The pods' logs together are no longer than one pod's may be. */
export const logShareOf = ({ spec }: Run): number =>
  Math.floor(LOG_BYTES / ((spec.pods?.completions ?? podsAtOnce(spec)) + (spec.pods?.backoffLimit ?? 0)));

/** Returns what the store has of a pod's output. */
export function outputOf(run: Run, pod: Pod | undefined): Output | undefined {
  const { ending, output, parts } = run.attempt;
  return run.spec.pods ? parts?.find(({ name }) => pod && name === nameIn(run, pod)) : (ending ?? output);
}

export function isWhole(run: Run, pod: Pod): boolean {
  const output = outputOf(run, pod);
  return output !== undefined && !isIncomplete(output);
}

/** Records a pod's output, unless all of it is there already. */
export function withOutput(run: Run, pod: Pod, output: Output): Run | undefined {
  const { spec, attempt } = run;
  if (isWhole(run, pod) || run.cleared) return undefined;
  if (!spec.pods) return advance(run, attempt.phase, { output });
  const name = nameIn(run, pod);
  const parts = [...(attempt.parts ?? []).filter((part) => part.name !== name), { ...output, name }];
  return { ...run, attempt: { ...attempt, parts } };
}

/** Returns whether the node gave the log. */
export async function saveLog(context: Reconciliation, pod: Pod, request?: Partial<LogRequest>): Promise<boolean> {
  const { run, cluster, store } = context;
  const scan = isLead(run, pod) ? await storedScan(context) : undefined;
  const seen = isLead(run, pod) ? run.attempt : { logReadAt: run.attempt.logReadAt };
  const log = await fetchWholeLog(cluster.api, pod, context.hidden, seen, {
    ...request,
    keepBytes: logShareOf(run),
    onRaw: scan && ((raw) => scanEnd(context, scan, raw)),
  });
  if (log !== undefined) await store.runs.saveLog(keyOf(run, pod), log);
  return log !== undefined;
}

export async function saveResults(
  { run, store, hidden }: Reconciliation,
  pod: Pod,
  { files, leftOut }: PackedFiles,
): Promise<Output["results"]> {
  const masked = await maskFiles(files, hidden);
  const key = sharesOutput(run) ? outputKeyOf(run) : keyOf(run, pod);
  if (files.length > 0) await store.runs.results.set(key, await zip(masked));
  return { kept: files.length, leftOut };
}

/** Saves the pod's log and results where the store lacks them, with a few retries. */
export async function savePodOutput(context: Reconciliation, pod: Pod | undefined): Promise<Output> {
  const { run, cluster, snapshot } = context;
  const { phase, defaults } = run.attempt;
  // What git printed is in the pod's status, and is the whole log of an attempt that got no further.
  const cloneError = pod && cloneErrorOf(run, pod);
  if (pod && cloneError !== undefined) {
    const log = readable({ bytes: Buffer.from(cloneError), cut: false }, context.hidden);
    await context.store.runs.saveLog(keyOf(run, pod), log);
    return { log: "saved" };
  }
  const known = outputOf(run, pod);
  const hasRun =
    (phase === "running" && !run.spec.pods) || (pod !== undefined && hasLog(pod)) || (known && known.log !== "none");
  if (!hasRun) return { log: "none" };
  let { log, results }: Output = known ?? { log: "unreadable", results: defaults?.collector && UNREAD };
  if (!pod || !isNodeUp(pod, snapshot)) return { log, results };

  for (let tries = 0; tries < 3 && isIncomplete({ log, results }); tries++) {
    await pause(tries * 300);
    if (log === "unreadable" && (await saveLog(context, pod, { timeout: 10 * SECOND }))) log = "saved";
    const packed = results?.leftOut.cut && collectorStatusOf(pod) && (await printedResults(cluster.api, pod));
    if (packed) results = await saveResults(context, pod, packed);
  }
  // Output is not given up because of an outage. The attempt ends once the cluster is back.
  if (isIncomplete({ log, results }) && (await probe(cluster.api)).state !== "up")
    throw new Error("the cluster went away while a log was read");
  return { log, results };
}
