import { atMost, say } from "../../../locales/phrase.ts";
import { createdAt, holds } from "../../../snapshot/objects/common.ts";
import { ownersAbove } from "../../../snapshot/ownership.ts";
import { isLive } from "../../../snapshot/pods.ts";
import { hasAutoscaler, type Snapshot } from "../../../snapshot/snapshot.ts";
import { podsOf } from "../../../snapshot/workloads.ts";
import { minBy } from "../../../util/collections.ts";
import { staff, you } from "../../finding.ts";
import { isInfrastructure } from "../../holders.ts";
import { fullNameOf, nameOf } from "../../names.ts";
import { seating } from "../gang.ts";
import { madeFor } from "../pod-group.ts";
import { canNeverFit, reasonOf, type Verdict, type Workload } from "./verdict.ts";

/** Judges whether the quota can ever come to it. */
export function aboutQuota(
  own: Workload | undefined,
  queue: string,
  clusterQueue: string,
  snapshot: Snapshot,
): Verdict {
  const reason = (own && reasonOf(own)) ?? "";
  const uncovered = /resource (\S+) unavailable in ClusterQueue/.exec(reason)?.[1];
  if (uncovered)
    return {
      summary: say("kueue.uncovered", { resource: uncovered, name: clusterQueue || queue }),
      waitingHelps: false,
      remedies: [
        you(say("kueue.dropRequest", { resource: uncovered })),
        staff(say("kueue.cover", { resource: uncovered })),
      ],
    };
  if (canNeverFit(reason)) {
    const isSize = /maximum capacity|insufficient quota for/.test(reason);
    return {
      summary: say("kueue.never", { queue }),
      waitingHelps: false,
      remedies: isSize
        ? [you(say("queue.askLess")), staff(say("kueue.raise"))]
        : [you(say(/taint|affinity/.test(reason) ? "kueue.matchFlavor" : "kueue.correctAndResend"))],
    };
  }

  const open = snapshot
    .of("Workload")
    .all()
    .filter((other) => other !== own && !holds(other, "Finished"));
  const blocksAll = reason.includes("PodsReady condition");
  const admitted = open.filter((other) =>
    blocksAll
      ? holds(other, "Admitted") && !holds(other, "PodsReady")
      : other.status.admission?.clusterQueue === clusterQueue,
  );
  const stuck = admitted.filter((other) => neverEnds(other, snapshot));
  const blocker =
    (own && headOfLine(own, open, clusterQueue, snapshot)) ??
    (blocksAll || stuck.length === admitted.length ? stuck[0] : undefined);
  if (blocker) {
    const name = fullNameOf(madeFor(blocker, snapshot));
    const whoever = blocker.metadata.namespace === own?.metadata.namespace ? you : staff;
    return {
      summary: say(blocker.status.admission ? "kueue.behindStuck" : "kueue.behindHead", { queue, name }),
      waitingHelps: false,
      remedies: [whoever(say("queue.removeBlocker", { name }))],
    };
  }
  const owners = atMost(
    5,
    admitted.map((other) => nameOf(madeFor(other, snapshot))),
  );
  return {
    summary: say(blocksAll ? "kueue.oneAtATime" : "kueue.summary", { queue }),
    waitingHelps: true,
    evidence: admitted.length > 0 ? [say("quota.usedBy", { owners })] : [],
    remedies: [you(say("kueue.wait")), staff(say("kueue.raise"))],
  };
}

/** In a strict queue nothing overtakes the first workload, even if that can never be admitted. */
function headOfLine(
  own: Workload,
  open: readonly Workload[],
  clusterQueue: string,
  snapshot: Snapshot,
): Workload | undefined {
  if (snapshot.of("ClusterQueue").get(clusterQueue)?.spec.queueingStrategy !== "StrictFIFO") return undefined;
  const isAhead = (other: Workload): boolean =>
    (other.spec.priority - own.spec.priority || createdAt(own) - createdAt(other)) >= 0;
  const hopeless = open.filter(
    (other) =>
      snapshot.of("LocalQueue").get(other.spec.queueName, other.metadata.namespace)?.spec.clusterQueue ===
        clusterQueue &&
      other.spec.active &&
      isAhead(other) &&
      canNeverFit(reasonOf(other) ?? ""),
  );
  return minBy(hopeless, createdAt);
}

/** Admitted work keeps its quota even if no node can ever take its pods. */
function neverEnds(workload: Workload, snapshot: Snapshot): boolean {
  const [owner] = ownersAbove(workload, snapshot);
  const waiting = owner ? podsOf(owner, snapshot).filter((pod) => isLive(pod) && !pod.spec.nodeName) : [];
  return (
    snapshot.of("Node").covers() &&
    !hasAutoscaler(snapshot) &&
    seating(waiting, snapshot)(isInfrastructure) < waiting.length
  );
}
