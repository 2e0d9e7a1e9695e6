import { envOf } from "../../../domain/env.ts";
import { RUN_LABEL } from "../../../domain/own-pods.ts";
import { advance, type Run } from "../../../domain/run.ts";
import { jobNameOf } from "../../../domain/run-keys.ts";
import type { Defaults } from "../../../domain/run-spec.ts";
import { ApiError, hasStatus } from "../../../kubernetes/api.ts";
import { createObject, deleteObject, getObject, patchObject, warnsOfRestricted } from "../../../kubernetes/objects.ts";
import { serviceSpecOf } from "../../../runs/gang.ts";
import { jobManifest, plannedJob } from "../../../runs/manifest.ts";
import { sourceNameOf } from "../../../runs/pod-spec.ts";
import { sourceData } from "../../../runs/source.ts";
import { event } from "../../../snapshot/objects/event.ts";
import type { Job } from "../../../snapshot/objects/workloads.ts";
import { unzip } from "../../../system/zip.ts";
import { recordOn } from "../adoption.ts";
import { end } from "./end.ts";
import { createOwned } from "./owned.ts";
import { createSecret, grantSecrets } from "./secret.ts";
import type { ReconcileStep, Reconciliation } from "./step.ts";
import { prepareVolume } from "./volume.ts";

const KUEUE_LABEL = "kueue.x-k8s.io/queue-name";

/** The Job is made suspended and resumed only after the run has been read again, so a cancel cannot lose the race. */
export const createJob: ReconcileStep = async (context) => {
  const { run, cluster, update } = context;
  if (!run.attempt.defaults) throw new Error(`${run.id} was released without defaults`);
  let { defaults } = run.attempt;
  let job: Job;
  try {
    const restricted =
      defaults.restricted ??
      (await warnsOfRestricted(cluster.api, run.namespace, jobManifest({ ...run, id: `${run.id}-trial` }, defaults)));
    defaults = { ...defaults, restricted };
    job = await createOrAdopt({ ...context, run: await grantSecrets(context) }, defaults);
  } catch (error) {
    return giveUp(beforeAnyPod(context), defaults, error);
  }
  const jobUid = job.metadata.uid;
  const stored = await update((now) =>
    now.attempt.jobUid
      ? undefined
      : advance(now, "created", {
          jobUid,
          defaults,
          isExtendable: defaults.collector && true,
          kueue: job.metadata.labels[KUEUE_LABEL],
        }),
  );
  // The run has ended meanwhile, or this Job is a duplicate.
  if (stored.attempt.jobUid !== jobUid) await deleteObject(cluster.api, job);
  return stored;
};

export function giveUp(context: Reconciliation, defaults: Defaults, error: unknown): Promise<Run> {
  const { run } = context;
  // A full quota may have room at the next resync. Any other refusal would only be repeated.
  if (!hasStatus(error, 400, 403, 404, 409, 422) || /exceeded quota|status unknown for quota/.test(error.message))
    throw error;
  const { metadata } = plannedJob(run, defaults);
  const involvedObject = { kind: "Job", namespace: metadata.namespace, name: metadata.name };
  return end(context, "could-not-start", [
    event.parse({ metadata, involvedObject, type: "Warning", reason: "FailedCreate", message: error.message }),
  ]);
}

/** No pod has run, so there is no output to hold back for a secret that cannot be decrypted. */
function beforeAnyPod(context: Reconciliation): Reconciliation {
  return { ...context, hidden: envOf(context.run.spec) };
}

async function createOrAdopt({ run, cluster: { api }, timing }: Reconciliation, defaults: Defaults): Promise<Job> {
  try {
    return await createObject(
      api,
      "Job",
      run.namespace,
      jobManifest(run, defaults, { suspend: true, annotations: recordOn(run, defaults), saveTime: timing.saveTime }),
    );
  } catch (error) {
    // An earlier try may have created the Job. A quota on Jobs then answers 403 before the name conflict is noticed.
    const existing = hasStatus(error, 403, 409) && (await getObject(api, "Job", run.namespace, jobNameOf(run)));
    if (existing && existing.metadata.labels[RUN_LABEL] === run.id) return existing;
    // A 409 without a Job means a concurrent write to the quota's counter, which is worth a retry.
    if (hasStatus(error, 409) && !existing) throw new Error(error.message, { cause: error });
    throw error;
  }
}

/** Creates the ConfigMap with the run's files. */
async function createSource(context: Reconciliation): Promise<void> {
  const { run, store } = context;
  if (!run.spec.source || run.spec.source.upload) return;
  const archive = await store.runs.sources.get(run.spec.source.digest);
  if (!archive) throw new ApiError(404, `${run.spec.source.name} is no longer stored`);
  const binaryData = sourceData(await unzip(archive));
  await createOwned(context, "configmaps", sourceNameOf(run), { immutable: true, binaryData });
}

async function createService(context: Reconciliation): Promise<void> {
  const name = jobNameOf(context.run);
  if (context.run.spec.pods?.isGang) await createOwned(context, "services", name, { spec: serviceSpecOf(name) });
}

export const resumeJob: ReconcileStep = async (context) => {
  const { run, cluster, update } = context;
  if (!run.attempt.defaults) throw new Error(`${run.id} has a Job and no defaults`);
  try {
    await Promise.all([createSource(context), createSecret(context), createService(context), prepareVolume(context)]);
  } catch (error) {
    return giveUp(beforeAnyPod(context), run.attempt.defaults, error);
  }
  // Kueue resumes the Jobs that it manages, and would suspend again one that it has not admitted.
  if (!run.attempt.kueue)
    await patchObject(cluster.api, plannedJob(run, run.attempt.defaults), { spec: { suspend: false } });
  return update((now) => advance(now, "starting"));
};
