import { confidential, say, type Text } from "../../locales/phrase.ts";
import { allocatableOf } from "../../snapshot/nodes.ts";
import type { Objects } from "../../snapshot/objects/kinds.ts";
import { isPlaced, requestsOf } from "../../snapshot/pods.ts";
import { type Amounts, amountsOf, combine, showAmount } from "../../snapshot/quantity.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { present } from "../../util/collections.ts";
import { type Finding, staff, you } from "../finding.ts";
import { isInfrastructure } from "../holders.ts";
import { amount, fullNameOf } from "../names.ts";
import type { Inquiry, Rule } from "../rule.ts";
import { leavesOf, overQueueQuota, queueClosed, queueMissing } from "./findings.ts";
import { gangOfGroup, seating } from "./gang.ts";
import { madeFor, membersOf, podGroupOf, schedulerSays, verdictsOn } from "./pod-group.ts";

type PodGroup = Objects["VolcanoPodGroup"];

const queueOf = ({ spec }: PodGroup): string => spec.queue ?? "default";

/** A PodGroup also counts in a ResourceQuota's spelling, which no queue or node uses. */
const reservedBy = ({ spec }: PodGroup): Amounts =>
  amountsOf(
    Object.fromEntries(
      Object.entries(spec.minResources).filter(([name]) => !/^(requests|limits|count|pods)\b/.test(name)),
    ),
  );

const firstOver = (asked: Amounts, bound: Amounts): string | undefined =>
  Object.keys(asked).find((resource) => (asked[resource] ?? 0) > (bound[resource] ?? Infinity));

export const volcanoQueue: Rule = (inquiry) => {
  const { pod, snapshot } = inquiry;
  const found = podGroupOf(pod, snapshot);
  const group = found?.kind === "VolcanoPodGroup" ? found : undefined;
  if (!group && pod.spec.schedulerName !== "volcano") return undefined;
  const name = group ? queueOf(group) : pod.metadata.annotations?.["scheduling.volcano.sh/queue-name"];
  if (name === undefined) return undefined;
  const queues = snapshot.of("VolcanoQueue");
  const queue = queues.get(name);
  if (!queue && queues.covers())
    return queueMissing(
      name,
      leavesOf(queues.all(), ({ spec }) => spec.parent),
      [],
    );
  const { state = "Open" } = queue?.status ?? {};
  if (state !== "Open") return queueClosed(name, [say("queue.state", { state })]);
  const children = queues.all().filter(({ spec }) => spec.parent === name);
  if (children.length > 0) return queueClosed(name, [], children);
  return group && withinCapability(group, amountsOf(queue?.spec.capability), inquiry);
};

function withinCapability(group: PodGroup, capability: Amounts, inquiry: Inquiry): Finding | undefined {
  const { pod, fitsNowhere, snapshot } = inquiry;
  const queue = queueOf(group);
  const isKeptOut = group.status.phase === "Pending";
  const asked = combine([reservedBy(group), combine(gangOfGroup(group, snapshot).waiting.map(requestsOf))], Math.max);
  const refusal = verdictsOn(pod, snapshot).find((words) => /quota insufficient|is overused/.test(words));
  const quotes = present(refusal && schedulerSays(pod, refusal));
  const line = (resource: string): Text =>
    say("queue.capability", {
      amount: amount(resource, asked[resource] ?? 0),
      max: showAmount(resource, capability[resource] ?? 0),
    });
  const excess = { queue, setting: "capability", users: [] };
  const beyond = firstOver(asked, capability);
  if (beyond) return overQueueQuota({ ...excess, never: true, evidence: [line(beyond), ...quotes] }, snapshot);

  const others = snapshot
    .of("VolcanoPodGroup")
    .all()
    .filter((other) => other !== group && /^(Inqueue|Running)$/.test(other.status.phase ?? ""));
  const total = combine(snapshot.nodes.map(allocatableOf));
  const unoffered = isKeptOut && snapshot.of("Node").covers() && !fitsNowhere && firstOver(asked, total);
  // The pods themselves are judged by other rules, so this is left for a `minResources` that asks for more than they do.
  if (unoffered && !firstOver(combine(gangOfGroup(group, snapshot).waiting.map(requestsOf)), total))
    return {
      code: "request-too-large",
      summary: say("queue.overCluster", { amount: amount(unoffered, asked[unoffered] ?? 0) }),
      evidence: quotes,
      waitingHelps: false,
      remedies: [you(say("queue.lowerMinimum"))],
    };

  const stuck = isKeptOut ? others.filter((other) => neverStarts(other, snapshot)) : [];
  const sameQueue = (other: PodGroup): boolean => queueOf(other) === queue;
  const blocker =
    (firstOver(combine([asked, ...stuck.filter(sameQueue).map(reservedBy)]), capability) && stuck.find(sameQueue)) ||
    (firstOver(combine([asked, ...stuck.map(reservedBy)]), total) && stuck[0]);
  if (blocker) return blockedBy(blocker, queue, quotes, inquiry);

  const users = others.filter(sameQueue).flatMap((other) => membersOf(other, snapshot));
  const own = isKeptOut ? [] : membersOf(group, snapshot).filter(isPlaced);
  const wanted = own.length > 0 ? requestsOf(pod) : asked;
  const full = firstOver(combine([wanted, ...[...users.filter(isPlaced), ...own].map(requestsOf)]), capability);
  // Without a capability the queue may use the whole cluster, and the holders of its GPUs are the better answer.
  if (!full && (!refusal || !isKeptOut || fitsNowhere || refusal.includes("overused"))) return undefined;
  const evidence = [...(full ? [line(full)] : []), ...quotes];
  return overQueueQuota({ ...excess, never: false, users: [...users, ...own], evidence }, snapshot);
}

/** A group in the queue has reserved its `minResources`, even if its pods can never be placed. */
function neverStarts(group: PodGroup, snapshot: Snapshot): boolean {
  if (group.status.phase !== "Inqueue") return false;
  const { placed, waiting } = gangOfGroup(group, snapshot);
  return (
    placed.length + waiting.length < group.spec.minMember ||
    seating(waiting, snapshot)(isInfrastructure) < waiting.length
  );
}

function blockedBy(blocker: PodGroup, queue: string, quotes: readonly Text[], { pod, snapshot }: Inquiry): Finding {
  const name = fullNameOf(madeFor(blocker, snapshot));
  const amounts = Object.entries(reservedBy(blocker)).map(([resource, value]) => amount(resource, value));
  const whoever = blocker.metadata.namespace === pod.metadata.namespace ? you : staff;
  return {
    code: "queue-blocked",
    summary: say("queue.blocked", { queue, name }),
    evidence: [confidential(blocker.metadata.namespace, say("queue.reserves", { name, amounts })), ...quotes],
    waitingHelps: false,
    remedies: [whoever(say("queue.removeBlocker", { name }))],
  };
}
