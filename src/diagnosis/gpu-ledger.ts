import { say, type Text } from "../locales/phrase.ts";
import { type CardLoad, cardLoadsOn, freeOn } from "../snapshot/card-loads.ts";
import { claimOn, devicesOn, isGpuDevice, podsUsing } from "../snapshot/devices.ts";
import { gpuModelOf, gpuNamesOf, likelyResourceOf, missingGpus, slicesPerGpu } from "../snapshot/gpu-hardware.ts";
import { fractionOf, isReservation } from "../snapshot/kai-fractions.ts";
import { allocatableOf, isReady } from "../snapshot/nodes.ts";
import { createdAt } from "../snapshot/objects/common.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { requestsOf } from "../snapshot/pods.ts";
import { GPU, givesGpu } from "../snapshot/quantity.ts";
import { bytesOn, sharedCardsOf } from "../snapshot/shared-cards.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { groupBy, sum, unique } from "../util/collections.ts";
import { memoize } from "../util/memoize.ts";
import { gpusHeld, holding, type Holding } from "./holders.ts";

/** One kind of GPU on one node: whole cards, time slices, a size of MIG slice, or a DRA driver's devices. */
export interface Stock {
  readonly node: Node;
  readonly resource: string;
  readonly model?: string;
  /** What `offered` counts. A slice is a fixed part of a card, or a share of an unknown number of cards. */
  readonly unit: "card" | "share" | "slice";
  readonly slicesPerGpu: number;
  readonly state: "open" | "cordoned" | "down";
  readonly offered: number;
  /** The cards that the node has but does not offer. If nothing counts them, this is at least one. */
  readonly missing: number;
  /** How many GPUs nobody holds. This is undefined if other namespaces cannot be seen. */
  readonly unheld?: number;
  /** Where cards are shared by memory or by fractions, a holding counts a part of a card. */
  readonly holdings: readonly Holding[];
  /** Who shares the cards out by memory, with the bytes that they have and that are left. */
  readonly memory?: { readonly sharer: string; readonly total: number; readonly free: number };
}

/** Says how many shares the node makes of a card, if it makes any. */
export function sharesLine(node: Node): Text | undefined {
  const slices = slicesPerGpu(node);
  const isMps = Object.entries(node.metadata.labels).some(
    ([key, value]) => key.endsWith("sharing-strategy") && value === "mps",
  );
  return slices > 1 ? say(isMps ? "who.mps" : "who.timeSliced", { slices }) : undefined;
}

export const rounded = (cards: number): number => Number(cards.toFixed(2));

/** Returns every GPU in the cluster, and who holds it. */
export function gpuLedger(snapshot: Snapshot): Stock[] {
  const seesAll = snapshot.of("Pod").covers();
  const hasDevices = snapshot.of("ResourceSlice").all().length > 0;
  const stocks: Stock[] = [];
  for (const node of byName(snapshot.nodes)) {
    const devices = hasDevices ? deviceStocks(node, snapshot) : [];
    const pods = snapshot.podsOn(node);
    const counted = resourceStocks(node)(pods);
    const all = counted.length + devices.length > 0 ? counted : [resourceStock(node, likelyResourceOf(node, pods), [])];
    for (const stock of all) stocks.push(seesAll ? stock : { ...stock, unheld: undefined });
    stocks.push(...devices);
  }
  return stocks.filter(({ offered, missing, holdings }) => offered + missing + holdings.length > 0);
}

const COLLATOR = new Intl.Collator("en", { numeric: true });
const byName = memoize((nodes: readonly Node[]) =>
  nodes.toSorted((a, b) => COLLATOR.compare(a.metadata.name, b.metadata.name)),
);

/** Only the nodes whose pods have changed are counted again. */
const resourceStocks = memoize((node: Node) =>
  memoize((pods: readonly Pod[]) => {
    const requested = pods.flatMap((pod) => Object.keys(requestsOf(pod)).filter(givesGpu));
    const loads = sharedCardsOf(node).length > 0 ? cardLoadsOn(node)(pods) : [];
    return unique([...gpuNamesOf(node), ...requested]).map((resource) => {
      const stock = resourceStock(node, resource, pods);
      const sharer = loads[0]?.card.sharer;
      return resource === sharer?.resource ? byCard(stock, sharer.name, loads) : stock;
    });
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
  const model = gpuModelOf(node);
  const isSlice = /\/mig-|\/[^s]px_/.test(resource) || /-MIG-\d/.test(model ?? "");
  const slices = !isSlice && resource.startsWith(GPU) ? slicesPerGpu(node) : 1;
  return {
    node,
    resource,
    model,
    unit: slices > 1 ? "share" : isSlice || resource.endsWith(".shared") ? "slice" : "card",
    slicesPerGpu: slices,
    state: stateOf(node),
    offered,
    missing: Number.isFinite(missing) ? Math.ceil(missing / slices) : 1,
    unheld: Math.max(0, offered - gpusHeld(holdings)),
    holdings: pods.some(isReservation) ? withFractions(holdings, node, pods) : holdings,
  };
}

/** Puts the pods that use KAI's reserved cards in the place of the pods that reserve them. */
function withFractions(holdings: readonly Holding[], node: Node, pods: readonly Pod[]): readonly Holding[] {
  const own = holdings.filter((one) => !one.pods.some(isReservation));
  const reserved = gpusHeld(holdings) - gpusHeld(own);
  const users = pods.filter((pod) => fractionOf(pod, node) !== 0);
  if (reserved === 0 || users.length === 0) return holdings;
  return [...own, ...users.map((pod) => holding([pod], rounded(fractionOf(pod, node) ?? reserved / users.length)))];
}

/** Counts the cards behind the shares that the node offers. A card is unheld only if nothing at all runs on it. */
function byCard(stock: Stock, sharer: string, loads: readonly CardLoad[]): Stock {
  const working = loads.filter(({ card }) => card.healthy);
  const parts = loads.flatMap(({ card, uses }) => uses.map(({ pod, memory }) => ({ pod, part: memory / card.memory })));
  return {
    ...stock,
    unit: "card",
    slicesPerGpu: 1,
    offered: working.length,
    missing: loads.length - working.length,
    unheld: working.filter(({ uses }) => uses.length === 0).length,
    holdings: [...groupBy(parts, ({ pod }) => pod)].map(([pod, own]) =>
      holding([pod], Math.max(0.01, rounded(sum(own, ({ part }) => part)))),
    ),
    memory: {
      sharer,
      total: sum(working, ({ card }) => bytesOn(card, card.memory)),
      free: sum(working, (load) => bytesOn(load.card, freeOn(load, "memory"))),
    },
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
      unit: "card",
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
