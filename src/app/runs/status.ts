import type { Diagnosis, Overview, RunStatus, RunYaml } from "../../answers/runs.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import { defaultsOf } from "../../runs/in-cluster.ts";
import { jobYaml } from "../../runs/job-yaml.ts";
import { reportOn } from "../../runs/report.ts";
import type { Moment } from "../../snapshot/snapshot.ts";
import { unlessStoreAway } from "../../store/valkey.ts";
import { unzip } from "../../system/zip.ts";
import { widestCluster } from "../access.ts";
import { diagnoseTarget, type RunTarget, type Target, targetId, targetName } from "../target.ts";
import { NOT_STARTED, Targets } from "../targets.ts";

const statusOf = ({ run, group, snapshot }: RunTarget, services: Services): RunStatus => ({
  report: reportOn(run, group, snapshot, services),
  moment: snapshot.moment,
});

/** Returns the target's diagnosis, or a run's status if there is nothing to explain. */
async function explain(target: Target, services: Services): Promise<RunStatus | Diagnosis> {
  const findings = await diagnoseTarget(target, services);
  if ("run" in target && findings.length === 0) return statusOf(target, services);
  return { id: targetId(target), name: targetName(target), findings, moment: target.snapshot.moment };
}

/** Without `run`, the status covers every group that the actor may see. */
export async function getStatus(
  actor: Actor,
  { run }: { run?: string },
  services: Services,
): Promise<Overview | RunStatus | Diagnosis> {
  const targets = new Targets(actor, services);
  const target = run && (await targets.find(run));
  if (target) return "run" in target ? statusOf(target, services) : explain(target, services);
  const runs = await targets.runs().catch(unlessStoreAway);
  return { groups: actor.groups, snapshot: widestCluster(actor, services).snapshot(), runs, loadOf: services.load.of };
}

/** If nothing is waiting, the answer says only how fresh the cluster view is. */
export async function explainWait(
  actor: Actor,
  { run }: { run?: string },
  services: Services,
): Promise<RunStatus | Diagnosis | Moment> {
  const targets = new Targets(actor, services);
  const target = run
    ? await targets.find(run)
    : ((await targets.newest(NOT_STARTED)) ?? targets.newestWorkload("waiting"));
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
