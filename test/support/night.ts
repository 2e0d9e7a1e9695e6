import { advanced } from "../../src/scheduler/fair-share.ts";
import { plan as planning } from "../../src/scheduler/plan.ts";
import { ALL_KINDS } from "../../src/snapshot/objects/kinds.ts";
import { pod as podSchema } from "../../src/snapshot/objects/pod.ts";
import { Snapshot } from "../../src/snapshot/snapshot.ts";
import { Table } from "../../src/snapshot/table.ts";
import { median, sum } from "../../src/util/collections.ts";
import { HOUR, MINUTE } from "../../src/util/duration.ts";
import { memoizeByKey } from "../../src/util/memoize.ts";
import { cluster, gpuNode, NOW, pod, quota } from "./builders.ts";

const shapes = new Map();
const onlyOn = (model) => ({
  metadata: { annotations: { "gpubot/gpu-type": model } },
  nodeSelector: { "nvidia.com/gpu.product": model },
});
/** A waiting run as the policy takes it. `limit` is in minutes, and `type` is one model. */
export function entry(
  id,
  { group = "ours", gpus = 1, pods = 1, type, limit = 30, weight = 1, mostGpus = Infinity, ...rest } = {},
) {
  const shape = `${group}/${gpus}/${type}`;
  if (!shapes.has(shape))
    shapes.set(shape, podSchema.parse(pod("planned", { namespace: group, gpus, ...(type && onlyOn(type)) })));
  return {
    id,
    tenant: { name: group, weight, mostGpus },
    pod: shapes.get(shape),
    pods,
    gpus,
    limit: limit * MINUTE,
    ...rest,
  };
}

function finished(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** Returns each waiting run's release, its standing or "held", by id. */
export function plan(line, snapshot) {
  const { releases, standings } = finished(planning(line, snapshot));
  const places = finished(standings());
  return new Map(line.waiting.map((one) => [one.id, releases.get(one) ?? places.get(one) ?? "held"]));
}

export const goes = (decision) => decision.avoid !== undefined;

/**
 * Plays runs through the policy on a simulated clock, with passes whenever one comes or ends. A run has `at`, `length`
 * and `limit` in minutes, and perhaps `after`, the index of a run that has to end first. It gains `joined`, `start`,
 * its pods' nodes as `seats`, and its first place in line as `promised`. `models` has each node's card, smallest first.
 * The `dice` stand for kube-scheduler: they pick the pod to bind next, and one of the nodes that have room for it.
 */
export function replay(
  runs,
  { nodes, models = [], quotas = {}, mostGpus = {}, fair = true, dice = [0], inspect = () => {} },
) {
  const empty = cluster(
    nodes.map((gpus, i) => gpuNode(`n${i}`, models[i] ?? "T4", { gpus })),
    Object.entries(quotas).map(([namespace, gpus]) =>
      quota({ "requests.nvidia.com/gpu": String(gpus) }, { namespace }),
    ),
  );
  const tables = Object.fromEntries(ALL_KINDS.map((kind) => [kind, empty.of(kind)]));
  const all = runs.map((run, i) => ({ gpus: 1, pods: 1, ...run, id: `run-${i}` }));
  const endOf = (run) => run.start + run.length;
  const joinOf = (run) => (run.after === undefined ? run.at : Math.max(run.at, endOf(all[run.after])));
  let throws = 0;
  const choose = (options) => options[dice[throws++ % dice.length] % options.length];
  let use = { at: NOW, groups: {} };

  for (let minute = 0; minute < Infinity;) {
    const now = NOW + minute * MINUTE;
    for (const run of all) if (joinOf(run) <= minute) run.joined ??= minute;
    const running = all.filter((run) => endOf(run) > minute);
    const waiting = () =>
      all.filter((run) => run.joined >= 0 && run.start === undefined).toSorted((a, b) => a.joined - b.joined);
    const usualOf = memoizeByKey((group) => {
      const past = all.filter((run) => run.group === group && endOf(run) <= minute).toSorted((a, b) => a.at - b.at);
      return median(past.slice(-5).map(({ length }) => length * MINUTE));
    });
    const freeOn = (index) =>
      nodes[index] - sum(running, (run) => run.gpus * run.seats.filter((at) => at === index).length);

    function pass() {
      const decisions = plan(
        {
          released: [],
          waiting: waiting().map(({ id, group, gpus, pods, type, limit, usual = usualOf(group), keepsTurn }) =>
            entry(id, { group, gpus, pods, type, limit, usual, keepsTurn, mostGpus: mostGpus[group] }),
          ),
          use: fair ? use.groups : undefined,
          runOf: ({ metadata }) => (metadata.uid === "" ? undefined : { usual: usualOf(metadata.namespace) }),
        },
        new Snapshot(
          {
            ...tables,
            Pod: new Table(
              running.flatMap((run) => run.placed),
              "all",
            ),
          },
          { ...empty.moment, now },
        ),
      );
      const unbound = [];
      for (const run of waiting()) {
        const decision = decisions.get(run.id);
        if (decision.place) run.promised ??= decision;
        run.keepsTurn = decision.keepsTurn;
        if (!goes(decision)) continue;
        running.push(Object.assign(run, { seats: [], placed: [], avoid: decision.avoid }));
        unbound.push(...Array.from({ length: run.pods }, () => run));
      }
      while (unbound.length > 0) bind(unbound.splice(unbound.indexOf(choose(unbound)), 1)[0]);
      const released = running.filter((run) => run.start === undefined);
      for (const run of released) {
        if (run.seats.length === run.pods) run.start = minute;
        else if (run.pods > 1) throw new Error(`${run.id} got ${run.seats.length} of its ${run.pods} pods`);
        // As with the real scheduler, a lone pod may find that another has taken the room that was planned for it.
        else running.splice(running.indexOf(run), 1);
      }
      return released.length > 0;
    }

    function bind(run) {
      const suits = (i) =>
        !run.avoid.includes(`n${i}`) && freeOn(i) >= run.gpus && (!run.type || run.type === models[i]);
      const index = choose([...nodes.keys()].filter(suits));
      if (index === undefined) return;
      const name = `${run.id}-${run.seats.push(index)}`;
      const placed = pod(name, {
        namespace: run.group,
        metadata: { uid: name },
        on: `n${index}`,
        gpus: run.gpus,
        activeDeadlineSeconds: run.limit * 60,
        status: { startTime: new Date(now).toISOString() },
      });
      run.placed.push(podSchema.parse(placed));
    }

    // Each release brings another pass at once.
    while (pass());
    inspect({ minute, running, waiting: waiting(), free: nodes.map((_, i) => freeOn(i)) });

    const next = Math.min(...running.map(endOf), ...all.map(({ at }) => at).filter((at) => at > minute));
    const used = {};
    for (const { group, gpus, pods } of running)
      used[group] = (used[group] ?? 0) + pods * gpus * (next - minute) * MINUTE;
    if (next < Infinity) use = advanced(use, NOW + next * MINUTE, 24 * HOUR, used);
    minute = next;
  }
  return all;
}
