import { hideEnv } from "../../../domain/env.ts";
import { readGpuReport } from "../../../domain/nvidia-smi.ts";
import { advance, type Attempt, type Ending, isLoss, type Outcome, type Run } from "../../../domain/run.ts";
import { CARD_TAIL, hasLog } from "../../../kubernetes/pod-logs.ts";
import { failedStepOf } from "../../../runs/failed-step.ts";
import { imageDigestOf } from "../../../runs/image-digest.ts";
import { jobOf, whereabouts } from "../../../runs/in-cluster.ts";
import { podsOfRun, programEndOf, startOf } from "../../../runs/pods.ts";
import { checkoutOf } from "../../../runs/repo.ts";
import { NOT_COMPILED } from "../../../runs/scripts.ts";
import type { Event } from "../../../snapshot/objects/event.ts";
import type { ContainerStatus, Pod } from "../../../snapshot/objects/pod.ts";
import { mainStatusOf } from "../../../snapshot/pods.ts";
import { localDay } from "../../../util/local-time.ts";
import { headOf, tailOf } from "../../../util/log-text.ts";
import { excerptOfWhole } from "../log-reading.ts";
import { isIncomplete } from "./output.ts";
import { type SavedOutput, saveOutput } from "./parts.ts";
import type { Reconciliation } from "./step.ts";

/** Saves the log, the results and what the diagnosis will need, since the Job is deleted next. */
export async function end(context: Reconciliation, outcome: Outcome, refusals: Event[] = []): Promise<Run> {
  const { run, snapshot, store, update } = context;
  const pods = podsOfRun(run, snapshot);
  const saved = await saveOutput(context, outcome);
  const { output, pod } = saved;
  const { tail, ...fromLog } = await readFromLog(context, saved, outcome);
  const witness = pod ?? jobOf(run, snapshot);
  const events = [...refusals, ...(witness ? snapshot.eventsAbout(witness).slice(0, 10) : [])];
  const terminated = pod && hasLog(pod) ? mainStatusOf(pod)?.state.terminated : undefined;
  const ending: Ending = {
    ...output,
    ...fromLog,
    outcome,
    at: (terminated && Math.max(...pods.map((one) => programEndOf(one) ?? 0))) || snapshot.now,
    exitCode: terminated?.exitCode,
    retryAt: isIncomplete(output) ? snapshot.now : undefined,
    pod: pod && asEnded(pod, outcome, context),
    events: events.map((event) => ({ ...event, message: hideEnv(event.message, context.hidden) })),
  };
  const startedAt = run.attempt.startedAt ?? startOf(run, pods);
  if (startedAt !== undefined) {
    // Only a run that succeeded in one attempt says how long similar runs take.
    const [first] = run.spec.resume ? (run.lostAttempts ?? []).filter(isLoss) : [];
    const length = outcome === "succeeded" && !first ? Math.max(0, ending.at - startedAt) : undefined;
    await store.usage.count(
      run,
      localDay(ending.at, context.settings.timezone),
      Math.max(0, (first?.startedAt ?? startedAt) - (run.ungatedAt ?? run.submittedAt)),
      length,
    );
  }
  const checkout = pod && checkoutOf(pod);
  return update((now) =>
    advance({ checkout, ...now }, "ended", {
      ...(pod && whereabouts(run, pod, pods, snapshot)),
      imageDigest: (pod && imageDigestOf(pod)) ?? now.attempt.imageDigest,
      tail,
      excerpt: undefined,
      ending,
    }),
  );
}

/** Extracts from the stored log what the final card and its diagnosis need. */
export async function readFromLog(
  { run, snapshot, store }: Reconciliation,
  { pod, logKey }: SavedOutput,
  outcome: Outcome,
): Promise<Pick<Ending, "notCompiled" | "failedStep" | "gpuReport" | "excerpt"> & Pick<Attempt, "tail">> {
  const printed = logKey === undefined ? undefined : await store.runs.logEdges(logKey);
  if (printed === undefined) return { tail: run.attempt.tail };
  const log = printed.replace(`${NOT_COMPILED}\n`, "");
  const notCompiled = (run.spec.source?.build && outcome === "failed" && log !== printed) || undefined;
  const { text, partial } = (notCompiled ? headOf : tailOf)(log, CARD_TAIL);
  return {
    notCompiled,
    failedStep: outcome === "failed" ? failedStepOf(run, pod, log) : undefined,
    gpuReport: run.spec.purpose === "test" ? readGpuReport(log) : undefined,
    excerpt: await excerptOfWhole(log, run.attempt.excerpt),
    tail: { text, partial: partial || run.spec.pods !== undefined, at: snapshot.now },
  };
}

/**
 * Adjusts the pod for the diagnosis, since the bot also uses the deadline to stop a pod for reasons other than time.
 */
function asEnded(pod: Pod, outcome: Outcome, { hidden }: Reconciliation): Pod {
  const masked = (status: ContainerStatus): ContainerStatus => {
    const { terminated } = status.state;
    const message = terminated?.message && hideEnv(terminated.message, hidden);
    return terminated && message ? { ...status, state: { terminated: { ...terminated, message } } } : status;
  };
  const containerStatuses = pod.status.containerStatuses?.map(masked);
  const initContainerStatuses = pod.status.initContainerStatuses?.map(masked);
  const wasStopped = pod.status.reason === "DeadlineExceeded" && (outcome === "succeeded" || outcome === "failed");
  const cleared = wasStopped && {
    reason: undefined,
    message: undefined,
    phase: outcome === "failed" ? "Failed" : "Succeeded",
  };
  return { ...pod, status: { ...pod.status, containerStatuses, initContainerStatuses, ...cleared } };
}
