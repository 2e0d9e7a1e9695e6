import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readable, withRedraws } from "../../src/kubernetes/masking.ts";
import { LANGUAGES } from "../../src/locales/wording.ts";
import { finetune } from "../../src/sandbox/cluster/training-image.ts";
import { continuedScan, emptyScan, isBlank, logScan, scanLog } from "../../src/training/scan.ts";
import { MAX_POINTS, MAX_SERIES } from "../../src/training/series.ts";
import { HOUR, MINUTE, SECOND } from "../../src/util/duration.ts";
import { curves } from "../../src/views/curves.ts";
import { runCard } from "../../src/views/run.ts";
import { run, words } from "../support/builders.ts";
import { bar, keras, nested, range, tqdm, UP, written } from "../support/training-logs.ts";

const raw = (text, cut = false) => ({ bytes: Buffer.from(text), cut });

/** The scan passes through JSON, as it does between two refreshes. */
function scan(log, { from = emptyScan(), now = 0, readAt = now, limit = 100 * HOUR, env = [], hasEnded } = {}) {
  const next = scanLog(from, withRedraws(raw(log), env), { now, readAt, startedAt: 0, limit }, hasEnded);
  return logScan.parse(JSON.parse(JSON.stringify(next)));
}
const figuresOf = (log, options) =>
  (scan(`${log}\n`, options).summary.figures ?? []).map(({ name, value }) => `${name}=${value}`).join(" ");
const logOf = ({ lines }, seconds = Infinity) =>
  lines.flatMap(([second, text]) => (second <= seconds ? `${text}\n` : [])).join("");
const valuesOf = ({ series: [{ points, last }] }) => [...points, Number(last)];

const TRAINER = `${bar(50, 500)}${written("{'loss': 0.69, 'grad_norm': 1.5, 'learning_rate': 5e-05, 'epoch': 0.5}")}${tqdm(50, 500)}`;
const lightning = (epoch, to) => bar(to, 100, { label: `Epoch ${epoch}`, postfix: "v_num=3, train_loss=0.412" });
const kerasEpoch = (epoch, to) =>
  `Epoch ${epoch}/5\n${range(1, to)
    .map((step) => keras(step, 200, "loss: 0.4321"))
    .join("")}`;

describe("the bar", () => {
  test.each([
    ["tqdm", bar(30, 120, { label: "train" }), { scope: "bar", fraction: 0.25, left: 90 }],
    ["tqdm under TQDM_POSITION", nested(30, 120), { scope: "bar", fraction: 0.25, left: 90 }],
    ["tqdm over hours", tqdm(1, 4, { pace: 4000 }), { left: 12_000 }],
    ["tqdm with scaled counts", "\r 25%|##5 | 2.50k/10.0k [00:10<00:30, 250it/s]", { steps: 10_000, left: 30 }],
    ["tqdm before its first step", bar(0, 10), { fraction: 0, left: undefined }],
    ["a redraw that was cut", `${bar(30, 120)}${tqdm(31, 120).slice(0, -14)}`, { step: 30 }],
    ["Trainer", TRAINER, { scope: "training", fraction: 0.1, left: 450 }],
    ["Trainer while it evaluates", TRAINER + nested(40, 60), { scope: "training", steps: 500 }],
    ["Trainer with as many steps of evaluation", TRAINER + nested(20, 500), { scope: "training", step: 50 }],
    ["Trainer's last evaluation", `${TRAINER}${tqdm(500, 500)}\n${bar(20, 60)}`, { steps: 500, fraction: 1 }],
    ["an evaluation before Trainer's first figure", bar(9, 500) + nested(60, 60), { steps: 500 }],
    ["Lightning", lightning(0, 100) + lightning(1, 40), { scope: "epoch", epoch: 1, fraction: 0.4, left: 60 }],
    [
      "Lightning with its settings printed",
      `max_epochs: 10\n${bar(2, 2, { label: "Sanity Checking DataLoader 0" })}${lightning(0, 100)}${lightning(1, 40)}`,
      { scope: "training", epoch: 2, epochs: 10, left: 860 },
    ],
    [
      "Lightning while it validates",
      lightning(0, 100) + nested(9, 20, { label: "Validation DataLoader 0" }),
      { steps: 100 },
    ],
    ["warm-up epochs", `warmup_epochs=3\n${lightning(0, 40)}`, { scope: "epoch" }],
    ["Keras", `${kerasEpoch(1, 200)}${kerasEpoch(2, 51)}`, { scope: "training", epoch: 2, step: 50, left: 375 }],
    [
      "Keras 2",
      "Epoch 1/2\n\r100/400 [======>.......] - ETA: 1:30 - loss: 0.4321\r",
      { scope: "training", fraction: 0.125, left: 210 },
    ],
    [
      "Keras with a line an epoch",
      range(1, 2)
        .map((epoch) => `Epoch ${epoch}/4\n469/469 - 60s - 128ms/step - loss: 0.4\n`)
        .join(""),
      { scope: "training", fraction: 0.5, left: 120 },
    ],
    ["a first bar that names its epoch", bar(50, 100, { label: "Epoch 1/4" }), { scope: "epoch", left: 50 }],
    [
      "a bar for each epoch",
      `${bar(100, 100, { label: "Epoch 1/4" })}\n${bar(50, 100, { label: "Epoch 2/4" })}`,
      { scope: "training", left: 250 },
    ],
    [
      "one bar that names each epoch",
      bar(25, 100, { label: "Epoch 1/4" }) + tqdm(30, 100, { label: "Epoch 2/4" }),
      { scope: "training", fraction: 0.3, left: 70 },
    ],
    ["an unnamed bar that starts over", `${bar(100, 100)}\n${bar(50, 100)}`, { scope: "bar", left: 50 }],
    [
      "a bar of epochs around one of batches",
      bar(0, 10) + nested(60, 60) + tqdm(1, 10, { pace: 60 }) + nested(30, 60),
      { steps: 10, left: 540 },
    ],
    ["a bar after one that never showed its end", bar(97, 100) + bar(20, 400), { steps: 400 }],
  ])("of %s", (_, log, expected) => {
    const { endsAt, ...progress } = scan(log).summary.progress;
    expect({ ...progress, left: endsAt && endsAt / SECOND }).toMatchObject(expected);
  });

  test("keeps its end while other lines are printed", () => {
    const from = scan(`${bar(30, 120)}\n`);
    expect(scan(`${bar(30, 120)}\nsaving a checkpoint\n`, { from, now: MINUTE }).summary).toEqual(from.summary);
  });
});

describe("the early warning", () => {
  const needs = (log, now, options) => scan(log, { now: now * SECOND, limit: 10 * MINUTE, ...options }).summary.needs;
  const slowStart = range(1, 60)
    .map((step) => tqdm(step, 300, { elapsed: 120 + step, pace: 1 + 120 / step }))
    .join("");

  test("comes once the pace is steady", () => {
    expect(needs(bar(60, 1200), 60)).toBe(20 * MINUTE);
    expect(needs(`max_epochs=20\n${lightning(0, 100)}${lightning(1, 20)}`, 120)).toBe(2000 * SECOND);
    expect(needs(kerasEpoch(1, 150), 75, { limit: 5 * MINUTE })).toBeGreaterThan(8 * MINUTE);
  });

  test.each([
    ["a run that fits", bar(60, 500), 60],
    ["a near miss", bar(60, 630), 60],
    ["the first few seconds", bar(10, 1200), 10],
    ["a bar with no real end", bar(60, 10 ** 9), 60],
    ["two slow steps", bar(2, 1200, { pace: 60 }), 120],
    ["a warm-up that tqdm still counts", slowStart, 180],
    ["one pause", bar(60, 400) + tqdm(61, 400, { elapsed: 100, pace: 12 }), 100],
    ["a download", bar(60, 1200, { label: "Downloading shards" }), 60],
    ["a first bar that may cover all epochs", bar(60, 400, { label: "Epoch 1/10" }), 60],
    ["a redraw that came a long step late", bar(6, 10, { pace: 59 }), 7 * 59],
    ["a bar that may have been drawn long ago", bar(60, 500), 400, { readAt: 0 }],
  ])("does not come for %s", (_, log, now, options) => expect(needs(log, now, options)).toBeUndefined());

  test("stays as it was said, and goes once the run fits", () => {
    const log = bar(60, 1200);
    const options = { limit: 10 * MINUTE, from: scan(log, { now: MINUTE, limit: 10 * MINUTE }) };
    expect(needs(log + tqdm(61, 1200, { pace: 1.1 }), 67, options)).toBe(20 * MINUTE);
    expect(needs(log + tqdm(600, 1200, { elapsed: 70, pace: 0.1 }), 70, options)).toBeUndefined();
  });

  test("follows a limit that was raised", () => {
    const log = bar(60, 1200);
    const from = scan(log, { now: MINUTE, limit: 10 * MINUTE });
    expect(needs(bar(61, 1200), 61, { from, limit: 21 * MINUTE })).toBeUndefined();
    const slower = range(61, 600).map((step) => tqdm(step, 1200, { pace: 2, elapsed: 2 * step - 60 }));
    expect(needs(log + slower.join(""), 1140, { from, limit: 21 * MINUTE })).toBe(39 * MINUTE);
  });
});

describe("figures", () => {
  test.each([
    ["loss=0.41", "loss=0.41"],
    ["Loss: 0.41, Accuracy: 98%", "loss=0.41 accuracy=98"],
    ["step 3/399  loss 1.3279", "loss=1.3279"],
    ["step 10: train loss 4.2, val loss 4.3", "train_loss=4.2 val_loss=4.3"],
    ["val/acc=1e-4 loss=NaN", "val/acc=0.0001 loss=nan"],
    ["loss: tensor(-0.5000, device='cuda:0')", "loss=-0.5"],
    ["The final loss: 0.25.", "loss=0.25"],
    ["{'loss': '0.69', 'learning_rate': '5e-05', 'epoch': '0.5'}", "loss=0.69"],
    ["{'loss': 0.7, 'lr': 5e-05, 'epoch': 1.0}\n{'loss': 0.6, 'lr': 4e-05, 'epoch': 2.0}", "loss=0.6 lr=0.00004"],
    ["{'eval_pearson': 0.8, 'eval_runtime': 1.5, 'eval_samples_per_second': 9.1, 'epoch': 1.0}", "eval_pearson=0.8"],
    [tqdm(1, 3, { postfix: "v_num=3, loss=2" }), "loss=2"],
    [keras(9, 9, "accuracy: 0.9100 - val_loss: 4.3210e-04"), "accuracy=0.91 val_loss=0.0004321"],
    ["iter 1 residual=0.5 time=1.5 wait: 2.5 ms\niter 2 residual=0.25 time=1.6 wait: 2.6 ms", "residual=0.25"],
  ])("in %j", (log, expected) => expect(figuresOf(log)).toBe(expected));

  test.each([
    "Copied the result back; largest error 0.0\nMax error: 0.000000\nTime: 1.25 ms\nPASSED",
    "| NVIDIA-SMI 550.54.15   Driver Version: 550.54.15   CUDA Version: 12.4 |\n| N/A 34C P8 9W / 70W | 0MiB / 15360MiB | 0% |",
    "N=256 gflops=12.5 speedup=3.1\nN=512 gflops=40.5 speedup=9.7",
    "iteration 1: time=0.51 bandwidth: 80.1 GB/s\niteration 2: time=0.52 bandwidth: 81.4 GB/s",
    "Namespace(lr=0.001, loss_scale=128.0, val_split=0.1, epochs=10, loss='mse', seed=1)",
    "port=8080 pid=12 host=10.0.0.1 at 12:30:01\nport=8081 pid=13 host=10.0.0.2 at 12:30:02",
    "packet loss: 0.0%\nacc = 45\nloss information follows",
    "L1D_total_cache_miss_rate = 0.51\ngpu_ipc = 120.5\nL1D_total_cache_miss_rate = 0.55\ngpu_ipc = 121.5",
    bar(2, 4, { label: "Loading checkpoint shards" }),
    "\rmodel.safetensors:  10%|█ | 44.0M/440M [00:01<00:09, 44.0MB/s]",
    "\rMap:  10%|█ | 1000/10000 [00:01<00:09, 999.00 examples/s]",
    " 8192/170498071 ━━━━━━━━━━━━━━━━━━━━ 4:10 1us/step",
  ])("and bars are not seen in %j", (log) => expect(isBlank(scan(`${log}\n`).summary)).toBe(true));

  test("hold no hidden value, nor does the cursor", () => {
    const env = [{ name: "API_KEY", value: "48151623" }];
    const found = scan("loss=48151623\nacc=0.48151623 step 1\nval_loss=0.5 x48151623_loss=0.1\n", { env });
    expect(JSON.stringify(found)).not.toMatch(/481516/);
    expect(found.summary.figures).toEqual([{ name: "val_loss", value: "0.5" }]);
  });

  test("of a bar count once a step", () => {
    const log = [
      [1, 9],
      [1, 8],
      [2, 8],
      [2, 7],
      [2, 7],
    ].map(([step, loss]) => tqdm(step, 5, { postfix: `loss=${loss}.5` }));
    expect(valuesOf(scan(log.join("")))).toEqual([8.5, 7.5]);
  });

  test("are the same wherever the reads fall", async () => {
    const log = range(1, 90)
      .map((step) => tqdm(step, 90) + written(`step ${step} loss=${step}.25`))
      .join("");
    await fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 1500 }), { minLength: 1 }), (lengths) => {
        let [from, end] = [emptyScan(), 0];
        for (let read = 0; end < log.length; read++) {
          end += lengths[read] ?? 1500;
          from = scan(log.slice(Math.max(0, end - 3000), end), { from });
        }
        expect(valuesOf(from)).toEqual(range(1, 90).map((step) => step + 0.25));
      }),
      { numRuns: 30 },
    );
  });

  test("are not skipped between copies of one warning", () => {
    const log = (to) =>
      range(1, to)
        .map((step) => `loss=${step}.5\n${"a warning\n".repeat(300)}`)
        .join("");
    expect(valuesOf(scan(log(4), { from: scan(log(2)) }))).toEqual([1.5, 2.5, 3.5, 4.5]);
  });

  test("go on after a rotation, and take the last line once the program has ended", () => {
    let from = scan("loss=3.5\nloss=2.5\n");
    for (const log of ["", "loss=1.5\n", "loss=1.5\nloss=0."]) from = scan(log, { from });
    expect(valuesOf(scan("loss=1.5\nloss=0.5", { from, hasEnded: true }))).toEqual([3.5, 2.5, 1.5, 0.5]);
  });

  test("of a run that resumes make one curve", () => {
    const first = logOf(finetune(), 30);
    const from = continuedScan(scan(first));
    expect(from.summary.progress).toMatchObject({ step: 60, endsAt: undefined });
    const second = logOf(finetune().after(first));
    expect(second).toContain("Going on from checkpoint-60");
    expect(scan(second, { from }).series).toEqual(scan(logOf(finetune())).series);
  });

  test("that come last are kept, however many came before", () => {
    const line = (step) =>
      `step ${step} ${range(1, 60)
        .map((layer) => `norm${layer}=${step}.5`)
        .join(" ")}\n`;
    expect(figuresOf(`${line(1)}${line(2)}test_acc=0.9`)).toContain("test_acc=0.9");
  });

  test("are bounded, and span the whole run", () => {
    const found = scan(
      range(1, 50_000)
        .map((step) => `loss=${step}.5 n${step}_acc=0.5\n`)
        .join(""),
    );
    const { points, stride, last } = found.series[0];
    expect(found.series).toHaveLength(MAX_SERIES);
    expect(points.length).toBeLessThanOrEqual(MAX_POINTS);
    expect([...points, last]).toEqual([
      ...range(0, Math.floor(49_998 / stride)).map((at) => at * stride + 1.5),
      "50000.5",
    ]);
  });
});

describe("a flood", () => {
  // One that takes quadratic time runs into the test's timeout.
  test.each(["a", "1", " ", "\r", "%|", "a=1 ", "epoch ", "{'loss': ", "1/1 ", `\r${UP}`, "━"])(
    "of %j is read",
    (piece) => {
      const line = piece.repeat(1900 / piece.length);
      const log = `${`${line}\n`.repeat(500)}${line.repeat(2000)}\nloss=0.5\n`;
      expect(figuresOf(log)).toBe("loss=0.5");
      expect(readable(raw(log), []).slice(-9)).toBe("loss=0.5\n");
    },
  );

  test.each([
    ["tqdm", bar(500, 500)],
    ["tqdm under TQDM_POSITION", nested(500, 500)],
    [
      "Keras",
      range(1, 500)
        .map((step) => keras(step, 500, "loss: 0.1"))
        .join(""),
    ],
  ])("of redraws by %s leaves the last one in the log", (_, log) => {
    expect(
      readable(raw(`start\n${log}`), [])
        .trim()
        .split(/\n+/),
    ).toEqual(["start", expect.stringContaining("500/500")]);
  });

  test("of redraws leaves the lines between them", () => {
    const log = `${nested(3, 9)}\n\r    \r${UP}first\n${nested(5, 9)}\nsecond\n`;
    expect(readable(raw(log), [])).toBe("first\nsecond\n");
    const logged = `${nested(3, 9)}INFO:root:saved\n${nested(5, 9)}Traceback (most recent call last):\n`;
    expect(readable(raw(logged), [])).toBe("INFO:root:saved\nTraceback (most recent call last):\n");
  });
});

describe("the card", () => {
  const found = scan(logOf(finetune()));
  const textOf = (attempt, stage, language = "en") =>
    runCard({ run: run({}, attempt), stage, findings: [], saveTime: 0, now: 0 })
      .sections.flatMap(({ lines = [] }) => lines.map((line) => words(line, { language })))
      .join("\n");

  test.each(LANGUAGES)("of a running run has the bar, its end and the warning in %s", (language) => {
    const training = { ...scan(TRAINER).summary, needs: 90 * MINUTE };
    expect(textOf({ phase: "running", training }, "running", language)).toMatch(
      /█░{11} 10% · \S+ 50\/500\n.*00:07:30.*\n⚠️.*30.*\n.*loss=0.69/,
    );
  });

  test("drops the warning as soon as the limit is long enough", () => {
    const training = { ...scan(TRAINER).summary, needs: 29 * MINUTE };
    expect(textOf({ phase: "running", training }, "running")).not.toContain("⚠️");
  });

  test("of a finished run has its figures and no bar", () => {
    const ending = { outcome: "succeeded", at: 0, log: "none", events: [] };
    const text = textOf({ phase: "ended", ending, training: found.summary }, "succeeded");
    expect(text).toMatch(/Final figures: loss=0.28\d+ eval_accuracy=0.91\d+/);
    expect(text).not.toContain("█");
  });

  test("draws a curve for each figure with two values, and breaks it at a nan", () => {
    expect(curves(found.series).match(/fill="none"/g)).toHaveLength(2);
    expect(curves(scan("loss=0.5\n").series)).toBeUndefined();
    const svg = curves(scan("loss=0.5\nloss=0.5\nloss=nan\nloss=0.5\nloss=0.5\n").series);
    expect(svg).toMatch(/d="M[\d. ]+L[\d. ]+M[\d. ]+L[\d. ]+" fill="none"/);
  });
});
