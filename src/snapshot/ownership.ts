import { unique } from "../util/collections.ts";
import { memoizeByKey } from "../util/memoize.ts";
import type { KubeObject } from "./objects/common.ts";
import { apiKindOf, type Objects } from "./objects/kinds.ts";
import type { Pod } from "./objects/pod.ts";
import { type CustomWorkload, isOperatorKind, OPERATOR_KINDS, OPERATORS } from "./operators/index.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Index } from "./table.ts";

// These helpers follow owner references across Kubernetes' own kinds and the operators'.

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
export type Workload = Objects[(typeof WORKLOAD_KINDS)[number]];
export type AnyWorkload = Workload | CustomWorkload;

export const isCustom = (workload: AnyWorkload): workload is CustomWorkload =>
  workload.kind === "Other" || isOperatorKind(workload.kind);

export const byOwner: Index<KubeObject> = ({ metadata: { namespace, ownerReferences } }) =>
  ownerReferences?.[0] && `${ownerReferences[0].kind}/${namespace}/${ownerReferences[0].name}`;

// A file written by hand has no UIDs.
export const sameUid = (a: string | undefined, b: string): boolean => !a || !b || a === b;

/** Whether `owner` is the first of the object's owners. */
export function isOwnedBy({ metadata }: KubeObject, owner: KubeObject): boolean {
  const [reference] = metadata.ownerReferences ?? [];
  return (
    reference?.kind === apiKindOf(owner) &&
    reference.name === owner.metadata.name &&
    metadata.namespace === owner.metadata.namespace &&
    sameUid(reference.uid, owner.metadata.uid)
  );
}

const ALL = [...WORKLOAD_KINDS, ...OPERATOR_KINDS];

/** Returns the operators' workloads in one namespace or in all. */
export const customWorkloadsIn = (namespace: string | undefined, snapshot: Snapshot): CustomWorkload[] =>
  OPERATOR_KINDS.flatMap((kind): readonly CustomWorkload[] =>
    namespace === undefined ? snapshot.of(kind).all() : snapshot.of(kind).in(namespace),
  );

function parentOf(object: KubeObject, snapshot: Snapshot): AnyWorkload | undefined {
  const { namespace, ownerReferences: [reference] = [] } = object.metadata;
  if (!reference) return undefined;
  const candidates = [
    ...ALL.filter((kind) => apiKindOf({ kind }) === reference.kind).flatMap(
      (kind): AnyWorkload | [] => snapshot.of(kind).get(reference.name, namespace) ?? [],
    ),
    ...snapshot.others.in(namespace),
  ];
  return candidates.find((candidate) => isOwnedBy(object, candidate)) ?? labelledOwnerOf(object, snapshot);
}

/** Knative, for one, puts three objects of its own between an InferenceService and its Deployment. */
function labelledOwnerOf({ kind, metadata }: KubeObject, snapshot: Snapshot): CustomWorkload | undefined {
  if (isOperatorKind(kind)) return undefined;
  return OPERATOR_KINDS.flatMap((ownerKind): CustomWorkload | [] => {
    const name = metadata.labels[OPERATORS[ownerKind].podLabel];
    // An owner of this kind that is not in view is another one, which is gone.
    const isGone = apiKindOf({ kind: ownerKind }) === metadata.ownerReferences?.[0]?.kind;
    return (name && !isGone ? snapshot.of(ownerKind).get(name, metadata.namespace) : undefined) ?? [];
  })[0];
}

/** Returns the object's owners, the nearest first. */
export function ownersAbove(object: KubeObject, snapshot: Snapshot): AnyWorkload[] {
  const owners: AnyWorkload[] = [];
  // Owner references in a dump may form a cycle.
  for (let next = parentOf(object, snapshot); next && !owners.includes(next); next = parentOf(next, snapshot))
    owners.push(next);
  return owners;
}

/** Returns the operators' workloads that the object is part of, the nearest first. */
export const operatorsAbove = (object: KubeObject, snapshot: Snapshot): CustomWorkload[] =>
  ownersAbove(object, snapshot)
    .filter(isCustom)
    .filter(({ kind }) => kind !== "Other");

const byLabel = memoizeByKey(
  (label: string): Index<KubeObject> =>
    ({ metadata: { namespace, labels } }) =>
      labels[label] && `${namespace}/${labels[label]}`,
);

/** Returns all that the workload has made, directly or not. */
export function partsOf(workload: CustomWorkload, snapshot: Snapshot): AnyWorkload[] {
  const { namespace, name } = workload.metadata;
  const tables = [...ALL.map((kind) => snapshot.of(kind)), snapshot.others].filter((table) => table.all().length > 0);
  const index = workload.kind === "Other" ? undefined : byLabel(OPERATORS[workload.kind].podLabel);
  const labelled = [snapshot.of("Deployment"), snapshot.of("Pod")]
    .flatMap((table): readonly Workload[] => (index ? table.where(index, `${namespace}/${name}`) : []))
    .filter((part) => ownersAbove(part, snapshot).includes(workload));
  const found = new Set<AnyWorkload>([workload, ...labelled]);
  for (const owner of found) {
    const key = `${apiKindOf(owner)}/${namespace}/${owner.metadata.name}`;
    for (const table of tables)
      for (const child of table.where(byOwner, key)) if (isOwnedBy(child, owner)) found.add(child);
  }
  return [...found].slice(1);
}

export const podsAmong = (parts: readonly AnyWorkload[]): Pod[] => parts.filter((part) => part.kind === "Pod");

/** Returns the owners that `objects` name and the snapshot lacks, with what their references tell of them. */
export function unseenOwnersOf(objects: readonly KubeObject[], snapshot: Snapshot): CustomWorkload[] {
  const orphans = objects.filter((object) => object.metadata.ownerReferences?.[0] && !parentOf(object, snapshot));
  const byReference = new Map(orphans.map((object) => [byOwner(object), object.metadata]));
  return unique(byReference.values()).flatMap(({ namespace, ownerReferences = [] }) =>
    ownerReferences.slice(0, 1).map(({ kind, name, uid = "" }) => ({
      kind: "Other",
      apiKind: kind,
      metadata: { name, namespace, uid, labels: {} },
      spec: {},
      status: { conditions: [], applicationState: {} },
    })),
  );
}
