import { isDeepStrictEqual } from "node:util";
import { limitBreachLine } from "../diagnosis/rules/admission.ts";
import { shortfallLine } from "../diagnosis/rules/quota.ts";
import type { Group } from "../domain/group.ts";
import { parseImage } from "../domain/image.ts";
import { podsAtOnce } from "../domain/pod-set.ts";
import { hasReached, type Run } from "../domain/run.ts";
import type { RunSpec } from "../domain/run-spec.ts";
import { limitBreaches } from "../fit/admission.ts";
import { securityBreaches } from "../fit/pod-security.ts";
import { chargeOf, linesOf, neverFits, quotasFor, quotaShortfalls } from "../fit/quota.ts";
import { code, duration, joined, say, type Text, time } from "../locales/phrase.ts";
import { closureFor, type Maintenance } from "../scheduler/closures.ts";
import { brokenImageRules, brokenLimits } from "../scheduler/house-rules.ts";
import type { Metadata } from "../snapshot/objects/common.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf } from "../snapshot/pods.ts";
import { showAmount } from "../snapshot/quantity.ts";
import { podsOf } from "../snapshot/workloads.ts";
import { present, sum, unique } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { adapt, type Place, podOf } from "./adapt.ts";
import {
  appliedIn,
  askingFor,
  gpusClaimedBy,
  heldSince,
  holdsGpus,
  longestTimeOf,
  type Replicated,
  SINCE,
  type GpuTimeStop,
  STOP_REASONS,
  stopFor,
} from "./gpu-time.ts";
import { podSetOf } from "./job-pods.ts";
import { containersIn, type Manifest, type Problem, PROJECT_LABEL, refTo } from "./manifest.ts";
import type { ManifestEntry } from "./read.ts";
import { vet } from "./vet.ts";

/** An object that the cluster has under a name in the upload. */
export interface Existing {
  readonly whole: unknown;
  readonly metadata: Metadata;
  readonly workload?: Replicated;
}

export interface Facts extends Place {
  readonly group: Group;
  /** The objects that already exist, keyed by `kind/name`. */
  readonly existing: ReadonlyMap<string, Existing | undefined>;
  readonly imageBytes: ReadonlyMap<string, number | undefined>;
  /** The group's runs that have not ended. */
  readonly runs: readonly Run[];
  readonly asker: string;
  /** How many runs of other groups wait for nothing but a GPU. */
  readonly othersInLine: number;
  readonly windows: readonly Maintenance[];
}

export interface ApplyStep {
  readonly file: string;
  readonly ref: string;
  readonly project: string;
  readonly manifest: Manifest;
  readonly added: readonly string[];
  readonly existing?: Existing;
  readonly pod?: Pod;
  /** This is set for a Deployment or StatefulSet that will hold GPUs. */
  readonly hold?: { readonly gpus: number; readonly stop: GpuTimeStop };
  /**
   * This is set for a Job. `earlier` is the run that the last Job of this name still has, and `isRepeat` says whether
   * it is the same.
   */
  readonly job?: { readonly spec: RunSpec; readonly earlier?: string; readonly isRepeat: boolean };
}

export const projectOfRun = ({ spec }: Run): string | undefined => spec.template?.metadata?.labels?.[PROJECT_LABEL];

/** Returns what applying the entries would send, and every objection that can be found without the API server. */
export function planSteps(
  entries: readonly ManifestEntry[],
  name: string,
  facts: Facts,
): { project: string; steps: ApplyStep[]; problems: Problem[] } {
  const projectOf = (ref: string): string | undefined => facts.existing.get(ref)?.metadata.labels[PROJECT_LABEL];
  // A renamed file, as downloads and new versions often are, still belongs to the same project.
  const [known, another] = unique(entries.flatMap(({ ref }) => projectOf(ref) ?? []));
  const project = known && !another ? known : name;
  const steps = entries.flatMap(({ file, ref, manifest }) =>
    manifest ? stepFor({ file, ref, manifest, project: projectOf(ref) ?? project }, facts) : [],
  );
  const bounds = { group: facts.group, runtimeClass: facts.defaultsFor(1).runtimeClass, entries };
  const problems = entries.flatMap((entry) => {
    const step = steps.find(({ ref }) => ref === entry.ref);
    const reasons = [...vet(entry, bounds), ...(step ? objectionsTo(step, steps, facts) : [])];
    return reasons.map((text) => ({ file: entry.file, ref: entry.ref, text }));
  });
  const together = [...tooManyGpus(steps, facts), ...overQuota(steps, facts)].map((text) => ({ file: "", text }));
  return { project, steps, problems: [...problems, ...together] };
}

function stepFor(draft: Pick<ApplyStep, "file" | "ref" | "project" | "manifest">, facts: Facts): ApplyStep {
  const { group, snapshot, windows } = facts;
  const existing = facts.existing.get(draft.ref);
  const step = { ...draft, ...adapt(draft.manifest, draft.project, facts), existing };
  const { kind, metadata, spec } = step.manifest;
  if (!spec?.template) return step;
  const { template } = spec;
  const pod = podOf(template, facts);

  if (kind === "Job") {
    const pods = podSetOf(step.manifest);
    // The template's deadline is for one pod, and workers take turns.
    const turns = Math.ceil((pods?.completions ?? 1) / (pods?.atOnce || 1));
    const { activeDeadlineSeconds: ofPod } = template.spec;
    const deadlines = present(spec.activeDeadlineSeconds, ofPod && ofPod * Math.max(1, turns));
    const run = {
      ...askingFor(gpusOf(pod)),
      image: template.spec.containers[0]?.image ?? "",
      name: metadata.name,
      timeLimitSeconds: deadlines.length > 0 ? Math.min(...deadlines) : Math.ceil(group.rules.defaultTime / SECOND),
      template,
      pods,
    };
    const earlier = facts.runs.findLast((one) => projectOfRun(one) === draft.project && one.spec.name === run.name);
    const isRepeat = isDeepStrictEqual(
      [earlier?.spec.template, earlier?.spec.timeLimitSeconds, JSON.stringify(earlier?.spec.pods)],
      [template, run.timeLimitSeconds, JSON.stringify(run.pods)],
    );
    const folders = present(
      "/dev/shm",
      group.results && template.spec["shareProcessNamespace"] !== false && "/output",
      group.storage && "/data",
    );
    return { ...step, added: [...step.added, ...folders], pod, job: { spec: run, earlier: earlier?.id, isRepeat } };
  }

  const gpus = gpusOf(pod) * (spec.replicas ?? 0);
  // Applying again never buys more time, not even by way of a template without GPUs whose pods never get ready.
  const holder = claimedBy(step, facts) > 0 ? existing?.workload : undefined;
  const since = holder ? heldSince(holder) : snapshot.now;
  if (holder || gpus > 0) metadata.annotations = { ...metadata.annotations, [SINCE]: new Date(since).toISOString() };
  return { ...step, pod, hold: gpus > 0 ? { gpus, stop: stopFor(since, group, windows, snapshot.now) } : undefined };
}

const claimedBy = ({ existing }: ApplyStep, { snapshot }: Facts): number =>
  existing?.workload ? gpusClaimedBy(existing.workload, snapshot) : 0;

function* objectionsTo(step: ApplyStep, steps: readonly ApplyStep[], facts: Facts): Generator<Text> {
  const { group, snapshot, othersInLine } = facts;
  const { existing, manifest, pod, hold, job } = step;
  if (existing && !(PROJECT_LABEL in existing.metadata.labels)) yield say("apply.foreign");
  else if (existing?.metadata.deletionTimestamp) yield say("apply.terminating");
  if (!pod) return;

  for (const image of unique(containersIn(manifest).map((container) => container.image))) {
    // An invalid image name is refused elsewhere, and must not be quoted here, since it may be a URL with a password.
    const broken = parseImage(image) ? brokenImageRules(image, group, facts.imageBytes.get(image)) : [];
    yield* broken.map((rule) => joined(" · ", code(image), rule));
  }
  const breaches = facts.defaultsFor(0).restricted ? securityBreaches(pod, snapshot) : [];
  if (breaches.length > 0) yield say("apply.restricted", { fields: breaches.map(code) });
  yield* limitBreaches(pod, snapshot).map(limitBreachLine);

  if (job && !job.isRepeat) {
    const ahead = steps.slice(0, steps.indexOf(step)).filter((other) => other.job?.isRepeat === false);
    const waiting =
      facts.runs.filter((run) => run.author === facts.asker && !run.sweep && !hasReached(run, "released")).length +
      ahead.length;
    const max = Math.ceil(longestTimeOf(group) / SECOND);
    if (job.spec.timeLimitSeconds > max) yield say("apply.tooLong", { max: String(max), time: duration(max * SECOND) });
    yield* brokenLimits({ ...job.spec, timeLimitSeconds: Math.min(job.spec.timeLimitSeconds, max) }, group, waiting);
    yield* quotaShortfalls(pod, snapshot, { newJob: true, pods: podsAtOnce(job.spec) })
      .filter(neverFits)
      .map(shortfallLine);
  }
  if (!hold) return;
  const closed = closureFor(askingFor(hold.gpus), group, facts.windows, snapshot.now);
  if (closed) yield say("apply.closed", { why: STOP_REASONS[closed.reason], until: time(closed.until) });
  else if (othersInLine > 0 && hold.gpus > claimedBy(step, facts))
    yield say("apply.othersWait", { count: othersInLine });
}

/** Unlike a run, a Deployment cannot wait in line until its group has freed other GPUs. */
function tooManyGpus(steps: readonly ApplyStep[], facts: Facts): Text[] {
  const { group, namespace, snapshot } = facts;
  const asked = sum(steps, ({ hold }) => hold?.gpus ?? 0);
  if (asked <= sum(steps, (step) => claimedBy(step, facts))) return [];
  const applied = appliedIn(namespace, snapshot);
  const theirPods = new Set(applied.flatMap((workload) => podsOf(workload, snapshot)));
  const others = applied.filter(({ kind, metadata }) => !steps.some(({ ref }) => ref === refTo(kind, metadata.name)));
  const rest = snapshot
    .of("Pod")
    .in(namespace)
    .filter((pod) => holdsGpus(pod) && !theirPods.has(pod));
  const held = sum(others, (workload) => gpusClaimedBy(workload, snapshot)) + sum(rest, gpusOf);
  const max = group.rules.mostGpus;
  return asked + held > max ? [say("apply.mostGpus", { asked, held, max })] : [];
}

/** The quota is checked here, since the API server accepts a Deployment whose pods the quota will refuse. */
function overQuota(steps: readonly ApplyStep[], { namespace, snapshot }: Facts): Text[] {
  return snapshot
    .of("ResourceQuota")
    .in(namespace)
    .flatMap((quota) => linesOf(quota, snapshot))
    .flatMap(({ quota, line, hard }) => {
      const asked = sum(steps, ({ pod, manifest }) =>
        pod && quotasFor(pod, snapshot).includes(quota) ? chargeOf(pod, line) * (manifest.spec?.replicas ?? 0) : 0,
      );
      const [need, max] = [showAmount(line, asked), showAmount(line, hard)];
      return asked > hard ? [say("apply.overQuota", { quota: quota.metadata.name, line, need, max })] : [];
    });
}
