import type { CheckedStep, Preview } from "../../answers/projects.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import { hasEnded, hasReached, type Run } from "../../domain/run.ts";
import { quotaShortfalls } from "../../fit/quota.ts";
import { imageBytes } from "../../integrations/registry.ts";
import { hasStatus } from "../../kubernetes/api.ts";
import { dryRun, getExisting, lacksRight } from "../../kubernetes/apply.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { say } from "../../locales/phrase.ts";
import { asWritten } from "../../manifests/exported.ts";
import { changesBetween, without } from "../../manifests/fields.ts";
import { askingFor, SINCE } from "../../manifests/gpu-time.ts";
import { containersIn, type Problem, projectNameOf } from "../../manifests/manifest.ts";
import { type Facts, planSteps, type ApplyStep } from "../../manifests/plan.ts";
import { type ManifestEntry, readManifests, type Upload } from "../../manifests/read.ts";
import { withoutValues } from "../../manifests/server-words.ts";
import { defaultsFor } from "../../runs/defaults.ts";
import { defaultsOf, plannedPod } from "../../runs/in-cluster.ts";
import { unique } from "../../util/collections.ts";

/** Reads and validates the upload, and dry-runs the objects that passed. Nothing is changed. */
export async function previewOf(
  actor: Actor,
  upload: Upload,
  home: GroupCluster,
  services: Services,
): Promise<Preview> {
  const { entries, skipped, problems: unread } = readManifests(upload);
  const facts = await factsFor(actor, entries, home, services);
  const { project, steps, problems } = planSteps(entries, projectNameOf(upload.name), facts);
  const known = [...unread, ...problems];
  const verdicts = await Promise.all(
    steps.filter((step) => !known.some(({ ref }) => ref === step.ref)).map((step) => tryOut(step, home)),
  );
  return {
    project,
    skipped,
    steps: verdicts.filter((verdict) => "manifest" in verdict),
    problems: [...known, ...verdicts.filter((verdict) => "text" in verdict)],
  };
}

async function factsFor(
  actor: Actor,
  entries: readonly ManifestEntry[],
  { group, cluster }: GroupCluster,
  services: Services,
): Promise<Facts> {
  const { store, settings } = services;
  const { namespace } = group;
  const images = unique(
    entries.flatMap(({ manifest }) => (manifest ? containersIn(manifest) : [])).map(({ image }) => image),
  );
  const found = entries.map(async ({ ref, manifest }) => {
    const isApplied = manifest && manifest.kind !== "Job";
    return [
      ref,
      isApplied ? await getExisting(cluster.api, namespace, manifest.kind, manifest.metadata.name) : undefined,
    ] as const;
  });
  const sized = (group.rules.largestImage < Infinity ? images : []).map(
    async (image) => [image, await imageBytes(image, settings.registries)] as const,
  );
  const [existing, sizes, open, windows] = await Promise.all([
    Promise.all(found),
    Promise.all(sized),
    store.runs.open(),
    store.maintenance.all(),
  ]);
  const snapshot = cluster.snapshot();
  const live = open.filter((run) => !hasEnded(run) && !run.cancelledBy);
  return {
    group,
    namespace,
    snapshot,
    windows,
    existing: new Map(existing),
    imageBytes: new Map(sizes),
    defaultsFor: (gpus) => defaultsFor(askingFor(gpus), group, snapshot),
    runs: live.filter((run) => run.group === group.name),
    asker: actor.user,
    othersInLine: live.filter((run) => run.group !== group.name && lacksOnlyGpus(run, services)).length,
  };
}

/** A run that its own group's limits hold back does not count, since a Deployment would not delay it. */
function lacksOnlyGpus(run: Run, { clusters }: Services): boolean {
  const { standing } = run.attempt;
  const home = clusters.find(run.group);
  if (!home || !standing || run.spec.gpus === 0 || standing.mostGpus !== undefined || hasReached(run, "released"))
    return false;
  const snapshot = home.cluster.snapshot();
  return quotaShortfalls(plannedPod(run, defaultsOf(run, home.group, snapshot), snapshot), snapshot).length === 0;
}

const comparable = (object: unknown): unknown => {
  const written = without(asWritten(object), ({ path }) => path === `metadata.annotations.${SINCE}`);
  return without(written, ({ path, value }) => path === "metadata.annotations" && JSON.stringify(value) === "{}");
};

async function tryOut(step: ApplyStep, { cluster, group }: GroupCluster): Promise<CheckedStep | Problem> {
  const { file, ref, manifest, existing, job } = step;
  try {
    const { result, warnings } = await dryRun(cluster.api, group.namespace, manifest, existing?.metadata.uid);
    const changes = existing
      ? changesBetween(comparable(existing.whole), comparable(result))
      : job?.isRepeat
        ? []
        : undefined;
    return { ...step, changes, warnings: warnings.map((warning) => withoutValues(warning, manifest)) };
  } catch (error) {
    // Server-side apply answers a field that it does not know with 500.
    if (!hasStatus(error, 400, 403, 404, 409, 413, 422, 500) || lacksRight(error)) throw error;
    // Admission checks the quota last, so the Job passed all else, and its run can wait in line for room.
    if (job && error.message.includes("exceeded quota"))
      return { ...step, changes: job.isRepeat ? [] : undefined, warnings: [] };
    return { file, ref, text: say("apply.serverRefuses", { detail: withoutValues(error.message, manifest) }) };
  }
}
