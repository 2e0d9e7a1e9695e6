import { type Subject, subjectOf } from "../diagnosis/subject.ts";
import type { Group } from "../domain/group.ts";
import { podsAtOnce } from "../domain/pod-set.ts";
import { type Attempt, hasMet, hasReached, type Run } from "../domain/run.ts";
import { jobNameOf } from "../domain/run-keys.ts";
import type { Defaults } from "../domain/run-spec.ts";
import { limitBreaches, podFrom } from "../fit/admission.ts";
import { neverFits, quotaShortfalls } from "../fit/quota.ts";
import { gpuModelOf, sharesGpus } from "../snapshot/gpu-hardware.ts";
import { fleetOf, isReady } from "../snapshot/nodes.ts";
import { type Pod, podTemplate } from "../snapshot/objects/pod.ts";
import type { Job } from "../snapshot/objects/workloads.ts";
import { gpusOf, mainContainerOf } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { memoize } from "../util/memoize.ts";
import { hasReachedBarrier } from "./barrier.ts";
import { admitsCollector, withCollector } from "./collector.ts";
import { defaultsFor, DISK } from "./defaults.ts";
import { plannedJob } from "./manifest.ts";
import { podsOfRun, shownAmong, startOf, statusOfPods } from "./pods.ts";
import { cannotStart } from "./progress.ts";

// These helpers show how a run appears, or would appear, in a snapshot.

/** A test has no results to collect. */
const takesCollector = (run: Run): boolean =>
  run.spec.purpose !== "test" && !hasMet(run, "no-shell") && admitsCollector(run.spec);

export function defaultsOf(run: Run, group: Group, snapshot: Snapshot): Defaults {
  if (run.attempt.defaults) return run.attempt.defaults;
  const chosen = defaultsFor(
    run.spec,
    hasMet(run, "no-runtime") ? { ...group, runtimeClass: "none" } : group,
    snapshot,
  );
  const bare = run.spec.template ? asWritten(run, chosen, snapshot) : chosen;
  const full =
    group.results &&
    takesCollector(run) &&
    fleetOf(snapshot.nodes).hasSidecars &&
    withCollector(bare, run.spec, group.namespace, snapshot);
  if (!full) return bare;
  // The collector is left out if it would make the pod break a limit.
  const pod = plannedPod(run, full, snapshot);
  const outgrowsQuota =
    run.spec.template && quotaShortfalls(pod, snapshot, { pods: podsAtOnce(run.spec) }).some(neverFits);
  return outgrowsQuota || limitBreaches(pod, snapshot).length > 0 ? bare : full;
}

/** An applied Job keeps its own sizes, and gets only the limit on its disk. */
function asWritten({ spec, namespace }: Run, chosen: Defaults, snapshot: Snapshot): Defaults {
  const [program] = podFrom(podTemplate.parse(spec.template), namespace, "", snapshot).spec.containers;
  const { requests = {}, limits = {} } = program?.resources ?? {};
  const disk = chosen.limits[DISK];
  if (!disk || DISK in requests || DISK in limits) return { ...chosen, requests, limits };
  return { ...chosen, requests: { ...requests, [DISK]: "0" }, limits: { ...limits, [DISK]: disk } };
}

export function jobOf(run: Run, snapshot: Snapshot): Job | undefined {
  const job = snapshot.of("Job").get(jobNameOf(run), run.namespace);
  return job?.metadata.uid === run.attempt.jobUid ? job : undefined;
}

/** Returns the pod that stands for the run, which is rank 0 if it has several. */
export const podOf = (run: Run, snapshot: Snapshot): Pod | undefined => shownAmong(run, podsOfRun(run, snapshot));

/** A node that the account cannot see is assumed to be up. */
export function isNodeUp({ spec }: Pod, snapshot: Snapshot): boolean {
  const node = snapshot.of("Node").get(spec.nodeName ?? "");
  return !node || isReady(node);
}

export function plannedPod(run: Run, defaults: Defaults, snapshot: Snapshot): Pod {
  return podFrom(plannedJob(run, defaults).spec.template, run.namespace, jobNameOf(run), snapshot);
}

/** Returns the one of several pods that keeps the others from starting. */
export const blockerAmong = (pods: readonly Pod[], snapshot: Snapshot): Pod | undefined =>
  pods.find((pod) => pod.status.phase === "Pending" && cannotStart(pod, snapshot)) ??
  pods.find(({ spec }) => !spec.nodeName) ??
  pods.find((pod) => pod.status.phase === "Pending" && !hasReachedBarrier(pod));

/** A Job of several pods is diagnosed as a whole until they all have nodes. */
function focusOf(run: Run, snapshot: Snapshot): Pod | undefined {
  const pods = run.spec.pods ? podsOfRun(run, snapshot) : [];
  if (pods.length < podsAtOnce(run.spec) || pods.some(({ spec }) => !spec.nodeName)) return undefined;
  return blockerAmong(pods, snapshot) ?? shownAmong(run, pods);
}

/** Returns what to diagnose for a run. An ended run is put back into the snapshot as it was at its end. */
export function subjectOfRun(run: Run, group: Group, live: Snapshot): { subject: Subject; snapshot: Snapshot } {
  const { ending, standing, closed, excerpt } = run.attempt;
  const job = (!ending && jobOf(run, live)) || plannedJob(run, defaultsOf(run, group, live));
  const snapshot = ending ? live.with("Pod", ending.pod ? [ending.pod] : []).with("Event", ending.events) : live;
  const held = hasReached(run, "released") ? undefined : { standing, closed };
  const subject = subjectOf((ending ? ending.pod : focusOf(run, live)) ?? job, snapshot);
  const log = ending ? ending.excerpt : excerpt;
  const logs = log === undefined ? {} : { [`${subject.pod.metadata.name}/${mainContainerOf(subject.pod)}`]: log };
  return {
    subject: {
      ...subject,
      workload: job,
      held,
      logs,
      isRun: true,
      hasManifest: Boolean(run.spec.template),
      permitted: group.pool?.tolerations ?? [],
    },
    snapshot,
  };
}

/** Where and since when the program runs. `pod` is the one among `pods` that the card is about. */
export function whereabouts(
  run: Run,
  pod: Pod,
  pods: readonly Pod[],
  snapshot: Snapshot,
): Pick<Attempt, "node" | "gpuModel" | "isGpuShared" | "startedAt" | "pods"> {
  const node = snapshot.of("Node").get(pod.spec.nodeName ?? "");
  return {
    node: pod.spec.nodeName,
    gpuModel: node && gpusOf(pod) > 0 ? gpuModelOf(node) : undefined,
    isGpuShared: (node && gpusOf(pod) > 0 && sharesGpus(node)) || undefined,
    startedAt: startOf(run, pods),
    pods: statusOfPods(run, pods, pod),
  };
}

/** The store hands out the same object until a run is written, so a long line costs only lookups. */
const shapeKeyOf = memoize((run: Run): string => {
  const { gpus, gpuType, cpu, memory, template } = run.spec;
  // A run with a manifest, or with defaults fixed at release, shares its pod with no other.
  const own = (template ?? run.attempt.defaults) && run.id;
  const extras = [takesCollector(run), hasMet(run, "no-runtime")];
  return JSON.stringify([run.group, gpus, podsAtOnce(run.spec), gpuType, cpu, memory, extras, own]);
});

/** Runs that ask for the same resources share one planned pod. */
export function shapes(snapshot: Snapshot): (run: Run, group: Group) => { defaults: Defaults; pod: Pod } {
  const known = new Map<string, { defaults: Defaults; pod: Pod }>();
  return (run, group) => {
    const seen = known.get(shapeKeyOf(run));
    if (seen) return seen;
    const defaults = defaultsOf(run, group, snapshot);
    const shape = { defaults, pod: plannedPod(run, defaults, snapshot) };
    known.set(shapeKeyOf(run), shape);
    return shape;
  };
}
