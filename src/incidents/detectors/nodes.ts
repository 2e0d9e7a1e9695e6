import { isWell } from "../../diagnosis/subject.ts";
import { GPU_STACK, gpuResourcesOf, slicesPerGpu } from "../../snapshot/gpu-hardware.ts";
import { isReady, isReclaimed, isSpot, offeredGpus } from "../../snapshot/nodes.ts";
import { conditionOf, createdAt, instant } from "../../snapshot/objects/common.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { isTerminating, startedAt, statusesOf } from "../../snapshot/pods.ts";
import { amountsOf, gpusIn } from "../../snapshot/quantity.ts";
import { DAY, MINUTE } from "../../util/duration.ts";
import { memoize } from "../../util/memoize.ts";
import type { Sighting } from "../incident.ts";
import { type Detector, FIRST_MINUTES, leaseSilence, type DetectorInput } from "../observation.ts";

const REMOVAL_TAINT = /^(karpenter\.sh\/disrupt(ed|ion)|ToBeDeletedByClusterAutoscaler)$/;

/** Whether the node is marked for removal. A real failure is seen before the mark, so later faults count as planned. */
const isLeaving = (node: Node): boolean =>
  Boolean(node.metadata.deletionTimestamp ?? node.spec.unschedulable) ||
  node.spec.taints.some(({ key }) => REMOVAL_TAINT.test(key)) ||
  isReclaimed(node);

const isNew = (node: Node, now: number): boolean => now - createdAt(node) < FIRST_MINUTES.node;

/** A spot node may go without notice, and its provider then takes minutes to remove it. */
const SPOT_REMOVAL = 10 * MINUTE;

/** What the detectors need of a node is worked out once, since they look at every node each second. */
const factsOf = memoize((node: Node) => {
  const { name, uid } = node.metadata;
  const gpus = `gpus/${name}/${uid}`;
  return {
    offered: offeredGpus(node),
    capacity: gpusIn(amountsOf(node.status.capacity)),
    keys: {
      ready: `ready/${name}/${uid}`,
      offers: `offers/${name}`,
      gpus,
      gpusAsCut: `${gpus}/${gpuResourcesOf(node).join()}/${slicesPerGpu(node)}`,
    },
  };
});

export const nodesDown = (input: DetectorInput): Sighting[] =>
  input.snapshot.nodes.flatMap((node): Sighting[] => {
    const { snapshot, memory, delays } = input;
    const { name } = node.metadata;
    const silence = leaseSilence(input, "node-down", name, "kube-node-lease");
    const ready = conditionOf(node, "Ready");
    // A one-off check cannot know whether the node was ever healthy, but a starting node reports that it is not ready.
    const fellSilent = input.isOneOff && ready?.reason === "NodeStatusUnknown";
    const starting =
      !memory.everWell(factsOf(node).keys.ready, isReady(node)) && isNew(node, snapshot.now) && !fellSilent;
    const fault =
      ready && ready.status !== "True"
        ? {
            detail: `Ready=${ready.status}: ${ready.message ?? ready.reason ?? ""}`,
            since: instant(ready.lastTransitionTime),
            pendingFor: delays.outageAfter / 2,
          }
        : silence;
    if (!fault) return [];
    return [
      {
        ...fault,
        code: "node-down",
        subject: name,
        concerns: "users-of-node",
        explained: starting || isLeaving(node),
        pendingFor: isSpot(node) ? SPOT_REMOVAL : fault.pendingFor,
      },
    ];
  });

export const nodesUnderPressure: Detector = ({ snapshot, delays }, down) =>
  snapshot.nodes.flatMap((node): Sighting[] => {
    const troubles = node.status.conditions.filter(
      ({ type, status }) => status === "True" && /Pressure$|^NetworkUnavailable$/.test(type),
    );
    const [first] = troubles;
    if (!first) return [];
    const { name } = node.metadata;
    const explained =
      down.has(name) || isLeaving(node) || (first.type === "NetworkUnavailable" && isNew(node, snapshot.now));
    const detail = troubles.map(({ type, message }) => `${type}: ${message ?? "True"}`).join("; ");
    return [
      {
        code: "node-pressure",
        subject: name,
        detail,
        since: instant(first.lastTransitionTime),
        pendingFor: delays.outageAfter / 2,
        concerns: "users-of-node",
        explained,
      },
    ];
  });

const gpuSoftwareAmong = memoize((pods: readonly Pod[]) =>
  pods.filter(({ metadata }) => GPU_STACK.some((part) => part.test(metadata.name))),
);

function stateOf(pod: Pod): string {
  const reason = statusesOf(pod)
    .map(({ state }) => state.waiting?.reason ?? state.terminated?.reason)
    .find((one) => one && one !== "Completed");
  return `${pod.metadata.namespace}/${pod.metadata.name}: ${reason ?? "NotReady"}`;
}

/** Returns how many GPUs the node has offered before, or says that it has. */
function expectedGpus(node: Node, { snapshot, memory }: DetectorInput): number {
  const { offered, capacity, keys } = factsOf(node);
  const known = memory.activeFault("gpus-lost", node.metadata.name);
  const ever = memory.peak(keys.gpus, offered);
  const unchanged = memory.unchangedSince(keys.offers, offered, 0) === 0;
  if (ever === 0 && !known && isNew(node, snapshot.now)) return 0;
  if (offered === 0) return known?.figure ?? Math.max(capacity, ever);
  // A node that has been healthy with fewer cards for a day is assumed to have had one removed.
  if (known && offered === capacity && snapshot.now - known.since > DAY) return offered;
  // Cutting cards into slices changes their names and number, and loses none.
  const before = memory.peak(keys.gpusAsCut, offered);
  return Math.max(capacity, before, (unchanged && known?.figure) || 0);
}

export const gpusFailing: Detector = (input, down) => {
  const { snapshot, memory, delays, groups } = input;
  const ofGroups = new Set(groups.map(({ namespace }) => namespace));
  return snapshot.nodes.flatMap((node): Sighting[] => {
    const { name } = node.metadata;
    const software = gpuSoftwareAmong(snapshot.podsOn(node)).filter(
      (pod) => !ofGroups.has(pod.metadata.namespace) && !isTerminating(pod),
    );
    const ailing = software
      .map((pod) => ({
        pod,
        well: isWell(pod, snapshot.now),
        young: snapshot.now - startedAt(pod) < FIRST_MINUTES.component,
      }))
      .map((one) => ({
        ...one,
        worked: memory.everWell(`pod/${one.pod.metadata.namespace}/${one.pod.metadata.name}`, one.well),
      }))
      .filter(({ well }) => !well);
    const seen = { subject: name, pendingFor: delays.faultAfter, concerns: "users-of-node" } as const;
    const excused = down.has(name) || isLeaving(node);

    const { offered } = factsOf(node);
    const expected = expectedGpus(node, input);
    if (offered < expected) {
      const restarting = ailing.some(({ young, worked }) => young && !worked);
      const detail = [`allocatable ${offered}/${expected}`, ...ailing.map(({ pod }) => stateOf(pod))].join("; ");
      return [{ ...seen, code: "gpus-lost", detail, figure: expected, explained: excused || restarting }];
    }
    if (ailing.length === 0) return [];
    const explained = excused || ailing.every(({ young }) => young);
    // While every GPU is still allocatable, only staff need to know.
    return [
      {
        ...seen,
        code: "gpu-software",
        detail: ailing.map(({ pod }) => stateOf(pod)).join("; "),
        explained,
        concerns: [],
      },
    ];
  });
};
