import { advanced, meteredUntil } from "../scheduler/fair-share.ts";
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

/** Charges each group for the GPUs that its pods, whoever made them, have held since its last reading. */
export async function readMeter(
  { store, clusters, settings: { line, timezone } }: Pick<Services, "store" | "clusters" | "settings">,
  lease: Lease,
): Promise<void> {
  const before = await store.usage.recent();
  const now = Date.now();
  const charges: Charge[] = [];
  const behind: Record<string, number> = {};
  for (const { cluster, groups } of clusters.all) {
    const pods = cluster.snapshot().of("Pod");
    for (const { name, namespace } of groups) {
      const since = meteredUntil(before, name) || now;
      // Nobody knows what runs during an outage, so that time is charged afterwards.
      if (cluster.link !== "current") behind[name] = since;
      else charges.push(...chargesFor(name, pods.in(namespace), since, now, timezone));
    }
  }
  if (charges.length === 0 && now - before.at < IDLE_READING) return;
  const used: Record<string, number> = {};
  for (const { group, gpuTime, until } of charges)
    used[group] = (used[group] ?? 0) + gpuTime * 0.5 ** ((now - until) / line.halfLife);
  await store.usage.charge({ ...advanced(before, now, line.halfLife, used), behind }, charges, lease);
}

/** Returns one charge for each calendar day in the period. */
function chargesFor(group: string, pods: readonly Pod[], since: number, now: number, timezone: string): Charge[] {
  const holders = pods.filter((pod) => pod.spec.nodeName && gpusOf(pod) > 0 && releasedAt(pod) > since);
  const charges: Charge[] = [];
  for (let from = since; from < now && holders.length > 0;) {
    const [start, day] = [from, localDay(from, timezone)];
    const until = day === localDay(now, timezone) ? now : nextAt(0, from, timezone);
    const held = (pod: Pod): number => Math.min(until, releasedAt(pod)) - Math.max(start, startedAt(pod));
    charges.push({ group, day, until, gpuTime: sum(holders, (pod) => gpusOf(pod) * Math.max(0, held(pod))) });
    from = until;
  }
  return charges;
}

/** A finished pod is charged up to its end, since it may have ended while the bot was down. */
function releasedAt(pod: Pod): number {
  if (!isFinished(pod)) return Infinity;
  return Math.max(0, ...statusesOf(pod).map(({ state }) => instant(state.terminated?.finishedAt) ?? 0));
}
