import {
  type CardLoad,
  cardLoadsOn,
  type CardRequest,
  cardRequestsOf,
  seatedAmong,
} from "../../snapshot/card-loads.ts";
import { allocatableOf } from "../../snapshot/nodes.ts";
import { conditionOf } from "../../snapshot/objects/common.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { requestsOf, usesHami } from "../../snapshot/pods.ts";
import {
  HAMI,
  HAMI_REGISTER,
  isHamiOnly,
  type SharedCard,
  sharedCardsOf,
  type Sharer,
  sharersAmong,
} from "../../snapshot/shared-cards.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { present } from "../../util/collections.ts";
import type { Filter, MisfitOf } from "../misfit.ts";

/** Whether HAMi places the pod. Its webhook sends it every GPU pod, unless the scheduler's words show otherwise. */
export function goesToHami(pod: Pod, snapshot: Snapshot): boolean {
  const words = conditionOf(pod, "PodScheduled")?.message ?? "";
  if (/Insufficient nvidia\.com\/gpu(mem|cores)/.test(words)) return false;
  return usesHami(pod) || sharersAmong(snapshot.nodes).has(HAMI) || /NodeUnfitPod|node not fit pod/.test(words);
}

/** Returns a test for the requests that are judged card by card, and so not against the node's totals. */
export function judgedByCard(pod: Pod, snapshot: Snapshot): ((node: Node, resource: string) => boolean) | undefined {
  const byHami = goesToHami(pod, snapshot);
  if (!byHami && sharersAmong(snapshot.nodes).size === 0) return undefined;
  return (node, resource) => {
    if (isHamiOnly(resource)) return byHami;
    const sharer = sharedCardsOf(node)[0]?.sharer;
    if (!sharer) return false;
    const isOffered = Boolean(allocatableOf(node)[resource]);
    return (
      resource === sharer.percent || (isOffered && [sharer.resource, sharer.memory, sharer.cores].includes(resource))
    );
  };
}

/** Returns the pod's annotations by which HAMi chooses among cards. */
export const cardSelectorsOf = ({ metadata }: Pod): [string, string][] =>
  Object.entries(metadata.annotations ?? {}).filter(
    ([key, value]) => /^nvidia\.com\/(no)?use-gpu(type|uuid)$/.test(key) && value.trim(),
  );

export const accepts = (pod: Pod, { sharer, id, model }: SharedCard): boolean =>
  sharer !== HAMI ||
  cardSelectorsOf(pod).every(([key, list]) => {
    const names = present(...list.split(",").map((name) => name.trim().toUpperCase()));
    const isNamed = names.some((name) =>
      key.endsWith("type") ? model.toUpperCase().includes(name) : id.toUpperCase() === name,
    );
    return isNamed !== key.includes("/nouse");
  });

type Lack = Pick<MisfitOf<"card">, "lack" | "max">;

function lacksOn(all: readonly CardLoad[], pod: Pod, requests: readonly CardRequest[]): Lack[] {
  const loads = all.filter(({ card }) => accepts(pod, card));
  if (loads.length === 0) return [{ lack: "type" }];
  const fitsOn = (some: readonly CardLoad[]): boolean => seatedAmong(some, pod, requests) !== undefined;
  if (fitsOn(loads.filter(({ card }) => card.healthy))) return [];

  const sizes = loads.map(({ card }) => card.memory).toSorted((a, b) => b - a);
  const sizeFor = ({ count }: CardRequest): number => sizes[Math.min(count, sizes.length) - 1] ?? 0;
  const tooLarge = requests.find((request) => request.memory > sizeFor(request));
  const excesses = present<Lack>(
    requests.some(({ count }) => count > loads.length) && { lack: "cards", max: loads.length },
    tooLarge && { lack: "memory", max: sizeFor(tooLarge) },
  );
  if (excesses.length > 0) return excesses;
  const emptied = loads.map(({ card }) => ({ card, uses: [] }));
  if (!fitsOn(emptied)) return [{ lack: "size" }];
  return [{ lack: fitsOn(loads) || !fitsOn(emptied.filter(({ card }) => card.healthy)) ? "health" : "room" }];
}

/** HAMi, Volcano's vGPUs and Aliyun's gpushare fit each request to single cards. */
export const cards: Filter = (pod, snapshot) => {
  const asked = new Map<Sharer, CardRequest[]>();
  for (const sharer of sharersAmong(snapshot.nodes)) {
    const requests = cardRequestsOf(pod, sharer);
    if (requests.length > 0) asked.set(sharer, requests);
  }
  if (asked.size === 0) return undefined;
  const needsHami = asked.has(HAMI) && (usesHami(pod) || Object.keys(requestsOf(pod)).some(isHamiOnly));
  return (node) => {
    const sharer = sharedCardsOf(node)[0]?.sharer;
    const requests = sharer && asked.get(sharer);
    if (sharer && requests)
      return lacksOn(cardLoadsOn(node)(snapshot.podsOn(node)), pod, requests).map((lack) => ({
        reason: "card",
        sharer,
        ...lack,
      }));
    // A node that offers no GPU is left to the filter of resources, unless the pod names only memory.
    const isUnknown = needsHami && !node.metadata.annotations?.[HAMI_REGISTER];
    return isUnknown && (allocatableOf(node)[HAMI.resource] || !requestsOf(pod)[HAMI.resource])
      ? [{ reason: "card", sharer: HAMI, lack: "unregistered" }]
      : [];
  };
};
