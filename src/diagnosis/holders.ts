import { isOwn } from "../domain/own-pods.ts";
import { atMost, confidential, joined, say, type Text, time } from "../locales/phrase.ts";
import { conditionOf, instant, type KubeObject } from "../snapshot/objects/common.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import type { Job } from "../snapshot/objects/workloads.ts";
import { isOperatorKind, outlineOf } from "../snapshot/operators/index.ts";
import { type AnyWorkload, operatorsAbove } from "../snapshot/ownership.ts";
import { deadlineOf, gpusOf, isTerminating, runLimitOf, startedAt, timeLimitOf } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Index } from "../snapshot/table.ts";
import { rootOf, topOf } from "../snapshot/workloads.ts";
import { groupBy, minBy, sum, unique } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { nameOf } from "./names.ts";

const INFRASTRUCTURE_NAMESPACE = /^(kube-system$|monitoring$|gpu-operator|nvidia-)/;

/** Whether the pod is a permanent part of the cluster, as opposed to somebody's work. */
export function isInfrastructure({ metadata: { namespace, ownerReferences }, spec }: Pod): boolean {
  const owner = ownerReferences?.[0]?.kind;
  if (owner === "DaemonSet" || owner === "Node") return true;
  return owner !== "Job" && spec.activeDeadlineSeconds === undefined && INFRASTRUCTURE_NAMESPACE.test(namespace);
}

/** `deletionTimestamp` is the end of the grace period, so a pod is stuck only once that has passed. */
export const isStuckTerminating = (pod: Pod, now: number): boolean =>
  isTerminating(pod) && now - (instant(pod.metadata.deletionTimestamp) ?? now) > 10_000;

const limitedJobs: Index<Job> = ({ metadata, spec }) =>
  spec.activeDeadlineSeconds === undefined ? undefined : metadata.name;

/** When the bot will scale to zero a Deployment or StatefulSet that it applied. */
export const GPUS_UNTIL = "gpubot/gpus-until";

const isApplied = (pod: Pod): boolean => isOwn(pod) && pod.spec.activeDeadlineSeconds === undefined;

/** Returns when the pod will free its resources, if that is known. */
export function endOf(pod: Pod, snapshot: Snapshot): number | undefined {
  if (isTerminating(pod)) return instant(pod.metadata.deletionTimestamp);
  if (isApplied(pod)) return instant(rootOf(pod, snapshot).metadata.annotations?.[GPUS_UNTIL]);
  const owner = pod.metadata.ownerReferences?.[0];
  if (owner && isOperatorKind(owner.kind)) {
    const ends = operatorsAbove(pod, snapshot).map((workload) => outlineOf(workload).endsAt ?? Infinity);
    const end = Math.min(...ends, deadlineOf(pod) ?? expectedDeadline(pod, snapshot.now) ?? Infinity);
    return end < Infinity ? end : undefined;
  }
  const job =
    owner?.kind === "Job"
      ? snapshot
          .of("Job")
          .where(limitedJobs, owner.name)
          .find(({ metadata }) => metadata.namespace === pod.metadata.namespace)
      : undefined;
  const limit = job?.spec.activeDeadlineSeconds;
  const start = limit === undefined ? undefined : instant(job?.status.startTime);
  const own = deadlineOf(pod) ?? expectedDeadline(pod, snapshot.now);
  return start === undefined || limit === undefined ? own : Math.min(start + limit * SECOND, own ?? Infinity);
}

/** A pod's limit counts from when the node takes it, a moment after it is scheduled; a run's, from its program's start. */
function expectedDeadline(pod: Pod, now: number): number | undefined {
  const limit = timeLimitOf(pod);
  if (limit === undefined) return undefined;
  const scheduled = runLimitOf(pod) ? undefined : conditionOf(pod, "PodScheduled");
  const start = scheduled?.status === "True" ? instant(scheduled.lastTransitionTime) : undefined;
  return (start ?? now) + limit * SECOND;
}

/**
 * Returns the object that people know a pod by: what they created, or the pod itself in a StatefulSet, where names
 * last.
 */
export function knownAs(pod: Pod, snapshot: Snapshot): AnyWorkload {
  const top = topOf(pod, snapshot);
  return top.kind === "StatefulSet" || top.kind === "Notebook" ? pod : top;
}

const MAX_LOOKED_UP = 50;

export function ownersOf(pods: readonly Pod[], snapshot: Snapshot): Text {
  const owners = unique(pods.slice(0, MAX_LOOKED_UP).map((pod) => knownAs(pod, snapshot)));
  if (pods.length <= MAX_LOOKED_UP) return atMost(5, owners.map(nameOf));
  return [...owners.slice(0, 4).map(nameOf), say("list.others")];
}

export const noneHasLimit = (pods: readonly Pod[], snapshot: Snapshot): boolean =>
  pods.length > 0 && pods.every((pod) => endOf(pod, snapshot) === undefined);

/** The GPUs that one holder has. A query reads thousands of these, so it should seldom need to look into their pods. */
export interface Holding {
  readonly namespace: string;
  /** There are several pods if they share a DRA claim, and none if only `claim` is left. */
  readonly pods: readonly Pod[];
  readonly claim?: KubeObject;
  readonly count: number;
  readonly since: number;
  readonly nature: "work" | "daemon" | "terminating";
  /** This is false if only a limit on `job` could end it. */
  readonly mayEnd: boolean;
  /** The name of the Job that owns its first pod. */
  readonly job?: string;
}

export function holding(pods: readonly [Pod, ...Pod[]], count: number): Holding {
  const [owner] = pods[0].metadata.ownerReferences ?? [];
  return {
    namespace: pods[0].metadata.namespace,
    pods,
    count,
    since: startedAt(minBy(pods, startedAt) ?? pods[0]),
    nature: pods.every(isTerminating) ? "terminating" : pods.every(isInfrastructure) ? "daemon" : "work",
    mayEnd: pods.some(
      (pod) =>
        isTerminating(pod) ||
        isApplied(pod) ||
        pod.spec.activeDeadlineSeconds !== undefined ||
        isOperatorKind(owner?.kind ?? ""),
    ),
    job: owner?.kind === "Job" ? owner.name : undefined,
  };
}

export const holdersOf = ({ pods, claim }: Holding, snapshot: Snapshot): KubeObject[] =>
  claim ? [claim] : unique(pods.map((pod) => knownAs(pod, snapshot)));

/** Returns when the last of the holding's pods will end, if that is known. */
export function untilOf({ pods, mayEnd, job }: Holding, snapshot: Snapshot): number | undefined {
  if (!mayEnd && (job === undefined || snapshot.of("Job").where(limitedJobs, job).length === 0)) return undefined;
  const until = pods.reduce((last, pod) => Math.max(last, endOf(pod, snapshot) ?? Infinity), 0);
  return until < Infinity ? until : undefined;
}

/** Parts of cards are added too, so the sum is rounded. */
export const gpusHeld = (holdings: readonly Holding[]): number =>
  Math.round(sum(holdings, ({ count }) => count) * 100) / 100;

/** Returns a line for each namespace that holds GPUs, the largest first: how many, since when and until when. */
export function holdingLines(holdings: readonly Holding[], snapshot: Snapshot): readonly Text[] {
  const namespaces = [...groupBy(holdings, ({ namespace }) => namespace)]
    .map(([namespace, held]) => ({ namespace, held, gpus: gpusHeld(held) }))
    .toSorted((a, b) => b.gpus - a.gpus || a.namespace.localeCompare(b.namespace));
  const lines = namespaces.slice(0, 8).map(({ namespace, held, gpus }) => {
    const until = held.reduce((first, one) => Math.min(first, untilOf(one, snapshot) ?? Infinity), Infinity);
    const since = held.reduce((first, one) => Math.min(first, one.since), Infinity);
    const values = { namespace, gpus, since: time(since) };
    const line =
      until === Infinity
        ? say("evidence.holderNoLimit", values)
        : say("evidence.holderUntil", { ...values, until: time(until) });
    const named = held.slice(0, MAX_LOOKED_UP + 1).flatMap(({ pods }) => pods);
    return joined(" · ", line, confidential(namespace, ownersOf(named, snapshot)));
  });
  const rest = namespaces.slice(8);
  if (rest.length === 0) return lines;
  return [...lines, say("evidence.moreHolders", { count: rest.length, gpus: sum(rest, ({ gpus }) => gpus) })];
}

export const holderLines = (pods: readonly Pod[], snapshot: Snapshot): readonly Text[] =>
  holdingLines(
    pods.map((pod) => holding([pod], gpusOf(pod))),
    snapshot,
  );
