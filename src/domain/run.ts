import { z } from "zod";
import { type KubeObject, strings, toleration } from "../snapshot/objects/common.ts";
import { event } from "../snapshot/objects/event.ts";
import { slimPod } from "../snapshot/objects/pod.ts";
import { gpuReport } from "./nvidia-smi.ts";

const jobTemplate = z.looseObject({
  metadata: z.looseObject({ labels: strings.optional(), annotations: strings.optional() }).optional(),
  spec: z.looseObject({}),
});

/** Attached files. The store has their contents, under the digest. */
const source = z.object({
  name: z.string(),
  digest: z.string(),
  paths: z.array(z.string()),
  /** The arguments of nvcc. */
  build: z.array(z.string()).optional(),
  /** What is run if the author gave no command. */
  start: z.array(z.string()).optional(),
});
export type Source = z.infer<typeof source>;

/** What its author asked for. */
const runSpec = z.object({
  image: z.string(),
  name: z.string().optional(),
  /** The line as typed, and the arguments that it stands for. */
  command: z.object({ line: z.string(), argv: z.array(z.string()) }).optional(),
  gpus: z.number(),
  timeLimitSeconds: z.number(),
  cpu: z.string().optional(),
  memory: z.string().optional(),
  env: z.array(z.object({ name: z.string(), value: z.string() })),
  source: source.optional(),
  /** It runs twice: plainly, and under Nsight Compute. */
  profile: z.boolean().optional(),
  /** The command that made it, if not `/gpu run`. */
  purpose: z.enum(["test", "dev"]).optional(),
  /** A dev shell ends after this long with nothing running in it. */
  idleSeconds: z.number().optional(),
  /** Of a Job that came as a manifest: its vetted pod template, which takes the place of the options above. */
  template: jobTemplate.optional(),
});
export type RunSpec = z.infer<typeof runSpec>;

/** What the bot chose to suit the namespace. Fixed at release, so that every worker makes the same Job. */
const defaults = z.object({
  requests: strings,
  limits: strings,
  /** Absent while the namespace's Pod Security level is unknown. */
  restricted: z.boolean().optional(),
  runtimeClass: z.string().optional(),
  pullSecret: z.string().optional(),
  nodeSelector: strings,
  tolerations: z.array(toleration),
  /** The resources of the sidecar that brings back `/output`, if it has one. */
  collector: z.object({ requests: strings, limits: strings }).optional(),
  /** Where the node keeps the GPU's driver, if the image would not find it. */
  driverFolder: z.string().optional(),
  /** Nodes that are kept for a run ahead of it. */
  avoid: z.array(z.string()).optional(),
});
export type Defaults = z.infer<typeof defaults>;

/** `released`: the line let it go. `created`: its suspended Job exists. `starting`: the Job was resumed. */
const PHASES = ["queued", "waiting", "released", "created", "starting", "running", "ended"] as const;
export type Phase = (typeof PHASES)[number];

/** In lines of 16,000, this much stays below the 10 MiB at which a kubelet rotates a log. */
export const RESULT_LIMITS = { bytes: 7_000_000, files: 100 };

/** The files that did not come back from a pod. */
const leftOut = z.object({
  /** The first few. */
  files: z.array(z.object({ name: z.string(), size: z.number() })),
  count: z.number(),
  /** The transfer broke, so there may have been others. */
  cut: z.boolean(),
});
export type LeftOut = z.infer<typeof leftOut>;

/** What the store has of one attempt's log and results. Of an unreadable log it may have an earlier copy. */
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
  /** It ended after the backup that the store came from, and only its card tells how. */
  isFromCard: z.boolean().optional(),
  notCompiled: z.boolean().optional(),
  gpuReport: gpuReport.optional(),
  /** What the diagnosis needs once the Job is gone. */
  pod: slimPod.optional(),
  excerpt: z.string().optional(),
  events: z.array(event),
});
export type Ending = z.infer<typeof ending>;

/** A run that the cluster keeps losing is given up. */
export const MAX_ATTEMPTS = 3;

/** The pod could not start with the collector, or with the RuntimeClass, so the next attempt goes without. */
const FALSE_STARTS = ["no-shell", "no-runtime"] as const;
export const MAX_JOBS = MAX_ATTEMPTS + FALSE_STARTS.length;

const disruption = z.object({
  cause: z.enum(["node-lost", "evicted", ...FALSE_STARTS]),
  node: z.string().optional(),
  at: z.number(),
  output: output.optional(),
});
export type Disruption = z.infer<typeof disruption>;

type Loss = Disruption & { readonly cause: "node-lost" | "evicted" };

/** Only these count towards `MAX_ATTEMPTS`. */
export const isLoss = (lost: Disruption): lost is Loss => !FALSE_STARTS.some((cause) => cause === lost.cause);

const standing = z.object({
  /** From 1. */
  place: z.number(),
  /** Pending pods made with kubectl, which go before the whole line. */
  outsiders: z.number(),
  /** When it starts if every holder uses up its time limit and nobody overtakes; and if they take as long as usual. */
  by: z.number().optional(),
  probably: z.number().optional(),
  /** It waits for a holder that has no time limit. */
  openEnded: z.boolean().optional(),
  /** Set while its group holds as many GPUs as the house rules allow. */
  mostGpus: z.number().optional(),
});
export type Standing = z.infer<typeof standing>;

const attempt = z.object({
  number: z.number(),
  phase: z.enum(PHASES),
  /** Absent while something other than its turn keeps it waiting. */
  standing: standing.optional(),
  /** Set while it waits because it would run into a time when nothing may run. */
  closed: z.object({ reason: z.enum(["quiet-hours", "maintenance"]), until: z.number() }).optional(),
  defaults: defaults.optional(),
  jobUid: z.string().optional(),
  /** The queue that Kueue has put its Job in. */
  kueue: z.string().optional(),
  node: z.string().optional(),
  gpuModel: z.string().optional(),
  isGpuShared: z.boolean().optional(),
  startedAt: z.number().optional(),
  /** Since when its container has been unable to start. */
  stuckSince: z.number().optional(),
  /** The last lines of the log. `partial` if the log holds more. */
  tail: z.object({ text: z.string(), partial: z.boolean(), at: z.number() }).optional(),
  /** When the log was last read, and the time of its first line, by which a rotation shows. */
  logReadAt: z.number().optional(),
  logBeginsAt: z.number().optional(),
  /** Its pod is on its way out. The outcome is noted as soon as it is known, since the pod may vanish. */
  stopping: z.object({ since: z.number(), outcome: outcome.optional() }).optional(),
  /** Set once the collector has handed the results over. */
  output: output.optional(),
  /** The cluster took this attempt away. */
  disruption: disruption.optional(),
  ending: ending.optional(),
});
export type Attempt = z.infer<typeof attempt>;

export const runRecord = z.object({
  format: z.literal(1),
  id: z.string(),
  /** The interaction that asked for it. A repeat of that interaction makes no second run. */
  request: z.string(),
  group: z.string(),
  namespace: z.string(),
  channel: z.string(),
  author: z.string(),
  submittedAt: z.number(),
  spec: runSpec,
  /** The run whose button "Run again" made this one. */
  repeatOf: z.string().optional(),
  attempt,
  lostAttempts: z.array(disruption).optional(),
  cancelledBy: z.string().optional(),
  /** When the bot cancelled it because its group is no longer in the settings. */
  groupRemovedAt: z.number().optional(),
  /** It came from a backup. Nothing is done with it until it is checked or, where that leaves doubt, confirmed. */
  restored: z.enum(["unchecked", "in-doubt"]).optional(),
  /** The cluster holds nothing more that the bot has to remove. */
  cleared: z.boolean().optional(),
  /** The channel has the final card and the ping. */
  told: z.boolean().optional(),
});
export type Run = z.infer<typeof runRecord>;

export const hasReached = (run: Run, phase: Phase): boolean =>
  PHASES.indexOf(run.attempt.phase) >= PHASES.indexOf(phase);

export const hasEnded = (run: Run): boolean => hasReached(run, "ended");

export const hasMet = ({ lostAttempts = [] }: Run, cause: Disruption["cause"]): boolean =>
  lostAttempts.some((lost) => lost.cause === cause);

/** When it ended or, until then, was sent. */
export const lastEventAt = (run: Run): number => Math.max(run.attempt.ending?.at ?? 0, run.submittedAt);

export const isSettled = (run: Run): boolean => Boolean(run.cleared && run.told);

/** The run in `phase` with `changes`, or nothing if that would move it backwards or reopen it. */
export function advance(run: Run, phase: Phase, changes: Partial<Attempt> = {}): Run | undefined {
  if (hasEnded(run) || (hasReached(run, phase) && run.attempt.phase !== phase)) return undefined;
  return { ...run, attempt: { ...run.attempt, ...changes, phase } };
}

type Numbered = Pick<Run, "id"> & { readonly attempt: Pick<Attempt, "number"> };

export const jobNameOf = ({ id, attempt: { number } }: Numbered): string => (number === 1 ? id : `${id}-${number}`);

/** The name under which the store has an attempt's log and results. `lostBefore` counts the attempts before it. */
export function outputKeyOf({ id, lostAttempts = [] }: Run, lostBefore = lostAttempts.length): string {
  return jobNameOf({
    id,
    attempt: { number: 1 + lostAttempts.slice(0, lostBefore).filter((lost) => lost.output).length },
  });
}

/** The copy of a log's end that is taken while its program runs. It has a name of its own, so that it never replaces the whole. */
export const copyKeyOf = (run: Run, lostBefore?: number): string => `${outputKeyOf(run, lostBefore)}:copy`;

/** Every name that a run's logs and results may have. */
export const outputKeysOf = (id: string): string[] =>
  Array.from({ length: MAX_JOBS }, (_, index) => jobNameOf({ id, attempt: { number: index + 1 } })).flatMap((key) => [
    key,
    `${key}:copy`,
  ]);

export const COLLECTOR = "results";
export const RUN_LABEL = "gpubot/run";
export const MANAGED_BY = { "app.kubernetes.io/managed-by": "gpubot" };

export const isOwn = ({ metadata }: KubeObject): boolean =>
  metadata.labels["app.kubernetes.io/managed-by"] === "gpubot";

/** What a pod runs as where Pod Security forbids root. */
export const USER_ID = 1000;
/** CUDA images set this to `all`, which would show every GPU of the node to a container that was given none. */
export const NO_GPUS = { name: "NVIDIA_VISIBLE_DEVICES", value: "void" };

/** The keys of the messages that follow a run's card, which has the id itself. */
export const messageKeys = (
  run: Numbered,
): Record<"guide" | "warning" | "results" | "lostResults" | "end", string> => ({
  guide: `${run.id}:guide`,
  warning: `${jobNameOf(run)}:warning`,
  results: `${run.id}:results`,
  lostResults: `${jobNameOf(run)}:lost-results`,
  end: `${run.id}:end`,
});

/** The cluster has not taken the cancel yet. */
export const isStopPending = (run: Run): boolean => !hasEnded(run) && !run.attempt.stopping;
