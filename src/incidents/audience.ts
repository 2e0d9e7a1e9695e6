import { chosenTaints, tooLargeFor, unmetSelectors } from "../diagnosis/node-fits.ts";
import type { Group } from "../domain/group.ts";
import { RUN_LABEL } from "../domain/own-pods.ts";
import { fit } from "../fit/fit.ts";
import { devicesOn, isGpuDevice } from "../snapshot/devices.ts";
import { gpuSignOf } from "../snapshot/gpu-hardware.ts";
import { isReady, offeredGpus } from "../snapshot/nodes.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf, holdsResources } from "../snapshot/pods.ts";
import { isGpu } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { refOf, rootOf, showRef } from "../snapshot/workloads.ts";
import { sum, unique } from "../util/collections.ts";
import type { Incident, Sighting } from "./incident.ts";

export interface GroupPods {
  readonly group: Group;
  readonly pods: readonly Pod[];
  /** Plans the pods that its waiting runs will have, which costs too much to do every second. */
  readonly planned?: () => readonly Pod[];
}

interface Circumstances {
  readonly snapshot?: Snapshot;
  /** These faults may still turn out to be a restart, so their GPUs still count as available. */
  readonly unconfirmed: readonly Sighting[];
  /** This is false for an old incident, which cannot be the one that took the last GPU. */
  readonly isNews: boolean;
  /** The groups that have been told, and stay in the audience whatever they run. */
  readonly told: Incident["audience"];
}

const MAX_PODS = 50;

/**
 * Works out whom the faults affect and what capacity is left. Without a snapshot, only faults that name their groups
 * affect any.
 */
export function impactOf(
  sightings: readonly Sighting[],
  tenants: readonly GroupPods[],
  { snapshot, unconfirmed, isNews, told }: Circumstances,
): Pick<Incident, "audience" | "gpusLeft"> {
  const nodesWith = (test: (sighting: Sighting) => boolean): Node[] =>
    sightings
      .filter((one) => one.concerns === "users-of-node" && test(one))
      .flatMap(({ subject }) => snapshot?.of("Node").get(subject) ?? []);
  const closed = nodesWith(({ code }) => code === "node-down" || code === "node-pressure");
  const gpusOnly = nodesWith(({ code }) => code === "gpus-lost" || code === "gpu-software");
  const dead = new Set(nodesWith(({ code }) => code === "node-down").map(({ metadata }) => metadata.name));
  const gpusLeft =
    snapshot && (gpusOnly.length > 0 || closed.some(gpuSignOf))
      ? usableGpus(new Set(closed), unconfirmed, snapshot)
      : undefined;

  const audience = tenants.flatMap(({ group, pods: all, planned }): [string, string[]][] => {
    const present = all.filter(holdsResources);
    const hit = unique(
      present
        .filter(({ spec }) => dead.has(spec.nodeName ?? ""))
        .map((pod) => pod.metadata.labels[RUN_LABEL] ?? showRef(refOf(snapshot ? rootOf(pod, snapshot) : pod))),
    );
    if (hit.length > 0 || Object.hasOwn(told, group.name) || (gpusLeft === 0 && isNews)) return [[group.name, hit]];
    const pods = [...present, ...(planned?.() ?? [])];
    const named = sightings.some(({ concerns }) =>
      typeof concerns === "string"
        ? concerns === "everyone" || (concerns === "those-waiting" && pods.some(({ spec }) => !spec.nodeName))
        : concerns.includes(group.name),
    );
    const uses = (pod: Pod): boolean =>
      snapshot !== undefined &&
      (couldUse(pod, closed, snapshot) || (gpusOf(pod) > 0 && couldUse(pod, gpusOnly, snapshot, true)));
    return named || pods.slice(0, MAX_PODS).some(uses) ? [[group.name, []]] : [];
  });
  return { audience: Object.fromEntries(audience), gpusLeft };
}

function usableGpus(closed: ReadonlySet<Node>, unconfirmed: readonly Sighting[], snapshot: Snapshot): number {
  const doubted = new Map(unconfirmed.map((sighting) => [sighting.subject, sighting]));
  return sum(snapshot.nodes, (node) => {
    const { name } = node.metadata;
    if (closed.has(node) || node.spec.unschedulable || !(isReady(node) || doubted.has(name))) return 0;
    return doubted.get(name)?.figure ?? offeredGpus(node) + devicesOn(name, snapshot).filter(isGpuDevice).length;
  });
}

/** Whether one of the nodes would take the pod, if it were healthy and empty. */
function couldUse(pod: Pod, nodes: readonly Node[], snapshot: Snapshot, lostGpus = false): boolean {
  if (nodes.length === 0) return false;
  return fit(pod, snapshot, nodes).some(
    (nodeFit) =>
      nodeFit.node.metadata.name === pod.spec.nodeName ||
      unmetSelectors(nodeFit).length +
        chosenTaints(nodeFit).length +
        tooLargeFor(nodeFit).filter(({ resource }) => !(lostGpus && isGpu(resource))).length ===
        0,
  );
}
