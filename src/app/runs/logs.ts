import type { LogReport } from "../../answers/runs.ts";
import { hiddenOf } from "../../controllers/runs/secrets.ts";
import { liveLogOfPods } from "../../controllers/runs/steps/parts.ts";
import type { Services } from "../../controllers/services.ts";
import { membersOf } from "../../controllers/sweeps/members.ts";
import { nameOf } from "../../diagnosis/names.ts";
import { subjectOfAny } from "../../diagnosis/operators/subject.ts";
import type { Actor } from "../../domain/actor.ts";
import type { Env } from "../../domain/env.ts";
import { type Attempt, isLoss, type Run } from "../../domain/run.ts";
import { hasFailed, type Sweep } from "../../domain/sweep-record.ts";
import { showValues } from "../../domain/sweep.ts";
import type { Cluster } from "../../kubernetes/cluster.ts";
import { fetchWholeLog, hasLog } from "../../kubernetes/pod-logs.ts";
import { atMost, duration, say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { podOf } from "../../runs/in-cluster.ts";
import type { Stage } from "../../runs/report.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { FILE_RETENTION } from "../../store/runs.ts";
import type { Store } from "../../store/store.ts";
import type { LogContent } from "../../util/log-text.ts";
import { sweepOrTarget } from "../sweeps/find.ts";
import { type RunTarget, hiddenIn, targetName, targetPods, type WorkloadTarget } from "../target.ts";
import { Targets } from "../targets.ts";

const HAVE_LOGS: readonly Stage[] = ["running", "succeeded", "failed", "timed-out", "cancelling", "cancelled", "lost"];

export async function getLogs(
  actor: Actor,
  { run }: { run?: string },
  services: Services,
): Promise<LogReport | undefined> {
  const targets = new Targets(actor, services);
  const target = run
    ? await sweepOrTarget(actor, run, services)
    : ((await targets.newest(HAVE_LOGS)) ?? targets.newestWorkload("any"));
  if (target && "sweep" in target) return sweepLogs(target.sweep, targets, services.store);
  return target && ("run" in target ? runLogs(target, services.store) : workloadLogs(target, services));
}

export const getRunLogs = async (actor: Actor, { id }: { id: string }, services: Services): Promise<LogReport> =>
  runLogs(await new Targets(actor, services).run(id), services.store);

/** Returns the log of one member: a failed one, or else one that runs or has run. */
async function sweepLogs(sweep: Sweep, targets: Targets, store: Store): Promise<LogReport> {
  const members = await membersOf(sweep, store);
  const started = members.filter(({ seconds, run }) => seconds !== undefined || run?.attempt.phase === "running");
  const member = started.find(hasFailed) ?? started.find(({ outcome }) => !outcome) ?? started[0];
  if (!member) throw new UserError(say(sweep.ending ? "logs.neverStarted" : "logs.notYet", { name: sweep.id }));
  const report = await runLogs(await targets.run(member.id), store);
  return {
    ...report,
    remarks: [say("each.oneLog", { id: sweep.id, values: showValues(member.each) }), ...report.remarks],
  };
}

/** Returns the log of the run's last attempt, with those of the attempts that were lost. */
async function runLogs({ run, cluster }: RunTarget, store: Store): Promise<LogReport> {
  const lost = (run.lostAttempts ?? []).flatMap((attempt, index) => (isLoss(attempt) ? [{ ...attempt, index }] : []));
  const earlier = await Promise.all(
    lost.map(async ({ output, index }) => (output && (await store.runs.attemptLog(run, index))) ?? ""),
  );
  const found = await lastLog(run, cluster, store);
  if (!(found instanceof UserError)) return { name: run.id, log: found, earlier, remarks: [] };
  const copy = await store.runs.attemptLog(run);
  if (!copy && !earlier.some(Boolean)) throw found;
  return { name: run.id, log: copy ?? "", earlier, remarks: [...found.reasons, ...(copy ? [say("logs.copy")] : [])] };
}

async function lastLog(run: Run, cluster: Cluster, store: Store): Promise<LogContent | UserError> {
  const { id: name, attempt } = run;
  const { ending } = attempt;
  if (ending?.isFromCard) return new UserError(say("ended.afterBackup"));
  if (ending?.log === "none") return new UserError(say("logs.neverStarted", { name }));
  if (run.spec.pods && !ending) {
    if (cluster.health?.state === "unreachable") return new UserError(say("access.unreachable"), say("logs.later"));
    const log = await liveLogOfPods(run, cluster, store, await hiddenOf(run, { store }));
    return log ?? new UserError(say("logs.notYet", { name }));
  }
  if (ending?.log !== "saved" && !run.spec.pods)
    return liveLog(
      name,
      ending?.pod ?? podOf(run, cluster.snapshot()),
      await hiddenOf(run, { store }),
      cluster,
      attempt,
    );
  return (
    (await store.runs.attemptLogFile(run)) ?? new UserError(say("logs.expired", { kept: duration(FILE_RETENTION) }))
  );
}

/** Returns the log of one of a workload's pods. */
async function workloadLogs(target: WorkloadTarget, services: Services): Promise<LogReport> {
  const [name, pods] = [targetName(target), targetPods(target)];
  const subject = subjectOfAny(target.workload, target.snapshot);
  const pod = subject.stage === "on-node" ? subject.pod : subject.alsoTroubled;
  const log = await liveLog(name, pod, await hiddenIn(target, services), target.cluster);
  if (typeof log !== "string") throw log;
  const others = pods.filter((other) => other !== pod);
  const remarks: Text[] =
    pod && others.length > 0 ? [say("logs.onePod", { pod: nameOf(pod), others: atMost(5, others.map(nameOf)) })] : [];
  return { name, log, remarks, earlier: [] };
}

async function liveLog(
  name: string,
  pod: Pod | undefined,
  env: Env,
  cluster: Cluster,
  attempt?: Attempt,
): Promise<string | UserError> {
  if (cluster.health?.state === "unreachable") return new UserError(say("access.unreachable"), say("logs.later"));
  if (!pod || !hasLog(pod)) return new UserError(say(attempt?.ending ? "logs.unreadable" : "logs.notYet", { name }));
  return (await fetchWholeLog(cluster.api, pod, env, attempt)) ?? new UserError(say("logs.unreadable", { name }));
}
