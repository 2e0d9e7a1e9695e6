import type { KubeObject } from "./objects/common.ts";
import { apiKindOf } from "./objects/kinds.ts";
import type { Pod, PodTemplate } from "./objects/pod.ts";
import { isOperatorKind, OPERATORS, outlineOf } from "./operators/index.ts";
import {
  type AnyWorkload,
  byOwner,
  customWorkloadsIn,
  isCustom,
  operatorsAbove,
  partsOf,
  podsAmong,
  sameUid,
  unseenOwnersOf,
  type Workload,
  WORKLOAD_KINDS,
} from "./ownership.ts";
import type { Snapshot } from "./snapshot.ts";

export type { Workload };
type WorkloadKind = Workload["kind"];

export interface Ref {
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
}

export function refOf(object: KubeObject): Ref {
  const { namespace, name } = object.metadata;
  // To kubectl, `job` is always Kubernetes' own.
  return { kind: object.kind === "VolcanoJob" ? "vcjob" : apiKindOf(object), namespace, name };
}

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
function spells(typed: string, workload: AnyWorkload): boolean {
  const [name, ...group] = typed.toLowerCase().split(".");
  const { kind } = workload;
  if (kind === "Job" && group.includes("volcano")) return false;
  const full = apiKindOf(workload).toLowerCase();
  const known = workloadKind(apiKindOf(workload));
  const short = isOperatorKind(kind) ? OPERATORS[kind].shortName : known && SHORT_NAMES[known];
  return name === full || name === `${full}s` || name === short;
}

const CHILD_KINDS = { CronJob: "Job", Deployment: "ReplicaSet" } as const;

export function childrenOf(workload: Workload, snapshot: Snapshot): Workload[] {
  const { kind, metadata } = workload;
  const childKind = kind === "CronJob" || kind === "Deployment" ? CHILD_KINDS[kind] : "Pod";
  const children: readonly Workload[] = snapshot
    .of(childKind)
    .where(byOwner, `${kind}/${metadata.namespace}/${metadata.name}`);
  return children.filter((child) => sameUid(child.metadata.ownerReferences?.[0]?.uid, metadata.uid));
}

export function podsOf(workload: AnyWorkload, snapshot: Snapshot): Pod[] {
  if (isCustom(workload)) return podsAmong(partsOf(workload, snapshot));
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

/** The outermost owner of Kubernetes' own kinds, which has the template that a remedy would change. */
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

function workloadsIn(namespace: string | undefined, snapshot: Snapshot): Workload[] {
  return WORKLOAD_KINDS.flatMap((kind): readonly Workload[] =>
    namespace === undefined ? snapshot.of(kind).all() : snapshot.of(kind).in(namespace),
  );
}

/** This label marks the pod through which the bot reaches a volume, which is nobody's work. */
export const FILES_LABEL = "gpubot/files";

/** The workloads that nothing else in the snapshot owns, in one namespace or in all. */
export function rootsIn(namespace: string | undefined, snapshot: Snapshot): Workload[] {
  return workloadsIn(namespace, snapshot).filter(
    (workload) => !(FILES_LABEL in workload.metadata.labels) && !ownerOf(workload, snapshot),
  );
}

/** The thing that a person made, and would name or delete. */
export function topOf(workload: Workload, snapshot: Snapshot): AnyWorkload {
  const root = rootOf(workload, snapshot);
  return operatorsAbove(root, snapshot).at(-1) ?? root;
}

/** The things that people made, in one namespace or in all. */
export const topsIn = (namespace: string | undefined, snapshot: Snapshot): AnyWorkload[] =>
  [...customWorkloadsIn(namespace, snapshot), ...rootsIn(namespace, snapshot)].filter(
    (workload) => operatorsAbove(workload, snapshot).length === 0,
  );

/** Returns the first of the namespace's workloads that passes. An owner out of view is found through what it owns. */
export function workloadWhere(
  passes: (workload: AnyWorkload) => boolean,
  namespace: string,
  snapshot: Snapshot,
): AnyWorkload | undefined {
  const seen = [...customWorkloadsIn(namespace, snapshot), ...workloadsIn(namespace, snapshot)];
  return seen.find(passes) ?? [...snapshot.others.in(namespace), ...unseenOwnersOf(seen, snapshot)].find(passes);
}

/** Finds `NAME` or `KIND/NAME`. */
export function findWorkload(target: string, namespace: string, snapshot: Snapshot): AnyWorkload | undefined {
  const [name, typedKind] = target.split("/").toReversed();
  const isNamed = (workload: AnyWorkload): boolean =>
    workload.metadata.name === name && (!typedKind || spells(typedKind, workload));
  // `job/train` means Kubernetes' own Job, if Volcano has one of that name too.
  const found =
    (typedKind ? workloadsIn(namespace, snapshot).find(isNamed) : undefined) ??
    workloadWhere(isNamed, namespace, snapshot);
  if (found || (typedKind && !/^deploy/i.test(typedKind))) return found;
  // A dump of pods alone still shows which Deployment each belongs to.
  const pods = snapshot
    .of("Pod")
    .in(namespace)
    .filter((pod) => deploymentNameOf(pod) === name);
  const inPhase = (phase: string): Pod | undefined => pods.find(({ status }) => status.phase === phase);
  return inPhase("Pending") ?? inPhase("Failed") ?? pods[0];
}

export function templateOf(workload: Workload): PodTemplate {
  if (workload.kind === "Pod") return workload;
  return workload.kind === "CronJob" ? workload.spec.jobTemplate.spec.template : workload.spec.template;
}

/** Returns every template that the workload's pods may come from. */
export function templatesOf(workload: AnyWorkload, snapshot: Snapshot): PodTemplate[] {
  const top = isCustom(workload) ? workload : topOf(workload, snapshot);
  return [top, ...(isCustom(top) ? partsOf(top, snapshot) : [])].flatMap((part) =>
    isCustom(part) ? outlineOf(part).podSets.map(({ template }) => template) : templateOf(part),
  );
}
