import { getObject } from "../../kubernetes/objects.ts";
import { HOUR } from "../../model/duration.ts";
import { tailOf } from "../../model/log-text.ts";
import { advance, type Attempt, jobNameOf, type Run } from "../../model/run.ts";
import { disruptionOf } from "../disruption.ts";
import { jobOf, podOf, whereabouts } from "../in-cluster.ts";
import { CARD_TAIL, fetchLog } from "../logs.ts";
import { progressOf } from "../progress.ts";
import { end } from "./end.ts";
import type { Step, Turn } from "./step.ts";

/** Brings the record of a started run up to date with its pod. */
export const follow: Step = async (turn) => {
  const { run, cluster, snapshot, timing, update } = turn;
  const job = jobOf(run, snapshot);
  if (!job) {
    // The snapshot may merely lag. A Job that is really gone was deleted by someone, and is never made again.
    const found = await getObject(cluster.api, "Job", run.namespace, jobNameOf(run));
    return found?.metadata.uid === run.attempt.jobUid ? run : end(turn, "lost");
  }
  const pod = podOf(run, snapshot);
  const disruption = disruptionOf(job, pod, snapshot, timing.nodeLost);
  if (disruption) {
    const node = disruption.node ?? run.attempt.node;
    return update((now) => advance(now, now.attempt.phase, { disruption: { ...disruption, node } }));
  }
  const progress = progressOf(job, pod, snapshot);
  if (typeof progress === "object") return end(turn, progress.outcome);

  if (progress === "running" && pod) {
    if (run.attempt.phase === "running") return refreshTail(turn);
    return update((now) => advance(now, "running", { ...whereabouts(pod, snapshot), stuckSince: undefined }));
  }
  const stuckSince = progress === "stuck" ? (run.attempt.stuckSince ?? snapshot.now) : undefined;
  if (stuckSince !== undefined && snapshot.now - stuckSince >= timing.startTimeout) return end(turn, "could-not-start");
  return stuckSince === run.attempt.stuckSince ? run : update((now) => advance(now, "starting", { stuckSince }));
};

/** Discord rations edits of messages over an hour old, so the log on such a card is refreshed rarely. */
function isDue({ tail }: Attempt, age: number, now: number, interval: number): boolean {
  return !tail?.text || now - tail.at >= interval * (age < HOUR ? 1 : 120);
}

async function refreshTail({ run, cluster, snapshot, timing, update }: Turn): Promise<Run> {
  const pod = podOf(run, snapshot);
  if (!pod || !isDue(run.attempt, snapshot.now - run.submittedAt, snapshot.now, timing.logRefresh)) return run;
  const log = await fetchLog(cluster.api, pod, { tailLines: CARD_TAIL.lines + 1, keepBytes: 2 ** 16, timeout: 3000 });
  if (!log) return run;
  return update((now) => advance(now, "running", { tail: { ...tailOf(log, CARD_TAIL), at: snapshot.now } }));
}
