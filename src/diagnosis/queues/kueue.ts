import { atMost, confidential, duration, say, type Text } from "../../locales/phrase.ts";
import { conditionOf, createdAt, holds } from "../../snapshot/objects/common.ts";
import type { Objects } from "../../snapshot/objects/kinds.ts";
import { outlineOf } from "../../snapshot/operators/index.ts";
import { type AnyWorkload, isCustom, isOwnedBy, ownersAbove } from "../../snapshot/ownership.ts";
import { isLive } from "../../snapshot/pods.ts";
import { hasAutoscaler, type Snapshot } from "../../snapshot/snapshot.ts";
import { podsOf } from "../../snapshot/workloads.ts";
import { groupBy, minBy, present } from "../../util/collections.ts";
import { MINUTE } from "../../util/duration.ts";
import { nearMiss } from "../../util/near-miss.ts";
import { type Remedy, staff, you } from "../finding.ts";
import { isInfrastructure } from "../holders.ts";
import { abridged, fullNameOf, nameOf } from "../names.ts";
import type { Rule } from "../rule.ts";
import { seating } from "./gang.ts";
import { madeFor } from "./pod-group.ts";

type Workload = Objects["Workload"];

interface Verdict {
  readonly summary: Text;
  readonly waitingHelps?: boolean;
  readonly evidence?: readonly Text[];
  readonly remedies: readonly Remedy[];
}

const isSuspended = (object: AnyWorkload): boolean =>
  isCustom(object) ? outlineOf(object).state === "suspended" : object.kind === "Job" && object.spec.suspend === true;

export const kueueWaiting: Rule = ({ pod, maker, snapshot }) => {
  const { namespace, labels } = pod.metadata;
  const chain = [pod, maker, ...ownersAbove(maker, snapshot)];
  const isGated = pod.spec.schedulingGates?.some(({ name }) => name.startsWith("kueue.x-k8s.io/"));
  if (!isGated && !chain.some(isSuspended)) return undefined;
  const own = snapshot
    .of("Workload")
    .in(namespace)
    .filter((workload) => !holds(workload, "Finished"))
    .find(
      (workload) =>
        workload.metadata.name === labels["kueue.x-k8s.io/pod-group-name"] ||
        chain.some((one) => isOwnedBy(workload, one)),
    );
  const labelled = chain.map(({ metadata }) => metadata.labels["kueue.x-k8s.io/queue-name"]).find(Boolean);
  if (!isGated && !labelled && !own) return undefined;

  const queue = labelled ?? own?.spec.queueName ?? "";
  const local = snapshot.of("LocalQueue").get(queue, namespace);
  const reason = own && reasonOf(own);
  const age = snapshot.now - Math.max(...chain.map(createdAt));
  const {
    summary,
    waitingHelps,
    evidence = [],
    remedies,
  } = (own && aboutWorkload(own, queue)) ??
  aboutQueues(queue, namespace, reason ?? "", snapshot) ??
  (own ? undefined : unattended(age, namespace, snapshot)) ??
  aboutQuota(own, queue, local?.spec.clusterQueue ?? "", snapshot);
  return {
    code: "kueue-waiting",
    summary,
    evidence: present(
      ...evidence,
      reason && says(namespace, reason),
      local && say("kueue.clusterQueue", { name: local.spec.clusterQueue }),
    ),
    waitingHelps,
    remedies,
  };
};

const says = (namespace: string, text: string): Text =>
  confidential(namespace, say("kueue.says", { text: abridged(text) }));

const reasonOf = (workload: Workload): string | undefined =>
  holds(workload, "QuotaReserved") ? undefined : conditionOf(workload, "QuotaReserved")?.message;

/** Judges what has happened to the workload itself: deactivation, an admission check or an eviction. */
function aboutWorkload(own: Workload, queue: string): Verdict | undefined {
  const { namespace } = own.metadata;
  const eviction = holds(own, "Evicted") ? conditionOf(own, "Evicted") : undefined;
  const checks = own.status.admissionChecks.filter(({ state }) => state !== "Ready");
  const evidence = present(
    ...checks.map(({ name, state, message }) => message && says(namespace, `${name} (${state}): ${message}`)),
    eviction?.message && eviction.message !== reasonOf(own) && says(namespace, eviction.message),
  );
  const rejected = checks.find(({ state }) => state === "Rejected");
  if (rejected)
    return {
      summary: say("kueue.rejected", { check: rejected.name }),
      waitingHelps: false,
      evidence,
      remedies: [you(say("kueue.correctAndResend"))],
    };
  if (!own.spec.active)
    return {
      summary: say("kueue.deactivated"),
      waitingHelps: false,
      evidence,
      remedies: [you(say("kueue.reactivate", { name: own.metadata.name }))],
    };
  if (checks[0] && holds(own, "QuotaReserved"))
    return {
      summary: say("kueue.checking", { check: checks[0].name }),
      evidence,
      remedies: [staff(say("kueue.lookAtCheck", { check: checks[0].name }))],
    };
  if (eviction?.reason === "PodsReadyTimeout")
    return { summary: say("kueue.notReady", { queue }), evidence, remedies: [you(say("kueue.mendPods"))] };
  if (eviction?.reason !== "Preempted" || canNeverFit(reasonOf(own) ?? "")) return undefined;
  return {
    summary: say("kueue.preempted", { queue }),
    waitingHelps: true,
    evidence,
    remedies: [you(say("kueue.wait"))],
  };
}

/** Judges whether the LocalQueue and its ClusterQueue exist and take work. */
function aboutQueues(queue: string, namespace: string, reason: string, snapshot: Snapshot): Verdict | undefined {
  const locals = snapshot.of("LocalQueue");
  const local = locals.get(queue, namespace);
  if (!local && (locals.covers(namespace) || /LocalQueue \S* ?doesn't exist/.test(reason))) {
    const names = locals.in(namespace).map(({ metadata }) => metadata.name);
    const meant = nearMiss(queue, names) ?? (names.length === 1 ? names[0] : undefined);
    return {
      summary: say("kueue.noQueue", { queue }),
      waitingHelps: false,
      remedies: [you(meant ? say("kueue.useQueue", { meant }) : say("queue.nameAnother")), staff(say("queue.create"))],
    };
  }
  const name = local?.spec.clusterQueue ?? /ClusterQueue (\S+) (is|doesn't) /.exec(reason)?.[1] ?? queue;
  const inactive = [snapshot.of("ClusterQueue").get(name), local]
    .map((one) => one && conditionOf(one, "Active"))
    .find((active) => active?.status === "False");
  if (reason.includes("match ClusterQueue selector"))
    return {
      summary: say("kueue.notSelected", { name, namespace }),
      waitingHelps: false,
      remedies: [staff(say("kueue.select", { name }))],
    };
  if (!inactive && !/Queue \S+ (is inactive|doesn't exist)|Queue is stopped/.test(reason)) return undefined;
  return {
    summary: say("kueue.inactive", { queue, name }),
    waitingHelps: false,
    evidence: inactive ? [says(namespace, `${inactive.reason}: ${inactive.message}`)] : [],
    remedies: [staff(say("kueue.activate", { name }))],
  };
}

const unattended = (age: number, namespace: string, snapshot: Snapshot): Verdict | undefined =>
  age > 2 * MINUTE && age < snapshot.now && snapshot.of("Workload").covers(namespace)
    ? {
        summary: say("kueue.unattended", { age: duration(age) }),
        waitingHelps: false,
        remedies: [staff(say("kueue.checkController"))],
      }
    : undefined;

const LASTING =
  /maximum capacity|insufficient quota for|untolerated taint|match node affinity|doesn't provide resource|not found|does not support/;

/** Waiting helps if, for each pod set, some flavor lacks only quota that is in use. */
function canNeverFit(reason: string): boolean {
  if (/unavailable in ClusterQueue|resources validation failed|satisfy LimitRange/.test(reason)) return true;
  return reason.split(/couldn't assign flavors to pod set/).some((podSet) => {
    const reasons = podSet.split(/, (?=insufficient|untolerated|flavor|borrowing|topology|Flavor)/);
    const flavors = [...groupBy(reasons, (one) => /flavor "?([\w.-]+)/i.exec(one)?.[1] ?? "").values()];
    return flavors.every((same) => same.some((one) => LASTING.test(one)));
  });
}

function aboutQuota(own: Workload | undefined, queue: string, clusterQueue: string, snapshot: Snapshot): Verdict {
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
