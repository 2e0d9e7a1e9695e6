import type { SweepChange } from "../../answers/sweeps.ts";
import { reconcile } from "../../controllers/runs/reconcile.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import { hasReached, type Run, withLimit } from "../../domain/run.ts";
import { lacking } from "../../kubernetes/rights.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { parseTime } from "../../runs/spec.ts";
import { whyNotExtended } from "../../scheduler/extension.ts";
import { within } from "../../system/time.ts";
import { SECOND } from "../../util/duration.ts";
import { extendSweep } from "../sweeps/changes.ts";
import { orItsSweep, sweepOrTarget } from "../sweeps/find.ts";
import type { RunTarget } from "../target.ts";
import { NOT_STARTED, Targets } from "../targets.ts";

const PATCH_PODS = { verb: "patch", group: "", resource: "pods" };

/** Adds `time` to the limit of `run`, or else of the actor's newest run or sweep. */
export async function extendRun(
  actor: Actor,
  { run, time }: { run?: string; time: string },
  services: Services,
): Promise<Run | SweepChange> {
  const more = Math.ceil(parseTime(time.trim().replace(/^\+/, "")) / SECOND);
  const targets = new Targets(actor, services);
  const newest = async (): Promise<RunTarget | undefined> =>
    (await targets.newest(["running"], { own: true })) ?? targets.newest(NOT_STARTED, { own: true });
  const target = await (run ? sweepOrTarget(actor, run, services) : orItsSweep(actor, await newest(), services));
  if (!target) throw new UserError(say("extend.nothing"));
  const raised = (limit: number): number => limit + more;
  if ("sweep" in target) {
    const home = { ...target, snapshot: target.cluster.snapshot() };
    return extendSweep(target.sweep, more, (member) => extend({ ...home, run: member }, raised, services), services);
  }
  if (!("run" in target)) throw new UserError(say("extend.notARun"));
  return extend(target, raised, services);
}

/** `id` is the run's id, a dot, and the limit that the button offered, so that a second press adds nothing. */
export async function extendById(actor: Actor, { id }: { id: string }, services: Services): Promise<Run> {
  const [run = "", seconds] = id.split(".");
  return extend(
    await new Targets(actor, services).run(run),
    (limit) => Math.max(limit, Number(seconds) || 0),
    services,
  );
}

async function extend(
  { run, group, cluster }: RunTarget,
  raised: (seconds: number) => number,
  services: Services,
): Promise<Run> {
  const { store, log } = services;
  // The pod has to hear of it, or it stops at the old limit.
  if (hasReached(run, "released") && cluster.link !== "current") throw new UserError(say("extend.unreachable"));
  if (hasReached(run, "released") && (await lacking(cluster.api, [PATCH_PODS], run.namespace)).length > 0)
    throw new UserError(say("extend.forbidden", { namespace: run.namespace }));
  const [windows, open] = await Promise.all([store.maintenance.all(), store.runs.open()]);
  const extended = await store.runs.update(run.id, (now) => {
    const timeLimitSeconds = raised(now.spec.timeLimitSeconds);
    const more = timeLimitSeconds - now.spec.timeLimitSeconds;
    const refusal = whyNotExtended(now, more * SECOND, { group, windows, open, now: Date.now() });
    if (refusal) throw new UserError(refusal);
    return more > 0 ? withLimit(now, timeLimitSeconds) : undefined;
  });
  await within(
    8000,
    reconcile(run.id, services).catch((err: unknown) => log.warn({ err, run: run.id }, "extension left to a worker")),
  );
  await store.noticeQueue.wake(run.id);
  return extended;
}
