import type { Cancelled, Changed, DeletionQuestion } from "../../answers/changes.ts";
import { handOver } from "../../controllers/chains.ts";
import { cancel } from "../../controllers/runs/cancel.ts";
import type { Services } from "../../controllers/services.ts";
import { buttonRemedies, type ButtonRemedy } from "../../diagnosis/remedies/button.ts";
import { recreates } from "../../diagnosis/remedies/change.ts";
import type { RunChanges } from "../../diagnosis/remedies/fix.ts";
import type { Actor } from "../../domain/actor.ts";
import { hasReached } from "../../domain/run.ts";
import { say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { isWithheld } from "../../runs/secrets.ts";
import { ownGroup } from "../access.ts";
import { deletePath } from "../files/files.ts";
import { diagnoseTarget, type RunTarget, type Target } from "../target.ts";
import { Targets } from "../targets.ts";
import { stopTarget } from "./cancel.ts";
import { askToDelete, carryOut } from "./changes.ts";
import { cleanUp } from "./cleanup.ts";
import { submit } from "./submit.ts";

/** `id` is the target's id, a dot, and the remedy's. A remedy that deletes needs the actor's confirmation. */
export async function applyFix(
  actor: Actor,
  { id }: { id: string },
  services: Services,
): Promise<Changed | DeletionQuestion> {
  const [owner = "", remedyId = ""] = id.split(".");
  const target = await new Targets(actor, services).byId(owner);
  const remedy = await stillOffered(actor, remedyId, target, services);
  if (!remedy.deletes) return carryOutRemedy(actor, target, remedy, services);
  const lost = remedy.changes.filter((change) => change.op === "delete" || (!remedy.options && recreates(change)));
  const purpose = lost.every(({ op }) => op === "patch") ? "replace" : "fix";
  return askToDelete(actor, target, { purpose, objects: lost.map(({ object }) => object), remedy: remedyId }, services);
}

/** Carries out the cancel, fix, clean-up or deletion of a file that the actor has confirmed. */
export async function confirmChange(
  actor: Actor,
  { id }: { id: string },
  services: Services,
): Promise<Changed | Cancelled> {
  const intent = await services.store.intents.confirm(actor.user, id);
  if (intent.path) return deletePath(actor, intent.path, intent.target, services);
  if (intent.leftovers) return cleanUp(intent.leftovers, ownGroup(actor, services));
  const target = await new Targets(actor, services).byId(intent.target);
  if (!intent.remedy) return stopTarget(actor, target, services);
  return carryOutRemedy(actor, target, await stillOffered(actor, intent.remedy, target, services), services);
}

/** The cluster may have changed since the remedy was offered, so the diagnosis is made again. */
async function stillOffered(actor: Actor, id: string, target: Target, services: Services): Promise<ButtonRemedy> {
  if (target.cluster.link !== "current") throw new UserError(say("access.unreachable"), say("fixed.nothingChanged"));
  const remedy = buttonRemedies(await diagnoseTarget(target, services)).find((offered) => offered.id === id);
  if (!remedy?.changes.every(({ object }) => object.metadata.namespace === target.group.namespace))
    throw new UserError(say("fixed.outdated"));
  if ("run" in target && remedy.options && target.run.author !== actor.user && target.run.secrets?.names.length)
    throw new UserError(say("secret.noFix", { id: target.run.id }), say("fixed.nothingChanged"));
  return remedy;
}

async function carryOutRemedy(
  actor: Actor,
  target: Target,
  remedy: ButtonRemedy,
  services: Services,
): Promise<Changed> {
  // A run is changed through its options, since the bot makes its Job.
  const inCluster = remedy.changes.filter(({ op }) => op === "delete" || "workload" in target);
  const changes = await carryOut(inCluster, target.cluster.api);
  if ("run" in target && remedy.options) changes.push(await amend(actor, target, remedy.options, services));
  return { group: target.group.name, purpose: "fix", changes };
}

/** Changes a waiting run without losing its place in line. One that already has a Job is replaced by a new run. */
async function amend(
  { user, request }: Actor,
  { run, group, snapshot }: RunTarget,
  options: RunChanges,
  services: Services,
): Promise<Text> {
  const { store } = services;
  const spec = { ...run.spec, ...options };
  const stored = await store.runs.update(run.id, (now) => (hasReached(now, "released") ? undefined : { ...now, spec }));
  if (stored.spec.gpus === spec.gpus && stored.spec.cpu === spec.cpu && stored.spec.memory === spec.memory) {
    await store.runQueue.wake(run.id);
    return say("fixed.amended", { id: run.id });
  }
  const successor = await submit(
    { request, author: run.author, spec, after: run.after, isWithheld: isWithheld(run) },
    group,
    snapshot,
    store,
  );
  await handOver(run, successor, store);
  await cancel(run.id, user, services);
  return say("fixed.resubmitted", { id: successor.id });
}
