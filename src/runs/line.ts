import { advance, hasEnded, hasReached, type Run } from "../model/run.ts";
import type { Lease } from "../store/lease.ts";
import { plan } from "../waitlist/plan.ts";
import type { Context } from "./context.ts";
import { defaultsOf, plannedPod, podOf } from "./in-cluster.ts";

/** Lets go the runs whose turn it is, and tells the others their place. Returns whether any still waits. */
export async function moveLine({ store, clusters }: Context, lease: Lease): Promise<boolean> {
  const live = (await store.runs.open()).filter((run) => !hasEnded(run));
  for (const { cluster, groups } of clusters.all) {
    if (cluster.link !== "current") continue;
    const snapshot = cluster.snapshot();
    const entries = live.flatMap((run) => {
      const group = groups.find(({ name }) => name === run.group);
      if (!group || podOf(run, snapshot)) return [];
      const defaults = defaultsOf(run, group, snapshot);
      return { run, defaults, pod: plannedPod(run, defaults, snapshot) };
    });
    const waiting = entries.filter(({ run }) => !hasReached(run, "released"));
    if (waiting.length === 0) continue;
    const released = entries.filter(({ run }) => hasReached(run, "released"));
    const turns = plan({ released: released.map(({ pod }) => pod), waiting: waiting.map(({ pod }) => pod) }, snapshot);

    for (const [index, { run, defaults }] of waiting.entries()) {
      const turn = turns[index];
      const place = typeof turn === "object" ? turn.place : undefined;
      if (turn !== "go" && run.attempt.phase === "waiting" && run.attempt.place === place) continue;
      const change = (now: Run): Run | undefined =>
        turn === "go" ? advance(now, "released", { defaults, place }) : advance(now, "waiting", { place });
      await store.runs.update(run.id, change, lease);
      await store.runQueue.wake(run.id, { urgent: turn === "go" });
    }
  }
  return live.some((run) => !hasReached(run, "released"));
}
