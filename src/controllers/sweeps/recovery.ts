import type { Run } from "../../domain/run.ts";
import { type Sweep, sweepRecord } from "../../domain/sweep-record.ts";
import type { Stage } from "../../runs/report.ts";
import type { Store } from "../../store/store.ts";
import { groupBy, unique } from "../../util/collections.ts";
import type { ShownRun } from "../notifier.ts";
import { isOutcome } from "../runs/restored.ts";

/** A member has no card. Its sweep's card shows only that it has ended, once they all have. */
export function stageShownOf({ id, sweep }: Run, cards: ReadonlyMap<string, ShownRun>): Stage | undefined {
  const stage = cards.get(sweep?.id ?? id)?.stage;
  if (!sweep) return stage;
  return stage === "succeeded" || stage === "cancelled" ? stage : isOutcome(stage) ? "lost" : undefined;
}

/** Gives the open members of a group their sweeps again, and those their cards. A final card is never overwritten. */
export async function recoverSweeps(group: string, cards: ReadonlyMap<string, ShownRun>, store: Store): Promise<void> {
  for (const [id, members] of groupBy(await store.runs.openOfGroup(group), ({ sweep }) => sweep?.id)) {
    if (id === undefined) continue;
    const card = cards.get(id);
    const outcome = card?.stage;
    if (!(await store.deliveries.get(id))?.messageId) await card?.resume();
    await store.sweeps.insert(rebuilt(id, members), []);
    if (isOutcome(outcome))
      await store.sweeps.update(id, (sweep) =>
        sweep.ending ? undefined : { ...sweep, ending: { outcome, at: Date.now(), isFromCard: true }, told: true },
      );
    await store.runQueue.wake(id);
  }
}

/** Only the members that were in the cluster outlive a wipe. */
function rebuilt(id: string, found: readonly [Run, ...Run[]]): Sweep {
  const [first] = found;
  const members = found.toSorted((a, b) => (a.sweep?.index ?? 0) - (b.sweep?.index ?? 0));
  const axes = groupBy(
    members.flatMap(({ spec }) => spec.each ?? []),
    ({ name }) => name,
  );
  const each = [...axes].map(([name, alike]) => ({ name, values: unique(alike.flatMap(({ values }) => values)) }));
  return sweepRecord.parse({
    ...first,
    format: 1,
    id,
    spec: { ...first.spec, each },
    members: members.map((run) => run.id),
    forgotten: (first.sweep?.size ?? 0) - members.length || undefined,
    cancelledBy: undefined,
    told: undefined,
    pause: "over",
  });
}
