import { setImmediate } from "node:timers/promises";
import type { Group } from "../domain/group.ts";
import { podsAtOnce } from "../domain/pod-set.ts";
import { RUN_LABEL } from "../domain/own-pods.ts";
import {
  advance,
  type Attempt,
  hasEnded,
  hasReached,
  isGated,
  queuedAtOf,
  type Run,
  type Standing,
} from "../domain/run.ts";
import type { Defaults } from "../domain/run-spec.ts";
import type { ChangeEvent, Cluster } from "../kubernetes/cluster.ts";
import { defaultsOf, plannedPod, shapes } from "../runs/in-cluster.ts";
import { closureFor, type Maintenance } from "../scheduler/closures.ts";
import type { Line, LineEntry, Steps } from "../scheduler/entry.ts";
import { missingPodsOf } from "../scheduler/missing-pods.ts";
import type { Release } from "../scheduler/pass.ts";
import { plan } from "../scheduler/plan.ts";
import { copyOn } from "../scheduler/seats.ts";
import { asStored, isNews } from "../scheduler/standing.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { isFinished } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Lease } from "../store/lease.ts";
import type { Store } from "../store/store.ts";
import { unique } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { memoize } from "../util/memoize.ts";
import type { Services } from "./services.ts";

/** A pass stores standings in batches, for at most `time` milliseconds. Each write brings another pass for the rest. */
const STANDINGS = { batch: 20, time: 50 };
/** A pass lets commands be answered after this many milliseconds of work. */
const SLICE = 5;
/** The standings of a long line cost as much as the rest of a pass, so they rest while no run joins it or is released. */
const LONG_LINE = { runs: 1000, rest: 5 * SECOND };

/** Whether a cluster change calls for scheduling at once. Other changes wait for the next pass, within a second. */
export function mayMakeRoom(...[kind, object, isGone]: ChangeEvent): boolean {
  if (object?.kind === "Pod") return isGone === true || isFinished(object);
  return kind !== "Job" && kind !== "Event" && kind !== "Lease" && kind !== "EndpointSlice";
}

interface Member {
  readonly run: Run;
  readonly group: Group;
}

interface Waiting extends Member {
  readonly closed: Attempt["closed"];
  readonly defaults: Defaults;
  /** This is undefined while the run may not start, whatever its turn. */
  readonly entry?: LineEntry;
}

type Usual = ReadonlyMap<string, number>;

const takesPart = (run: Run): boolean => !hasEnded(run) && !run.restored && !isGated(run);
const isOut = (run: Run): boolean => hasReached(run, "released");
/** The store hands out a new object whenever a run has been written. */
const writtenAt = memoize<Run, number>(() => Date.now());
/** When each cluster's standings are next due. */
const standingsDue = new WeakMap<Cluster, number>();

/** Releases the runs whose turn it is, and updates the others' places. Returns whether any run still waits. */
export async function moveLine({ store, clusters, settings }: Services, lease: Lease): Promise<boolean> {
  const live = (await store.runs.open()).filter(takesPart);
  if (live.every(isOut)) return false;
  const [windows, use, usual] = await Promise.all([
    store.maintenance.all(),
    store.usage.recent(),
    store.usage.usualLengths(live),
  ]);

  for (const { cluster, groups } of clusters.all) {
    if (cluster.link !== "current") continue;
    const snapshot = cluster.snapshot();
    const byName = new Map(groups.map((group) => [group.name, group]));
    const [out, inLine]: [Member[], Member[]] = [[], []];
    for (const run of live) {
      const group = byName.get(run.group);
      if (group) (isOut(run) ? out : inLine).push({ run, group });
    }
    if (inLine.length === 0) continue;

    const waiting = await inSlices(describe(inLine, windows, usual, snapshot));
    const line = {
      ...releasedAmong(out, usual, snapshot),
      waiting: waiting.flatMap(({ entry }) => entry ?? []),
      use: settings.line.policy === "fair" ? use.groups : undefined,
      useOfMembers: use.members,
    };
    const { releases, standings, hasKeptTurn } = await inSlices(plan(line, snapshot));
    const going = waiting.flatMap((one) => {
      const release = one.entry && releases.get(one.entry);
      return release ? letGo(one, release, store, lease) : [];
    });
    await allSettled(going);

    const hasMoved = going.length > 0 || hasKeptTurn || inLine.some(({ run }) => run.attempt.phase === "queued");
    if (!hasMoved && snapshot.now < (standingsDue.get(cluster) ?? 0)) continue;
    const staying = waiting.filter(({ entry }) => !entry || !releases.has(entry));
    const isWhole = await updateStandings(staying, await inSlices(standings()), store, lease);
    standingsDue.set(cluster, isWhole && inLine.length > LONG_LINE.runs ? snapshot.now + LONG_LINE.rest : 0);
  }
  return true;
}

async function inSlices<T>(steps: Steps<T>): Promise<T> {
  for (let since = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - since < SLICE) continue;
    await setImmediate();
    since = performance.now();
  }
}

/** Returns the waiting runs as the policy takes them, oldest first. */
function* describe(
  members: readonly Member[],
  windows: readonly Maintenance[],
  usual: Usual,
  snapshot: Snapshot,
): Steps<Waiting[]> {
  const shapeOf = shapes(snapshot);
  const commonTo = memoize(({ name, weight, rules }: Group) => ({
    tenant: { name, weight, mostGpus: rules.mostGpus },
    closures: new Map<number, Attempt["closed"]>(),
  }));
  const waiting: Waiting[] = [];
  for (const { run, group } of members.toSorted((a, b) => queuedAtOf(a.run) - queuedAtOf(b.run))) {
    const { id, author, spec, attempt, lostAttempts } = run;
    const { tenant, closures } = commonTo(group);
    const limit = spec.timeLimitSeconds * SECOND;
    if (!closures.has(limit)) closures.set(limit, closureFor(spec, group, windows, snapshot.now));
    const closed = closures.get(limit);
    const { pod, defaults } = shapeOf(run, group);
    const entry = {
      id,
      pod,
      author,
      tenant,
      pods: podsAtOnce(spec),
      gpus: spec.gpus,
      limit,
      usual: usual.get(id),
      front: lostAttempts !== undefined && lostAttempts.at(-1)?.cause !== "time-limit",
      isInSweep: run.sweep !== undefined,
      keepsTurn: attempt.standing?.keepsTurn,
    };
    // A Job's nodes are fixed at release, so one for a type that no node has now could never start.
    const mayStart = !closed && defaults.gpuNodes?.length !== 0;
    if (waiting.push({ run, group, closed, defaults, entry: mayStart ? entry : undefined }) % 50 === 0) yield;
  }
  return waiting;
}

function releasedAmong(out: readonly Member[], usual: Usual, snapshot: Snapshot): Pick<Line, "released" | "runOf"> {
  const runs = new Map(
    out.map(({ run: { id, author, spec, attempt } }) => [
      id,
      { author, pods: podsAtOnce(spec), usual: usual.get(id), releasedAt: attempt.releasedAt },
    ]),
  );
  const missing = ({ run, group }: Member): Pod[] => {
    const length = missingPodsOf(run, snapshot);
    if (length === 0) return [];
    const pod = plannedPod(run, defaultsOf(run, group, snapshot), snapshot);
    return Array.from({ length }, (_, index) => copyOn(undefined, pod, `${run.id}~${index}`));
  };
  return { released: out.flatMap(missing), runOf: ({ metadata }) => runs.get(metadata.labels[RUN_LABEL] ?? "") };
}

/** A fix button may have changed the spec since the run was scheduled, or its sweep may have paused. */
const isStill = ({ spec }: Run, stored: Run): boolean =>
  takesPart(stored) && JSON.stringify(stored.spec) === JSON.stringify(spec);

async function letGo(
  { run, defaults }: Waiting,
  { avoid, promisedBy }: Release,
  store: Store,
  lease: Lease,
): Promise<void> {
  const changes = {
    defaults: { ...defaults, avoid: [...avoid] },
    promisedBy,
    releasedAt: Date.now(),
    standing: undefined,
    closed: undefined,
  };
  await store.runs.update(run.id, (now) => (isStill(run, now) ? advance(now, "released", changes) : undefined), lease);
  await store.runQueue.wake(run.id, { urgent: true });
}

/**
 * Stores the standings that are news: first a turn that the next pass has to keep, and then those of new cards. Returns
 * whether there was time for all.
 */
async function updateStandings(
  waiting: readonly Waiting[],
  standings: ReadonlyMap<LineEntry, Standing>,
  store: Store,
  lease: Lease,
): Promise<boolean> {
  const now = Date.now();
  const news: { run: Run; standing?: Standing; closed: Attempt["closed"]; order: number }[] = [];
  for (const { run, entry, closed } of waiting) {
    const { attempt } = run;
    const standing = entry && standings.get(entry);
    const isNew = attempt.phase === "queued";
    if (
      isNew ||
      attempt.closed?.until !== closed?.until ||
      isNews(attempt.standing, standing, Math.max(0, now - writtenAt(run)), now)
    ) {
      const order = standing?.keepsTurn && !attempt.standing?.keepsTurn ? -1 : isNew ? 0 : (standing?.place ?? 1);
      news.push({ run, standing, closed, order });
    }
  }
  news.sort((a, b) => a.order - b.order);
  const deadline = performance.now() + STANDINGS.time;
  while (news.length > 0 && performance.now() < deadline) {
    const batch = news.splice(0, STANDINGS.batch);
    const writes = batch.map(({ run, standing, closed }) => {
      const changes = { standing: standing && asStored(standing), closed };
      return store.runs.update(
        run.id,
        (stored) => (isStill(run, stored) ? advance(stored, "waiting", changes) : undefined),
        lease,
      );
    });
    await allSettled(writes);
    // A sweep's members are shown on its card.
    const sweeps = unique(batch.flatMap(({ run }) => run.sweep?.id ?? []));
    await Promise.all([
      ...sweeps.map((id) => store.runQueue.wake(id)),
      ...batch.flatMap(({ run }) => (run.sweep ? [] : store.noticeQueue.wake(run.id))),
    ]);
  }
  return news.length === 0;
}

/** The next pass must not begin while a write of this one is under way, even after another has failed. */
async function allSettled(writes: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}
