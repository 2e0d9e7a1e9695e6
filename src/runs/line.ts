import { advance, hasEnded, hasReached, type Run } from "../model/run.ts";
import type { Lease } from "../store/lease.ts";
import { closureFor } from "../waitlist/closures.ts";
import { plan } from "../waitlist/plan.ts";
import type { Context } from "./context.ts";
import { defaultsOf, plannedPod, podOf } from "./in-cluster.ts";

/** Lets go the runs whose turn it is, and tells the others their place. Returns whether any still waits. */
export async function moveLine({ store, clusters }: Context, lease: Lease): Promise<boolean> {
  const [open, windows] = await Promise.all([store.runs.open(), store.maintenance.all()]);
  // A run that the cluster lost has had its turn already, and goes to the front.
  const live = open
    .filter((run) => !hasEnded(run))
    .toSorted((a, b) => Number(b.attempt.number > 1) - Number(a.attempt.number > 1));
  for (const { cluster, groups } of clusters.all) {
    if (cluster.link !== "current") continue;
    const snapshot = cluster.snapshot();
    const entries = live.flatMap((run) => {
      const group = groups.find(({ name }) => name === run.group);
      if (!group || podOf(run, snapshot)) return [];
      const defaults = defaultsOf(run, group, snapshot);
      const closed = hasReached(run, "released") ? undefined : closureFor(run.spec, group, windows, snapshot.now);
      return { run, defaults, closed, pod: plannedPod(run, defaults, snapshot) };
    });
    const waiting = entries.filter(({ run }) => !hasReached(run, "released"));
    if (waiting.length === 0) continue;
    const released = entries.filter(({ run }) => hasReached(run, "released"));
    const inLine = waiting.filter(({ closed }) => !closed);
    const turns = plan({ released: released.map(({ pod }) => pod), waiting: inLine.map(({ pod }) => pod) }, snapshot);

    for (const { run, defaults, closed } of waiting) {
      const turn = closed ? "held" : turns.shift();
      const place = typeof turn === "object" ? turn.place : undefined;
      const { attempt, spec } = run;
      if (
        turn !== "go" &&
        attempt.phase === "waiting" &&
        attempt.place === place &&
        attempt.closed?.until === closed?.until
      )
        continue;
      const change = (now: Run): Run | undefined => {
        // A fix button may have changed it since it was planned.
        if (JSON.stringify(now.spec) !== JSON.stringify(spec)) return undefined;
        return turn === "go"
          ? advance(now, "released", { defaults, place, closed })
          : advance(now, "waiting", { place, closed });
      };
      await store.runs.update(run.id, change, lease);
      await store.runQueue.wake(run.id, { urgent: turn === "go" });
    }
  }
  return live.some((run) => !hasReached(run, "released"));
}
