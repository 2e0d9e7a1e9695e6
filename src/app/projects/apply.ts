import type { Applied, ApplyQuestion, CheckedStep, Deleted, Preview } from "../../answers/projects.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import { ApiError } from "../../kubernetes/api.ts";
import { applyObject } from "../../kubernetes/apply.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import type { Upload } from "../../manifests/read.ts";
import { withoutValues } from "../../manifests/server-words.ts";
import { unlessStoreAway } from "../../store/valkey.ts";
import { type Attachment, extensionOf } from "../../util/files.ts";
import { decodeText } from "../../util/text-file.ts";
import { ownGroup } from "../access.ts";
import { type Submission, submit } from "../runs/submit.ts";
import { readUploads } from "../uploads.ts";
import { deleteMembers } from "./delete.ts";
import { previewOf } from "./preview.ts";
import { inOrder, reading } from "./steps.ts";

const MAX_FILES = 500;

const changeOf = ({ ref, existing, changes }: CheckedStep): string =>
  JSON.stringify([ref, existing?.metadata.uid, changes]);

export async function previewApply(
  actor: Actor,
  { file }: { file: Attachment },
  services: Services,
): Promise<ApplyQuestion> {
  const home = ownGroup(actor, services, "apply");
  const isZip = extensionOf(file.name) === ".zip";
  const files = (await readUploads(file, { files: MAX_FILES }))
    .filter(({ name }) => !isZip || /\.(ya?ml|json)(\.txt)?$/i.test(name))
    .map(({ name, data }) => ({ name, text: decodeText(data) }));
  const upload = { name: file.name.slice(0, 100), files };
  return ask(actor, upload, await reading(home, () => previewOf(actor, upload, home, services)), services);
}

/** Carries out a confirmed apply or delete. If an apply would now do more than was shown, the actor is asked again. */
export async function confirmProject(
  actor: Actor,
  { id }: { id: string },
  services: Services,
): Promise<ApplyQuestion | Applied | Deleted> {
  const home = ownGroup(actor, services, "apply");
  const { plans } = services.store;
  const plan = await plans.confirm(actor.user, id);
  if (plan.group !== home.group.name) throw new UserError(say("cancel.expired"));
  if ("doomed" in plan) return deleteMembers(actor, plan.doomed, home, services);

  const preview = await reading(home, () => previewOf(actor, plan.upload, home, services));
  const isAsShown = preview.steps.every((step) => step.changes?.length === 0 || plan.shown.includes(changeOf(step)));
  if (plan.isUsed || preview.problems.length > 0 || !isAsShown)
    return { ...(await ask(actor, plan.upload, preview, services)), again: plan.isUsed ? "used" : "changedSince" };
  const take = async (step: CheckedStep): Promise<{ step: CheckedStep; run?: string }> => ({
    step,
    run: await applyStep(step, { request: `${id}/${step.ref}`, author: actor.user }, home, services),
  });
  const applied = await inOrder(preview.steps, take, actor, services);
  if (!applied.stopped) await plans.set(id, { ...plan, isUsed: true }).catch(unlessStoreAway);
  return { project: preview.project, applied };
}

async function ask(actor: Actor, upload: Upload, preview: Preview, services: Services): Promise<ApplyQuestion> {
  if (preview.problems.length > 0) return { preview };
  const plan = { group: ownGroup(actor, services).group.name, upload, shown: preview.steps.map(changeOf) };
  return { preview, confirmation: await services.store.plans.ask(actor.user, plan) };
}

/** Applies one object. If it is a Job, it returns the run that the Job became. */
async function applyStep(
  { job, manifest, existing }: CheckedStep,
  origin: Pick<Submission, "request" | "author">,
  { group, cluster }: GroupCluster,
  { store }: Services,
): Promise<string | undefined> {
  if (job)
    return job.isRepeat
      ? job.earlier
      : (await submit({ ...origin, spec: job.spec }, group, cluster.snapshot(), store)).id;
  await applyObject(cluster.api, group.namespace, manifest, existing?.metadata.uid).catch((error: unknown) => {
    throw error instanceof ApiError ? new ApiError(error.status, withoutValues(error.message, manifest)) : error;
  });
  return undefined;
}
