import type { Attempt } from "../domain/run.ts";
import { podFrom } from "../fit/admission.ts";
import { conditionOf, createdAt, holds, instant, type Toleration } from "../snapshot/objects/common.ts";
import { lastSeenAt } from "../snapshot/objects/event.ts";
import type { ContainerStatus, Pod } from "../snapshot/objects/pod.ts";
import type { Job } from "../snapshot/objects/workloads.ts";
import { isLive, isTerminating } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { childrenOf, ownerOf, podsOf, templateOf, type Workload } from "../snapshot/workloads.ts";
import { maxBy } from "../util/collections.ts";
import { MINUTE } from "../util/duration.ts";
import { failedAt, inOrderOfFailure, likeliestBlocker } from "./culprit.ts";
import type { OperatorReport } from "./operators/report.ts";

/** Why the bot keeps a run back. With none of these, something in the cluster is the reason. */
export interface Hold {
  readonly standing?: Attempt["standing"];
  readonly closed?: Attempt["closed"];
}

/** What a diagnosis is about. */
export interface Subject {
  readonly workload: Workload;
  /**
   * The object that creates the pods now: a Deployment's newest ReplicaSet, a CronJob's newest Job, or a pod's owner.
   */
  readonly maker: Workload;
  /** The pod that has the trouble or, where there is none, the pod that the workload would make. */
  readonly pod: Pod;
  /** `idle` means that the workload has no pod and wants none. */
  readonly stage: "admission" | "scheduling" | "on-node" | "idle";
  /** The workload's pods that wait for a node, and how many more it has yet to make. */
  readonly pending: readonly Pod[];
  readonly lacking: number;
  /** Why the API server last refused its pod, if none was made since. */
  readonly refusal?: string;
  /** A pod that is further along than `pod`, and has trouble of its own. */
  readonly alsoTroubled?: Pod;
  /** A few pods that work with `pod`, and whose logs may tell more. */
  readonly partners?: readonly Pod[];
  /** The logs, keyed by `POD/CONTAINER`. A missing key means that the log was not read. */
  readonly logs?: Readonly<Record<string, string>>;
  /**
   * The tolerations that the group may use besides the GPU taint's. This is undefined in the terminal, which has no
   * groups.
   */
  readonly permitted?: readonly Toleration[];
  /** This is set if the question is about an operator's workload. `workload` is then the part that has the trouble. */
  readonly operator?: OperatorReport;
  readonly isRun?: boolean;
  /** The run was made from its author's own manifest, and has no options to change. */
  readonly hasManifest?: boolean;
  /** This is set while the bot holds a run, which then has no Job yet. */
  readonly held?: Hold;
}

/** A container in a crash loop looks healthy for as long as each try lasts. */
export function isFlapping({ restartCount, state, lastState }: ContainerStatus, now: number): boolean {
  const last = lastState?.terminated;
  if (restartCount < 2 || !state.running || !last) return false;
  const lasted = (instant(last.finishedAt) ?? 0) - (instant(last.startedAt) ?? 0);
  return lasted < 5 * MINUTE && now - (instant(state.running.startedAt) ?? 0) < lasted + MINUTE / 4;
}

export function isWell(pod: Pod, now: number): boolean {
  const { phase, containerStatuses = [] } = pod.status;
  if (phase !== "Running") return phase === "Succeeded";
  const falters = containerStatuses.some((status) => status.state.waiting || isFlapping(status, now));
  return !falters && !isTerminating(pod) && conditionOf(pod, "Ready")?.status !== "False";
}

const isOver = (job: Job): boolean =>
  ["Complete", "SuccessCriteriaMet", "Failed", "FailureTarget"].some((type) => holds(job, type));

function makerOf(workload: Workload, snapshot: Snapshot): Workload {
  if (workload.kind === "Pod") return ownerOf(workload, snapshot) ?? workload;
  if (workload.kind !== "Deployment" && workload.kind !== "CronJob") return workload;
  // After a rollback, an older ReplicaSet has the newest revision.
  const age = (child: Workload): number =>
    Number(child.metadata.annotations?.["deployment.kubernetes.io/revision"]) || createdAt(child);
  const children = childrenOf(workload, snapshot);
  const refusedItsJob = workload.kind === "CronJob" && refusalOf(workload, children, snapshot) !== undefined;
  return refusedItsJob ? workload : (maxBy(children, age) ?? workload);
}

function podsWanted(maker: Workload, pods: readonly Pod[]): number {
  if (maker.kind === "CronJob") return 1;
  if (maker.kind === "Pod") return 0;
  if (maker.kind === "DaemonSet") return maker.status.desiredNumberScheduled || 1;
  if (maker.kind !== "Job") return maker.spec.replicas;
  const done = Math.max(maker.status.succeeded, pods.filter((pod) => pod.status.phase === "Succeeded").length);
  const { parallelism = 1, completions = done > 0 ? 0 : Infinity } = maker.spec;
  return isOver(maker) ? 0 : Math.min(parallelism, completions - done);
}

/** Events outlive their cause, so a refusal counts only until the next pod is made. */
function refusalOf(maker: Workload, made: readonly Workload[], snapshot: Snapshot): string | undefined {
  const failure =
    maker.kind === "ReplicaSet" || maker.kind === "Deployment" ? conditionOf(maker, "ReplicaFailure") : undefined;
  const event = snapshot.eventsAbout(maker).find(({ reason }) => reason === "FailedCreate");
  if (event && made.every((child) => createdAt(child) <= lastSeenAt(event))) return event.message;
  return failure?.status === "True" ? failure.message : undefined;
}

export function subjectOf(workload: Workload, snapshot: Snapshot): Subject {
  const maker = makerOf(workload, snapshot);
  const pods = maker.kind === "CronJob" ? [] : podsOf(workload.kind === "CronJob" ? maker : workload, snapshot);
  const made = workload.kind === "Deployment" ? podsOf(maker, snapshot) : pods;

  const newest = (test: (pod: Pod) => unknown): Pod | undefined => maxBy(pods.filter(test), createdAt);

  const lacking = workload.kind === "Pod" ? 0 : Math.max(0, podsWanted(maker, made) - made.filter(isLive).length);
  const pending = made.filter((pod) => isLive(pod) && !pod.spec.nodeName);
  const troubled = newest((pod) => isLive(pod) && pod.spec.nodeName && !isWell(pod, snapshot.now));
  const refusal = lacking > 0 ? refusalOf(maker, made, snapshot) : undefined;
  const common = { workload, maker, pending, lacking };
  const withoutPod = (stage: "admission" | "idle"): Subject => {
    const { namespace, name } = maker.metadata;
    const pod = podFrom(templateOf(maker), namespace, `${name}-next`, snapshot);
    return { ...common, stage, pod, refusal, alsoTroubled: troubled };
  };
  if (refusal !== undefined || (lacking > 0 && maker.kind === "Job" && maker.spec.suspend))
    return withoutPod("admission");

  const waiting = likeliestBlocker(pending);
  // A StatefulSet makes its next pod only once this one is ready.
  if (waiting) return { ...common, lacking: 0, stage: "scheduling", pod: waiting, alsoTroubled: troubled };
  const [failed] = inOrderOfFailure(pods.filter(({ status }) => status.phase === "Failed"));
  const gaveUp = maker.kind === "Job" && (holds(maker, "Failed") || holds(maker, "FailureTarget"));
  const pod =
    troubled ??
    (lacking > 0 || gaveUp
      ? (failed ?? newest(isTerminating))
      : (newest(isLive) ?? newest((ended) => ended === workload || ended.status.phase === "Succeeded")));
  // A Job's next try may be too young to show what its last one did.
  const alsoTroubled = troubled && maker.kind === "Job" ? failed : undefined;
  // A Deployment's replicas do not work together.
  const beside =
    maker.kind === "Job" || maker.kind === "StatefulSet" ? pods.filter((one) => !isWell(one, snapshot.now)) : [];
  const partners = inOrderOfFailure(beside.filter(failedAt)).filter((one) => one !== pod && one !== alsoTroubled);
  return pod
    ? { ...common, stage: "on-node", pod, alsoTroubled, partners }
    : withoutPod(lacking > 0 ? "admission" : "idle");
}
