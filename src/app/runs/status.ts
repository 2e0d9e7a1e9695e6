import type { Diagnosis, RunStatus, RunYaml } from "../../answers/runs.ts";
import type { OverviewWithSweeps, SweepStatus } from "../../answers/sweeps.ts";
import { readChain } from "../../controllers/chains.ts";
import type { Services } from "../../controllers/services.ts";
import { reportOnSweep } from "../../controllers/sweeps/report.ts";
import type { Actor } from "../../domain/actor.ts";
import { defaultsOf } from "../../runs/in-cluster.ts";
import { jobYaml } from "../../runs/job-yaml.ts";
import { reportOn } from "../../runs/report.ts";
import type { Moment } from "../../snapshot/snapshot.ts";
import { unlessStoreAway } from "../../store/valkey.ts";
import { unzip } from "../../system/zip.ts";
import { present, unique } from "../../util/collections.ts";
import { widestCluster } from "../access.ts";
import { orItsSweep, sweepOrTarget, type SweepTarget } from "../sweeps/find.ts";
import { diagnoseTarget, type RunTarget, type Target, targetId, targetName } from "../target.ts";
import { NOT_STARTED, Targets } from "../targets.ts";
import { chainStarts } from "./after.ts";

export const statusOf = async ({ run, group, snapshot }: RunTarget, services: Services): Promise<RunStatus> => ({
  report: reportOn(run, group, snapshot, services, await readChain(run, group, services.store)),
  moment: snapshot.moment,
});

export const sweepStatusOf = async (target: SweepTarget, services: Services): Promise<SweepStatus> => ({
  ...(await reportOnSweep(target.sweep, target, services)),
  moment: target.cluster.snapshot().moment,
});

/** Returns the target's diagnosis, or a run's status if there is nothing to explain. */
async function explain(target: Target, services: Services): Promise<RunStatus | Diagnosis> {
  const findings = await diagnoseTarget(target, services);
  if ("run" in target && findings.length === 0) return statusOf(target, services);
  const run = "run" in target ? target.run : undefined;
  return { id: targetId(target), name: targetName(target), run, findings, moment: target.snapshot.moment };
}

/** Without `run`, the status covers every group that the actor may see. */
export async function getStatus(
  actor: Actor,
  { run }: { run?: string },
  services: Services,
): Promise<OverviewWithSweeps | RunStatus | SweepStatus | Diagnosis> {
  const target = run && (await sweepOrTarget(actor, run, services));
  if (target && "sweep" in target) return sweepStatusOf(target, services);
  if (target) return "run" in target ? statusOf(target, services) : explain(target, services);
  const runs = await new Targets(actor, services).runs().catch(unlessStoreAway);
  const ids = unique((runs ?? []).flatMap((one) => one.run.sweep?.id ?? []));
  const sweeps = present(...(await Promise.all(ids.map((id) => services.store.sweeps.get(id)))));
  const snapshot = widestCluster(actor, services).snapshot();
  return {
    groups: actor.groups,
    snapshot,
    runs,
    sweeps,
    chainStarts: await chainStarts(runs ?? [], services),
    loadOf: services.load.of,
  };
}

/** If nothing is waiting, the answer says only how fresh the cluster view is. */
export async function explainWait(
  actor: Actor,
  { run }: { run?: string },
  services: Services,
): Promise<RunStatus | SweepStatus | Diagnosis | Moment> {
  const targets = new Targets(actor, services);
  const target = run
    ? await sweepOrTarget(actor, run, services)
    : ((await orItsSweep(actor, await targets.newest(NOT_STARTED), services)) ?? targets.newestWorkload("waiting"));
  if (target && "sweep" in target) return sweepStatusOf(target, services);
  return target ? explain(target, services) : widestCluster(actor, services).snapshot().moment;
}

/** `id` is a run's id or a workload's UID. */
export const explainById = async (
  actor: Actor,
  { id }: { id: string },
  services: Services,
): Promise<RunStatus | Diagnosis> => explain(await new Targets(actor, services).byId(id), services);

export async function getJobYaml(actor: Actor, { id }: { id: string }, services: Services): Promise<RunYaml> {
  const { run, group, snapshot } = await new Targets(actor, services).run(id);
  const archive = run.spec.source && (await services.store.runs.sources.get(run.spec.source.digest));
  const yaml = jobYaml(run, defaultsOf(run, group, snapshot), archive && (await unzip(archive)));
  return { run, yaml, hasFiles: archive !== undefined };
}
