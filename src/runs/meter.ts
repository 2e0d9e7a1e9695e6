import type { Settings } from "../config/settings.ts";
import { sum } from "../model/collections.ts";
import { localDay } from "../model/local-time.ts";
import { gpusOf, isPlaced, startedAt } from "../model/pods.ts";
import { advanced } from "../waitlist/fair-share.ts";
import type { Context } from "./context.ts";

/** Charges each group for the GPUs that its pods, whoever made them, have held since the last reading. */
export async function readMeter({ store, clusters }: Context, { line, timezone }: Settings): Promise<void> {
  // During an outage nobody knows what runs. What has survived it is charged afterwards.
  if (clusters.all.every(({ cluster }) => cluster.link !== "current")) return;
  const before = await store.usage.recent();
  const now = Date.now();
  const used = clusters.all.flatMap(({ cluster, groups }) => {
    const pods = cluster.snapshot().of("Pod");
    return groups.map(({ name, namespace }) => {
      const holders = pods.in(namespace).filter(isPlaced);
      return [
        name,
        sum(holders, (pod) => gpusOf(pod) * Math.max(0, now - Math.max(before.at || now, startedAt(pod)))),
      ] as const;
    });
  });
  const charges = Object.fromEntries(used.filter(([, time]) => time > 0));
  if (Object.keys(charges).length > 0 || before.at === 0)
    await store.usage.charge(advanced(before, now, line.halfLife, charges), localDay(now, timezone), charges);
}
