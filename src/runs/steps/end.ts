import { excerptOf } from "../../diagnosis/symptoms.ts";
import type { Api } from "../../kubernetes/api.ts";
import { probe } from "../../kubernetes/health.ts";
import { SECOND } from "../../model/duration.ts";
import { localDay } from "../../model/local-time.ts";
import { headOf, tailOf } from "../../model/log-text.ts";
import { readGpuReport } from "../../model/nvidia-smi.ts";
import { instant } from "../../model/objects/common.ts";
import type { Event } from "../../model/objects/event.ts";
import type { Pod } from "../../model/objects/pod.ts";
import { mainStatusOf } from "../../model/pods.ts";
import { advance, type Ending, type Run } from "../../model/run.ts";
import { pause } from "../../support/time.ts";
import { zip } from "../../support/zip.ts";
import { collect } from "../collector.ts";
import { jobOf, podOf, whereabouts } from "../in-cluster.ts";
import { CARD_TAIL, fetchLog, hasLog } from "../logs.ts";
import { NOT_COMPILED } from "../scripts.ts";
import type { Turn } from "./step.ts";

/** Saves the log, the results and what the diagnosis will need, since the Job goes next. */
export async function end(turn: Turn, outcome: Ending["outcome"], refusals: Event[] = []): Promise<Run> {
  const { run, snapshot, store, update } = turn;
  const pod = podOf(run, snapshot);
  const started = pod !== undefined && hasLog(pod);
  const printed = started ? await finalLog(turn, pod) : undefined;
  const notCompiled = (run.spec.source?.build && outcome === "failed" && printed?.includes(NOT_COMPILED)) || undefined;
  const log = notCompiled ? printed?.replace(`${NOT_COMPILED}\n`, "") : printed;
  if (log !== undefined) await store.runs.saveLog(run.id, log);

  const witness = pod ?? jobOf(run, snapshot);
  const terminated = started ? mainStatusOf(pod)?.state.terminated : undefined;
  const ending: Ending = {
    outcome,
    at: instant(terminated?.finishedAt) || snapshot.now,
    exitCode: terminated?.exitCode,
    log: log !== undefined ? "saved" : started || run.attempt.phase === "running" ? "unreadable" : "none",
    results: started ? await saveResults(turn, pod) : undefined,
    notCompiled,
    gpuReport: run.spec.purpose === "test" ? readGpuReport(log ?? "") : undefined,
    pod,
    excerpt: log === undefined ? undefined : excerptOf(log),
    events: [...refusals, ...(witness ? snapshot.eventsAbout(witness).slice(0, 10) : [])],
  };
  const startedAt = run.attempt.startedAt ?? (pod && whereabouts(pod, snapshot).startedAt);
  if (startedAt !== undefined) {
    // From the node's taking it, since that is when the GPU is held from.
    const length =
      outcome === "succeeded" || outcome === "timed-out"
        ? Math.max(0, ending.at - (instant(pod?.status.startTime) ?? startedAt))
        : undefined;
    await store.usage.count(run, localDay(ending.at, turn.timezone), Math.max(0, startedAt - run.submittedAt), length);
  }
  const tail =
    log === undefined ? run.attempt.tail : { ...(notCompiled ? headOf : tailOf)(log, CARD_TAIL), at: snapshot.now };
  return update((now) => advance(now, "ended", { ...(pod && whereabouts(pod, snapshot)), tail, ending }));
}

async function saveResults({ cluster, run, store }: Turn, pod: Pod): Promise<Ending["results"]> {
  const parcel = await collect(cluster.api, pod);
  if (parcel?.leftOut.cut) await requireCluster(cluster.api);
  if (parcel?.files.length) await store.runs.results.set(run.id, await zip(parcel.files));
  return parcel && { kept: parcel.files.length, leftOut: parcel.leftOut };
}

/** What only an outage hides is not lost: the run ends once the cluster is back. */
async function requireCluster(api: Api): Promise<void> {
  if ((await probe(api)).state !== "up") throw new Error("the cluster went away while a log was read");
}

async function finalLog({ cluster, run }: Turn, pod: Pod): Promise<string | undefined> {
  // Whoever cancels is waiting for the GPU to be free.
  const [tries, timeout] = run.cancelledBy ? [1, 3 * SECOND] : [3, 10 * SECOND];
  for (let tried = 0; tried < tries; tried++) {
    await pause(tried * 300);
    const log = await fetchLog(cluster.api, pod, { timeout });
    if (log !== undefined) return log;
  }
  await requireCluster(cluster.api);
  return undefined;
}
