import { claimOn, devicesOn, isGpuDevice, podsUsing } from "../snapshot/devices.ts";
import { gpuModelOf, gpuResourcesOf, missingGpus, slicesPerGpu } from "../snapshot/gpu-hardware.ts";
import { allocatableOf, isReady } from "../snapshot/nodes.ts";
import { createdAt } from "../snapshot/objects/common.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { requestsOf } from "../snapshot/pods.ts";
import { GPU, isGpu } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { groupBy, sum, unique } from "../util/collections.ts";
import { memoize } from "../util/memoize.ts";
import { gpusHeld, holding, type Holding } from "./holders.ts";

/** One kind of GPU on one node: whole cards, time slices, a size of MIG slice, or a DRA driver's devices. */
export interface Stock {
  readonly node: Node;
  readonly resource: string;
  readonly model?: string;
  /** If this is above 1, `offered` counts time slices. */
  readonly slicesPerGpu: number;
  readonly state: "open" | "cordoned" | "down";
  readonly offered: number;
  /** The cards that the node has but does not offer. If nothing counts them, this is at least one. */
  readonly missing: number;
  /** How many GPUs nobody holds. This is undefined if other namespaces cannot be seen. */
  readonly unheld?: number;
  readonly holdings: readonly Holding[];
}

/** Returns every GPU in the cluster, and who holds it. */
export function gpuLedger(snapshot: Snapshot): Stock[] {
  const seesAll = snapshot.of("Pod").covers();
  return byName(snapshot.nodes)
    .flatMap((node) => {
      const devices = deviceStocks(node, snapshot);
      const counted = resourceStocks(node)(snapshot.podsOn(node));
      const all = counted.length + devices.length > 0 ? counted : [resourceStock(node, GPU, [])];
      return [...(seesAll ? all : all.map((stock) => ({ ...stock, unheld: undefined }))), ...devices];
    })
    .filter(({ offered, missing, holdings }) => offered + missing + holdings.length > 0);
}

const COLLATOR = new Intl.Collator("en", { numeric: true });
const byName = memoize((nodes: readonly Node[]) =>
  nodes.toSorted((a, b) => COLLATOR.compare(a.metadata.name, b.metadata.name)),
);

/** Only the nodes whose pods have changed are counted again. */
const resourceStocks = memoize((node: Node) =>
  memoize((pods: readonly Pod[]) => {
    const requested = pods.flatMap((pod) => Object.keys(requestsOf(pod)).filter(isGpu));
    return unique([...gpuResourcesOf(node), ...requested]).map((resource) => resourceStock(node, resource, pods));
  }),
);

/** Returns who holds one kind of GPU on the node. */
export const holdingsOn = (node: Node, resource: string, snapshot: Snapshot): readonly Holding[] =>
  resourceStocks(node)(snapshot.podsOn(node)).find((stock) => stock.resource === resource)?.holdings ?? [];

const stateOf = (node: Node): Stock["state"] =>
  isReady(node) ? (node.spec.unschedulable ? "cordoned" : "open") : "down";

function resourceStock(node: Node, resource: string, pods: readonly Pod[]): Stock {
  const holdings = pods.flatMap((pod) => {
    const count = requestsOf(pod)[resource] ?? 0;
    return count > 0 ? holding([pod], count) : [];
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
    unheld: Math.max(0, offered - gpusHeld(holdings)),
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
        if (first) return [holding([first, ...others], held.length)];
        // A claim keeps its devices until the controller frees them, with or without a pod.
        return [
          {
            namespace: claim.metadata.namespace,
            pods: [],
            claim,
            count: held.length,
            since: createdAt(claim),
            nature: "work",
            mayEnd: false,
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
      unheld: seen ? devices.length - gpusHeld(holdings) : undefined,
      holdings,
    };
  });
}

/** Returns how many GPUs a new pod could get now, and the total. `free` is undefined if holders cannot be seen. */
export function gpuTotals(stocks: readonly Stock[]): { free?: number; total: number } {
  const known = stocks.every(({ unheld }) => unheld !== undefined);
  return {
    free: known ? sum(stocks, ({ state, unheld = 0 }) => (state === "open" ? unheld : 0)) : undefined,
    total: sum(stocks, ({ offered }) => offered),
  };
}
