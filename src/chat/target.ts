import { randomBytes } from "node:crypto";
import { diagnose } from "../diagnosis/diagnose.ts";
import { subjectOf } from "../diagnosis/subject.ts";
import type { Cluster } from "../kubernetes/cluster.ts";
import { duration, say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import type { Group } from "../model/group.ts";
import type { Pod } from "../model/objects/pod.ts";
import type { Run } from "../model/run.ts";
import { refOf, showRef, type Workload } from "../model/workloads.ts";
import { cancel } from "../runs/cancel.ts";
import type { Context } from "../runs/context.ts";
import { defaultsOf, podOf } from "../runs/in-cluster.ts";
import { fetchLog, hasLog } from "../runs/logs.ts";
import { jobYaml } from "../runs/manifest.ts";
import { diagnoseRun, reportOn } from "../runs/report.ts";
import { LOG_RETENTION } from "../store/runs.ts";
import type { Card } from "../views/card.ts";
import { diagnosisCard } from "../views/diagnosis.ts";
import { cancelledCard, confirmCard, logsCard, yamlCard } from "../views/replies.ts";
import { runCard } from "../views/run.ts";
import { dated } from "../views/staleness.ts";

/** A run, or a workload made with kubectl, that the asker may see and act on. */
export interface Target {
  status(): Card;
  why(): Card;
  logs(): Promise<Card>;
  cancel(): Promise<Card>;
}

export interface Site extends Context {
  readonly group: Group;
  readonly cluster: Cluster;
  readonly user: string;
}

export interface RunTarget extends Target {
  readonly run: Run;
  yaml(): Card;
}

export function runTarget(run: Run, site: Site): RunTarget {
  const { group, cluster, store, timing, user } = site;
  const snapshot = cluster.snapshot();
  return {
    run,
    status: () => dated(runCard(reportOn(run, group, snapshot, timing)), snapshot.moment),
    why: () => diagnosisCard(run.id, diagnoseRun(run, group, snapshot), snapshot.moment),
    yaml: () => yamlCard(run, jobYaml(run, defaultsOf(run, group, snapshot))),
    cancel: async () => cancelledCard(await cancel(run.id, user, site)),
    async logs() {
      const { ending } = run.attempt;
      if (ending?.log === "none") throw new Refusal(say("logs.neverStarted", { name: run.id }));
      if (ending?.log !== "saved") return liveLogs(run.id, ending?.pod ?? podOf(run, snapshot), cluster);
      const saved = await store.runs.log(run.id);
      if (saved === undefined) throw new Refusal(say("logs.expired", { kept: duration(LOG_RETENTION) }));
      return logsCard(run.id, saved);
    },
  };
}

export function workloadTarget(workload: Workload, { group, cluster, store, user }: Site): Target {
  const snapshot = cluster.snapshot();
  const name = showRef(refOf(workload));
  const subject = subjectOf(workload, snapshot);
  const why = (): Card => diagnosisCard(name, diagnose(subject, snapshot), snapshot.moment);
  return {
    why,
    status: () => ({ ...why(), title: name }),
    logs: () => liveLogs(name, subject.pod, cluster),
    async cancel() {
      const intent = randomBytes(12).toString("hex");
      await store.intents.set(intent, { format: 1, user, group: group.name, target: name, uid: workload.metadata.uid });
      return confirmCard(say("cancel.confirm", { name }), intent);
    },
  };
}

async function liveLogs(name: string, pod: Pod | undefined, cluster: Cluster): Promise<Card> {
  if (cluster.health?.state === "unreachable") throw new Refusal(say("access.unreachable"), say("logs.later"));
  if (!pod || !hasLog(pod)) throw new Refusal(say("logs.notYet", { name }));
  const log = await fetchLog(cluster.api, pod);
  if (log === undefined) throw new Refusal(say("logs.unreadable", { name }));
  return logsCard(name, log);
}
