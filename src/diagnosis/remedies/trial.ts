import { podFrom } from "../../fit/admission.ts";
import { firstFitting, misfitsOf } from "../../fit/fit.ts";
import { createdAt } from "../../snapshot/objects/common.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import { type Pod, slimPod } from "../../snapshot/objects/pod.ts";
import { patched } from "../../snapshot/patch.ts";
import { awaitsScheduler, containersOf, isLive, requestsOf } from "../../snapshot/pods.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { keyOf } from "../../snapshot/table.ts";
import { podsOf, rootOf, templateOf } from "../../snapshot/workloads.ts";
import { unique } from "../../util/collections.ts";
import { memoize } from "../../util/memoize.ts";
import { NO_SURVEY } from "../node-fits.ts";
import { apply, type Inquiry } from "../rule.ts";
import { ADMISSION, HOLDS } from "../rules/index.ts";
import { blockedRollout, mayTakeDown } from "../rules/rollout.ts";
import { type Change, hasPods, isWorkload, type PatchChange, podPatchOf } from "./change.ts";
import { eachContainer } from "./fix.ts";
import { seatedOn, without } from "./what-if.ts";

/** `stuck` is the first pod that is still refused or has no place, with the cluster as it would then be. */
export type TrialResult = { readonly stuck?: Inquiry; readonly placed: number };

const MAX_RIVALS = 50;

/** Makes the changes on a copy of the snapshot, lets the controllers respond, and admits and places every pod in turn. */
export function trial(changes: readonly Change[], inquiry: Inquiry): TrialResult {
  const { workload, maker, snapshot } = inquiry;
  const root = rootOf(workload, snapshot);
  const isOwn = ({ object }: Change): boolean =>
    [root, maker, inquiry.pod].some((own) => own.kind === object.kind && keyOf(own) === keyOf(object));
  const own = changes.filter((change): change is PatchChange => change.op === "patch" && isOwn(change));
  const edit = own.find(podPatchOf);
  const remade = edit !== undefined && (edit.object.kind !== "Pod" || edit.object === root);

  let world = changes.filter((change) => !isOwn(change)).reduce(carryOut, snapshot);
  for (const { after } of own) if (after.kind === "Deployment") world = world.with("Deployment", [after]);
  world = without(makingWay(world, remade, inquiry), world);
  world = withRivalsSeated(world, changes, inquiry);

  const fresh = Array.from(
    { length: inquiry.stage === "admission" ? Math.max(1, inquiry.lacking) : 0 },
    () => inquiry.pod,
  );
  const makerAfter =
    own
      .map(({ after }) => after)
      .filter(isWorkload)
      .find(({ kind }) => kind === maker.kind) ?? maker;
  const pods = [...inquiry.pending, ...fresh];
  for (const [placed, old] of pods.entries()) {
    const isNew = remade || placed >= inquiry.pending.length;
    const edited = edit && (remade || old === edit.object) ? repatched(old, edit) : old;
    const pod = isNew ? podFrom(edited, old.metadata.namespace, `${old.metadata.name}-${placed}`, world) : edited;
    const stage = isNew ? "admission" : "scheduling";
    const next: Inquiry = {
      ...inquiry,
      ...NO_SURVEY,
      pod,
      stage,
      snapshot: world,
      lacking: pods.length - placed,
      maker: makerAfter,
      workload: makerAfter,
      refusal: lasting(inquiry),
    };
    const held = apply(isNew ? [...ADMISSION, ...HOLDS] : HOLDS, next).some(({ code }) => code !== "waiting-in-line");
    const node = held
      ? undefined
      : firstFitting(pod, world, pinnedNode(old, world) ?? mayHaveRoom(pod, world, inquiry));
    if (!node) return { stuck: next, placed };
    world = world.with("Pod", [seatedOn(node.metadata.name, pod)]);
  }
  return { placed: pods.length };
}

/** Returns the pod as the changed template would make it, with whatever webhooks and its controller added to it. */
function repatched(pod: Pod, change: PatchChange): Pod {
  const { object } = change;
  const stated = isWorkload(object) ? containersOf(templateOf(object).spec) : [];
  // A request that was filled in from a limit has to follow that limit.
  const undefaulted = eachContainer(pod.spec, (container) => {
    const original = stated.find(({ name }) => name === container.name);
    return original ? { ...container, resources: original.resources } : container;
  });
  return slimPod.parse({ ...pod, spec: patched(undefaulted, podPatchOf(change) ?? {}) });
}

/** A refusal still stands, unless the snapshot has all that is needed to judge the pod anew. */
function lasting({ pod, refusal = "", snapshot }: Inquiry): string | undefined {
  const kind = refusal.includes(" quota: ")
    ? "ResourceQuota"
    : /usage per|ratio|less than or equal/.test(refusal)
      ? "LimitRange"
      : undefined;
  return kind && snapshot.of(kind).covers(pod.metadata.namespace) ? undefined : refusal;
}

/** A DaemonSet's pod is made for one node, whatever becomes of its affinity. */
function pinnedNode({ metadata, spec }: Pod, snapshot: Snapshot): Node[] | undefined {
  const [term] = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms ?? [];
  const name = metadata.ownerReferences?.[0]?.kind === "DaemonSet" && term?.matchFields?.[0]?.values?.[0];
  return name ? nodesNamed([name], snapshot) : undefined;
}

/** A node that was too full stays so until a pod leaves it or less is asked. In a busy cluster that is nearly every node. */
function mayHaveRoom(pod: Pod, world: Snapshot, inquiry: Inquiry): readonly Node[] {
  const asksLess = Object.entries(requestsOf(inquiry.pod)).some(
    ([resource, amount]) => (requestsOf(pod)[resource] ?? 0) < amount,
  );
  // Where pods are out of view, what is free was only a guess.
  if (asksLess || !inquiry.fitsNowhere || !world.of("Pod").covers()) return world.nodes;
  const eased = [...world.of("Pod").displaced(), ...world.podsWithoutNode].map(
    ({ spec, status }) => spec.nodeName ?? status.nominatedNodeName ?? "",
  );
  return nodesNamed([...hadRoom(inquiry), ...eased], world);
}

const hadRoom = memoize(({ meant }: Inquiry): string[] =>
  meant.filter((nodeFit) => misfitsOf(nodeFit, "resource").length === 0).map(({ node }) => node.metadata.name),
);

const nodesNamed = (names: readonly string[], snapshot: Snapshot): Node[] =>
  unique(names).flatMap((name) => snapshot.of("Node").get(name) ?? []);

function carryOut(snapshot: Snapshot, change: Change): Snapshot {
  if (change.op === "delete") return without(podsOf(change.object, snapshot), snapshot);
  const { object, after } = change;
  if (after.kind === "Node") {
    const taints = after.spec.taints.filter(({ key }) => after.spec.unschedulable || !key.endsWith("/unschedulable"));
    return snapshot.with("Node", [{ ...after, spec: { ...after.spec, taints } }]);
  }
  if (after.kind === "ResourceQuota") {
    const status =
      snapshot.of("ResourceQuota").get(after.metadata.name, after.metadata.namespace)?.status ?? after.status;
    return snapshot.with("ResourceQuota", [{ ...after, status }]);
  }
  return isWorkload(object)
    ? snapshot.with(
        "Pod",
        podsOf(object, snapshot).map((pod) => repatched(pod, change)),
      )
    : snapshot;
}

/** The workload's own pods that its controller removes in answer to the changes. */
function makingWay(world: Snapshot, remade: boolean, inquiry: Inquiry): readonly Pod[] {
  const root = rootOf(inquiry.workload, inquiry.snapshot);
  const deployment =
    root.kind === "Deployment" ? world.of("Deployment").get(root.metadata.name, root.metadata.namespace) : undefined;
  if (!deployment) return remade ? inquiry.pending : [];
  const blocked = blockedRollout(inquiry);
  const oldReplica =
    blocked && !blockedRollout({ ...inquiry, workload: deployment, snapshot: world }) ? blocked.old.slice(0, 1) : [];
  if (!remade) return oldReplica;
  // Pods that never became ready stay, and use up quota, for as long as the strategy counts on them.
  const live = podsOf(deployment, world).filter(isLive);
  const spare = Math.max(0, live.length - deployment.spec.replicas + mayTakeDown(deployment));
  return [...oldReplica, ...inquiry.pending.slice(0, spare)];
}

/** Room that is made goes first to pods that have waited longer. */
function withRivalsSeated(
  world: Snapshot,
  changes: readonly Change[],
  { pod, pending, stage, snapshot }: Inquiry,
): Snapshot {
  const names = changes.flatMap(({ object }) =>
    hasPods(object) ? podsOf(object, snapshot).map(({ spec }) => spec.nodeName ?? "") : [object.metadata.name],
  );
  const opened = nodesNamed(unique(names).slice(0, 20), world);
  if (opened.length === 0) return world;
  const ahead = (other: Pod): boolean =>
    ((other.spec.priority ?? 0) - (pod.spec.priority ?? 0) ||
      (stage === "admission" ? 1 : createdAt(pod) - createdAt(other))) >= 0;
  const rivals = world.podsWithoutNode.filter(
    (other) => awaitsScheduler(other) && !pending.includes(other) && ahead(other),
  );
  return rivals.slice(0, MAX_RIVALS).reduce((seating, rival) => {
    const node = firstFitting(rival, seating, opened);
    return node ? seating.with("Pod", [seatedOn(node.metadata.name, rival)]) : seating;
  }, world);
}
