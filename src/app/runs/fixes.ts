import type { Site } from "../../controllers/services.ts";
import type { Finding } from "../../diagnosis/finding.ts";
import { nameOf } from "../../diagnosis/names.ts";
import { buttonRemedies, type ButtonRemedy } from "../../diagnosis/remedies/button.ts";
import { type Change, isWorkload, patchOf, recreates } from "../../diagnosis/remedies/change.ts";
import { ApiError } from "../../kubernetes/api.ts";
import { copyJob, deleteObject, patchObject } from "../../kubernetes/objects.ts";
import { duration, joined, say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { PROJECT_LABEL } from "../../manifests/manifest.ts";
import { isPlaced, startedAt } from "../../snapshot/pods.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { podsOf, refOf, showRef } from "../../snapshot/workloads.ts";
import type { Intent } from "../../store/records.ts";
import type { Card } from "../../views/card.ts";
import { confirmCard } from "../../views/replies.ts";

/** The remedy that a button stood for, if the diagnosis made just now still offers it. */
export function stillOffered(id: string, findings: readonly Finding[], { group, cluster }: Site): ButtonRemedy {
  if (cluster.link !== "current") throw new UserError(say("access.unreachable"), say("fixed.nothingChanged"));
  const remedy = buttonRemedies(findings).find((offered) => offered.id === id);
  if (!remedy?.changes.every(({ object }) => object.metadata.namespace === group.namespace))
    throw new UserError(say("fixed.outdated"));
  return remedy;
}

/** Asks, with a button that only the asker can press. */
export async function askFirst(
  question: readonly Text[],
  intent: Pick<Intent, "target" | "remedy" | "leftovers">,
  { store, user, group }: Site,
): Promise<Card> {
  const id = await store.intents.add({ format: 1, user, group: group.name, ...intent });
  return confirmCard(question, id);
}

/** Whose it is, as far as the bot knows, and how long it has run: what one needs to know before deleting it. */
export function particularsOf(object: Change["object"], snapshot: Snapshot): Text {
  const project = object.metadata.labels[PROJECT_LABEL];
  const running = isWorkload(object) ? podsOf(object, snapshot).filter(isPlaced) : [];
  return joined(
    " · ",
    nameOf(object),
    project ? say("particulars.applied", { project }) : say("particulars.kubectl"),
    running.length > 0
      ? say("particulars.running", { time: duration(snapshot.now - Math.min(...running.map(startedAt))) })
      : say("particulars.idle"),
  );
}

export function questionFor({ changes, options }: ButtonRemedy, snapshot: Snapshot): Text[] {
  const lost = changes.filter((change) => change.op === "delete" || (!options && recreates(change)));
  const key = lost.every(({ op }) => op === "patch") ? "fixed.confirmCopy" : "fixed.confirmDelete";
  const objects = lost.map(({ object }) => object);
  return [say(key, { names: objects.map(nameOf) }), ...objects.map((object) => particularsOf(object, snapshot))];
}

/** Makes the changes in order, and says what became of each. It stops at the first that the cluster refuses. */
export async function carryOut(changes: readonly Change[], site: Site): Promise<Text[]> {
  const done: Text[] = [];
  for (const change of changes) {
    const name = showRef(refOf(change.object));
    try {
      done.push(await carryOutOne(change, name, site));
    } catch (error) {
      throw error instanceof ApiError
        ? new UserError(...done, say("cancel.refused", { name, detail: error.message }))
        : error;
    }
  }
  return done;
}

async function carryOutOne(change: Change, name: string, site: Site): Promise<Text> {
  const { object } = change;
  const { api } = site.cluster;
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
