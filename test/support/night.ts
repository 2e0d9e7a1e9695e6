import { advanced } from "../../src/scheduler/fair-share.ts";
import { plan } from "../../src/scheduler/plan.ts";
import { ALL_KINDS } from "../../src/snapshot/objects/kinds.ts";
import { pod as podSchema } from "../../src/snapshot/objects/pod.ts";
import { Snapshot } from "../../src/snapshot/snapshot.ts";
import { Table } from "../../src/snapshot/table.ts";
import { median, sum } from "../../src/util/collections.ts";
import { HOUR, MINUTE } from "../../src/util/duration.ts";
import { cluster, gpuNode, NOW, pod, quota } from "./builders.ts";

const shapes = new Map();
const onlyOn = (model) => ({
  metadata: { annotations: { "gpubot/gpu-type": model } },
  nodeSelector: { "nvidia.com/gpu.product": model },
});
/** A waiting run as the policy takes it. `limit` is in minutes, and `type` is one model. */
export function entry(
  id,
  { group = "ours", gpus = 1, type, limit = 30, weight = 1, mostGpus = Infinity, ...rest } = {},
) {
  const shape = `${group}/${gpus}/${type}`;
  if (!shapes.has(shape))
    shapes.set(shape, podSchema.parse(pod("planned", { namespace: group, gpus, ...(type && onlyOn(type)) })));
  return {
    id,
    tenant: { name: group, weight, mostGpus },
    pod: shapes.get(shape),
    gpus,
    limit: limit * MINUTE,
    ...rest,
  };
}

export const goes = (decision) => decision.avoid !== undefined;

/**
 * Plays runs through the policy on a simulated clock, with a decision whenever one comes or ends. A run has `at`,
 * `length` and `limit` in minutes, and gains `start` and `promised`, its first place in line. `models` has each
 * node's card, smallest first.
 */
export function replay(runs, { nodes, models = [], quotas = {}, fair = true, inspect = () => {} }) {
  const empty = cluster(
    nodes.map((gpus, i) => gpuNode(`n${i}`, models[i] ?? "T4", { gpus })),
    Object.entries(quotas).map(([namespace, gpus]) =>
      quota({ "requests.nvidia.com/gpu": String(gpus) }, { namespace }),
    ),
  );
  const tables = Object.fromEntries(ALL_KINDS.map((kind) => [kind, empty.of(kind)]));
  const all = runs.map((run, i) => ({ gpus: 1, ...run, id: `run-${i}` })).toSorted((a, b) => a.at - b.at);
  const byId = new Map(all.map((run) => [run.id, run]));
  const endOf = (run) => run.start + run.length;
  let use = { at: NOW, groups: {} };

  for (let minute = 0; minute < Infinity;) {
    const now = NOW + minute * MINUTE;
    const running = all.filter((run) => endOf(run) > minute);
    const waiting = all.filter((run) => run.at <= minute && run.start === undefined);
    const usualOf = ({ group }) => {
      const past = all.filter((run) => run.group === group && endOf(run) <= minute).slice(-5);
      return median(past.map(({ length }) => length * MINUTE));
    };
    const pods = new Table(
      running.map((run) => run.pod),
      "all",
    );
    const decisions = plan(
      {
        released: [],
        waiting: waiting.map((run) =>
          entry(run.id, {
            group: run.group,
            gpus: run.gpus,
            type: run.type,
            limit: run.limit,
            usual: run.usual ?? usualOf(run),
            keepsTurn: run.keepsTurn,
          }),
        ),
        use: fair ? use.groups : undefined,
        usualFor: ({ metadata }) => usualOf(byId.get(metadata.name)),
      },
      new Snapshot({ ...tables, Pod: pods }, { ...empty.moment, now }),
    );

    const freeOn = (index) =>
      nodes[index] -
      sum(
        running.filter((run) => run.node === index),
        ({ gpus }) => gpus,
      );
    for (const run of waiting) {
      const decision = decisions.get(run.id);
      if (decision.place) run.promised ??= decision;
      run.keepsTurn = decision.keepsTurn;
      if (!goes(decision)) continue;
      const index = nodes.findIndex(
        (_, i) => !decision.avoid.includes(`n${i}`) && freeOn(i) >= run.gpus && (!run.type || run.type === models[i]),
      );
      // As with the real scheduler, a pod may take the room that another was planned for.
      if (index < 0) continue;
      const status = { startTime: new Date(now).toISOString() };
      const placed = pod(run.id, {
        namespace: run.group,
        on: `n${index}`,
        gpus: run.gpus,
        activeDeadlineSeconds: run.limit * 60,
        status,
      });
      running.push(Object.assign(run, { start: minute, node: index, pod: podSchema.parse(placed) }));
    }
    inspect({
      minute,
      running,
      waiting: waiting.filter((run) => run.start === undefined),
      free: nodes.map((_, i) => freeOn(i)),
      released: waiting.filter((run) => goes(decisions.get(run.id))),
    });

    const next = Math.min(...running.map(endOf), ...all.map(({ at }) => at).filter((at) => at > minute));
    const used = {};
    for (const { group, gpus } of running) used[group] = (used[group] ?? 0) + gpus * (next - minute) * MINUTE;
    if (next < Infinity) use = advanced(use, NOW + next * MINUTE, 24 * HOUR, used);
    minute = next;
  }
  return all;
}
