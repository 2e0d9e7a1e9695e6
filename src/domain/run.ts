import { z } from "zod";
import { event } from "../snapshot/objects/event.ts";
import { slimPod } from "../snapshot/objects/pod.ts";
import { DAY } from "../util/duration.ts";
import { predecessor } from "./chain.ts";
import { gpuReport } from "./nvidia-smi.ts";
import { MAX_PARTIAL_STARTS, podsStatus } from "./pod-set.ts";
import { checkout, failedStep } from "./repo.ts";
import { defaults, runSpec } from "./run-spec.ts";
import { grantedSecrets } from "./secret.ts";
import { membership } from "./sweep.ts";
import { training } from "./training.ts";

/**
 * A run is `released` when it leaves the line, `created` once its suspended Job exists, and `starting` once that
 * resumes.
 */
const PHASES = ["queued", "waiting", "released", "created", "starting", "running", "ended"] as const;
export type Phase = (typeof PHASES)[number];

/** Encoded in lines of 16,000 characters, this many bytes stay below the 10 MiB at which a kubelet rotates a log. */
export const RESULT_LIMITS = { bytes: 7_000_000, files: 100 };

/** The files that did not come back from a pod. */
const leftOut = z.object({
  /** Only the first few files are listed. */
  files: z.array(z.object({ name: z.string(), size: z.number() })),
  count: z.number(),
  /** The transfer broke, so more files may be missing. */
  cut: z.boolean(),
});
export type LeftOut = z.infer<typeof leftOut>;

/** What the store has of one attempt's log and results. If the log was unreadable, it may have an earlier copy. */
const output = z.object({
  log: z.enum(["saved", "unreadable", "none"]),
  results: z.object({ kept: z.number(), leftOut }).optional(),
});
export type Output = z.infer<typeof output>;

export const outcome = z.enum(["succeeded", "failed", "timed-out", "cancelled", "could-not-start", "lost"]);
export type Outcome = z.infer<typeof outcome>;

const ending = output.extend({
  outcome,
  at: z.number(),
  exitCode: z.number().optional(),
  /** When the node is next asked for the log or results that it did not give. */
  retryAt: z.number().optional(),
  /** The run ended after the restored backup was taken, so the outcome comes from its card. */
  isFromCard: z.boolean().optional(),
  notCompiled: z.boolean().optional(),
  failedStep: failedStep.optional(),
  gpuReport: gpuReport.optional(),
  /** What the diagnosis needs once the Job is gone. */
  pod: slimPod.optional(),
  excerpt: z.string().optional(),
  events: z.array(event),
});
export type Ending = z.infer<typeof ending>;

/** A run is given up after this many attempts, or after the larger number if it can go on from its folder. */
export const MAX_ATTEMPTS = { plain: 3, resuming: 20 };

/** No attempt may last longer. */
export const MAX_TIME = 7 * DAY;

/**
 * The pod could not start with the collector, or with the RuntimeClass, so the next attempt goes without. Or only some
 * pods of a gang got a node, or a push gave them different commits.
 */
const FALSE_STARTS = ["no-shell", "no-runtime", "partial-start", "mixed-commits"] as const;
export const MAX_JOBS = MAX_ATTEMPTS.resuming + FALSE_STARTS.length + MAX_PARTIAL_STARTS;

const disruption = z.object({
  cause: z.enum(["node-lost", "evicted", "time-limit", ...FALSE_STARTS]),
  node: z.string().optional(),
  startedAt: z.number().optional(),
  at: z.number(),
  output: output.optional(),
});
export type Disruption = z.infer<typeof disruption>;

type Loss = Disruption & { readonly cause: Exclude<Disruption["cause"], (typeof FALSE_STARTS)[number]> };

/** False starts do not count towards `MAX_ATTEMPTS`. */
export const isLoss = (lost: Disruption): lost is Loss => !FALSE_STARTS.some((cause) => cause === lost.cause);

const standing = z.object({
  /** The first place is 1. */
  place: z.number(),
  /** A place far back is rounded, and rewritten only once it is well out. */
  isRough: z.boolean().optional(),
  /** The number of Pending pods made with kubectl, which go before the whole line. */
  outsiders: z.number(),
  /**
   * `by` is the start time if every holder uses its whole limit and nobody overtakes. `probably` assumes that they
   * take as long as usual.
   */
  by: z.number().optional(),
  probably: z.number().optional(),
  /** The run waits for a pod that has no time limit. */
  openEnded: z.boolean().optional(),
  /** This is set while the run's group holds as many GPUs as the house rules allow. */
  mostGpus: z.number().optional(),
  /** Its turn came while the cards that it needs were busy, so the next ones are for it. */
  keepsTurn: z.boolean().optional(),
});
export type Standing = z.infer<typeof standing>;

const attempt = z.object({
  number: z.number(),
  phase: z.enum(PHASES),
  /** This is undefined while something other than its turn keeps the run waiting. */
  standing: standing.optional(),
  /** This is set while the run waits because it would overlap quiet hours or maintenance. */
  closed: z.object({ reason: z.enum(["quiet-hours", "maintenance"]), until: z.number() }).optional(),
  releasedAt: z.number().optional(),
  defaults: defaults.optional(),
  jobUid: z.string().optional(),
  /** The Kueue queue that the Job is in. */
  kueue: z.string().optional(),
  node: z.string().optional(),
  gpuModel: z.string().optional(),
  isGpuShared: z.boolean().optional(),
  startedAt: z.number().optional(),
  /** This is set while the pod's deadline is open, and the collector keeps the time. */
  isExtendable: z.boolean().optional(),
  /** The run went ahead of its turn, since it was sure to have ended by this time. */
  promisedBy: z.number().optional(),
  /** When the container was first seen unable to start. */
  stuckSince: z.number().optional(),
  /** The last lines of the log. `partial` is true if the log holds more. */
  tail: z.object({ text: z.string(), partial: z.boolean(), at: z.number() }).optional(),
  training: training.optional(),
  /** The digest of the image that the node ran. */
  imageDigest: z.string().optional(),
  /** What the diagnosis needs of the log while the program runs. */
  excerpt: z.string().optional(),
  /** The log's start was read apart, after it had left the tail. */
  isStartRead: z.boolean().optional(),
  /** When the log was last read, and the time of its first line, which changes if the log is rotated. */
  logReadAt: z.number().optional(),
  logBeginsAt: z.number().optional(),
  /** The pod is being stopped. The outcome is recorded as soon as it is known, since the pod may vanish. */
  stopping: z.object({ since: z.number(), outcome: outcome.optional() }).optional(),
  /** This is set once the collector has handed the results over. */
  output: output.optional(),
  /** A run of several pods has the output of each here instead, until it is cleared. */
  parts: z.array(output.extend({ name: z.string() })).optional(),
  pods: podsStatus.optional(),
  /** This is set if the cluster took the attempt away. */
  disruption: disruption.optional(),
  ending: ending.optional(),
});
export type Attempt = z.infer<typeof attempt>;

/** With `commit`, a member waits for the first of its sweep to learn which commit they all use. */
const gate = z.enum(["after", "paused", "commit"]);
export type Gate = z.infer<typeof gate>;

export const runRecord = z.object({
  /**
   * Format 2 only adds fields. A record of format 1 becomes one when it is next written, and from then on a worker of
   * format 1, which would drop those fields, cannot parse it.
   */
  format: z.literal([1, 2]).transform(() => 2 as const),
  id: z.string(),
  /** The id of the request that made the run. A repeat of that request makes no second run. */
  request: z.string(),
  group: z.string(),
  namespace: z.string(),
  channel: z.string(),
  author: z.string(),
  submittedAt: z.number(),
  spec: runSpec,
  sweep: membership.optional(),
  after: predecessor.optional(),
  /** The reasons why the run may not join the line yet. */
  gates: z.array(gate).optional(),
  /** When its last gate opened. */
  ungatedAt: z.number().optional(),
  secrets: grantedSecrets.optional(),
  checkout: checkout.optional(),
  /** The part of the time limit that was added after the run was sent. */
  extendedSeconds: z.number().optional(),
  /** The run whose button "Run again" made this one. */
  repeatOf: z.string().optional(),
  attempt,
  lostAttempts: z.array(disruption).optional(),
  cancelledBy: z.string().optional(),
  /** When the bot cancelled the run because its group was removed from the settings. */
  groupRemovedAt: z.number().optional(),
  /** The run came from a backup. It is left alone until it is checked or, if doubt remains, confirmed by a user. */
  restored: z.enum(["unchecked", "in-doubt"]).optional(),
  /** The cluster holds nothing more that the bot has to remove. */
  cleared: z.boolean().optional(),
  /** The channel has received the final card and the ping. */
  told: z.boolean().optional(),
});
export type Run = z.infer<typeof runRecord>;

export const hasReached = (run: Run, phase: Phase): boolean =>
  PHASES.indexOf(run.attempt.phase) >= PHASES.indexOf(phase);

export const hasEnded = (run: Run): boolean => hasReached(run, "ended");

export const hasMet = ({ lostAttempts = [] }: Run, cause: Disruption["cause"]): boolean =>
  lostAttempts.some((lost) => lost.cause === cause);

/** Counts the attempts so far, this one included, but not the false starts. */
export const triesOf = ({ lostAttempts = [] }: Run): number => 1 + lostAttempts.filter(isLoss).length;

export const maxTriesOf = ({ spec }: Run): number => (spec.resume ? MAX_ATTEMPTS.resuming : MAX_ATTEMPTS.plain);

/** Whether the run goes back in line when this attempt meets its time limit. */
export const willResume = (run: Run): boolean => Boolean(run.spec.resume) && triesOf(run) < maxTriesOf(run);

export const withLimit = (run: Run, timeLimitSeconds: number): Run => ({
  ...run,
  spec: { ...run.spec, timeLimitSeconds },
  extendedSeconds: (run.extendedSeconds ?? 0) + timeLimitSeconds - run.spec.timeLimitSeconds,
});

/** A run that resumes joins the line anew. One that the cluster lost keeps its place. */
export const queuedAtOf = ({ lostAttempts, ungatedAt, submittedAt }: Run): number =>
  lostAttempts?.findLast(({ cause }) => cause === "time-limit")?.at ?? ungatedAt ?? submittedAt;

export const isGated = ({ gates = [] }: Run): boolean => gates.length > 0;

export function withoutGate(run: Run, opened: Gate, now: number): Run {
  const gates = run.gates?.filter((one) => one !== opened);
  return gates?.length ? { ...run, gates } : { ...run, gates: undefined, ungatedAt: now };
}

/** Returns when the run ended or, if it has not, when it was submitted. */
export const lastEventAt = (run: Run): number => Math.max(run.attempt.ending?.at ?? 0, run.submittedAt);

export const isSettled = (run: Run): boolean => Boolean(run.cleared && run.told);

/** Returns the run in `phase` with `changes`, or undefined if that would move it backwards or reopen it. */
export function advance(run: Run, phase: Phase, changes: Partial<Attempt> = {}): Run | undefined {
  if (hasEnded(run) || (hasReached(run, phase) && run.attempt.phase !== phase)) return undefined;
  return { ...run, attempt: { ...run.attempt, ...changes, phase } };
}

/** Whether the cancel has yet to reach the cluster. */
export const isStopPending = (run: Run): boolean => !hasEnded(run) && !run.attempt.stopping;

/** Ends a run with nothing read from its pod. One that has ended already is returned as it is. */
export const endWithoutPod = (run: Run, how: Pick<Ending, "outcome" | "at"> & Partial<Ending>): Run =>
  advance(run, "ended", { ending: { log: "none", events: [], ...how }, standing: undefined }) ?? run;
