import type { Cancelled, Changed, DeletionQuestion } from "../../answers/changes.ts";
import type { SweepChange } from "../../answers/sweeps.ts";
import { cancel } from "../../controllers/runs/cancel.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import { cancelSweep } from "../sweeps/changes.ts";
import { orItsSweep, sweepOrRun, sweepOrTarget } from "../sweeps/find.ts";
import type { Target } from "../target.ts";
import { NOT_STARTED, Targets } from "../targets.ts";
import { askToDelete, carryOut } from "./changes.ts";

/**
 * Cancels `run` or else the actor's newest run or sweep, and returns undefined if they have none. Deleting a workload needs
 * confirmation.
 */
export async function cancelRun(
  actor: Actor,
  { run }: { run?: string },
  services: Services,
): Promise<Cancelled | Changed | SweepChange | DeletionQuestion | undefined> {
  const targets = new Targets(actor, services);
  const target = run
    ? await sweepOrTarget(actor, run, services)
    : await orItsSweep(actor, await targets.newest([...NOT_STARTED, "running"], { own: true }), services);
  if (target && "sweep" in target) return cancelSweep(actor, target.sweep, services);
  if (!target || "run" in target) return target && stopTarget(actor, target, services);
  return askToDelete(actor, target, { purpose: "cancel", objects: [target.workload] }, services);
}

export async function cancelById(
  actor: Actor,
  { id }: { id: string },
  services: Services,
): Promise<Cancelled | Changed | SweepChange> {
  const target = await sweepOrRun(actor, id, services);
  return "sweep" in target ? cancelSweep(actor, target.sweep, services) : stopTarget(actor, target, services);
}

export async function stopTarget({ user }: Actor, target: Target, services: Services): Promise<Cancelled | Changed> {
  const group = target.group.name;
  if ("run" in target) return { group, run: await cancel(target.run.id, user, services) };
  return {
    group,
    purpose: "cancel",
    changes: await carryOut([{ op: "delete", object: target.workload }], target.cluster.api),
  };
}
