import { confidential, say, type Text } from "../../locales/phrase.ts";
import type { KubeObject } from "../../snapshot/objects/common.ts";
import type { Objects } from "../../snapshot/objects/kinds.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { isOwnedBy, ownersAbove } from "../../snapshot/ownership.ts";
import { usesDefaultScheduler } from "../../snapshot/pods.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { refOf } from "../../snapshot/workloads.ts";
import { unique } from "../../util/collections.ts";
import { abridged } from "../names.ts";
import { schedulersWords } from "../partial-view.ts";

const KINDS = ["VolcanoPodGroup", "CoschedulingPodGroup", "KaiPodGroup"] as const;
export type PodGroup = Objects[(typeof KINDS)[number]];

/** Returns the name of the gang that the pod says it belongs to. */
export const gangNameOf = ({ metadata: { labels, annotations = {} } }: Pod): string | undefined =>
  annotations["scheduling.k8s.io/group-name"] ??
  annotations["pod-group-name"] ??
  labels["scheduling.x-k8s.io/pod-group"] ??
  labels["pod-group.scheduling.sigs.k8s.io"];

/** A pod that has yet to be made names no group, so its owner's is taken. */
export function podGroupOf(pod: Pod, snapshot: Snapshot): PodGroup | undefined {
  const groups = KINDS.flatMap((kind): readonly PodGroup[] => snapshot.of(kind).in(pod.metadata.namespace));
  const name = gangNameOf(pod);
  if (groups.length === 0 || name) return groups.find(({ metadata }) => metadata.name === name);
  const owners = [pod, ...ownersAbove(pod, snapshot)];
  return groups.find((group) => owners.some((owner) => isOwnedBy(group, owner)));
}

export const membersOf = (group: PodGroup, snapshot: Snapshot): Pod[] =>
  snapshot
    .of("Pod")
    .in(group.metadata.namespace)
    .filter((pod) => {
      const name = gangNameOf(pod);
      if (name) return name === group.metadata.name;
      return !usesDefaultScheduler(pod) && ownersAbove(pod, snapshot).some((owner) => isOwnedBy(group, owner));
    });

/** People know a PodGroup, or Kueue's Workload, by what it was made for. */
export function madeFor(object: KubeObject, snapshot: Snapshot): KubeObject {
  const { kind, name } = object.metadata.ownerReferences?.[0] ?? refOf(object);
  return ownersAbove(object, snapshot).at(-1) ?? { kind, metadata: { ...object.metadata, name } };
}

/** Only a scheduler writes these events about a pod that has no node. */
const SCHEDULING = /Schedul|schedulable|Filter|Binding|Informational|PodGroup|Application|TaskRejected|NotReady/;

/**
 * Returns what the pod's scheduler last said of it, the surest first. Events outlive their cause, so they count only
 * if the pod's condition is silent, or with YuniKorn, which reports on queues nowhere else.
 */
export function verdictsOn(pod: Pod, snapshot: Snapshot): string[] {
  const group = podGroupOf(pod, snapshot);
  const condition = schedulersWords(pod);
  const readsEvents = !condition || pod.spec.schedulerName === "yunikorn";
  const events = [
    ...(readsEvents ? snapshot.eventsAbout(pod).filter(({ reason }) => SCHEDULING.test(reason)) : []),
    ...(group && (!condition || group.status.phase === "Pending") ? snapshot.eventsAbout(group) : []),
  ];
  const ofGroup = [
    ...(group?.status.schedulingConditions ?? []),
    ...(group?.status.conditions.filter(({ type, status }) => type === "Unschedulable" && status === "True") ?? []),
  ];
  return unique([condition, ...[...events, ...ofGroup].map(({ message = "" }) => message)].filter(Boolean));
}

export const schedulerSays = ({ metadata }: Pod, words: string): Text =>
  confidential(metadata.namespace, say("queue.says", { text: abridged(words) }));
