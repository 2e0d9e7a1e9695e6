import { excerptOf } from "../../../diagnosis/program/excerpt.ts";
import { advance, type Run } from "../../../domain/run.ts";
import { copyKeyOf } from "../../../domain/run-keys.ts";
import { logBeginsAt } from "../../../kubernetes/logs.ts";
import { readable } from "../../../kubernetes/masking.ts";
import { CARD_TAIL, fetchLogStart, fetchRawLog, isTail } from "../../../kubernetes/pod-logs.ts";
import { isLead } from "../../../runs/pods.ts";
import type { Pod } from "../../../snapshot/objects/pod.ts";
import { mainContainerOf } from "../../../snapshot/pods.ts";
import { HOUR, SECOND } from "../../../util/duration.ts";
import { GAP, tailOf } from "../../../util/log-text.ts";
import type { Reconciliation } from "./step.ts";
import { scanTail, storedScan } from "./training.ts";

const COPY = { lines: 1000, bytes: 2 ** 16 };

/** Copies the log's tail to the store and the card. If the node dies, this copy is all that is left. */
export async function refreshLog(context: Reconciliation, pod: Pod): Promise<Run> {
  const { run, cluster, snapshot, store, timing, update } = context;
  const { now } = snapshot;
  const { tail, excerpt, logReadAt = 0 } = run.attempt;
  // Nobody watches a long run line by line, so its node is asked less often.
  const isOld = now - run.submittedAt >= HOUR;
  const isDue = now - logReadAt >= timing.logRefresh * (isOld ? 4 : 1);
  if (!isDue && tail?.text) return run;
  const scan = isLead(run, pod) ? await storedScan(context) : undefined;
  const raw = await fetchRawLog(cluster.api, pod, {
    tailLines: COPY.lines,
    keepBytes: COPY.bytes,
    timeout: 3 * SECOND,
  });
  if (!raw) return run;
  const log = readable(raw, context.hidden);
  if (!log && !isDue) return run;
  if (!log) return update((current) => advance(current, "running", { logReadAt: now }));

  const isCut = !log.startsWith(GAP) && isTail(raw, COPY.lines);
  const shown = tailOf(log, CARD_TAIL);
  const isNews = shown.text !== tail?.text;
  if (isNews) await store.runs.saveLog(copyKeyOf(run), isCut ? `${GAP}\n${log}` : log);
  const needsStart = (isCut || log.startsWith(GAP)) && !run.attempt.isStartRead;
  const start = needsStart ? await fetchLogStart(cluster.api, pod, context.hidden) : undefined;
  const changes = {
    excerpt: isNews || start ? excerptOf(`${start ?? ""}${log}`, excerpt) : excerpt,
    training: scan && (isNews || run.attempt.training) ? await scanTail(context, pod, scan, raw) : undefined,
    isStartRead: start === undefined ? run.attempt.isStartRead : true,
    logReadAt: now,
    logBeginsAt: scan && (run.attempt.logBeginsAt ?? (await logBeginsAt(cluster.api, pod, mainContainerOf(pod)))),
    tail: { ...shown, at: now },
  };
  return update((current) => advance(current, "running", changes));
}
