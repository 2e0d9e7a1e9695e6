import { subjectOf } from "../diagnosis/subject.ts";
import { RUN_LABEL } from "../domain/own-pods.ts";
import { createdAt } from "../snapshot/objects/common.ts";
import { holdsResources } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { podsOf, rootsIn, type Workload } from "../snapshot/workloads.ts";
import { DAY } from "../util/duration.ts";

export const KEEP_LABEL = "gpubot/keep";

/** Returns the workloads made with kubectl that no operator or label claims. */
const madeByHand = (namespace: string, snapshot: Snapshot): Workload[] =>
  rootsIn(namespace, snapshot).filter(
    ({ metadata: { labels, ownerReferences, deletionTimestamp } }) =>
      !labels[RUN_LABEL] && !(KEEP_LABEL in labels) && !ownerReferences && !deletionTimestamp,
  );

export function isDone(workload: Workload, snapshot: Snapshot): boolean {
  const { lacking, stage } = subjectOf(workload, snapshot);
  return lacking === 0 && stage !== "admission" && !podsOf(workload, snapshot).some(holdsResources);
}

/** Returns the Jobs and bare pods that have ended or are over a day old. A Deployment is meant to stay. */
export function leftoversIn(namespace: string, snapshot: Snapshot): Workload[] {
  return madeByHand(namespace, snapshot).filter(
    (workload) =>
      (workload.kind === "Job" || workload.kind === "Pod") &&
      (isDone(workload, snapshot) || snapshot.now - createdAt(workload) > DAY),
  );
}

/** How long before an old workload is deleted its group is warned. */
export const warningTime = (sweepAfter: number): number => sweepAfter / 12;

export const nearlySwept = (namespace: string, sweepAfter: number, snapshot: Snapshot): Workload[] =>
  madeByHand(namespace, snapshot).filter(
    (workload) => snapshot.now - createdAt(workload) > sweepAfter - warningTime(sweepAfter),
  );
