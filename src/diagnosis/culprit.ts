import { conditionOf, createdAt, instant } from "../snapshot/objects/common.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf, requestsOf, statusesOf } from "../snapshot/pods.ts";
import { maxBy } from "../util/collections.ts";

// Where several pods work together, the trouble of one spreads to the others. These helpers pick that one.

const failuresOf = (pod: Pod): { finishedAt?: string | null; reason?: string }[] =>
  statusesOf(pod).flatMap(({ state, lastState }) => {
    const ended = state.terminated ?? lastState?.terminated;
    return ended && ended.exitCode !== 0 ? ended : [];
  });

/** Returns when the pod, or one of its containers, last failed. */
export function failedAt(pod: Pod): number | undefined {
  const times = failuresOf(pod).map(({ finishedAt }) => instant(finishedAt) ?? createdAt(pod));
  return times.length > 0 ? Math.min(...times) : pod.status.phase === "Failed" ? createdAt(pod) : undefined;
}

/** Each of these pods costs a request for its log. */
const MAX_FAILED = 4;

/** Returns the first pods to fail in the latest try. A kill is never a partner's doing, so it counts as earlier. */
export function inOrderOfFailure(failed: readonly Pod[]): Pod[] {
  const newest = maxBy(failed, createdAt);
  const wasKilled = (pod: Pod): number =>
    Number(Boolean(pod.status.reason) || failuresOf(pod).some(({ reason }) => reason === "OOMKilled"));
  return failed
    .filter((pod) => newest && (createdAt(pod) === createdAt(newest) || (failedAt(pod) ?? 0) > createdAt(newest)))
    .toSorted((a, b) => wasKilled(b) - wasKilled(a) || (failedAt(a) ?? 0) - (failedAt(b) ?? 0))
    .slice(0, MAX_FAILED);
}

/** A gang scheduler says this of the pods that would fit, if only their partner did. */
const HELD_FOR_PARTNER = /can possibly be assigned|optimistic rejection|gets rejected due to/;

/** Returns the waiting pod that most likely keeps the others waiting: the largest that is not merely held with them. */
export function likeliestBlocker(waiting: readonly Pod[]): Pod | undefined {
  const refused = waiting.filter((pod) => !HELD_FOR_PARTNER.test(conditionOf(pod, "PodScheduled")?.message ?? ""));
  const newestFirst = (refused.length > 0 ? refused : waiting).toSorted((a, b) => createdAt(b) - createdAt(a));
  return maxBy(newestFirst, (pod) => gpusOf(pod) * 2 ** 50 + (requestsOf(pod)["memory"] ?? 0));
}
