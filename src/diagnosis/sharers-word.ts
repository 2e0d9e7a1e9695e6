import { goesToHami } from "../fit/filters/cards.ts";
import type { NodeFit } from "../fit/fit.ts";
import type { Misfit, MisfitOf } from "../fit/misfit.ts";
import { cardRequestsOf } from "../snapshot/card-loads.ts";
import { allocatableOf } from "../snapshot/nodes.ts";
import { lastSeenAt } from "../snapshot/objects/event.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { requestsOf } from "../snapshot/pods.ts";
import { ALIYUN, HAMI, sharedCardsOf, type Sharer, VOLCANO } from "../snapshot/shared-cards.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { sum } from "../util/collections.ts";
import { MINUTE } from "../util/duration.ts";
import { schedulersWords } from "./partial-view.ts";

// A sharer knows its own settings and every pod, so its refusal stands even where the snapshot shows room.

type CardMisfit = MisfitOf<"card">;

/** A node's cards may each fail for another reason, and the first here is the nearest to fitting. */
const REASONS: readonly (readonly [RegExp, CardMisfit["lack"]])[] = [
  [/ResourceQuotaNotFit/, "quota"],
  [/CardInsufficientCore|Card\w+Exhausted|ExclusiveDeviceAllocateConflict/, "room"],
  [/CardInsufficientMemory|Insufficient GPU Memory in one device/, "memory"],
  [/CardNotHealth|CardCordoned/, "health"],
  [/Card(Type|Uuid)Mismatch|ModeNotFit/i, "type"],
  [/NodeInsufficientDevice/, "cards"],
  [
    /NodeUnfitPod|node not fit pod|no available node|NumaNotFit|CardMig|CardNotFound|vgpuDeviceSharing|not enough gpu fitted/,
    "size",
  ],
];

/** HAMi offers this many shares of a card unless it is set otherwise. */
const USUAL_SHARES = 10;

/** Returns what the scheduler said at its last try. HAMi writes one event for each reason. */
function lastMessages(pod: Pod, snapshot: Snapshot): string[] {
  const events = snapshot.eventsAbout(pod).filter(({ reason }) => /^(FilteringFailed|FailedScheduling)$/.test(reason));
  const since = Math.max(0, ...events.map(lastSeenAt)) - MINUTE;
  return [...events.filter((event) => lastSeenAt(event) >= since).map(({ message }) => message), schedulersWords(pod)];
}

/** Nodes without GPUs are unregistered too, so that is the reason only if no node was turned down for another. */
function isOnlyUnregistered(message: string): boolean {
  const [, total, reasons = ""] = /^0\/(\d+) nodes are available: (.*?)(?:\. preemption|$)/.exec(message) ?? [];
  const counted = sum([...reasons.matchAll(/(?:^|, )(\d+) /g)], ([, count]) => Number(count));
  return reasons.includes("node unregistered") && counted >= Number(total) && !REASONS.some(([is]) => is.test(reasons));
}

function refusalOn(
  node: Node,
  messages: readonly string[],
  sharer: Sharer,
  pod: Pod,
  snapshot: Snapshot,
): CardMisfit | undefined {
  const { name, labels } = node.metadata;
  const own = messages.filter((text) => /^\d+ nodes? \w+\((.*)\)$/.exec(text)?.[1]?.split(",").includes(name) ?? true);
  const [heard] = REASONS.flatMap(([pattern, lack]) =>
    own.filter((text) => pattern.test(text)).map((said) => ({ reason: "card", sharer, lack, said }) as const),
  );
  const unregistered = (heard?.lack ?? "size") === "size" && own.find(isOnlyUnregistered);
  if (unregistered) return { reason: "card", sharer, lack: "unregistered", said: unregistered };
  if (!heard || !["cards", "memory", "size"].includes(heard.lack)) return heard;

  const requests = cardRequestsOf(pod, sharer);
  const count = Math.max(...requests.map((request) => request.count));
  const cards = Number(labels["nvidia.com/gpu.count"]) || (allocatableOf(node)[sharer.resource] ?? 0) / USUAL_SHARES;
  const max = Number.isInteger(cards) && cards < count ? cards : undefined;
  if (heard.lack === "cards") return count > 1 ? { ...heard, max } : { ...heard, lack: "unregistered" };
  // The cards are known to be large enough, so something unseen, or just ended, was on them.
  if (sharedCardsOf(node).length > 0) return { ...heard, lack: "room" };
  if (max && heard.lack === "size") return { ...heard, lack: "cards", max };
  const size = Number(labels["nvidia.com/gpu.memory"]);
  if (requests.some(({ memory }) => memory > size)) return { ...heard, lack: "memory", max: size };
  const isEmpty =
    snapshot.of("Pod").covers() && snapshot.podsOn(node).every((other) => cardRequestsOf(other, sharer).length === 0);
  // Any one card holds a request for one whole card.
  const mayExceed = requests.length > 1 || count > 1 || requests.some(({ memory }) => memory > 0 && !size);
  return isEmpty && mayExceed ? heard : { ...heard, lack: "room" };
}

/** Returns the sharer that chooses the pod's cards, if there is one. */
export function sharerOf(pod: Pod, snapshot: Snapshot): Sharer | undefined {
  const sharer =
    [ALIYUN, VOLCANO].find(({ resource }) => requestsOf(pod)[resource]) ?? (goesToHami(pod, snapshot) && HAMI);
  return sharer && cardRequestsOf(pod, sharer).length > 0 ? sharer : undefined;
}

export function withSharersWord(fits: readonly NodeFit[], sharer: Sharer, pod: Pod, snapshot: Snapshot): NodeFit[] {
  const messages = lastMessages(pod, snapshot);
  const isShortage = (misfit: Misfit): boolean =>
    misfit.reason === "card"
      ? misfit.lack === "room"
      : misfit.reason === "resource" && misfit.resource === sharer.resource && misfit.allocatable > 0;
  return fits.map((nodeFit) => {
    const { node, misfits } = nodeFit;
    const refusal = misfits.every(isShortage) ? refusalOn(node, messages, sharer, pod, snapshot) : undefined;
    return refusal && (misfits.length === 0 || refusal.lack !== "room") ? { node, misfits: [refusal] } : nodeFit;
  });
}
