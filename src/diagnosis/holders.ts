import { atMost, confidential, joined, say, type Text, time } from "../locales/phrase.ts";
import { groupBy, sum, unique } from "../model/collections.ts";
import type { Pod } from "../model/objects/pod.ts";
import { deadlineOf, gpusOf, startedAt } from "../model/pods.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { rootOf } from "../model/workloads.ts";
import { nameOf } from "./names.ts";

export function ownersOf(pods: readonly Pod[], snapshot: Snapshot): Text {
  return atMost(4, unique(pods.map((pod) => rootOf(pod, snapshot))).map(nameOf));
}

/** A line for each namespace that holds GPUs, the largest first: how many, since when and until when. */
export function holderLines(pods: readonly Pod[], snapshot: Snapshot): readonly Text[] {
  const namespaces = [...groupBy(pods, (pod) => pod.metadata.namespace)]
    .map(([namespace, held]) => ({ namespace, held, gpus: sum(held, gpusOf) }))
    .toSorted((a, b) => b.gpus - a.gpus || a.namespace.localeCompare(b.namespace));
  const lines = namespaces.slice(0, 8).map(({ namespace, held, gpus }) => {
    const ends = held.flatMap((pod) => deadlineOf(pod) ?? []);
    const values = { namespace, gpus, since: time(Math.min(...held.map(startedAt))) };
    const line =
      ends.length > 0
        ? say("evidence.holderUntil", { ...values, until: time(Math.min(...ends)) })
        : say("evidence.holderNoLimit", values);
    return joined(" · ", line, confidential(namespace, ownersOf(held, snapshot)));
  });
  const rest = namespaces.slice(8);
  if (rest.length === 0) return lines;
  return [...lines, say("evidence.moreHolders", { count: rest.length, gpus: sum(rest, ({ gpus }) => gpus) })];
}
