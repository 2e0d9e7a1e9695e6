import { accessFindings } from "../diagnosis/access.ts";
import { consistent } from "../diagnosis/describe.ts";
import { diagnose } from "../diagnosis/diagnose.ts";
import type { Finding } from "../diagnosis/finding.ts";
import { RUN } from "../diagnosis/program/codes.ts";
import { heldByBot } from "../diagnosis/rules/held.ts";
import { FIRST_ATTEMPT } from "../diagnosis/rules/scheduler.ts";
import type { Group } from "../domain/group.ts";
import { type Ending, hasEnded, hasReached, isGated, type Run } from "../domain/run.ts";
import type { Utilisations } from "../domain/usage.ts";
import { awaitsPredecessor, type Chain } from "../scheduler/chains.ts";
import { conditionOf, createdAt } from "../snapshot/objects/common.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { present } from "../util/collections.ts";
import { chainFinding } from "./chain.ts";
import { withFailedStep } from "./failed-step.ts";
import { jobOf, podOf, subjectOfRun } from "./in-cluster.ts";
import { withPodCount } from "./pods.ts";
import { passes } from "./progress.ts";
import { sweepFinding } from "./sweep-gates.ts";

/** A run as its group sees it. */
export type Stage = "queued" | "waiting" | "held" | "starting" | "running" | "cancelling" | Ending["outcome"];

export interface RunReport {
  readonly run: Run;
  readonly stage: Stage;
  /** The findings explain why the run waits, cannot start, makes no use of its GPU or failed. */
  readonly findings: readonly Finding[];
  /** When the bot will give up on a container that cannot start. */
  readonly givesUpAt?: number;
  /** How long a program that is stopped may take to save. */
  readonly saveTime: number;
  /** The utilisation of its GPUs, in percent. */
  readonly busy?: number;
  readonly now: number;
}

export function stageOf(run: Run, snapshot: Snapshot): Stage {
  const { phase, ending } = run.attempt;
  if (ending) return ending.outcome;
  if (run.cancelledBy) return "cancelling";
  if (run.restored === "in-doubt") return "held";
  if (phase === "running" || phase === "waiting") return phase;
  if (isGated(run)) return "waiting";
  if (accessFindings(snapshot, run.namespace).length > 0 && !hasReached(run, "starting")) return "waiting";
  if (phase === "queued") return phase;
  // A released run may find no room after all, if someone with kubectl was quicker.
  const pod = podOf(run, snapshot);
  const job = jobOf(run, snapshot);
  const refused = !pod && job && snapshot.eventsAbout(job).some((event) => passes(event.message));
  const unplaced =
    pod && !pod.spec.nodeName && (conditionOf(pod, "PodScheduled") ?? snapshot.now - createdAt(pod) > FIRST_ATTEMPT);
  const suspended = job?.spec.suspend && (run.attempt.kueue ?? snapshot.now - createdAt(job) > FIRST_ATTEMPT);
  return refused || unplaced || (phase === "starting" && suspended) ? "waiting" : "starting";
}

/** `chain` is what the run waits for, if it has `after`. */
export function diagnoseRun(run: Run, group: Group, live: Snapshot, chain?: Chain): Finding[] {
  const access = hasEnded(run) ? [] : accessFindings(live, run.namespace);
  if (access.length > 0) return access;
  // A cancelled or restored run needs no diagnosis, since the cluster is not why it stopped or waits.
  if (run.cancelledBy || run.restored || run.after?.broken) return [];
  const ofSweep = sweepFinding(run);
  if (ofSweep) return [ofSweep];
  const own = diagnoseInCluster(run, group, live);
  if (!run.after || !awaitsPredecessor(run)) return own;
  const reasonsOf = (first: Run): Finding[] =>
    stageOf(first, live) === "waiting" || first.attempt.stuckSince ? diagnoseRun(first, group, live) : [];
  // Busy GPUs may be free by the time that it is due, but what never passes should be mended before then.
  const lasting = consistent(own).filter(({ waitingHelps }) => waitingHelps === false);
  return [chainFinding(run.after.id, lasting.length > 0 ? undefined : chain, reasonsOf), ...lasting];
}

function diagnoseInCluster(run: Run, group: Group, live: Snapshot): Finding[] {
  const { subject, snapshot } = subjectOfRun(run, group, live);
  const findings = withPodCount(withFailedStep(diagnose(subject, snapshot), run, subject.pod), run, subject);
  return findings.map((finding) => {
    // A run that is over can neither wait nor be changed.
    if (hasEnded(run))
      return { ...finding, waitingHelps: undefined, remedies: finding.remedies.filter(({ changes }) => !changes) };
    // A run from a manifest has no options to change.
    return run.spec.template ? { ...finding, remedies: finding.remedies.filter(({ options }) => !options) } : finding;
  });
}

/** A card that says "running" shows only these causes. How the program ended is for the final card to say. */
const FROM_THE_LOG = new Set<string>(
  RUN.filter((code) => !/^(sidecar-|evicted|deadline-|program-failed|empty-logs)/.test(code)),
);

/** A card far back in line says only its place, since a diagnosis looks at every node, and there may be thousands. */
function farBack(run: Run, stage: Stage, snapshot: Snapshot): Finding[] | undefined {
  const isFar = stage === "waiting" && run.attempt.standing?.isRough && !isGated(run) && !run.restored;
  const isSeen = isFar && accessFindings(snapshot, run.namespace).length === 0;
  return isSeen ? present(heldByBot({ held: run.attempt })) : undefined;
}

interface ReportSources {
  readonly settings: { readonly timing: { readonly startTimeout: number; readonly saveTime: number } };
  readonly metrics: { readonly of: Utilisations };
}

/** A run's card gives the reason, unasked, whenever there is something to explain. */
export function reportOn(
  run: Run,
  group: Group,
  snapshot: Snapshot,
  { settings: { timing }, metrics }: ReportSources,
  chain?: Chain,
): RunReport {
  const stage = stageOf(run, snapshot);
  const { stuckSince } = run.attempt;
  const givesUpAt = stage === "starting" && stuckSince !== undefined ? stuckSince + timing.startTimeout : undefined;
  const needsReason = givesUpAt !== undefined || ["waiting", "could-not-start", "failed"].includes(stage);
  // These two stages may hide a cause: an eviction, or an error behind exit code 0.
  const mayHaveOne = stage === "succeeded" || (stage === "lost" && run.attempt.ending?.pod);
  const findings =
    needsReason || mayHaveOne ? (farBack(run, stage, snapshot) ?? diagnoseRun(run, group, snapshot, chain)) : [];
  const knowsWhatRan = run.spec.command ?? run.spec.source ?? run.spec.repo ?? run.spec.purpose;
  const telling = findings.filter(
    ({ code }) =>
      (needsReason ||
        !(["healthy", "unknown", "program-failed"].includes(code) || (code === "empty-logs" && knowsWhatRan))) &&
      // The card shows the compiler's own words.
      !(code === "program-failed" && run.attempt.ending?.notCompiled),
  );
  const pod = stage === "running" ? podOf(run, snapshot) : undefined;
  const busy = pod && metrics.of(pod.metadata)?.now;
  // A GPU that is measured to be at work overrules the log.
  const mayIdle = stage === "running" && run.attempt.excerpt && (!busy || run.attempt.isGpuShared);
  return {
    run,
    stage,
    findings: mayIdle ? diagnoseRun(run, group, snapshot).filter(({ code }) => FROM_THE_LOG.has(code)) : telling,
    givesUpAt,
    saveTime: timing.saveTime,
    busy,
    now: snapshot.now,
  };
}
