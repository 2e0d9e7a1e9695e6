import { accessFindings } from "../diagnosis/access.ts";
import { diagnose } from "../diagnosis/diagnose.ts";
import type { Finding } from "../diagnosis/finding.ts";
import { withLogs } from "../diagnosis/logs-wanted.ts";
import { subjectOf } from "../diagnosis/subject.ts";
import type { Cluster } from "../kubernetes/cluster.ts";
import { duration, say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import type { Pod } from "../model/objects/pod.ts";
import { holdsResources } from "../model/pods.ts";
import { hasEnded, type Run } from "../model/run.ts";
import { podsOf, refOf, showRef, type Workload } from "../model/workloads.ts";
import { amend } from "../runs/amend.ts";
import { cancel } from "../runs/cancel.ts";
import type { Site } from "../runs/context.ts";
import { defaultsOf, podOf } from "../runs/in-cluster.ts";
import { fetchLog, hasLog, liveLogReader } from "../runs/logs.ts";
import { jobYaml } from "../runs/manifest.ts";
import { diagnoseRun, reportOn } from "../runs/report.ts";
import { FILE_RETENTION } from "../store/runs.ts";
import { type Card, note, present } from "../views/card.ts";
import { diagnosisCard, fixButtons } from "../views/diagnosis.ts";
import { cancelledCard, logsCard, yamlCard } from "../views/replies.ts";
import { resultsCard } from "../views/results.ts";
import { runCard } from "../views/run.ts";
import { dated } from "../views/staleness.ts";
import { askFirst, carryOut, questionFor, stillOffered } from "./fixes.ts";
import { resultsOf } from "./results.ts";

/** A run, or a workload made with kubectl, that the asker may see and act on. */
export interface Target {
  readonly name: string;
  readonly group: string;
  readonly author?: string;
  readonly isLive: boolean;
  readonly run?: Run;
  readonly pods: readonly Pod[];
  findings(): Promise<Finding[]>;
  status(): Promise<Card>;
  why(): Promise<Card>;
  logs(): Promise<Card>;
  /** Whatever deletes asks first, unless this is the answer. */
  cancel(options?: { confirmed: boolean }): Promise<Card>;
  fix(remedy: string, options?: { confirmed: boolean }): Promise<Card>;
}

export interface RunTarget extends Target {
  readonly run: Run;
  yaml(): Card;
  results(): Promise<Card>;
}

export function runTarget(run: Run, site: Site): RunTarget {
  const { group, cluster, store, user } = site;
  const snapshot = cluster.snapshot();
  const findings = (): Finding[] => diagnoseRun(run, group, snapshot);
  return {
    run,
    name: run.id,
    group: group.name,
    author: run.author,
    isLive: !hasEnded(run),
    pods: present(podOf(run, snapshot)),
    findings: async () => findings(),
    status: async () => dated(runCard(reportOn(run, group, snapshot, site)), snapshot.moment),
    async why() {
      const found = findings();
      return { ...diagnosisCard(run.id, found, snapshot.moment), buttons: fixButtons(run.id, found) };
    },
    yaml: () => yamlCard(run, jobYaml(run, defaultsOf(run, group, snapshot))),
    async results() {
      const results = await resultsOf(run, store);
      if (!results) throw new Refusal(say("results.expired", { kept: duration(FILE_RETENTION) }));
      return resultsCard(run.id, results);
    },
    cancel: async () => cancelledCard(await cancel(run.id, user, site)),
    async fix(id, { confirmed } = { confirmed: false }) {
      const remedy = stillOffered(id, findings(), site);
      if (remedy.deletes && !confirmed) return askFirst(questionFor(remedy), { target: run.id, remedy: id }, site);
      const done = await carryOut(
        remedy.changes.filter(({ op }) => op === "delete"),
        site,
      );
      const amended = remedy.options && (await amend(run, remedy.options, site));
      const outcome = amended && say(amended.id === run.id ? "fixed.amended" : "fixed.resubmitted", { id: amended.id });
      return note("good", ...done, ...(outcome ? [outcome] : []));
    },
    async logs() {
      const { ending } = run.attempt;
      if (ending?.log === "none") throw new Refusal(say("logs.neverStarted", { name: run.id }));
      if (ending?.log !== "saved") return liveLogs(run.id, ending?.pod ?? podOf(run, snapshot), cluster);
      const saved = await store.runs.log(run.id);
      if (saved === undefined) throw new Refusal(say("logs.expired", { kept: duration(FILE_RETENTION) }));
      return logsCard(run.id, saved);
    },
  };
}

export function workloadTarget(workload: Workload, site: Site): Target {
  const { group, cluster } = site;
  const snapshot = cluster.snapshot();
  const name = showRef(refOf(workload));
  const { uid } = workload.metadata;
  const subject = { ...subjectOf(workload, snapshot), permitted: group.pool?.tolerations ?? [] };
  // During an outage, the last known cause is still worth having.
  const findings = async (): Promise<Finding[]> => [
    ...accessFindings(snapshot, group.namespace),
    ...diagnose(
      snapshot.isCurrent ? await withLogs(subject, snapshot.now, liveLogReader(cluster.api)) : subject,
      snapshot,
    ),
  ];
  async function why(): Promise<Card> {
    const found = await findings();
    return { ...diagnosisCard(name, found, snapshot.moment), buttons: fixButtons(uid, found) };
  }
  return {
    name,
    group: group.name,
    isLive: podsOf(workload, snapshot).some(holdsResources),
    pods: podsOf(workload, snapshot),
    findings,
    why,
    status: async () => ({ ...(await why()), title: name }),
    logs: () => liveLogs(name, subject.stage === "on-node" ? subject.pod : subject.alsoTroubled, cluster),
    async cancel({ confirmed } = { confirmed: false }) {
      if (!confirmed) return askFirst(say("cancel.confirm", { name }), { target: uid }, site);
      return note("neutral", ...(await carryOut([{ op: "delete", object: workload }], site)));
    },
    async fix(id, { confirmed } = { confirmed: false }) {
      const remedy = stillOffered(id, await findings(), site);
      if (remedy.deletes && !confirmed) return askFirst(questionFor(remedy), { target: uid, remedy: id }, site);
      return note("good", ...(await carryOut(remedy.changes, site)));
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
