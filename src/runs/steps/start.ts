import { hasStatus } from "../../kubernetes/api.ts";
import { createObject, deleteObject, getObject, patchObject, warningsFor } from "../../kubernetes/objects.ts";
import { event } from "../../model/objects/event.ts";
import type { Job } from "../../model/objects/workloads.ts";
import { advance, type Defaults, jobNameOf, RUN_LABEL } from "../../model/run.ts";
import { jobManifest, plannedJob } from "../manifest.ts";
import { end } from "./end.ts";
import type { Step, Turn } from "./step.ts";

/** The Job is made suspended and resumed only after the run has been read again, so a cancel cannot lose the race. */
export const createJob: Step = async (turn) => {
  const { run, cluster, update } = turn;
  if (!run.attempt.defaults) throw new Error(`${run.id} was released without defaults`);
  let { defaults } = run.attempt;
  let job: Job;
  try {
    defaults = { ...defaults, restricted: defaults.restricted ?? (await warnsOfRestricted(turn, defaults)) };
    job = await createOrAdopt(turn, defaults);
  } catch (error) {
    // A full quota may have room at the next sweep. Any other refusal would only be repeated.
    if (!hasStatus(error, 400, 403, 404, 409, 422) || /exceeded quota|status unknown for quota/.test(error.message))
      throw error;
    const { metadata } = plannedJob(run, defaults);
    const involvedObject = { kind: "Job", namespace: metadata.namespace, name: metadata.name };
    const message = run.spec.env.reduce(
      (text, { value }) => (value.length > 3 ? text.replaceAll(value, "…") : text),
      error.message,
    );
    return end(turn, "could-not-start", [
      event.parse({ metadata, involvedObject, type: "Warning", reason: "FailedCreate", message }),
    ]);
  }
  const jobUid = job.metadata.uid;
  const stored = await update((now) =>
    now.attempt.jobUid ? undefined : advance(now, "created", { jobUid, defaults }),
  );
  // The run ended meanwhile, or had its Job already and this is a second.
  if (stored.attempt.jobUid !== jobUid) await deleteObject(cluster.api, job);
  return stored;
};

/** An account that may not read the namespace's labels still learns its Pod Security level from a dry run. */
async function warnsOfRestricted({ run, cluster }: Turn, defaults: Defaults): Promise<boolean> {
  const manifest = jobManifest({ ...run, id: `${run.id}-trial` }, defaults);
  return /PodSecurity \W*restricted/.test(await warningsFor(cluster.api, "Job", run.namespace, manifest));
}

async function createOrAdopt({ run, cluster: { api } }: Turn, defaults: Defaults): Promise<Job> {
  try {
    return await createObject(api, "Job", run.namespace, jobManifest(run, defaults, { suspend: true }));
  } catch (error) {
    // An earlier try may have made it. A quota on Jobs then answers 403 before the name is found to be taken.
    const existing = hasStatus(error, 403, 409) && (await getObject(api, "Job", run.namespace, jobNameOf(run)));
    if (existing && existing.metadata.labels[RUN_LABEL] === run.id) return existing;
    // The quota's counter was written at the same moment by someone else.
    if (hasStatus(error, 409) && !existing) throw new Error(error.message, { cause: error });
    throw error;
  }
}

export const resumeJob: Step = async ({ run, cluster, update }) => {
  if (!run.attempt.defaults) throw new Error(`${run.id} has a Job and no defaults`);
  await patchObject(cluster.api, plannedJob(run, run.attempt.defaults), { spec: { suspend: false } });
  return update((now) => advance(now, "starting"));
};
