import type { Env } from "../../../domain/env.ts";
import { podsAtOnce } from "../../../domain/pod-set.ts";
import type { Outcome, Output, Run } from "../../../domain/run.ts";
import { copyKeyOf, outputKeyOf } from "../../../domain/run-keys.ts";
import type { Cluster } from "../../../kubernetes/cluster.ts";
import { fetchLog, hasLog } from "../../../kubernetes/pod-logs.ts";
import { firstToFail } from "../../../runs/first-failure.ts";
import { blockerAmong } from "../../../runs/in-cluster.ts";
import { merged, type PackedFiles } from "../../../runs/packing.ts";
import { nameIn, podsOfRun, rankName, shownAmong } from "../../../runs/pods.ts";
import type { Pod } from "../../../snapshot/objects/pod.ts";
import type { Store } from "../../../store/store.ts";
import { unzip, zip } from "../../../system/zip.ts";
import { unique } from "../../../util/collections.ts";
import { GAP } from "../../../util/log-text.ts";
import { logShareOf, outputOf, partKeyOf, savePodOutput, sharesOutput, withOutput } from "./output.ts";
import type { Reconciliation } from "./step.ts";

// Each of several pods saves its output as a part of its own. At the attempt's end the parts are joined into one log and
// one archive, so that nothing else has to know of them.

const byName = new Intl.Collator("en", { numeric: true }).compare;

export interface SavedOutput {
  readonly output: Output;
  /** The pod that the card is about, and the key of its own log. */
  readonly pod?: Pod;
  readonly logKey?: string;
  readonly partKeys?: readonly string[];
}

/** Saves what the store lacks of the attempt's log and results. */
export async function saveOutput(context: Reconciliation, outcome?: Outcome): Promise<SavedOutput> {
  const { snapshot, store, update } = context;
  const pods = podsOfRun(context.run, snapshot);
  if (!context.run.spec.pods) {
    const output = await savePodOutput(context, pods[0]);
    return { output, pod: pods[0], logKey: output.log === "saved" ? outputKeyOf(context.run) : undefined };
  }

  await Promise.all(pods.map((pod) => savePart(context, pod)));
  const run = await update(() => undefined);
  // Another worker has joined the parts meanwhile, and may have deleted them.
  if (run.cleared || run.attempt.number !== context.run.attempt.number) return { output: { log: "none" } };
  const logs = await savedLogs(run, store);
  const suspects = pods.map((pod) => ({ pod, log: logs.get(nameIn(run, pod)) ?? "" }));
  const pod =
    run.attempt.ending?.pod ||
    (outcome === "failed" && firstToFail(suspects)) ||
    (outcome === "could-not-start" && blockerAmong(pods, snapshot)) ||
    shownAmong(run, pods);
  if (logs.size === 0) return { output: { log: "none" }, pod };

  const shown = pod && nameIn(run, pod);
  await store.runs.saveLog(outputKeyOf(run), joinedLog(logs, shown));
  const { parts = [] } = run.attempt;
  const isWhole = [...logs.keys()].every((name) => parts.some((part) => part.name === name && part.log === "saved"));
  return {
    output: { log: isWhole ? "saved" : "unreadable", results: await joinResults(run, store) },
    pod,
    logKey: shown && partKeyOf(run, shown),
    partKeys: partKeysOf(run),
  };
}

export async function savePart(context: Reconciliation, pod: Pod): Promise<void> {
  const output = await savePodOutput(context, pod);
  if (output.log !== "none") await context.update((now) => withOutput(now, pod, output));
}

/** A log is undefined if its pod ran and the node never gave it. */
async function savedLogs(run: Run, { runs }: Store): Promise<Map<string, string | undefined>> {
  const { parts = [], startedAt } = run.attempt;
  const ranks = run.spec.pods?.isGang && startedAt !== undefined ? podsAtOnce(run.spec) : 0;
  const names = unique([
    ...Array.from({ length: ranks }, (_, rank) => rankName(rank)),
    ...parts.map(({ name }) => name),
  ]);
  const read = async (name: string): Promise<string | undefined> => {
    const whole = await runs.log(partKeyOf(run, name));
    const copy = whole === undefined && name === rankName(0) ? await runs.log(copyKeyOf(run)) : undefined;
    return whole ?? (copy && `${copy}${GAP}\n`);
  };
  return new Map(await Promise.all(names.map(async (name) => [name, await read(name)] as const)));
}

/** The pod that the card is about comes last, since a message shows a log's end. */
function joinedLog(logs: ReadonlyMap<string, string | undefined>, shown: string | undefined): string {
  return [...logs]
    .toSorted(([a], [b]) => Number(a === shown) - Number(b === shown) || byName(a, b))
    .map(([name, log = GAP]) => `==> ${name} <==\n${log.trimEnd()}\n`)
    .join("\n");
}

/** Returns the logs of all the pods so far, unless none has started. */
export async function liveLogOfPods(run: Run, cluster: Cluster, store: Store, env: Env): Promise<string | undefined> {
  const pods = podsOfRun(run, cluster.snapshot());
  const logs = await savedLogs(run, store);
  const unsaved = pods.filter((pod) => hasLog(pod) && outputOf(run, pod)?.log !== "saved");
  await Promise.all(
    unsaved.map(async (pod) => {
      const log = await fetchLog(cluster.api, pod, env, { keepBytes: logShareOf(run) });
      logs.set(nameIn(run, pod), log ?? logs.get(nameIn(run, pod)));
    }),
  );
  const shown = shownAmong(run, pods);
  return logs.size > 0 ? joinedLog(logs, shown && nameIn(run, shown)) : undefined;
}

/** Rank 0's files are the run's own, and every other pod's are in a folder of its name. */
async function joinResults(run: Run, { runs }: Store): Promise<Output["results"]> {
  const parts = (run.attempt.parts ?? []).flatMap(({ name, results }) => (results ? [{ name, results }] : []));
  // Each of these pods packed the same folder, and the last one saw the most.
  if (sharesOutput(run)) return (parts.findLast(({ results }) => !results.leftOut.cut) ?? parts[0])?.results;
  let all: PackedFiles = { files: [], leftOut: { files: [], count: 0, cut: false } };
  for (const { name, results } of parts.toSorted((a, b) => byName(a.name, b.name))) {
    const { kept, leftOut } = results;
    const archive = kept > 0 ? await runs.results.get(partKeyOf(run, name)) : undefined;
    all = merged(all, { files: archive ? await unzip(archive) : [], leftOut }, name === rankName(0) ? "" : `${name}/`);
  }
  if (all.files.length > 0) await runs.results.set(outputKeyOf(run), await zip(all.files));
  return parts.length > 0 ? { kept: all.files.length, leftOut: all.leftOut } : undefined;
}

export const partKeysOf = (run: Run): string[] | undefined =>
  run.attempt.parts?.map(({ name }) => partKeyOf(run, name));
