import type { BrokenLink, Predecessor } from "../domain/chain.ts";
import type { Group } from "../domain/group.ts";
import { endWithoutPod, hasEnded, type Run, withoutGate } from "../domain/run.ts";
import { isSweepId } from "../domain/sweep.ts";
import { awaitsPredecessor, type Chain, chainOf, linkIdOf, linksBefore } from "../scheduler/chains.ts";
import type { Store } from "../store/store.ts";
import { groupBy, present } from "../util/collections.ts";
import type { Services } from "./services.ts";
import { inBatches } from "./sweeps/members.ts";

type Deps = Pick<Services, "store" | "clusters">;

/** Returns what a run keeps of its predecessor once that has ended, or undefined until then. */
export async function settledAs(id: string, store: Store): Promise<Predecessor | undefined> {
  const found = await (isSweepId(id) ? store.sweeps.get(id) : store.runs.get(id));
  const forgotten = { id, broken: { id, failure: "forgotten" } } as const;
  if (!found) return forgotten;
  const { outcome } = ("attempt" in found ? found.attempt : found).ending ?? {};
  if (!outcome) return undefined;
  if (outcome !== "succeeded") return { id, broken: found.after?.broken ?? { id, failure: outcome } };
  if ("attempt" in found) return { id };
  // A sweep that ended after a restored backup has lost its figures, and no other run may pass for its best.
  const members = found.ending?.ranked;
  return members ? { id, members } : forgotten;
}

/**
 * Lets the runs whose predecessor has succeeded join the line, and ends those behind one that never will. Returns whether
 * any run waited for another.
 */
export async function moveChains({ store, clusters }: Deps): Promise<boolean> {
  const open = await store.runs.open();
  // Recovery sees to a run that it has yet to check, and the resync to one whose group is gone.
  const waiting = open.filter(
    (run) => awaitsPredecessor(run) && run.restored !== "unchecked" && clusters.find(run.group),
  );
  if (waiting.length === 0) return false;
  const live = new Set(open.flatMap((run) => (hasEnded(run) ? [] : idsOf(run))));
  const behind = groupBy(waiting, ({ after }) => after?.id ?? "");
  const breaks = new Map<string, BrokenLink>();
  for (const [id, runs] of behind) {
    const after = live.has(id) ? undefined : await settledAs(id, store);
    if (after?.broken) breaks.set(id, after.broken);
    else if (after) await changeAll(runs, store, (run) => withoutGate({ ...run, after }, "after", Date.now()));
  }

  const doomed: { run: Run; broken: BrokenLink }[] = [];
  // The loop also visits what it adds, and so reaches the end of every chain.
  for (const [id, broken] of breaks)
    for (const run of behind.get(id) ?? []) {
      doomed.push({ run, broken });
      for (const own of idsOf(run)) breaks.set(own, broken);
    }
  for (const own of groupBy(doomed, ({ run, broken }) => `${broken.id} ${run.author}`).values()) {
    const [{ broken }] = own;
    const [first = [], ...others] = groupBy(
      own.map(({ run }) => run),
      linkIdOf,
    ).values();
    // The run or sweep that pings ends last, so that a pass which is cut short leaves the ping to the next.
    await endAll(others.flat(), { broken, ping: "none" }, store);
    await endAll(first, { broken, ping: others.length > 0 ? "for-all" : undefined }, store);
  }
  return true;
}

/** Returns the ids by which another run can wait for this one. */
const idsOf = ({ id, sweep }: Run): string[] => present(id, sweep?.id);

const endAll = (runs: readonly Run[], why: Omit<Predecessor, "id">, store: Store): Promise<void> =>
  changeAll(runs, store, (run) =>
    endWithoutPod(
      { ...run, after: run.after && { ...run.after, ...why }, cleared: true, restored: undefined },
      { outcome: "cancelled", at: Date.now() },
    ),
  );

/** A run that has been cancelled, or given another predecessor, since it was read is left alone. */
async function changeAll(runs: readonly Run[], store: Store, change: (run: Run) => Run): Promise<void> {
  const changed = await inBatches(runs, ({ id, after }) =>
    store.runs.update(id, (run) => (awaitsPredecessor(run) && run.after?.id === after?.id ? change(run) : undefined)),
  );
  for (const id of new Set(changed.filter(hasEnded).map(linkIdOf))) await store.runQueue.wake(id, { urgent: true });
}

/** Has the runs that wait for `run` wait for the one that replaces it. */
export async function handOver(run: Run, { id }: Run, store: Store): Promise<void> {
  const behind = (await store.runs.openOfGroup(run.group)).filter(({ after }) => after?.id === run.id);
  await changeAll(behind, store, (one) => ({ ...one, spec: { ...one.spec, after: id }, after: { id } }));
}

/** Returns what the run waits for, or undefined if it waits for no other run. */
export async function readChain(run: Run, group: Group, store: Store): Promise<Chain | undefined> {
  if (!awaitsPredecessor(run)) return undefined;
  const links = linksBefore(run, await store.runs.openOfGroup(group.name));
  const [windows, usual] = await Promise.all([
    store.maintenance.all(),
    store.usage.usualLengths(links.flatMap(({ runs }) => runs)),
  ]);
  return chainOf(run, links, { group, windows, usual, now: Date.now() });
}
