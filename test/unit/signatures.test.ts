import { describe, expect, test } from "vitest";
import { excerptOf, readExcerpt } from "../../src/diagnosis/program/excerpt.ts";
import { isException, lineOf } from "../../src/diagnosis/program/lines.ts";
import { firstMatch, SIGNATURES } from "../../src/diagnosis/program/signatures/index.ts";
import { CONTEXT, FALLBACKS, STALLS, TENSORFLOW_FALLBACKS } from "../../src/diagnosis/program/signatures/signs.ts";
import { LANGUAGES } from "../../src/locales/wording.ts";
import { minutesAgo, node, object } from "../support/builders.ts";
import { HEALTHY, steps, torchrunEnd, traceback, WRAPPED } from "../support/program-logs.ts";
import { ask, ended, onNode, said } from "../support/situations.ts";

const gpu1 = node("gpu-1", { labels: { "nvidia.com/gpu.product": "Tesla-T4" } });
const running = { name: "main", ready: true, state: { running: { startedAt: minutesAgo(30) } } };
const slice = object("EndpointSlice", "web", { apiVersion: "discovery.k8s.io/v1", namespace: "ours" });
const after = (exitCode, log, options, spec) =>
  ask([onNode(ended(exitCode), spec), gpu1, slice], { log: excerptOf(log), ...options });
const whileRunning = (log, spec) =>
  ask([onNode(running, { status: { phase: "Running" }, ...spec }), gpu1, slice], { log: excerptOf(log) });
const codesOf = (findings) => findings.map(({ code }) => code);

describe.each(Object.entries({ SIGNATURES, FALLBACKS, TENSORFLOW_FALLBACKS, CONTEXT, STALLS }))("%s", (_, rows) => {
  test.each(rows)("$cause is the first row to match: $sample", (row) => {
    expect(rows.find(({ pattern }) => pattern.test(row.sample))).toBe(row);
  });
});

test.each(SIGNATURES)("$cause is quoted first and advised on: $sample", ({ sample }) => {
  for (const isRun of [false, true]) {
    const findings = after(1, `${steps()}\n${sample}`, { isRun });
    const [{ code, evidence, remedies }] = findings;
    expect(code).not.toBe("program-failed");
    expect(said([{ summary: evidence[0], evidence: [], remedies: [] }])).toContain(
      lineOf(sample).text.replaceAll(/ +/g, " "),
    );
    expect(remedies).not.toEqual([]);
    for (const language of LANGUAGES)
      expect(said(findings, { language }).replace(lineOf(sample).text, "")).not.toMatch(
        /undefined\b(?! symbol)|NaN|\S  +\S/,
      );
    const advice = said([{ summary: "", evidence: [], remedies: remedies.filter(({ by }) => by === "you") }]);
    expect(isRun ? advice : "").not.toMatch(
      /kubectl|securityContext|emptyDir|Secret|runtimeClassName|enableServiceLinks|volume/,
    );
  }
});

describe.each(Object.entries(WRAPPED))("under %s", (_, wrap) => {
  test("every known exception is found", () => {
    const exceptions = SIGNATURES.filter(({ sample, cause }) => isException(sample) && cause !== "peer-lost");
    const causeOf = ({ sample }) => firstMatch(SIGNATURES, readExcerpt(`${steps()}\n${wrap(sample)}`).fatal)?.cause;
    expect(exceptions.filter((row) => causeOf(row) !== row.cause)).toEqual([]);
  });

  test.each(Object.entries(HEALTHY))("an unknown exception is quoted, and nothing before it from %s", (_name, log) => {
    const findings = after(1, `${log}\n${wrap("KeyError: 'label'")}`);
    expect(codesOf(findings)).toEqual(["program-failed"]);
    expect(said(findings).split("\n")[1]).toBe("main printed: KeyError: 'label'");
  });
});

test.each(Object.entries(HEALTHY))("an ordinary log of %s is no finding", (_, log) => {
  expect(codesOf([...whileRunning(log), ...after(0, log)])).toEqual(["healthy", "healthy"]);
  expect(codesOf([...after(137, log), ...after(1, `${log}\nERROR: too few rows`)])).toEqual([
    "program-failed",
    "program-failed",
  ]);
});

test.each([
  [-9, "out-of-memory"],
  [-7, "shm-too-small"],
  [-11, "program-failed"],
  [1, "program-failed"],
])("a worker that ends with %d, long after an error that it survived, is %s", (exitCode, code) => {
  const log = `${traceback("OSError: image file is truncated")}\n${steps(20)}\n${torchrunEnd(exitCode)}`;
  expect(codesOf(after(1, log))).toEqual([code]);
});

describe.each([...FALLBACKS, ...TENSORFLOW_FALLBACKS])("falling back to the CPU: $sample", ({ sample }) => {
  const log = `${sample}\n${steps(3000)}`;

  test("is a finding while it runs, and after it ended well", () => {
    for (const [{ summary }] of [whileRunning(log), after(0, log)])
      expect(said([{ summary, evidence: [], remedies: [] }])).toMatch(/computes? on the CPU/);
  });

  test("is none without a GPU, if the GPU is used after all, or beside an exception", () => {
    const none = [
      whileRunning(log, { gpus: 0 }),
      after(0, log, {}, { gpus: 0 }),
      whileRunning(`${log}\nUsing device: cuda`),
    ];
    expect(codesOf(none.flat())).toEqual(["healthy", "healthy", "healthy"]);
    expect(codesOf(after(1, `${log}\n${traceback("KeyError: 'label'")}`))).toEqual(["program-failed"]);
  });
});

test("an excerpt keeps what an earlier one noted, but not its errors", () => {
  const earlier = excerptOf(`GPU available: False\n${traceback("KeyError: 'a'")}`);
  expect(readExcerpt(excerptOf(steps(), earlier))).toMatchObject({
    notes: expect.arrayContaining(["GPU available: False"]),
    fatal: [],
  });
});

test("a token in the fatal line is masked", () => {
  expect(said(after(1, `ValueError: bad hf_${"a".repeat(34)}`))).toContain("ValueError: bad [hidden]");
});
