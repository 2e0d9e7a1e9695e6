import { excerptOf } from "../../../diagnosis/program/excerpt.ts";
import { advance, copyKeyOf, type Disruption, jobNameOf, type Run } from "../../../domain/run.ts";
import { logBeginsAt } from "../../../kubernetes/logs.ts";
import { readable } from "../../../kubernetes/masking.ts";
import { getObject } from "../../../kubernetes/objects.ts";
import { CARD_TAIL, fetchLogStart, fetchRawLog, isTail } from "../../../kubernetes/pod-logs.ts";
import { disruptionOf, lacksRuntime } from "../../../runs/disruption.ts";
import { jobOf, podOf, whereabouts } from "../../../runs/in-cluster.ts";
import { imageDigestOf } from "../../../runs/image-digest.ts";
import { progressOf } from "../../../runs/progress.ts";
import { checkoutOf } from "../../../runs/repo.ts";
import type { Pod } from "../../../snapshot/objects/pod.ts";
import type { Job } from "../../../snapshot/objects/workloads.ts";
import { mainContainerOf } from "../../../snapshot/pods.ts";
import { HOUR, SECOND } from "../../../util/duration.ts";
import { GAP, tailOf } from "../../../util/log-text.ts";
import { end } from "./end.ts";
import type { ReconcileStep, Reconciliation } from "./step.ts";
import { finish } from "./stop.ts";
import { keepTime, timeOut } from "./time-limit.ts";
import { scanTail, storedScan } from "./training.ts";

const COPY = { lines: 1000, bytes: 2 ** 16 };

/** Brings the record of a started run up to date with its pod. */
export const follow: ReconcileStep = async (context) => {
  const { run, group, cluster, snapshot, timing, update } = context;
  const pod = podOf(run, snapshot);
  const seen = jobOf(run, snapshot);
  // The snapshot may lag. A Job that is really gone was deleted by someone, and is never made again.
  const mayLag = !seen || pod?.metadata.deletionTimestamp;
  const job = mayLag ? await getObject(cluster.api, "Job", run.namespace, jobNameOf(run)) : seen;
  if (!job || job.metadata.uid !== run.attempt.jobUid) return finish(context, "lost");

  const checkout = pod && !run.checkout && checkoutOf(pod);
  if (checkout) await update((now) => ({ checkout, ...now }));

  const lose = ({ cause, node = run.attempt.node }: Omit<Disruption, "at">): Promise<Run> =>
    update((now) => advance(now, now.attempt.phase, { disruption: { cause, node, at: snapshot.now } }));
  const disruption = disruptionOf(job, pod, snapshot, timing.nodeLost, run.attempt.node);
  if (disruption) return lose(disruption);
  // Kueue evicts a Job by suspending it.
  if (job.spec.suspend && run.attempt.phase === "running") return lose({ cause: "evicted" });
  if (pod && group?.runtimeClass === "auto" && !run.spec.template && lacksRuntime(pod, snapshot))
    return lose({ cause: "no-runtime" });

  const progress = progressOf(job, pod, snapshot);
  if (typeof progress === "object")
    return progress.outcome === "timed-out" ? timeOut(context) : finish(context, progress.outcome);
  if (pod && progress === "running") return followProgram(context, job, pod);

  const stuckSince = progress === "stuck" ? (run.attempt.stuckSince ?? snapshot.now) : undefined;
  if (stuckSince !== undefined && snapshot.now - stuckSince >= timing.startTimeout)
    return end(context, "could-not-start");
  return stuckSince === run.attempt.stuckSince ? run : update((now) => advance(now, "starting", { stuckSince }));
};

async function followProgram(context: Reconciliation, job: Job, pod: Pod): Promise<Run> {
  const { run, snapshot, update } = context;
  if (run.attempt.phase === "running") return (await keepTime(context, job, pod)) ?? refreshLog(context, pod);
  return update((now) =>
    advance(now, "running", { ...whereabouts(pod, snapshot), imageDigest: imageDigestOf(pod), stuckSince: undefined }),
  );
}

/** Copies the log's tail to the store and the card. If the node dies, this copy is all that is left. */
async function refreshLog(context: Reconciliation, pod: Pod): Promise<Run> {
  const { run, cluster, snapshot, store, timing, update } = context;
  const { now } = snapshot;
  const { tail, excerpt, logReadAt = 0 } = run.attempt;
  // Nobody watches a long run line by line, so its node is asked less often.
  const isOld = now - run.submittedAt >= HOUR;
  const isDue = now - logReadAt >= timing.logRefresh * (isOld ? 4 : 1);
  if (!isDue && tail?.text) return run;
  const scan = await storedScan(context);
  const raw = await fetchRawLog(cluster.api, pod, {
    tailLines: COPY.lines,
    keepBytes: COPY.bytes,
    timeout: 3 * SECOND,
  });
  if (!raw) return run;
  const log = readable(raw, context.hidden);
  if (!log && !isDue) return run;
  if (!log) return update((current) => advance(current, "running", { logReadAt: now }));

  const isCut = !log.startsWith(GAP) && isTail(raw, COPY.lines);
  const shown = tailOf(log, CARD_TAIL);
  const isNews = shown.text !== tail?.text;
  if (isNews) await store.runs.saveLog(copyKeyOf(run), isCut ? `${GAP}\n${log}` : log);
  const needsStart = (isCut || log.startsWith(GAP)) && !run.attempt.isStartRead;
  const start = needsStart ? await fetchLogStart(cluster.api, pod, context.hidden) : undefined;
  const changes = {
    excerpt: isNews || start ? excerptOf(`${start ?? ""}${log}`, excerpt) : excerpt,
    training: isNews || run.attempt.training ? await scanTail(context, pod, scan, raw) : undefined,
    isStartRead: start === undefined ? run.attempt.isStartRead : true,
    logReadAt: now,
    logBeginsAt: run.attempt.logBeginsAt ?? (await logBeginsAt(cluster.api, pod, mainContainerOf(pod))),
    tail: { ...shown, at: now },
  };
  return update((current) => advance(current, "running", changes));
}
