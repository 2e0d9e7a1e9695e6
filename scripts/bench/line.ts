// Replays a deadline night through the line's policy, and times one decision. docs/performance.md gives the method.
import * as fc from "fast-check";
import { sum } from "../../src/util/collections.ts";
import { MINUTE } from "../../src/util/duration.ts";
import { cluster, node, NOW, pod } from "../../test/support/builders.ts";
import { entry, plan, replay } from "../../test/support/night.ts";

const [GROUPS, FLOODING, NODES, NIGHTS, EVENING] = [20, 2, [2, 2], 10, 360];

async function night(seed: number): Promise<object[]> {
  const dice = await fc.sample(fc.noBias(fc.integer({ min: 0, max: 9999 })), { seed, numRuns: 1000 });
  const between = (least: number, max: number): number => least + ((max - least) * (dice.pop() ?? 0)) / 10_000;
  return Array.from({ length: GROUPS }, (_, group) => {
    const [floods, typical, burst] = [group < FLOODING, between(4, 14), between(0, 60)];
    return Array.from({ length: floods ? 50 : 4 }, (__, i) => ({
      group: `group-${group}`,
      floods,
      at: floods ? burst + i / 4 : between(0, EVENING),
      length: typical * between(0.7, 1.3),
      limit: 30,
    }));
  }).flat();
}

const quantile = (values: number[], part = 0.5): number =>
  Number(values.toSorted((a, b) => a - b)[Math.floor(values.length * part)]?.toFixed(1));
const percent = (part: number, whole: number): number => Number(((100 * part) / whole).toFixed(1));

const played = await Promise.all(Array.from({ length: NIGHTS }, (_, seed) => night(seed + 1)));

function figures(fair: boolean): object {
  const nights = played.map((asked) => replay(asked, { nodes: NODES, fair }));
  const runs = nights.flat();
  const waits = (floods: boolean): number[] =>
    runs.filter((run) => run.floods === floods).map(({ start, at }) => start - at);
  const spans = nights.map((own) => Math.max(...own.map(({ start, length }) => start + length)));
  const errors = (floods: boolean): number[] =>
    runs
      .filter((run) => run.floods === floods && run.promised?.probably)
      .map(({ start, promised }) => Math.abs(start - (promised.probably - NOW) / MINUTE));
  const kept = (floods: boolean): number => {
    const bounded = runs.filter((run) => run.floods === floods && run.promised?.by);
    return percent(bounded.filter(({ start, promised }) => NOW + start * MINUTE <= promised.by).length, bounded.length);
  };
  return {
    "others' median wait, min": quantile(waits(false)),
    "others' p95 wait, min": quantile(waits(false), 0.95),
    "flooders' median wait, min": quantile(waits(true)),
    "GPU use, %": percent(
      sum(runs, ({ length }) => length),
      sum(spans, Number) * sum(NODES, Number),
    ),
    "others' median error of 'probably', min": quantile(errors(false)),
    "others' p95 error of 'probably', min": quantile(errors(false), 0.95),
    "flooders' median error of 'probably', min": quantile(errors(true)),
    "others started by 'by', %": kept(false),
    "flooders started by 'by', %": kept(true),
  };
}

const [fair, firstCome] = [figures(true), figures(false)];
console.table(
  Object.fromEntries(Object.keys(fair).map((name) => [name, { fair: fair[name], "first-come": firstCome[name] }])),
);

const objects = Array.from({ length: 25 }, (_, i) => [
  node(`n${i}`, { gpus: 4 }),
  pod(`holder-${i}`, { on: `n${i}`, namespace: `group-${i}`, gpus: i === 0 ? 3 : 4, activeDeadlineSeconds: 1800 }),
]).flat();
const waiting = Array.from({ length: 5000 }, (_, i) =>
  entry(`run-${i}`, { group: `group-${i % 100}`, gpus: 1 + (i % 3), limit: 5 + (i % 40) }),
);
const decisions = Object.entries({ fair: {}, "first-come": undefined }).map(([name, use]) => {
  const times = Array.from({ length: 40 }, () => {
    const snapshot = cluster(objects);
    const start = performance.now();
    plan({ released: [], waiting, use }, snapshot);
    return performance.now() - start;
  });
  return [
    name,
    { "median ms": quantile(times), "p95 ms": quantile(times, 0.95), "first ms": quantile(times.slice(0, 1)) },
  ];
});
console.log("One decision over 5,000 waiting runs of 100 groups, on 25 nodes");
console.table(Object.fromEntries(decisions));
