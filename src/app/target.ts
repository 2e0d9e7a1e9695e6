import { readChain } from "../controllers/chains.ts";
import { hiddenOf } from "../controllers/runs/secrets.ts";
import type { Services } from "../controllers/services.ts";
import { accessFindings } from "../diagnosis/access.ts";
import { diagnose } from "../diagnosis/diagnose.ts";
import type { Finding } from "../diagnosis/finding.ts";
import { withLogs } from "../diagnosis/logs-wanted.ts";
import { subjectOfAny } from "../diagnosis/operators/subject.ts";
import { type Env, envIn, LOST_SECRET } from "../domain/env.ts";
import { RUN_LABEL } from "../domain/own-pods.ts";
import type { Run } from "../domain/run.ts";
import { RUN_SECRET } from "../domain/secret.ts";
import type { GroupCluster } from "../kubernetes/clusters.ts";
import { liveLogReader } from "../kubernetes/pod-logs.ts";
import { podsOfRun } from "../runs/pods.ts";
import { diagnoseRun } from "../runs/report.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import type { AnyWorkload } from "../snapshot/ownership.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { podsOf, refOf, showRef, templatesOf } from "../snapshot/workloads.ts";
import { unlessStoreAway } from "../store/valkey.ts";

export interface RunTarget extends GroupCluster {
  readonly snapshot: Snapshot;
  readonly run: Run;
}

/** A workload is whatever else runs in a group's namespace, such as a Job made with kubectl. */
export interface WorkloadTarget extends GroupCluster {
  readonly snapshot: Snapshot;
  readonly workload: AnyWorkload;
}

/** Something that the actor may see and act on. */
export type Target = RunTarget | WorkloadTarget;

export const targetName = (target: Target): string =>
  "run" in target ? target.run.id : showRef(refOf(target.workload));

/** A workload is identified by its UID, so that a late click never reaches a newer object with the same name. */
export const targetId = (target: Target): string => ("run" in target ? target.run.id : target.workload.metadata.uid);

export const targetPods = (target: Target): readonly Pod[] =>
  "run" in target ? podsOfRun(target.run, target.snapshot) : podsOf(target.workload, target.snapshot);

/** Returns the variables and secrets whose values must not be shown. */
export async function hiddenIn(target: Target, services: Pick<Services, "store">): Promise<Env> {
  if ("run" in target) return hiddenOf(target.run, services);
  // A snapshot keeps a workload's variables on the pods' owner, not on the pods.
  const templates = templatesOf(target.workload, target.snapshot);
  const own = templates.flatMap(({ spec }) => envIn(spec));
  // A run's Job is a mere workload if it is an earlier attempt's or a copy, or while the store is away.
  const id = target.workload.metadata.labels[RUN_LABEL];
  const run = id ? await services.store.runs.get(id).catch(unlessStoreAway) : undefined;
  if (run?.secrets?.versions && run.namespace === target.group.namespace)
    return [...own, ...(await hiddenOf(run, services))];
  return RUN_SECRET.test(JSON.stringify(templates)) ? [LOST_SECRET] : own;
}

export async function diagnoseTarget(target: Target, services: Pick<Services, "store">): Promise<Finding[]> {
  const { group, cluster, snapshot } = target;
  if ("run" in target)
    return diagnoseRun(target.run, group, snapshot, await readChain(target.run, group, services.store));
  const subject = { ...subjectOfAny(target.workload, snapshot), permitted: group.pool?.tolerations ?? [] };
  // During an outage, the last known cause is still worth having.
  const known = snapshot.isCurrent
    ? await withLogs(subject, snapshot.now, liveLogReader(cluster.api, await hiddenIn(target, services)))
    : subject;
  return [...accessFindings(snapshot, group.namespace), ...diagnose(known, snapshot)];
}
