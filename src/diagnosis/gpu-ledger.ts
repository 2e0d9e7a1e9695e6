import { groupBy, minBy, sum, unique } from "../model/collections.ts";
import { claimOn, devicesOn, isGpuDevice, podsUsing } from "../model/devices.ts";
import { gpuModelOf, gpuResourcesOf, missingGpus, slicesPerGpu } from "../model/gpu-hardware.ts";
import { allocatableOf, isReady, requestedOn } from "../model/nodes.ts";
import { createdAt, type KubeObject } from "../model/objects/common.ts";
import type { Node } from "../model/objects/node.ts";
import type { Pod } from "../model/objects/pod.ts";
import { isTerminating, requestsOf, startedAt } from "../model/pods.ts";
import { GPU, isGpu } from "../model/quantity.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { endOf, isInfrastructure, knownAs } from "./holders.ts";

export interface Holding {
  readonly namespace: string;
  /** Several where they share a DRA claim. */
  readonly holders: readonly KubeObject[];
  readonly pod?: Pod;
  readonly count: number;
  readonly since: number;
  readonly until?: number;
  readonly nature: "work" | "daemon" | "terminating";
}

/** One kind of GPU on one node: whole cards, time slices, a size of MIG slice, or a DRA driver's devices. */
export interface Stock {
  readonly node: Node;
  readonly resource: string;
  readonly model?: string;
  /** Above 1, `offered` counts time slices. */
  readonly slicesPerGpu: number;
  readonly state: "open" | "cordoned" | "down";
  readonly offered: number;
  /** Cards that the node has and does not offer. At least one, where nothing counts them. */
  readonly missing: number;
  /** Held by nobody. Absent where other namespaces are out of view. */
  readonly unheld?: number;
  readonly holdings: readonly Holding[];
}

/** Every GPU in the cluster, and who holds it. */
export function gpuLedger(snapshot: Snapshot): Stock[] {
  return snapshot.nodes
    .flatMap((node) => {
      const devices = deviceStocks(node, snapshot);
      const counted = unique([...gpuResourcesOf(node), ...Object.keys(requestedOn(node, snapshot)).filter(isGpu)]);
      const resources = counted.length + devices.length > 0 ? counted : [GPU];
      return [...resources.map((resource) => resourceStock(node, resource, snapshot)), ...devices];
    })
    .filter(({ offered, missing, holdings }) => offered + missing + holdings.length > 0)
    .toSorted((a, b) => BY_NAME.compare(a.node.metadata.name, b.node.metadata.name));
}

const BY_NAME = new Intl.Collator("en", { numeric: true });

const stateOf = (node: Node): Stock["state"] =>
  isReady(node) ? (node.spec.unschedulable ? "cordoned" : "open") : "down";

function holding(pods: readonly [Pod, ...Pod[]], count: number, snapshot: Snapshot): Holding {
  const ends = pods.map((pod) => endOf(pod, snapshot) ?? Infinity);
  const until = Math.max(...ends);
  return {
    namespace: pods[0].metadata.namespace,
    holders: unique(pods.map((pod) => knownAs(pod, snapshot))),
    pod: pods[0],
    count,
    since: startedAt(minBy(pods, startedAt) ?? pods[0]),
    until: Number.isFinite(until) ? until : undefined,
    nature: pods.every(isTerminating) ? "terminating" : pods.every(isInfrastructure) ? "daemon" : "work",
  };
}

function resourceStock(node: Node, resource: string, snapshot: Snapshot): Stock {
  const holdings = snapshot.podsOn(node).flatMap((pod) => {
    const count = requestsOf(pod)[resource] ?? 0;
    return count > 0 ? holding([pod], count, snapshot) : [];
  });
  const offered = allocatableOf(node)[resource] ?? 0;
  const missing = missingGpus(node, resource);
  return {
    node,
    resource,
    model: gpuModelOf(node),
    slicesPerGpu: resource.includes("/mig-") ? 1 : slicesPerGpu(node),
    state: stateOf(node),
    offered,
    missing: Number.isFinite(missing) ? missing : 1,
    unheld: snapshot.of("Pod").covers() ? Math.max(0, offered - sum(holdings, ({ count }) => count)) : undefined,
    holdings,
  };
}

function deviceStocks(node: Node, snapshot: Snapshot): Stock[] {
  const gpus = devicesOn(node.metadata.name, snapshot).filter(isGpuDevice);
  return [...groupBy(gpus, ({ driver }) => driver)].map(([driver, devices]) => {
    const holdings = [...groupBy(devices, (device) => claimOn(device, snapshot))].flatMap(
      ([claim, held]): Holding[] => {
        if (!claim) return [];
        const [first, ...others] = podsUsing(claim, snapshot);
        if (first) return [holding([first, ...others], held.length, snapshot)];
        // A claim keeps its devices until the controller frees them, with or without a pod.
        return [
          {
            namespace: claim.metadata.namespace,
            holders: [claim],
            count: held.length,
            since: createdAt(claim),
            nature: "work",
          },
        ];
      },
    );
    const seen = snapshot.of("ResourceClaim").covers();
    return {
      node,
      resource: driver,
      model: devices[0].attributes["productName"]?.string ?? gpuModelOf(node),
      slicesPerGpu: 1,
      state: stateOf(node),
      offered: devices.length,
      missing: 0,
      unheld: seen ? devices.length - sum(holdings, ({ count }) => count) : undefined,
      holdings,
    };
  });
}

/** What a new pod could get now, and all that is offered. `free` is absent where holders are out of view. */
export function gpuTotals(stocks: readonly Stock[]): { free?: number; total: number } {
  const known = stocks.every(({ unheld }) => unheld !== undefined);
  return {
    free: known ? sum(stocks, ({ state, unheld = 0 }) => (state === "open" ? unheld : 0)) : undefined,
    total: sum(stocks, ({ offered }) => offered),
  };
}
