import { memoize } from "../util/memoize.ts";
import { conditionOf } from "./objects/common.ts";
import type { Node } from "./objects/node.ts";
import type { Pod } from "./objects/pod.ts";
import { requestsOf } from "./pods.ts";
import { type Amounts, amountsOf, combine, gpusIn } from "./quantity.ts";
import type { Snapshot } from "./snapshot.ts";

export const allocatableOf = memoize((node: Node): Amounts => amountsOf(node.status.allocatable));
export const offeredGpus = memoize((node: Node): number => gpusIn(allocatableOf(node)));

export const requestedBy = memoize((pods: readonly Pod[]): Amounts => combine(pods.map(requestsOf)));
const requestedOn = (node: Node, snapshot: Snapshot): Amounts => requestedBy(snapshot.podsOn(node));

/** A node that reports no condition at all counts as ready, as it does for the scheduler. */
export const isReady = (node: Node): boolean => (conditionOf(node, "Ready")?.status ?? "True") === "True";

export const freeGpusOn = (node: Node, snapshot: Snapshot): number =>
  Math.max(0, offeredGpus(node) - gpusIn(requestedOn(node, snapshot)));

const SPOT_LABELS = Object.entries({
  "cloud.google.com/gke-spot": "true",
  "cloud.google.com/gke-preemptible": "true",
  "eks.amazonaws.com/capacityType": "SPOT",
  "karpenter.sh/capacity-type": "spot",
  "kubernetes.azure.com/scalesetpriority": "spot",
});

export const isSpot = ({ metadata }: Node): boolean =>
  SPOT_LABELS.some(([key, value]) => metadata.labels[key] === value);

const NOTICE_TAINTS: ReadonlySet<string> = new Set([
  "cloud.google.com/impending-node-termination",
  "aws-node-termination-handler/spot-itn",
  "aws-node-termination-handler/asg-lifecycle-termination",
]);

/** Whether the provider has given notice that it takes the machine back, or has switched off a spot machine. */
export const isReclaimed = (node: Node): boolean =>
  node.spec.taints.some(
    ({ key }) => NOTICE_TAINTS.has(key) || (key === "node.cloudprovider.kubernetes.io/shutdown" && isSpot(node)),
  ) ||
  // AKS sets the same conditions for a pause or a mere hint, which only the message tells apart.
  node.status.conditions.some(
    ({ type, status, message }) =>
      status === "True" && /^(Preemption|VMEvent)Scheduled$/.test(type) && /\bPreempt\b/.test(message ?? ""),
  );

export const isK3s = ({ status }: Node): boolean => status.nodeInfo.kubeletVersion?.includes("k3s") ?? false;

/** Returns the facts about the nodes that a run's defaults depend on, computed once for all runs. */
export const fleetOf = memoize((nodes: readonly Node[]) => ({
  largest: combine(nodes.map(allocatableOf), Math.max),
  onlyGpuNodes: nodes.length > 0 && nodes.every((node) => offeredGpus(node) > 0),
  onK3s: nodes.some(isK3s),
  /** Before Kubernetes 1.29, a sidecar would be an init container that never ends. */
  hasSidecars: !nodes.some(({ status }) => Number(/^v1\.(\d+)/.exec(status.nodeInfo.kubeletVersion ?? "")?.[1]) < 29),
}));
