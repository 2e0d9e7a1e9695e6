import { say } from "../../locales/phrase.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { isPlaced } from "../../snapshot/pods.ts";
import { present } from "../../util/collections.ts";
import { staff, you } from "../finding.ts";
import type { Rule } from "../rule.ts";
import { leavesOf, overQueueQuota, queueClosed, queueMissing } from "./findings.ts";
import { podGroupOf, schedulerSays, verdictsOn } from "./pod-group.ts";

const labelledQueue = ({ metadata: { labels } }: Pod): string | undefined =>
  labels["kai.scheduler/queue"] ?? labels["runai/queue"];

const OVER_QUOTA =
  /over quota\. Workload requested (?<asked>[\d.]+) .*?but (?<queue>\S+) quota is (?<max>[\d.]+) .*?while (?<used>[\d.]+)/;
const OVER_LIMIT =
  /(?<queue>\S+) quota has reached the allowable limit.*?Limit is (?<max>[\d.]+) .*?currently (?<used>[\d.]+) .*?requested (?<asked>[\d.]+)/;

export const kaiQueue: Rule = ({ pod, snapshot }) => {
  if (!/^(kai|runai)-scheduler/.test(pod.spec.schedulerName ?? "")) return undefined;
  const verdicts = verdictsOn(pod, snapshot);
  const queues = snapshot.of("KaiQueue");
  const name = podGroupOf(pod, snapshot)?.spec.queue ?? labelledQueue(pod);
  const queue = queues.get(name ?? "");
  const absence = verdicts.find((words) => /Queue '.*' does not exist|QueueDoesNotExist/.test(words));
  const quotes = present(absence && schedulerSays(pod, absence));
  const children = queues.all().filter(({ spec }) => name && spec.parentQueue === name);
  if (name && children.length > 0) return queueClosed(name, quotes, children);
  // KAI says that a queue does not exist also if only its parent is missing.
  const parent = queue?.spec.parentQueue;
  if (queue && (parent ? queues.covers() && !queues.get(parent) : absence))
    return {
      code: "queue-missing",
      summary: say("queue.noParent", { queue: queue.metadata.name }),
      evidence: present(parent && say("queue.missing", { queue: parent }), ...quotes),
      waitingHelps: false,
      remedies: [staff(say("queue.giveParent"))],
    };
  if (!queue && (absence ?? (name && queues.covers())))
    return queueMissing(
      /Queue '(.*?)'/.exec(absence ?? "")?.[1] ?? name ?? "",
      leavesOf(queues.all(), ({ spec }) => spec.parentQueue),
      quotes,
    );

  const words = verdicts.find((one) => /is over quota|reached the allowable limit/.test(one));
  if (!words) return undefined;
  const isLimit = words.includes("allowable limit");
  const { queue: full = name ?? "", ...figures } = (isLimit ? OVER_LIMIT : OVER_QUOTA).exec(words)?.groups ?? {};
  const [asked = 0, used = 0, max = Infinity] = ["asked", "used", "max"]
    .map((key) => figures[key])
    .map((text) => (text ? Number(text) : undefined));
  const below = new Set([
    full,
    ...queues.all().flatMap(({ metadata, spec }) => (spec.parentQueue === full ? metadata.name : [])),
  ]);
  const users = snapshot
    .of("Pod")
    .all()
    .filter((other) => below.has(labelledQueue(other) ?? "") && isPlaced(other));
  const isRounding = Math.abs(asked + used - max) < 1e-9;
  const evidence = present(schedulerSays(pod, words), isRounding && say("queue.rounding"));
  const finding = overQueueQuota(
    { queue: full, setting: isLimit ? "limit" : "quota", never: asked > max, users, evidence },
    snapshot,
  );
  return isLimit ? finding : { ...finding, remedies: [you(say("queue.preemptible")), ...finding.remedies] };
};
