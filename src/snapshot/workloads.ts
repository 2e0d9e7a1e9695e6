import type { KubeObject } from "./objects/common.ts";
import type { Objects } from "./objects/kinds.ts";
import type { Pod, PodTemplate } from "./objects/pod.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Index } from "./table.ts";

/** Owners come before what they own. */
export const WORKLOAD_KINDS = [
  "CronJob",
  "Deployment",
  "StatefulSet",
  "DaemonSet",
  "Job",
  "ReplicaSet",
  "Pod",
] as const;
export type WorkloadKind = (typeof WORKLOAD_KINDS)[number];
export type Workload = Objects[WorkloadKind];

export interface Ref {
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
}

export const refOf = ({ kind, metadata: { namespace, name } }: KubeObject): Ref => ({ kind, namespace, name });
export const showRef = ({ kind, name }: Ref): string => `${kind.toLowerCase()}/${name}`;

const SHORT_NAMES: Readonly<Record<WorkloadKind, string>> = {
  CronJob: "cj",
  Deployment: "deploy",
  StatefulSet: "sts",
  DaemonSet: "ds",
  Job: "job",
  ReplicaSet: "rs",
  Pod: "po",
};

const workloadKind = (kind: string): WorkloadKind | undefined => WORKLOAD_KINDS.find((known) => known === kind);

/** Whether `typed` names the kind in one of kubectl's spellings: `job`, `Jobs`, `job.batch`, `deploy`. */
function spells(typed: string, kind: string): boolean {
  const [name] = typed.toLowerCase().split(".");
  const known = workloadKind(kind);
  return name === kind.toLowerCase() || name === `${kind.toLowerCase()}s` || (!!known && name === SHORT_NAMES[known]);
}

const byOwner: Index<KubeObject> = ({ metadata: { namespace, ownerReferences } }) =>
  ownerReferences?.[0] && `${ownerReferences[0].kind}/${namespace}/${ownerReferences[0].name}`;

const CHILD_KINDS = { CronJob: "Job", Deployment: "ReplicaSet" } as const;

export function childrenOf(workload: Workload, snapshot: Snapshot): Workload[] {
  const { kind, metadata } = workload;
  const childKind = kind === "CronJob" || kind === "Deployment" ? CHILD_KINDS[kind] : "Pod";
  const children: readonly Workload[] = snapshot
    .of(childKind)
    .where(byOwner, `${kind}/${metadata.namespace}/${metadata.name}`);
  return children.filter((child) => sameUid(child.metadata.ownerReferences?.[0]?.uid, metadata.uid));
}

// A file written by hand has no UIDs.
const sameUid = (a: string | undefined, b: string): boolean => !a || !b || a === b;

export function podsOf(workload: Workload, snapshot: Snapshot): Pod[] {
  if (workload.kind === "Pod") return [workload];
  const { name, namespace } = workload.metadata;
  if (workload.kind === "Deployment" && !snapshot.of("ReplicaSet").covers(namespace))
    return snapshot
      .of("Pod")
      .in(namespace)
      .filter((pod) => deploymentNameOf(pod) === name);
  return childrenOf(workload, snapshot).flatMap((child) => podsOf(child, snapshot));
}

/** Infers the Deployment's name, for dumps that leave out the ReplicaSets in between. */
function deploymentNameOf({ metadata: { labels, ownerReferences } }: KubeObject): string | undefined {
  const [owner] = ownerReferences ?? [];
  const suffix = `-${labels["pod-template-hash"]}`;
  return owner?.kind === "ReplicaSet" && owner.name.endsWith(suffix) ? owner.name.slice(0, -suffix.length) : undefined;
}

export function ownerOf(object: KubeObject, snapshot: Snapshot): Workload | undefined {
  const { metadata } = object;
  const [reference] = metadata.ownerReferences ?? [];
  if (reference?.kind === "ReplicaSet" && !snapshot.of("ReplicaSet").covers(metadata.namespace))
    return snapshot.of("Deployment").get(deploymentNameOf(object) ?? "", metadata.namespace);
  const kind = reference && workloadKind(reference.kind);
  const owner = kind && kind !== "Pod" ? snapshot.of(kind).get(reference.name, metadata.namespace) : undefined;
  return owner && sameUid(reference?.uid, owner.metadata.uid) ? owner : undefined;
}

/** The outermost owner that the snapshot holds: the thing that a person made, and would change or delete. */
export function rootOf(workload: Workload, snapshot: Snapshot): Workload {
  let root = workload;
  // The loop is bounded, since owner references in a dump may form a cycle.
  for (const _ of WORKLOAD_KINDS) {
    const owner = ownerOf(root, snapshot);
    if (!owner) break;
    root = owner;
  }
  return root;
}

export function workloadsIn(namespace: string | undefined, snapshot: Snapshot): Workload[] {
  return WORKLOAD_KINDS.flatMap((kind): readonly Workload[] =>
    namespace === undefined ? snapshot.of(kind).all() : snapshot.of(kind).in(namespace),
  );
}

/** The workloads that nothing else in the snapshot owns, in one namespace or in all. */
export function rootsIn(namespace: string | undefined, snapshot: Snapshot): Workload[] {
  return workloadsIn(namespace, snapshot).filter((workload) => !ownerOf(workload, snapshot));
}

/** Finds `NAME` or `KIND/NAME`. A custom owner, such as `notebook/x`, is found through what it owns. */
export function findWorkload(target: string, namespace: string, snapshot: Snapshot): Workload | undefined {
  const [name, typedKind] = target.split("/").toReversed();
  const matches = (kind: string, actual: string): boolean => actual === name && (!typedKind || spells(typedKind, kind));
  const all = workloadsIn(namespace, snapshot);
  const named = all.find((workload) => matches(workload.kind, workload.metadata.name));
  if (named) return named;
  const owned = all.filter(
    (workload) =>
      workload.metadata.ownerReferences?.some((owner) => matches(owner.kind, owner.name)) ||
      matches("Deployment", deploymentNameOf(workload) ?? ""),
  );
  const inPhase = (phase: string): Workload | undefined =>
    owned.find((one) => one.kind === "Pod" && one.status.phase === phase);
  return inPhase("Pending") ?? inPhase("Failed") ?? owned[0];
}

export function templateOf(workload: Workload): PodTemplate {
  if (workload.kind === "Pod") return workload;
  return workload.kind === "CronJob" ? workload.spec.jobTemplate.spec.template : workload.spec.template;
}
