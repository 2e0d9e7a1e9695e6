import type { Pod } from "../../snapshot/objects/pod.ts";
import { gpusOf, isPlaced } from "../../snapshot/pods.ts";
import { sum } from "../../util/collections.ts";
import type { Rule } from "../rule.ts";
import { overQueueQuota, queueClosed, queueMissing } from "./findings.ts";
import { schedulerSays, verdictsOn } from "./pod-group.ts";

// YuniKorn keeps its queues in a ConfigMap, so only its own words tell of them.

const queueOf = ({ metadata: { labels, annotations, namespace } }: Pod): string =>
  labels["yunikorn.apache.org/queue"] ??
  annotations?.["yunikorn.apache.org/queue"] ??
  labels["queue"] ??
  `root.${namespace}`;

const MISSING =
  /no placement rule matched|failed to (place application|find queue|create rule based queue)|queue \S+ (does not exist|not found)/i;
const CLOSED = /queue .{0,80}(draining|stopped|not a leaf)|submit access denied/i;
const NEVER = /cannot fit application|larger than max queue/;
const FULL = /does not fit in queue|exceeds the available user quota|max(imum)? ?(running )?applications/i;

export const yunikornQueue: Rule = ({ pod, fitsNowhere, snapshot }) => {
  if (pod.spec.schedulerName !== "yunikorn") return undefined;
  // A rejected application's pods are failed, with the reason in their status.
  const verdicts = [pod.status.message ?? "", ...verdictsOn(pod, snapshot)];
  const words = verdicts.find((one) =>
    [MISSING, CLOSED, NEVER, FULL, /has become schedulable|is now within/].some((pattern) => pattern.test(one)),
  );
  if (!words) return undefined;
  const queue = /\broot(\.[\w-]+)+/.exec(words)?.[0] ?? queueOf(pod);
  const evidence = [schedulerSays(pod, words)];
  if (!NEVER.test(words) && !FULL.test(words)) {
    if (CLOSED.test(words)) return queueClosed(queue, evidence);
    return MISSING.test(words) ? queueMissing(queue, [], evidence) : undefined;
  }
  const running = snapshot
    .of("Pod")
    .all()
    .filter((other) => other.spec.schedulerName === "yunikorn" && isPlaced(other));
  const users = running.filter((other) => queue.endsWith(queueOf(other)) || queueOf(other) === queueOf(pod));
  // A parent's quota is shared, so all that runs under the queue's topmost parent could make room.
  const [, top] = queue.split(".");
  const sharers = running.filter((other) => users.includes(other) || queueOf(other).split(".")[1] === top);
  const available = Number(/available map\[[^\]]*gpu:(\d+)/.exec(words)?.[1] ?? Infinity);
  const isBeyond = sharers.length === 0 || gpusOf(pod) > available + sum(sharers, gpusOf);
  const never = NEVER.test(words) || (isBeyond && !fitsNowhere && snapshot.of("Pod").covers());
  return overQueueQuota({ queue, setting: "resources.max", never, users, evidence }, snapshot);
};
