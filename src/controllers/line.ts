import { podsAtOnce } from "../domain/pod-set.ts";
import {
  advance,
  hasEnded,
  hasReached,
  isGated,
  queuedAtOf,
  type Run,
  RUN_LABEL,
  type Standing,
} from "../domain/run.ts";
import type { ChangeEvent } from "../kubernetes/cluster.ts";
import { defaultsOf, plannedPod, shapes } from "../runs/in-cluster.ts";
import { closureFor } from "../scheduler/closures.ts";
import type { LineEntry } from "../scheduler/entry.ts";
import { missingPodsOf } from "../scheduler/missing-pods.ts";
import { type Decision, plan } from "../scheduler/plan.ts";
import { copyOn } from "../scheduler/seats.ts";
import { isFinished } from "../snapshot/pods.ts";
import type { Lease } from "../store/lease.ts";
import { MINUTE, SECOND } from "../util/duration.ts";
import type { Services } from "./services.ts";

/** The most milliseconds that one step spends on updating places in line. Each write triggers a step for the rest. */
const PLACES_TIME = 100;

/** Whether a cluster change calls for scheduling at once. Other changes wait for the next pass, within a second. */
export function mayMakeRoom(...[kind, object, isGone]: ChangeEvent): boolean {
  if (object?.kind === "Pod") return isGone === true || isFinished(object);
  return kind !== "Event" && kind !== "Lease" && kind !== "EndpointSlice";
}

/** Releases the runs whose turn it is, and updates the others' places. Returns whether any run still waits. */
export async function moveLine({ store, clusters, settings: { line } }: Services, lease: Lease): Promise<boolean> {
  const live = (await store.runs.open()).filter((run) => !hasEnded(run) && !run.restored && !isGated(run));
  if (live.every((run) => hasReached(run, "released"))) return false;
  const [windows, use, usual] = await Promise.all([
    store.maintenance.all(),
    store.usage.recent(),
    store.usage.usualLengths(live),
  ]);

  for (const { cluster, groups } of clusters.all) {
    if (cluster.link !== "current") continue;
    const snapshot = cluster.snapshot();
    const shapeOf = shapes(snapshot);
    const own = live.flatMap((run) => groups.filter(({ name }) => name === run.group).map((group) => ({ run, group })));
    const released = own.filter(({ run }) => hasReached(run, "released"));
    const runs = new Map(
      released.map(({ run: { id, author, spec, attempt } }) => [
        id,
        { author, pods: podsAtOnce(spec), usual: usual.get(id), releasedAt: attempt.releasedAt },
      ]),
    );
    const waiting = own
      .filter(({ run }) => !hasReached(run, "released"))
      .toSorted((a, b) => queuedAtOf(a.run) - queuedAtOf(b.run))
      .map(({ run, group }) => ({
        run,
        group,
        closed: closureFor(run.spec, group, windows, snapshot.now),
        ...shapeOf(run, group),
      }));
    if (waiting.length === 0) continue;

    const entries = waiting.flatMap(
      ({
        run: { id, author, spec, attempt, lostAttempts },
        group: { name, weight, rules },
        closed,
        pod,
        defaults,
      }): LineEntry[] =>
        // A Job's nodes are fixed at release, so one for a type that no node has now could never start.
        closed || defaults.gpuNodes?.length === 0
          ? []
          : [
              {
                id,
                pod,
                author,
                tenant: { name, weight, mostGpus: rules.mostGpus },
                pods: podsAtOnce(spec),
                gpus: spec.gpus,
                limit: spec.timeLimitSeconds * SECOND,
                usual: usual.get(id),
                front: lostAttempts !== undefined && lostAttempts.at(-1)?.cause !== "time-limit",
                keepsTurn: attempt.standing?.keepsTurn,
              },
            ],
    );
    const decisions = plan(
      {
        released: released.flatMap(({ run, group }) => {
          const length = missingPodsOf(run, snapshot);
          const pod = length > 0 && plannedPod(run, defaultsOf(run, group, snapshot), snapshot);
          return pod ? Array.from({ length }, (_, index) => copyOn(undefined, pod, `${run.id}~${index}`)) : [];
        }),
        waiting: entries,
        use: line.policy === "fair" ? use.groups : undefined,
        useOfMembers: use.members,
        runOf: ({ metadata }) => runs.get(metadata.labels[RUN_LABEL] ?? ""),
      },
      snapshot,
    );

    // Releases come first and place updates have a deadline, so that neither a free GPU nor the next pass waits.
    const deadline = performance.now() + PLACES_TIME;
    const decided = waiting
      .map((one) => ({ ...one, decision: decisions.get(one.run.id) ?? "held" }))
      .toSorted((a, b) => urgency(b) - urgency(a));
    for (const { run, defaults, closed, decision } of decided) {
      if (!goes(decision) && performance.now() > deadline) break;
      const standing = decision === "held" || goes(decision) ? undefined : decision;
      const { attempt, spec } = run;
      if (
        !goes(decision) &&
        attempt.phase === "waiting" &&
        isAlike(attempt.standing, standing, snapshot.now) &&
        attempt.closed?.until === closed?.until
      )
        continue;
      const change = (now: Run): Run | undefined => {
        // A fix button may have changed the spec since the run was scheduled.
        if (JSON.stringify(now.spec) !== JSON.stringify(spec)) return undefined;
        return goes(decision)
          ? advance(now, "released", {
              defaults: { ...defaults, avoid: [...decision.avoid] },
              promisedBy: decision.promisedBy,
              releasedAt: snapshot.now,
              standing,
              closed,
            })
          : advance(now, "waiting", { standing, closed });
      };
      await store.runs.update(run.id, change, lease);
      await (goes(decision) ? store.runQueue.wake(run.id, { urgent: true }) : store.noticeQueue.wake(run.id));
    }
  }
  return true;
}

const goes = (decision: Decision): decision is Extract<Decision, { avoid: unknown }> =>
  decision !== "held" && "avoid" in decision;

const urgency = ({ run, decision }: { run: Run; decision: Decision }): number =>
  goes(decision)
    ? 2
    : Number(
        run.attempt.phase === "queued" ||
          (decision !== "held" && decision.keepsTurn !== run.attempt.standing?.keepsTurn),
      );

/** Every change edits a card, so an estimate that has only drifted is kept until it is about to pass. */
function isAlike(old: Standing | undefined, next: Standing | undefined, now: number): boolean {
  const near = (a: number | undefined, b: number | undefined): boolean =>
    a === b || (Math.abs((a ?? Infinity) - (b ?? -Infinity)) < MINUTE && (a ?? 0) > now + 5 * SECOND);
  return (
    old?.place === next?.place &&
    old?.outsiders === next?.outsiders &&
    old?.mostGpus === next?.mostGpus &&
    old?.keepsTurn === next?.keepsTurn &&
    near(old?.by, next?.by) &&
    near(old?.probably, next?.probably)
  );
}
