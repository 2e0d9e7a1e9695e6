import { futureNodes } from "../diagnosis/future-nodes.ts";
import { gpuPools, POOL_LABEL } from "../diagnosis/rules/karpenter.ts";
import { autoscalerStatusIn, nodeGroupsIn } from "../snapshot/cluster-autoscaler.ts";
import { kindOf } from "../snapshot/gpu-kinds.ts";
import { gpuTypeOf, kindsMeeting } from "../snapshot/gpu-type.ts";
import { conditionOf } from "../snapshot/objects/common.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf } from "../snapshot/pods.ts";
import { amountOf } from "../snapshot/quantity.ts";
import { hasAutoscaler, type Snapshot } from "../snapshot/snapshot.ts";
import { memoizeByKey } from "../util/memoize.ts";

/**
 * Pending pods are served in Kubernetes' order, not the line's, so only a few are released for an autoscaler to see.
 */
const MAX_PENDING = 4;

/** Returns whether an autoscaler might add a node for a pod. One for a type that it cannot make stays in the line. */
export function mightGetNode(snapshot: Snapshot): (pod: Pod) => boolean {
  if (!hasAutoscaler(snapshot)) return () => false;
  // cluster-autoscaler does not say what its node groups make.
  if (autoscalerStatusIn(snapshot)) return () => true;
  const made = snapshot.nodes.flatMap((node) => (POOL_LABEL in node.metadata.labels && kindOf(node)) || []);
  const kinds = [...futureNodes(snapshot).map(({ kind }) => kind), ...made];
  const canMake = memoizeByKey((type: string) => kindsMeeting(type, kinds).length > 0);
  return (pod) => {
    const type = gpuTypeOf(pod);
    return type === undefined || canMake(type);
  };
}

/**
 * Returns a function that allows a few runs to be left Pending, so that an autoscaler adds nodes for them. Each
 * `gpu-type` is counted separately, so that one which is sold out blocks no other.
 */
export function moreNodesFor(unplaced: readonly Pod[], snapshot: Snapshot): (pod: Pod) => boolean {
  const rooms = new Map<string | undefined, number>();
  return (pod) => {
    const type = gpuTypeOf(pod);
    const room =
      rooms.get(type) ??
      roomToGrow(
        unplaced.filter((other) => gpuTypeOf(other) === type),
        snapshot,
      );
    rooms.set(type, room - 1);
    return room > 0;
  };
}

function roomToGrow(unplaced: readonly Pod[], snapshot: Snapshot): number {
  const pools = gpuPools(snapshot.of("NodePool").all()).filter(
    (pool) =>
      conditionOf(pool, "Ready")?.status !== "False" &&
      Object.entries(pool.spec.limits).every(
        ([resource, max]) => amountOf(resource, pool.status.resources[resource]) < amountOf(resource, max),
      ),
  );
  const groups = nodeGroupsIn(snapshot).filter(
    ({ health, scaleUp }) =>
      scaleUp.status !== "Backoff" && (health.cloudProviderTarget ?? 0) < (health.maxSize ?? Infinity),
  );
  if (pools.length + groups.length === 0) return 0;
  const waiting = unplaced.filter(gpusOf);
  // cluster-autoscaler does not say which node groups have GPUs, so its answer to the first pod decides.
  const turnedDown = waiting.some((pod) =>
    snapshot.eventsAbout(pod).some(({ reason }) => reason === "NotTriggerScaleUp"),
  );
  const answered =
    pools.length > 0 ||
    waiting.some((pod) => snapshot.eventsAbout(pod).some(({ reason }) => reason === "TriggeredScaleUp"));
  return (answered && !turnedDown ? MAX_PENDING : 1) - waiting.length;
}

/**
 * Returns a function that allows a few runs that fit no node to be released. They are counted separately for each
 * number and type of GPUs, so that a run for which no node will ever come blocks no other.
 */
export function firstNodesFor(unplaced: readonly Pod[]): (pod: Pod) => boolean {
  const pending = [...unplaced];
  return (pod) => {
    const alike = pending.filter((other) => gpusOf(other) === gpusOf(pod) && gpuTypeOf(other) === gpuTypeOf(pod));
    return gpusOf(pod) === 0 || (alike.length < MAX_PENDING && pending.push(pod) > 0);
  };
}
