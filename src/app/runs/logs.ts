import type { Site } from "../../controllers/services.ts";
import { nameOf } from "../../diagnosis/names.ts";
import { type Env, envOf } from "../../domain/env.ts";
import { type Attempt, isLoss, type Run } from "../../domain/run.ts";
import type { Cluster } from "../../kubernetes/cluster.ts";
import { fetchWholeLog, hasLog } from "../../kubernetes/pod-logs.ts";
import { atMost, duration, say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { podOf } from "../../runs/in-cluster.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { FILE_RETENTION } from "../../store/runs.ts";
import type { Card } from "../../views/card.ts";
import { logsCard } from "../../views/replies.ts";

/** The log of the run's last attempt, with those of the attempts that were lost. */
export async function runLogs(run: Run, site: Site): Promise<Card> {
  const { store } = site;
  const lost = (run.lostAttempts ?? []).flatMap((attempt, index) => (isLoss(attempt) ? [{ ...attempt, index }] : []));
  const earlier = await Promise.all(
    lost.map(async ({ output, index }) => (output && (await store.runs.attemptLog(run, index))) ?? ""),
  );
  const found = await lastLog(run, site);
  if (typeof found === "string") return logsCard(run.id, found, { earlier });
  const copy = await store.runs.attemptLog(run);
  if (!copy && !earlier.some(Boolean)) throw found;
  return logsCard(run.id, copy ?? "", { earlier, remarks: [...found.reasons, ...(copy ? [say("logs.copy")] : [])] });
}

async function lastLog(run: Run, { store, cluster }: Site): Promise<string | UserError> {
  const { id: name, spec, attempt } = run;
  const { ending } = attempt;
  if (ending?.isFromCard) return new UserError(say("ended.afterBackup"));
  if (ending?.log === "none") return new UserError(say("logs.neverStarted", { name }));
  if (ending?.log !== "saved")
    return liveLog(name, ending?.pod ?? podOf(run, cluster.snapshot()), envOf(spec), cluster, attempt);
  return (await store.runs.attemptLog(run)) ?? new UserError(say("logs.expired", { kept: duration(FILE_RETENTION) }));
}

/** The log of one of a workload's pods. */
export async function podLogs(
  name: string,
  pod: Pod | undefined,
  env: Env,
  { cluster }: Site,
  pods: readonly Pod[],
): Promise<Card> {
  const log = await liveLog(name, pod, env, cluster);
  if (typeof log !== "string") throw log;
  const others = pods.filter((other) => other !== pod);
  const remarks: Text[] =
    pod && others.length > 0 ? [say("logs.onePod", { pod: nameOf(pod), others: atMost(5, others.map(nameOf)) })] : [];
  return logsCard(name, log, { remarks });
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
