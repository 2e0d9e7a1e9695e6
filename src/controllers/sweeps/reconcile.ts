import { type Gate, hasEnded, hasReached, lastEventAt, type Run, withoutGate } from "../../domain/run.ts";
import { hasFailed, outcomeOf, pauseAfter, type Sweep } from "../../domain/sweep-record.ts";
import { diagnoseRun } from "../../runs/report.ts";
import { ranked, rankFor } from "../../sweeps/ranking.ts";
import { summaryOf } from "../../sweeps/summary.ts";
import { maxBy } from "../../util/collections.ts";
import { requestCancel } from "../runs/cancel.ts";
import type { Services } from "../services.ts";
import { inBatches, membersOf } from "./members.ts";

/**
 * Brings a sweep up to date with its members, and its waiting members with the sweep. It is safe to call twice, late, or
 * from any process, and reads no member's record from the store.
 */
export async function reconcileSweep(id: string, services: Services): Promise<void> {
  const { store } = services;
  const stored = await store.sweeps.get(id);
  const open = await store.runs.openOfSweep(id);
  // Recovery sees to members that have lost their sweep, or that it has yet to check.
  if (!stored || open.some(({ restored }) => restored === "unchecked")) return;
  const untold = open.filter((run) => hasEnded(run) && !run.told);
  const live = open.filter((run) => !hasEnded(run));
  await inBatches(untold, (run) => summarise(id, run, services));

  const sweep = await learn(stored, open, services);
  await steer(sweep, live, services);
  // The last to end stays open until the channel has heard, so that the resync goes on waking the sweep.
  const last = live.length === 0 && !sweep.told ? maxBy(untold, lastEventAt) : undefined;
  await inBatches(
    untold.filter((run) => run !== last),
    // If the node has delivered more output meanwhile, the member has to be summarised again.
    ({ id: member, attempt }) =>
      store.runs.update(member, (now) =>
        now.attempt.ending?.retryAt === attempt.ending?.retryAt ? { ...now, told: true } : undefined,
      ),
  );
}

async function summarise(sweep: string, run: Run, { store, clusters }: Services): Promise<void> {
  const home = hasFailed(run.attempt.ending ?? {}) ? clusters.find(run.group) : undefined;
  // A member may have failed by itself just before a cancel.
  const findings = home && diagnoseRun({ ...run, cancelledBy: undefined }, home.group, home.cluster.snapshot());
  await store.sweeps.noteEnded(sweep, summaryOf(run, findings));
}

/** Records what the members have found: their commit, a broken chain, a common failure, and the end. */
async function learn(sweep: Sweep, open: readonly Run[], { store }: Services): Promise<Sweep> {
  const isOver = open.every(hasEnded);
  const broken = open.filter(({ after }) => after?.broken);
  const mayPause = sweep.pause !== "over" && !sweep.cancelledBy;
  const ended = mayPause ? await store.sweeps.ended(sweep.id) : [];
  const members = isOver && !sweep.ending?.isFromCard ? await membersOf(sweep, store) : undefined;
  const best = members && ranked(members, rankFor(members, sweep.spec.rank)).map(({ id }) => id);
  return store.sweeps.update(sweep.id, (now) => {
    const outcome =
      members &&
      outcomeOf(
        now,
        members.map((member) => member.outcome),
      );
    const next = {
      ...now,
      checkout: now.checkout ?? open.find(({ checkout }) => checkout)?.checkout,
      after: (broken.find(({ after }) => after?.ping !== "none") ?? broken[0] ?? open[0])?.after ?? now.after,
      pause: pauseAfter(now, ended),
      ending: outcome ? { outcome, at: now.ending?.at ?? Date.now(), ranked: best } : now.ending,
    };
    return JSON.stringify(next) === JSON.stringify(now) ? undefined : next;
  });
}

/** Passes a cancel, a pause or the commit on to the members that lack it. */
export async function steer(sweep: Sweep, live: readonly Run[], services: Services): Promise<void> {
  const { cancelledBy } = sweep;
  const { store } = services;
  if (cancelledBy) {
    // The waiting ones go first, or they would take the GPUs that the others free.
    const order = live.filter((run) => !run.cancelledBy).toSorted((a, b) => Number(isOut(a)) - Number(isOut(b)));
    await inBatches(order, async ({ id }) => {
      if (!(await requestCancel(id, cancelledBy, store)).cleared) await store.runQueue.wake(id, { urgent: true });
    });
    return;
  }
  const steered = (run: Run): Run | undefined => {
    if (isOut(run)) return undefined;
    const needsCommit = sweep.spec.repo !== undefined && !sweep.checkout && run.id !== live[0]?.id;
    const pinned = sweep.checkout && !run.checkout ? { ...run, checkout: sweep.checkout } : run;
    const next = gated(gated(pinned, "commit", needsCommit), "paused", sweep.pause === "asking");
    return next === run ? undefined : next;
  };
  await inBatches(live.filter(steered), ({ id }) => store.runs.update(id, steered));
}

const isOut = (run: Run): boolean => hasReached(run, "released");

function gated(run: Run, gate: Gate, isClosed: boolean): Run {
  const { gates = [], attempt } = run;
  if (gates.includes(gate) === isClosed) return run;
  if (!isClosed) return withoutGate(run, gate, Date.now());
  return { ...run, gates: [...gates, gate], attempt: { ...attempt, standing: undefined, closed: undefined } };
}
