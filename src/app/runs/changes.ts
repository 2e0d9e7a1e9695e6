import type { DeletionQuestion, Particulars } from "../../answers/changes.ts";
import type { Services } from "../../controllers/services.ts";
import { nameOf } from "../../diagnosis/names.ts";
import { type Change, hasPods, patchOf, recreates } from "../../diagnosis/remedies/change.ts";
import type { Actor } from "../../domain/actor.ts";
import { type Api, ApiError } from "../../kubernetes/api.ts";
import { copyJob, deleteObject, patchObject } from "../../kubernetes/objects.ts";
import { say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { PROJECT_LABEL } from "../../manifests/manifest.ts";
import { isPlaced, startedAt } from "../../snapshot/pods.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { podsOf, refOf, showRef } from "../../snapshot/workloads.ts";
import { type Target, targetId } from "../target.ts";

const cannotDelete = (object: Change["object"]): UserError =>
  new UserError(say("operator.cannotDelete", { name: nameOf(object) }));

/** Asks the actor to confirm deleting these objects. `confirmChange` handles the answer. */
export async function askToDelete(
  actor: Actor,
  target: Target,
  {
    purpose,
    objects,
    remedy,
  }: Pick<DeletionQuestion, "purpose"> & { objects: readonly Change["object"][]; remedy?: string },
  { store }: Services,
): Promise<DeletionQuestion> {
  const unknown = objects.find(({ kind }) => kind === "Other");
  if (unknown) throw cannotDelete(unknown);
  const confirmation = await store.intents.ask(actor.user, {
    group: target.group.name,
    target: targetId(target),
    remedy,
  });
  return { confirmation, purpose, objects: objects.map((object) => particularsOf(object, target.snapshot)) };
}

function particularsOf(object: Change["object"], snapshot: Snapshot): Particulars {
  const running = hasPods(object) ? podsOf(object, snapshot).filter(isPlaced) : [];
  return {
    name: nameOf(object),
    project: object.metadata.labels[PROJECT_LABEL],
    runningFor: running.length > 0 ? snapshot.now - Math.min(...running.map(startedAt)) : undefined,
  };
}

/** Makes the changes in order, and says what became of each. It stops at the first that the cluster refuses. */
export async function carryOut(changes: readonly Change[], api: Api): Promise<Text[]> {
  const done: Text[] = [];
  for (const change of changes) {
    const name = showRef(refOf(change.object));
    try {
      done.push(await carryOutOne(change, name, api));
    } catch (error) {
      throw error instanceof ApiError
        ? new UserError(...done, say("cancel.refused", { name, detail: error.message }))
        : error;
    }
  }
  return done;
}

async function carryOutOne(change: Change, name: string, api: Api): Promise<Text> {
  const { object } = change;
  if (object.kind === "Other") throw cannotDelete(object);
  if (change.op === "delete") {
    await deleteObject(api, object);
    return say("cancel.deleted", { name });
  }
  if (object.kind !== "Job" || !recreates(change)) {
    await patchObject(api, object, patchOf(change));
    return say("fixed.changed", { name });
  }
  // The copy is made first, so that a refusal loses nothing.
  const copy = await copyJob(api, object, patchOf(change, { strategic: true }));
  await deleteObject(api, object);
  return say("fixed.copied", { name, copy: `job/${copy}` });
}
