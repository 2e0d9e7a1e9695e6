import type { PastRun } from "../domain/past-run.ts";
import { hasWorkers, MAX_PARTIAL_STARTS, podsAtOnce, totalGpus } from "../domain/pod-set.ts";
import { hasReached, type Run } from "../domain/run.ts";
import { atMost, code, joined, say, type Text } from "../locales/phrase.ts";
import { partialStartsOf } from "../runs/barrier.ts";
import { needsRoom } from "../runs/pods.ts";
import { present } from "../util/collections.ts";

const LACKS_RIGHT = /cannot (create resource "services"|patch resource "pods")/;

/** Returns what a card says of a run's several pods. */
export function podLines(run: Run): Text[] {
  const { spec, attempt } = run;
  if (!spec.pods) return [];
  const partialStarts = partialStartsOf(run);
  if (attempt.ending?.outcome === "could-not-start")
    return present(
      attempt.ending.events.some(({ message }) => LACKS_RIGHT.test(message)) && say("nodes.noRight"),
      partialStarts + 1 >= MAX_PARTIAL_STARTS && say("nodes.gaveUp", { max: MAX_PARTIAL_STARTS }),
    );
  if (attempt.pods) return hasWorkers(spec) ? workerLines(run) : gangLines(run);
  if (attempt.ending || podsAtOnce(spec) === 1) return [];
  return present(
    hasReached(run, "released")
      ? spec.pods.isGang && say("nodes.starting", { pods: podsAtOnce(spec) })
      : needsRoom(spec),
    partialStarts > 0 && say("nodes.partialStarts", { count: partialStarts, max: MAX_PARTIAL_STARTS }),
  );
}

function gangLines({ spec, attempt: { pods, ending, stopping } }: Run): Text[] {
  if (podsAtOnce(spec) === 1 || ending?.log === "none") return [];
  const rank = pods?.shown?.replace("rank-", "") ?? "0";
  if (ending?.outcome === "failed") return [say("nodes.failedFirst", { rank, node: ending.pod?.spec.nodeName ?? "?" })];
  return [!ending && stopping?.outcome === "failed" ? say("nodes.stopping") : say("nodes.shownRank", { rank })];
}

function workerLines({ spec, attempt: { pods, ending } }: Run): Text[] {
  const { waiting = 0, running = 0, succeeded = 0, failed = 0, shown: pod } = pods ?? {};
  const { completions, backoffLimit = 0 } = spec.pods ?? {};
  const counts = present(
    say("workers.succeeded", { count: completions === undefined ? succeeded : `${succeeded}/${completions}` }),
    running > 0 && !ending && say("workers.running", { count: running }),
    waiting > 0 && !ending && say("workers.waiting", { count: waiting }),
    failed > 0 && say("workers.failed", { count: failed }),
  );
  return present(
    say("workers.counts", { counts: joined(" · ", ...counts) }),
    pod &&
      (ending?.outcome === "failed"
        ? say("workers.failedFirst", { pod, backoffLimit })
        : say("workers.shown", { pod })),
  );
}

/** Returns how many GPUs the run has in all, and how they are divided. */
export function gpuCount({ spec, attempt: { gpuModel } }: Pick<PastRun, "spec" | "attempt">): Text {
  const pods = podsAtOnce(spec);
  return joined(
    " · ",
    joined(" × ", totalGpus(spec), gpuModel && pods === 1 ? code(gpuModel) : undefined),
    pods > 1 ? say("nodes.inPods", { pods }) : undefined,
  );
}

export function nodesOf({ attempt: { node, pods } }: Run): Text | undefined {
  const nodes = pods?.nodes ?? present(node);
  return nodes.length > 0 ? joined(", ", ...atMost(4, nodes.map(code))) : undefined;
}
