import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/locales/wording.ts";
import { defaultsOf } from "../../src/runs/in-cluster.ts";
import { podSpecOf } from "../../src/runs/pod-spec.ts";
import { reportOn } from "../../src/runs/report.ts";
import { parseRunSpec } from "../../src/runs/spec.ts";
import { chainOf, linksBefore } from "../../src/scheduler/chains.ts";
import { HOUR, MINUTE } from "../../src/util/duration.ts";
import { runCard } from "../../src/views/run.ts";
import { cluster, group, node, NOW, run, words } from "../support/builders.ts";
import { holder } from "../support/situations.ts";

const link = (id, options, attempt, rest) => ({ ...run({ time: "1h", ...options }, attempt), id, ...rest });
const behind = (before, id, options, rest) =>
  link(id, options, {}, { after: { id: before }, gates: ["after"], ...rest });
const member = (index) => ({ sweep: { id: "sweep-s", index, size: 2 } });
const running = { phase: "running", startedAt: NOW - 20 * MINUTE };
const inLine = (times) => ({ phase: "waiting", standing: { place: 2, outsiders: 0, ...times } });

/** The last of `runs` is the one that is asked about. */
const chainFor = (runs, { usual = {}, ...facts } = {}) =>
  chainOf(runs.at(-1), linksBefore(runs.at(-1), runs), {
    group: group(),
    windows: [],
    now: NOW,
    usual: new Map(Object.entries(usual)),
    ...facts,
  });

describe("the estimate", () => {
  const next = behind("a", "b");
  const bar = { progress: { scope: "training", endsAt: NOW + 7 * MINUTE } };
  const maintenance = [{ start: NOW + HOUR, end: NOW + 5 * HOUR }];

  // The times are minutes from now, `probably` and then `by`. A limit is followed by a handover of part of a minute.
  test.each([
    ["is the end of a predecessor's limit", [link("a", {}, running), next], {}, [undefined, 41]],
    ["knows its usual length", [link("a", {}, running), next], { usual: { a: 30 * MINUTE } }, [10, 41]],
    ["gives that up once it is well past", [link("a", {}, running), next], { usual: { a: MINUTE } }, [undefined, 41]],
    ["prefers its bar", [link("a", {}, { ...running, training: bar }), next], { usual: { a: 30 * MINUTE } }, [7, 41]],
    [
      "allows for every attempt of one that resumes",
      [link("a", { resume: true }, running), next],
      {},
      [undefined, 1185],
    ],
    [
      "adds up the links behind a place in line",
      [link("a", {}, inLine({ probably: NOW + 10 * MINUTE, by: NOW + HOUR })), next, behind("b", "c")],
      { usual: { a: 5 * MINUTE, b: 15 * MINUTE } },
      [30, 181],
    ],
    [
      "is unknown if the first link's is",
      [link("a", {}, inLine({ openEnded: true })), next],
      {},
      [undefined, undefined],
    ],
    ["steps over maintenance", [link("a", {}, running), next], { windows: maintenance }, [undefined, 300]],
    [
      "waits for the last run of a sweep",
      [link("x", {}, running, member(0)), link("y", {}, inLine({ by: NOW + HOUR }), member(1)), behind("sweep-s", "b")],
      {},
      [undefined, 121],
    ],
  ])("%s", (_, runs, facts, expected) => {
    const { probably, by } = chainFor(runs, facts).start;
    expect([probably, by].map((at) => at && (at - NOW) / MINUTE)).toEqual(expected);
  });
});

describe("the card", () => {
  const busy = cluster(node("gpu-1"), holder("gpu-1", { activeDeadlineSeconds: 3600 }));
  const sources = { settings: { timing: {} }, metrics: { of: () => undefined } };
  const textOf = (runs, language = "en") =>
    runCard(reportOn(runs.at(-1), group(), busy, sources, chainFor(runs)))
      .sections.flatMap(({ heading = [], lines }) => [heading, lines].flat())
      .map((line) => words(line, { language, namespaces: ["ours"] }))
      .join("\n");
  const rest = [behind("a", "b"), behind("b", "c")];
  const long = Array.from({ length: 5000 }, (_, index) => behind(`r${index}`, `r${index + 1}`));

  test.each([
    [
      "names the first link that has not started, behind one that runs",
      [link("a", {}, running), ...rest],
      /waits for b to succeed[^]*a → b[^]*a has been running[^]*b has not started, because it waits for a[^]*starts by[^]*starts by itself/,
    ],
    [
      "says why the first link waits",
      [link("a", {}, inLine({ by: NOW + HOUR })), ...rest],
      /a has not started: It is 2nd in line, behind 1 run\. .*GPU[^]*This run starts by/,
    ],
    [
      "promises nothing behind a link that can never start",
      [link("a", { gpus: 9 }, { phase: "waiting" }), ...rest],
      /a has not started: .*\n⛔ Waiting will not help. See to a first: \/gpu why-pending run:a says how.$/,
    ],
    ["points to a link on hold", [link("a", {}, {}, { restored: "in-doubt" }), ...rest], /a is on hold.*\n⛔/],
    [
      "points to a paused sweep",
      [link("x", {}, {}, { ...member(0), gates: ["paused"] }), behind("sweep-s", "b")],
      /sweep-s is paused.*\n⛔/,
    ],
    [
      "shows at once that the run itself will never fit",
      [link("a", {}, running), behind("a", "b", { gpus: 9 })],
      /^(?![^]*starts by)[^]*waits for a to succeed[^]*Waiting will not help[^]*The fix/,
    ],
    ["stays short behind 5,000 links", [link("r0", {}, running), ...long], /Before it: r0 → r1 → … → r4998 → r4999\n/],
  ])("%s", (_, runs, pattern) => {
    expect(textOf(runs)).toMatch(pattern);
    for (const language of LANGUAGES) expect(textOf(runs, language)).not.toMatch(/undefined|NaN|[{}]|holder-/);
  });
});

test.each([
  [{ id: "run-a" }, { claim: "data" }, ["/data/runs/run-a", "/data/runs/run-a"]],
  [{ id: "sweep-s", members: ["y", "x"] }, { claim: "data" }, ["/data/runs/y", "/data/runs/y /data/runs/x"]],
  [{ id: "run-a" }, undefined, []],
])("after %j with the volume %j, the program gets %j", (after, data, folders) => {
  const next = { ...run(), after };
  const [{ env }] = podSpecOf(next, { ...defaultsOf(next, group(), cluster()), data }, 10).containers;
  expect(env.filter(({ name }) => name.startsWith("GPUBOT_AFTER_DIR")).map(({ value }) => value)).toEqual(folders);
});

test("`after` may be pasted with its backticks, and is one short line", () => {
  expect(parseRunSpec({ image: "a", after: " `run-bcdfgh` " }).after).toBe("run-bcdfgh");
  for (const after of ["``", "a\nb", "a".repeat(61)])
    expect(() => parseRunSpec({ image: "a", after })).toThrow(/after takes the id or the name/);
});
