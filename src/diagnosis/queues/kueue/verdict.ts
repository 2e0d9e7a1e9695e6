import { confidential, say, type Text } from "../../../locales/phrase.ts";
import { conditionOf, holds } from "../../../snapshot/objects/common.ts";
import type { Objects } from "../../../snapshot/objects/kinds.ts";
import { groupBy } from "../../../util/collections.ts";
import type { Remedy } from "../../finding.ts";
import { abridged } from "../../names.ts";

export type Workload = Objects["Workload"];

/** What Kueue is doing with a workload, and what would help. */
export interface Verdict {
  readonly summary: Text;
  readonly waitingHelps?: boolean;
  readonly evidence?: readonly Text[];
  readonly remedies: readonly Remedy[];
}

export const says = (namespace: string, text: string): Text =>
  confidential(namespace, say("kueue.says", { text: abridged(text) }));

export const reasonOf = (workload: Workload): string | undefined =>
  holds(workload, "QuotaReserved") ? undefined : conditionOf(workload, "QuotaReserved")?.message;

const LASTING =
  /maximum capacity|insufficient quota for|untolerated taint|match node affinity|doesn't provide resource|not found|does not support/;

/** Waiting helps if, for each pod set, some flavor lacks only quota that is in use. */
export function canNeverFit(reason: string): boolean {
  if (/unavailable in ClusterQueue|resources validation failed|satisfy LimitRange/.test(reason)) return true;
  return reason.split(/couldn't assign flavors to pod set/).some((podSet) => {
    const reasons = podSet.split(/, (?=insufficient|untolerated|flavor|borrowing|topology|Flavor)/);
    const flavors = [...groupBy(reasons, (one) => /flavor "?([\w.-]+)/i.exec(one)?.[1] ?? "").values()];
    return flavors.every((same) => same.some((one) => LASTING.test(one)));
  });
}
