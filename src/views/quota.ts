import { knownAs } from "../diagnosis/holders.ts";
import { nameOf } from "../diagnosis/names.ts";
import { chargeOf, countedBy, linesOf, podsUnder, type QuotaLine } from "../fit/quota.ts";
import { atMost, code, joined, say, type Text } from "../locales/phrase.ts";
import type { ResourceQuota } from "../snapshot/objects/policy.ts";
import { gpusOf } from "../snapshot/pods.ts";
import { showAmount } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { groupBy, maxBy, present, sum, unique } from "../util/collections.ts";
import type { Card, Section } from "./card.ts";
import { dated } from "./staleness.ts";

const useOf = ({ line, used, hard }: QuotaLine): Text =>
  say("status.quotaLine", { line, used: showAmount(line, used), hard: showAmount(line, hard) });

const resourceOf = ({ line }: QuotaLine): string => countedBy(line)?.resource ?? line.replace(/^count\/(?=pods$)/, "");

const NAMES: Readonly<Record<string, Text>> = {
  "nvidia.com/gpu": say("fact.gpus"),
  cpu: "CPU",
  memory: say("status.memory"),
  pods: say("status.pods"),
};

/** Says in plain words how full the namespace's quotas are. Of several lines for one resource, the fullest counts. */
export function quotaSummary(namespace: string, snapshot: Snapshot): Text[] {
  const quotas = snapshot.of("ResourceQuota");
  const lines = quotas.in(namespace).flatMap((quota) => linesOf(quota, snapshot));
  if (lines.length === 0) return [say(quotas.covers(namespace) ? "status.noQuota" : "status.quotaUnseen")];
  const byResource = groupBy(lines, resourceOf);
  const uses = unique([...Object.keys(NAMES), ...byResource.keys()]).flatMap((resource) => {
    const fullest = maxBy(byResource.get(resource) ?? [], ({ used, hard }) => (hard > 0 ? used / hard : 1));
    if (!fullest) return [];
    const { line, used, hard } = fullest;
    const name = NAMES[resource] ?? code(resource);
    return say("status.quotaUse", { name, used: showAmount(line, used), hard: showAmount(line, hard) });
  });
  return [joined(" · ", ...uses)];
}

export function quotaCard(groups: readonly { readonly namespace: string; readonly snapshot: Snapshot }[]): Card {
  const sections = groups.flatMap(({ namespace, snapshot }): Section[] => {
    const quotas = snapshot.of("ResourceQuota").in(namespace);
    return groups.length === 1 && quotas.length > 0
      ? quotas.flatMap((quota) => detail(quota, snapshot))
      : [{ heading: namespace, lines: quotaSummary(namespace, snapshot) }];
  });
  const card: Card = { tone: "neutral", title: say("status.quota"), sections, overflow: "quota.txt" };
  return groups[0] ? dated(card, groups[0].snapshot.moment) : card;
}

function bar({ used, hard }: QuotaLine): string {
  // The bar looks empty or full only when the quota really is.
  const filled = used >= hard ? 8 : Math.min(7, Math.ceil((8 * used) / hard));
  return "▰".repeat(filled) + "▱".repeat(8 - filled);
}

function detail(quota: ResourceQuota, snapshot: Snapshot): Section[] {
  const lines = linesOf(quota, snapshot);
  const pods = podsUnder(quota, snapshot).toSorted((a, b) => gpusOf(b) - gpusOf(a));
  const users = [...groupBy(pods, (pod) => knownAs(pod, snapshot))].map(([owner, own]) => {
    const charges = lines.flatMap(({ line }) => {
      const charge = sum(own, (pod) => chargeOf(pod, line));
      return charge > 0 ? joined(" ", code(line), showAmount(line, charge)) : [];
    });
    const waiting = own.every((pod) => pod.status.phase === "Pending");
    return joined(" · ", ...present(nameOf(owner), waiting && say("quota.notStarted"), ...charges));
  });
  return [
    { heading: code(quota.metadata.name), lines: lines.map((line) => joined(" ", bar(line), useOf(line))) },
    { heading: say("quota.users"), lines: users.length > 0 ? atMost(50, users) : [say("quota.unused")] },
  ];
}
