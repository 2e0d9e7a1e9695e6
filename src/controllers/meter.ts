import { RUN_LABEL } from "../domain/own-pods.ts";
import { advanced, memberKey, meteredUntil } from "../scheduler/fair-share.ts";
import { rateOf } from "../snapshot/gpu-kinds.ts";
import { instant } from "../snapshot/objects/common.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf, isFinished, startedAt, statusesOf } from "../snapshot/pods.ts";
import type { Lease } from "../store/lease.ts";
import type { Charge } from "../store/usage.ts";
import { sum } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { localDay, nextAt } from "../util/local-time.ts";
import type { Services } from "./services.ts";

/** With nothing to charge, the reading is still stored this often, since finished Jobs wait for it. */
const IDLE_READING = 30 * SECOND;

/**
 * Charges each group for the GPUs that its pods, whoever made them, have held since its last reading. The days get the
 * true GPU time, and the use that orders the line counts a large card several times.
 */
export async function readMeter(
  { store, clusters, settings: { line, timezone } }: Pick<Services, "store" | "clusters" | "settings">,
  lease: Lease,
): Promise<void> {
  const before = await store.usage.recent();
  const now = Date.now();
  const charges: Charge[] = [];
  const used: Record<string, number> = {};
  const usedByMembers: Record<string, number> = {};
  const behind: Record<string, number> = {};
  for (const { cluster, groups } of clusters.all) {
    const [snapshot, { link }] = [cluster.snapshot(), cluster];
    for (const { name: group, namespace } of groups) {
      const since = meteredUntil(before, group) || now;
      // Nobody knows what runs during an outage, so that time is charged afterwards.
      if (link !== "current") {
        behind[group] = since;
        continue;
      }
      const holders = snapshot
        .of("Pod")
        .in(namespace)
        .filter((pod) => pod.spec.nodeName && gpusOf(pod) > 0 && releasedAt(pod) > since);
      if (holders.length === 0) continue;
      await Promise.all(holders.map((pod) => learnAuthor(pod, store)));
      for (const { day, from, until } of daysBetween(since, now, timezone)) {
        const timeOf = (pod: Pod): number =>
          gpusOf(pod) * Math.max(0, Math.min(until, releasedAt(pod)) - Math.max(from, startedAt(pod)));
        charges.push({ group, day, until, gpuTime: sum(holders, timeOf) });
        for (const pod of holders) {
          const rate = rateOf(snapshot.of("Node").get(pod.spec.nodeName ?? ""), snapshot.nodes);
          const share = timeOf(pod) * rate * 0.5 ** ((now - until) / line.halfLife);
          const author = authors.get(pod);
          add(used, group, share);
          if (author) add(usedByMembers, memberKey(group, author), share);
        }
      }
    }
  }
  if (charges.length === 0 && now - before.at < IDLE_READING) return;
  await store.usage.charge({ ...advanced(before, now, line.halfLife, used, usedByMembers), behind }, charges, lease);
}

function add(totals: Record<string, number>, name: string, amount: number): void {
  totals[name] = (totals[name] ?? 0) + amount;
}

/** A pod's run is looked up once, since the meter is read every second. */
const authors = new WeakMap<Pod, string | undefined>();

async function learnAuthor(pod: Pod, { runs }: Services["store"]): Promise<void> {
  const id = pod.metadata.labels[RUN_LABEL];
  if (id && !authors.has(pod)) authors.set(pod, (await runs.get(id))?.author);
}

/** Cuts the period at each midnight. */
function* daysBetween(
  since: number,
  now: number,
  timezone: string,
): Generator<{ day: string; from: number; until: number }> {
  for (let from = since; from < now;) {
    const day = localDay(from, timezone);
    const until = day === localDay(now, timezone) ? now : nextAt(0, from, timezone);
    yield { day, from, until };
    from = until;
  }
}

/** A finished pod is charged up to its end, since it may have ended while the bot was down. */
function releasedAt(pod: Pod): number {
  if (!isFinished(pod)) return Infinity;
  return Math.max(0, ...statusesOf(pod).map(({ state }) => instant(state.terminated?.finishedAt) ?? 0));
}
