import { minBy, sum } from "../util/collections.ts";
import { memoize } from "../util/memoize.ts";
import type { Node } from "./objects/node.ts";
import type { Pod } from "./objects/pod.ts";
import { isSidecar, requestsOf } from "./pods.ts";
import { amountsOf } from "./quantity.ts";
import { ALIYUN, type SharedCard, sharedCardsOf, type Sharer } from "./shared-cards.ts";

/** One container's request: `count` cards, and on each the same memory and cores. */
export interface CardRequest {
  readonly count: number;
  /** If this is 0, `percent` of the card's memory is meant. */
  readonly memory: number;
  readonly percent: number;
  readonly cores: number;
}

export function cardRequestsOf(pod: Pod, sharer: Sharer): CardRequest[] {
  // gpushare puts all of a pod's containers on one card.
  const parts =
    sharer === ALIYUN
      ? [requestsOf(pod)]
      : [...(pod.spec.initContainers ?? []).filter(isSidecar), ...pod.spec.containers].map(({ resources }) =>
          amountsOf({ ...resources?.requests, ...resources?.limits }),
        );
  return parts.flatMap((asked) => {
    const [memory = 0, percent = 0, cores = 0] = [sharer.memory, sharer.percent, sharer.cores].map(
      (resource) => asked[resource ?? ""],
    );
    const count = (sharer === ALIYUN ? undefined : asked[sharer.resource]) ?? Math.sign(memory + percent + cores);
    return count > 0 ? { count, memory, percent: Math.min(percent || 100, 100), cores: Math.min(cores, 100) } : [];
  });
}

export const memoryFor = ({ memory, percent }: CardRequest, card: SharedCard): number =>
  memory || Math.floor((card.memory * percent) / 100);

export interface CardUse {
  readonly pod: Pod;
  readonly memory: number;
  readonly cores: number;
}

/** A shared card with what runs on it. */
export interface CardLoad {
  readonly card: SharedCard;
  readonly uses: readonly CardUse[];
}

export const freeOn = ({ card, uses }: CardLoad, part: "memory" | "cores"): number =>
  Math.max(0, card[part] - sum(uses, (use) => use[part]));

export function hasRoom(load: CardLoad, request: CardRequest): boolean {
  const { card, uses } = load;
  // A request for all the cores is a request for the card alone.
  const isExclusive = request.cores === 100 && card.cores === 100;
  return (
    uses.length < (isExclusive ? 1 : card.shares) &&
    freeOn(load, "memory") >= memoryFor(request, card) &&
    freeOn(load, "cores") >= Math.max(1, request.cores)
  );
}

function adding(loads: readonly CardLoad[], to: readonly CardLoad[], pod: Pod, request: CardRequest): CardLoad[] {
  return loads.map((load) => {
    const use = { pod, memory: memoryFor(request, load.card), cores: request.cores };
    return to.includes(load) ? { ...load, uses: [...load.uses, use] } : load;
  });
}

/** Returns the cards with the pod's requests added, or undefined if they do not fit. */
export function seatedAmong(
  loads: readonly CardLoad[],
  pod: Pod,
  [request, ...others]: readonly CardRequest[],
): readonly CardLoad[] | undefined {
  if (!request) return loads;
  const chosen = loads
    .filter((load) => hasRoom(load, request))
    .toSorted((a, b) => freeOn(a, "memory") - freeOn(b, "memory"))
    .slice(0, request.count);
  return chosen.length < request.count ? undefined : seatedAmong(adding(loads, chosen, pod, request), pod, others);
}

/** Reads what the sharer gave the pod: `ID,TYPE,MEMORY,CORES` for each card, or for gpushare one card's index. */
function assignedTo(pod: Pod, sharer: Sharer): (CardUse & { id: string })[] {
  const entries = pod.metadata.annotations?.[sharer.assigned]?.split(/[:;]/).filter(Boolean) ?? [];
  return entries.map((entry) => {
    const [id = "", , memory = requestsOf(pod)[sharer.memory], cores] = entry.split(",");
    return { id, pod, memory: Number(memory) || 0, cores: Number(cores) || 0 };
  });
}

/** Returns the node's shared cards, given the pods on it. */
export const cardLoadsOn = memoize((node: Node) =>
  memoize((pods: readonly Pod[]): readonly CardLoad[] => {
    const cards = sharedCardsOf(node);
    const sharer = cards[0]?.sharer;
    if (!sharer) return [];
    const assigned = pods.flatMap((pod) => assignedTo(pod, sharer));
    let loads: readonly CardLoad[] = cards.map((card) => ({ card, uses: assigned.filter(({ id }) => id === card.id) }));
    const placed = new Set(loads.flatMap(({ uses }) => uses.map(({ pod }) => pod)));
    // A pod of a what-if, or of a dump without annotations, goes where it fits, or else on the emptiest card.
    for (const pod of pods.filter((one) => !placed.has(one))) {
      for (const request of cardRequestsOf(pod, sharer)) {
        const emptiest = minBy(loads, (load) => -freeOn(load, "memory"));
        loads = seatedAmong(loads, pod, [request]) ?? adding(loads, emptiest ? [emptiest] : [], pod, request);
      }
    }
    return loads;
  }),
);
