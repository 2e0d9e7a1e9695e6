import { cancel } from "../controllers/runs/cancel.ts";
import type { Site } from "../controllers/services.ts";
import { accessFindings } from "../diagnosis/access.ts";
import { diagnose } from "../diagnosis/diagnose.ts";
import type { Finding } from "../diagnosis/finding.ts";
import { withLogs } from "../diagnosis/logs-wanted.ts";
import { subjectOf } from "../diagnosis/subject.ts";
import { type Env, envIn, envOf } from "../domain/env.ts";
import { hasEnded, type Run } from "../domain/run.ts";
import { liveLogReader } from "../kubernetes/pod-logs.ts";
import { duration, say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { defaultsOf, podOf } from "../runs/in-cluster.ts";
import { jobYaml } from "../runs/job-yaml.ts";
import { diagnoseRun, reportOn } from "../runs/report.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { holdsResources } from "../snapshot/pods.ts";
import { podsOf, refOf, rootOf, showRef, templateOf, type Workload } from "../snapshot/workloads.ts";
import { FILE_RETENTION } from "../store/runs.ts";
import { unzip } from "../system/zip.ts";
import { type Card, note, present } from "../views/card.ts";
import { diagnosisCard, fixButtons } from "../views/diagnosis.ts";
import { cancelledCard, yamlCard } from "../views/replies.ts";
import { resultsCard } from "../views/results.ts";
import { runCard } from "../views/run.ts";
import { dated } from "../views/staleness.ts";
import { amend } from "./runs/amend.ts";
import { askFirst, carryOut, particularsOf, questionFor, stillOffered } from "./runs/fixes.ts";
import { podLogs, runLogs } from "./runs/logs.ts";
import { latestResultsOf } from "./runs/results.ts";

/** A run, or a workload made with kubectl, that the asker may see and act on. */
export interface Target {
  readonly name: string;
  readonly group: string;
  readonly author?: string;
  readonly isLive: boolean;
  readonly run?: Run;
  readonly pods: readonly Pod[];
  readonly env: Env;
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
  yaml(): Promise<Card>;
  /** Lets a run that was held after a restore join the line. */
  release(): Promise<Card>;
  results(): Promise<Card>;
}

export function runTarget(run: Run, site: Site): RunTarget {
  const { group, cluster, store, user } = site;
  const snapshot = cluster.snapshot();
  const findings = (): Finding[] => diagnoseRun(run, group, snapshot);
  const status = async (): Promise<Card> => dated(runCard(reportOn(run, group, snapshot, site)), snapshot.moment);
  return {
    run,
    name: run.id,
    group: group.name,
    author: run.author,
    isLive: !hasEnded(run),
    pods: present(podOf(run, snapshot)),
    findings: async () => findings(),
    env: envOf(run.spec),
    status,
    async why() {
      const found = findings();
      if (found.length === 0) return status();
      return { ...diagnosisCard(run.id, found, snapshot.moment), buttons: fixButtons(run.id, found) };
    },
    async yaml() {
      const archive = run.spec.source && (await store.runs.sources.get(run.spec.source.digest));
      const yaml = jobYaml(run, defaultsOf(run, group, snapshot), archive && (await unzip(archive)));
      return yamlCard(run, yaml, { hasFiles: archive !== undefined });
    },
    async release() {
      if (run.restored !== "in-doubt") throw new UserError(say("run.notHeld", { id: run.id }));
      await store.runs.update(run.id, (now) => ({ ...now, restored: undefined }));
      return note("good", say("run.released", { id: run.id }));
    },
    async results() {
      const results = await latestResultsOf(run, store);
      if (!results) throw new UserError(say("results.expired", { kept: duration(FILE_RETENTION) }));
      return resultsCard(run.id, results);
    },
    cancel: async () => ({ ...cancelledCard(await cancel(run.id, user, site)), group: group.name }),
    async fix(id, { confirmed } = { confirmed: false }) {
      const remedy = stillOffered(id, findings(), site);
      if (remedy.deletes && !confirmed)
        return askFirst(questionFor(remedy, snapshot), { target: run.id, remedy: id }, site);
      const done = await carryOut(
        remedy.changes.filter(({ op }) => op === "delete"),
        site,
      );
      const amended = remedy.options && (await amend(run, remedy.options, site));
      const outcome = amended && say(amended.id === run.id ? "fixed.amended" : "fixed.resubmitted", { id: amended.id });
      return { ...note("good", ...done, ...(outcome ? [outcome] : [])), group: group.name };
    },
    logs: () => runLogs(run, site),
  };
}

export function workloadTarget(workload: Workload, site: Site): Target {
  const { group, cluster } = site;
  const snapshot = cluster.snapshot();
  const name = showRef(refOf(workload));
  const { uid } = workload.metadata;
  const subject = { ...subjectOf(workload, snapshot), permitted: group.pool?.tolerations ?? [] };
  const pods = podsOf(workload, snapshot);
  // A snapshot has the variables in a pod's owner, not in the pod.
  const env = envIn(templateOf(rootOf(workload, snapshot)).spec);
  // During an outage, the last known cause is still worth having.
  const findings = async (): Promise<Finding[]> => [
    ...accessFindings(snapshot, group.namespace),
    ...diagnose(
      snapshot.isCurrent ? await withLogs(subject, snapshot.now, liveLogReader(cluster.api, env)) : subject,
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
    isLive: pods.some(holdsResources),
    pods,
    env,
    findings,
    why,
    status: async () => ({ ...(await why()), title: name }),
    logs: () => podLogs(name, subject.stage === "on-node" ? subject.pod : subject.alsoTroubled, env, site, pods),
    async cancel({ confirmed } = { confirmed: false }) {
      if (!confirmed)
        return askFirst([say("cancel.confirm", { name }), particularsOf(workload, snapshot)], { target: uid }, site);
      return { ...note("neutral", ...(await carryOut([{ op: "delete", object: workload }], site))), group: group.name };
    },
    async fix(id, { confirmed } = { confirmed: false }) {
      const remedy = stillOffered(id, await findings(), site);
      if (remedy.deletes && !confirmed)
        return askFirst(questionFor(remedy, snapshot), { target: uid, remedy: id }, site);
      return { ...note("good", ...(await carryOut(remedy.changes, site))), group: group.name };
    },
  };
}
