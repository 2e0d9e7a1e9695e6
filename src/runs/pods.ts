import type { Finding } from "../diagnosis/finding.ts";
import type { Subject } from "../diagnosis/subject.ts";
import { hasWorkers, podsAtOnce, type PodsStatus } from "../domain/pod-set.ts";
import type { Run } from "../domain/run.ts";
import { jobNameOf } from "../domain/run-keys.ts";
import type { RunSpec } from "../domain/run-spec.ts";
import { say, type Text } from "../locales/phrase.ts";
import { createdAt, instant } from "../snapshot/objects/common.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { byOwner } from "../snapshot/ownership.ts";
import { isFinished, mainStatusOf, programStartOf } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { present, unique } from "../util/collections.ts";
import { INDEX } from "./gang.ts";

// A run is a set of pods, which mostly has one.

export const indexOf = ({ metadata }: Pod): number => Number(metadata.labels[INDEX] ?? 0);

/** Returns the attempt's pods, by rank and then by age. */
export function podsOfRun(run: Run, snapshot: Snapshot): Pod[] {
  const { namespace, spec, attempt } = run;
  if (!attempt.jobUid) return [];
  const pods = snapshot
    .of("Pod")
    .where(byOwner, `Job/${namespace}/${jobNameOf(run)}`)
    .filter((pod) => pod.metadata.ownerReferences?.[0]?.uid === attempt.jobUid)
    .toSorted((a, b) => indexOf(a) - indexOf(b) || createdAt(a) - createdAt(b));
  return spec.pods ? pods : pods.slice(-1);
}

/** The lead is the pod whose progress and figures are the run's. Workers have none. */
export const isLead = ({ spec }: Run, pod: Pod): boolean => !hasWorkers(spec) && indexOf(pod) === 0;

export const rankName = (rank: number): string => `rank-${rank}`;

/** Returns what a pod is called in logs and results. */
export const nameIn = ({ spec }: Run, pod: Pod): string =>
  spec.pods?.isGang ? rankName(indexOf(pod)) : pod.metadata.name;

export const programEndOf = (pod: Pod): number | undefined =>
  instant(mainStatusOf(pod)?.state.terminated?.finishedAt) || undefined;

/** Returns the pod whose log the card shows: the lead, or else the first that still runs, or else the last. */
export const shownAmong = (run: Run, pods: readonly Pod[]): Pod | undefined =>
  pods.find((pod) => isLead(run, pod)) ??
  pods.find((pod) => stateOf(pod) === "running") ??
  pods.findLast((pod) => programStartOf(pod)) ??
  pods.at(-1);

/** A run's time counts from the start of its first program. */
export function startOf({ spec, attempt }: Run, pods: readonly Pod[]): number | undefined {
  const starts = present(...pods.map(programStartOf));
  return (spec.pods && attempt.startedAt) ?? (starts.length > 0 ? Math.min(...starts) : undefined);
}

function stateOf(pod: Pod): "waiting" | "running" | "succeeded" | "failed" {
  const { running, terminated } = mainStatusOf(pod)?.state ?? {};
  if (isFinished(pod)) return pod.status.phase === "Succeeded" ? "succeeded" : "failed";
  if (terminated) return terminated.exitCode === 0 ? "succeeded" : "failed";
  return running ? "running" : "waiting";
}

export function statusOfPods(run: Run, pods: readonly Pod[], shown: Pod | undefined): PodsStatus | undefined {
  if (!run.spec.pods) return undefined;
  const counts = { waiting: 0, running: 0, succeeded: 0, failed: 0 };
  for (const pod of pods) counts[stateOf(pod)]++;
  const nodes = unique([...(run.attempt.pods?.nodes ?? []), ...present(...pods.map(({ spec }) => spec.nodeName))]);
  return { ...counts, nodes, shown: shown && nameIn(run, shown) };
}

export const needsRoom = (spec: RunSpec): Text => say("nodes.needsRoom", { pods: podsAtOnce(spec), gpus: spec.gpus });

/** The rules speak of one pod, so the findings about a run that waits for room say how many need it. */
export function withPodCount(findings: Finding[], { spec }: Run, { stage }: Subject): Finding[] {
  const [first, ...rest] = findings;
  if (!first || podsAtOnce(spec) === 1 || (stage !== "admission" && stage !== "scheduling")) return findings;
  return [{ ...first, evidence: [...first.evidence, needsRoom(spec)] }, ...rest];
}
