import { futureNodes } from "../diagnosis/future-nodes.ts";
import { gpuPools, POOL_LABEL } from "../diagnosis/rules/karpenter.ts";
import { autoscalerStatusIn, type NodeGroup, nodeGroupsIn } from "../snapshot/cluster-autoscaler.ts";
import { kindOf } from "../snapshot/gpu-kinds.ts";
import { gpuTypeOf, kindsMeeting } from "../snapshot/gpu-type.ts";
import { conditionOf } from "../snapshot/objects/common.ts";
import type { Objects } from "../snapshot/objects/kinds.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf, requestsOf } from "../snapshot/pods.ts";
import { amountOf } from "../snapshot/quantity.ts";
import { hasAutoscaler, type Snapshot } from "../snapshot/snapshot.ts";
import { sum } from "../util/collections.ts";
import { memoize, memoizeByKey } from "../util/memoize.ts";
import { copiesBeside } from "./seats.ts";

/**
 * Pending pods are served in Kubernetes' order, not the line's, so only a few of a kind are released without room: for
 * an autoscaler to see, or where the nodes are unseen.
 */
const MAX_PENDING = { gpus: 4, noGpus: 20, unseen: 20 };

type Pool = Objects["NodePool"];

/** Decides which runs may be left Pending, although no node is known to have room for them. */
export class Growth {
  /** Whether an autoscaler might add a node for a pod. One for a type that it cannot make stays in the line. */
  readonly mightGetNode: (pod: Pod) => boolean;
  private readonly snapshot: Snapshot;
  private pending: readonly Pod[];
  private readonly rooms = memoize<readonly Pod[], Map<Pod, boolean>>(() => new Map());

  constructor(unplaced: readonly Pod[], snapshot: Snapshot) {
    this.snapshot = snapshot;
    this.pending = unplaced;
    this.mightGetNode = mightGetNode(snapshot);
  }

  /** Returns at most how many copies of the pod the nodes that an autoscaler may still add could hold. */
  seatsToCome(pod: Pod, hosts: readonly Node[]): number {
    if (!this.mightGetNode(pod)) return 0;
    const { pools, groups } = growersFor(pod, this.snapshot);
    const inPool = ({ spec, status }: Pool): number =>
      Math.min(
        ...Object.entries(spec.limits).map(([resource, max]) => {
          const left = amountOf(resource, max) - amountOf(resource, status.resources[resource]);
          return Math.floor(left / (requestsOf(pod)[resource] ?? 0));
        }),
      );
    // A node group does not say how large its nodes are, so they are taken to be like the largest that there is.
    const onNode = Math.max(0, ...hosts.map((node) => copiesBeside([], pod, node))) || Infinity;
    return sum(pools, inPool) + sum(groups, (group) => nodesLeftIn(group) * onNode);
  }

  allows(pod: Pod, hosts: readonly Node[]): boolean {
    const known = this.rooms(this.pending);
    const hasRoom = known.get(pod) ?? this.hasRoom(pod, hosts);
    known.set(pod, hasRoom);
    return hasRoom;
  }

  add(pod: Pod, count: number): void {
    this.pending = [...this.pending, ...Array.from({ length: count }, () => pod)];
  }

  /** Each kind of pod is counted separately, so that one for which no node will ever come blocks no other. */
  private hasRoom(pod: Pod, hosts: readonly Node[]): boolean {
    const { snapshot } = this;
    const ofType = this.pending.filter((other) => gpuTypeOf(other) === gpuTypeOf(pod));
    const ofSize = ofType.filter((other) => gpusOf(other) === gpusOf(pod));
    const own = ofSize.filter(({ metadata }) => metadata.namespace === pod.metadata.namespace);
    if (!snapshot.of("Node").covers()) return own.length < MAX_PENDING.unseen;
    if (!this.mightGetNode(pod)) return false;
    if (hosts.length === 0) return gpusOf(pod) > 0 ? ofSize.length < MAX_PENDING.gpus : own.length < MAX_PENDING.noGpus;

    const { pools, groups } = growersFor(pod, snapshot);
    if (pools.length + groups.length === 0) return false;
    if (gpusOf(pod) === 0) return own.length < MAX_PENDING.noGpus;
    const waiting = ofType.filter(gpusOf);
    const got = (answer: string): boolean =>
      waiting.some((other) => snapshot.eventsAbout(other).some(({ reason }) => reason === answer));
    // cluster-autoscaler does not say which node groups have GPUs, so its answer to the first pod decides.
    const isWilling = (pools.length > 0 || got("TriggeredScaleUp")) && !got("NotTriggerScaleUp");
    return waiting.length < (isWilling ? MAX_PENDING.gpus : 1);
  }
}

function mightGetNode(snapshot: Snapshot): (pod: Pod) => boolean {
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

const nodesLeftIn = ({ health }: NodeGroup): number => (health.maxSize ?? Infinity) - (health.cloudProviderTarget ?? 0);

/** Returns the pools and node groups that are working and below their limits. */
function growersFor(pod: Pod, snapshot: Snapshot): { pools: Pool[]; groups: NodeGroup[] } {
  const all = snapshot.of("NodePool").all();
  const pools = (gpusOf(pod) > 0 ? gpuPools(all) : all).filter(
    (pool) =>
      conditionOf(pool, "Ready")?.status !== "False" &&
      Object.entries(pool.spec.limits).every(
        ([resource, max]) => amountOf(resource, pool.status.resources[resource]) < amountOf(resource, max),
      ),
  );
  const groups = nodeGroupsIn(snapshot).filter((group) => group.scaleUp.status !== "Backoff" && nodesLeftIn(group) > 0);
  return { pools, groups };
}
