import { expect, test } from "vitest";
import { render } from "../../src/chat/discord/render.ts";
import { outcomeOf, pauseAfter } from "../../src/domain/sweep-record.ts";
import { ranked, rankFor } from "../../src/sweeps/ranking.ts";
import { summaryOf } from "../../src/sweeps/summary.ts";
import { figuresIn } from "../../src/training/figures.ts";
import { sweepCard } from "../../src/views/sweep.ts";
import { run } from "../support/builders.ts";

const member = (id, figures = {}, outcome = "succeeded", values = { lr: id }) => ({
  id,
  outcome,
  stage: outcome,
  seconds: 1,
  each: Object.entries(values).map(([name, value]) => ({ name, values: [value] })),
  figures: Object.entries(figures).map(([name, value]) => ({ name, value: String(value) })),
});

function cardOf(members, options = {}) {
  const sweep = { ...run(options), id: "sweep-bcdfgh", ending: { outcome: "succeeded", at: 0 } };
  const card = sweepCard({ sweep, stage: "succeeded", members, failures: [] });
  return { ...card, text: render(card, { language: "en", namespaces: "all" }).body.embeds[0].description };
}

test.each([
  [{}, ["succeeded", undefined], undefined],
  [{}, ["succeeded", "succeeded"], "succeeded"],
  [{}, ["succeeded", "timed-out", "cancelled"], "failed"],
  [{}, ["succeeded", "cancelled"], "cancelled"],
  [{ cancelledBy: "1" }, ["failed", "cancelled"], "cancelled"],
  [{ forgotten: 3 }, ["succeeded"], "lost"],
])("the outcome of %o with %o", (sweep, members, expected) => {
  expect(outcomeOf(sweep, members)).toBe(expected);
});

test.each([
  [undefined, "a a", undefined],
  [undefined, "a cancelled a a", "asking"],
  [undefined, "a b a a", "over"],
  [undefined, "succeeded a a a", "over"],
  ["asking", "a a a b", "asking"],
  ["asking", "a a a succeeded", "over"],
  ["over", "a a a", "over"],
])("the pause %s after %s", (pause, endings, expected) => {
  const ended = endings
    .split(" ")
    .map((one) => (one.length > 1 ? { outcome: one } : { outcome: "failed", cause: one }));
  expect(pauseAfter({ pause }, ended)).toBe(expected);
});

test("crashes are alike by their exception's class, whatever its message", () => {
  const causeOf = (text) => summaryOf(run({}, { tail: { text }, ending: { outcome: "failed", exitCode: 1 } })).cause;
  expect(causeOf("KeyError: 'a'")).toBe(causeOf("KeyError: 'b'"));
  expect(causeOf("KeyError: 'a'")).not.toBe(causeOf("ValueError: 'a'"));
});

test.each([
  ["Final score: 17", "score", "17"],
  ["Final Score = 0.5.", "final_score", "0.5"],
  ["time (s): 3.2", "time", "3.2"],
  ["latency=12ms", "latency", "12"],
  ["loss: 0.2 val loss: 0.3", "loss", "0.2"],
  ["{'energy': nan}", "energy", "nan"],
  ["the loss 3 times", "loss", undefined],
  ["score info follows", "score", undefined],
  ["subscore=3 score_max=4", "score", undefined],
])("%s has the figure that rank names", (line, wanted, expected) => {
  expect(figuresIn(line, false, wanted).find(({ name, isResult }) => name === wanted && isResult)?.value).toBe(
    expected,
  );
});

test.each([
  [{ lr: 1, grad_norm: 2, loss: 1, accuracy: 1 }, undefined, "min loss"],
  [{ loss: 1, val_accuracy: 1 }, undefined, "max val_accuracy"],
  [{ lr: 1, grad_norm: 2 }, undefined, undefined],
  [{ loss: 1, eval_accuracy: 1 }, { best: "min", figure: "accuracy" }, "min eval_accuracy"],
  [{ loss: 1 }, { best: "max", figure: "bleu" }, undefined],
])("figures %o with rank %o", (figures, asked, expected) => {
  const rank = rankFor([member("a", figures)], asked);
  expect(rank && `${rank.best} ${rank.figure}`).toBe(expected);
});

test("unfinished, nan and silent runs go last, and the card says so", () => {
  const members = [
    member("silent"),
    member("nan", { loss: "nan" }),
    member("cut", { loss: 0.1 }, "timed-out"),
    member("ten", { loss: 10 }),
    member("nine", { loss: 9 }),
  ];
  const order = (best) => ranked(members, { best, figure: "loss" }).map(({ id }) => id);
  expect([order("min"), order("max")]).toEqual([
    ["nine", "ten", "cut", "nan", "silent"],
    ["ten", "nine", "cut", "nan", "silent"],
  ]);
  expect(cardOf(members).text).toMatch(/lowest final `loss`.* 1 run has `nan`.* 1 run printed no `loss`/);
  expect(cardOf(members, { rank: "max bleu" }).text).toContain(
    "No run has printed `bleu`, so there is no ranking. They print `loss`.",
  );
});

test("a table fits a phone, or gives way to lines", () => {
  const many = (values) =>
    Array.from({ length: 1000 }, (_, at) =>
      member(`run-${100_000 + at}`, { loss: at / 7, accuracy: 0.123_456 }, "succeeded", values(at)),
    );
  const rows = (text) => text.split("\n").filter((line) => line.includes("run-1"));
  const narrow = cardOf(
    many((at) => ({ seed: String(at), same: "x" })).map((one) => ({
      ...one,
      figures: one.figures.map((figure) => ({ ...figure, value: figure.value.slice(0, 7) })),
    })),
  );
  expect(narrow.text).toContain(
    "The CSV has the other 990.\n```\nseed loss    accuracy id\n0    0       0.12345  run-100000\n",
  );
  expect(rows(narrow.text)).toHaveLength(10);
  const wide = cardOf(many((at) => ({ model: `meta-llama/Llama-3-8B-Instruct-${at}` })));
  expect(rows(wide.text)[0]).toBe(
    "✅ `loss=0` `accuracy=0.123456` · `model=meta-llama/Llama-3-8B-Instruct-0` · `run-100000`",
  );
  expect(wide.files[0].data.trim().split("\n")).toHaveLength(1001);
});

test("values stay text in the CSV and in the chart", () => {
  const { files, picture } = cardOf(
    ["007", "1e-4", "=1+1", '<a,"b">', "-0.01"].map((lr, at) => member(`run-${at}`, { loss: at }, "succeeded", { lr })),
  );
  expect(files[0].data.split("\r\n").slice(0, -1)).toEqual([
    '\ufeffid,outcome,"lr","loss",exit_code,seconds,cause',
    `run-0,succeeded,"'007",0,,1,`,
    `run-1,succeeded,"'1e-4",1,,1,`,
    `run-2,succeeded,"'=1+1",2,,1,`,
    `run-3,succeeded,"'<a,""b"">",3,,1,`,
    "run-4,succeeded,-0.01,4,,1,",
  ]);
  expect(picture.svg).toContain('>?a,"b"?</text>');
});
