import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { readGpuReport } from "../../src/domain/nvidia-smi.ts";
import { limitBreaches } from "../../src/fit/admission.ts";
import { quotaShortfalls } from "../../src/fit/quota.ts";
import { defaultsFor } from "../../src/runs/defaults.ts";
import { defaultsOf, plannedPod } from "../../src/runs/in-cluster.ts";
import { jobManifest } from "../../src/runs/manifest.ts";
import { PACK, unpack, unpacking } from "../../src/runs/packing.ts";
import { isSafePath } from "../../src/util/files.ts";
import { cluster, group, limitRange, node, quota, run } from "../support/builders.ts";
import { attach } from "../support/cuda-image.ts";
import { has } from "../support/needs.ts";

// The scripts are for a container's base64, whose options differ from macOS's.
describe.runIf(has(process.platform === "linux", "Linux"))("through a real shell", () => {
  function printed(files, prepare = () => {}) {
    const cwd = mkdtempSync(join(tmpdir(), "gpubot-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    execFileSync("sh", { cwd, input: unpacking(files) });
    prepare(cwd);
    return execFileSync("sh", ["-c", `${PACK}\npack "$1"`, "sh", cwd], { encoding: "utf8", maxBuffer: Infinity });
  }

  test("any name and any bytes go in and come back the same", async () => {
    const name = fc
      .string({ unit: fc.constantFrom(..."a ñ'\"$`*-.;한".split(""), "$(id)"), minLength: 1 })
      .filter(isSafePath);
    await fc.assert(
      fc.property(name, name, fc.uint8Array({ maxLength: 20_000, size: "max" }), (folder, file, bytes) => {
        const files = [attach(`${folder}/${file}`, bytes)];
        expect(unpack(printed(files))).toEqual({ files, leftOut: { files: [], count: 0, cut: false } });
      }),
      { numRuns: 25 },
    );
  });

  test("files past the hundredth are counted, and a link is not followed", () => {
    const many = Array.from({ length: 125 }, (_, index) => attach(`f${1000 + index}`, "x"));
    const { files, leftOut } = unpack(printed(many, (folder) => symlinkSync(process.execPath, join(folder, "a-link"))));
    expect(files).toEqual(many.slice(0, 100));
    expect([leftOut.count, leftOut.files.length, leftOut.files[0]]).toEqual([25, 10, { name: "f1100", size: 1 }]);
  });

  test("a log that lost its start or its end gives only whole files, and says so", async () => {
    const sent = ["a", "b", "c"].map((name) => attach(name, name.repeat(20_000)));
    const text = printed(sent);
    await fc.assert(
      fc.property(fc.integer({ min: 3, max: text.length - 3 }), fc.boolean(), (at, rotated) => {
        const { files, leftOut } = unpack(rotated ? text.slice(at) : text.slice(0, at));
        expect(sent).toEqual(expect.arrayContaining(files));
        expect(leftOut.cut).toBe(true);
      }),
    );
  });
});

test("whatever an image prints as its results, no path leaves the folder", async () => {
  const header = fc.constantFrom("../a", "/a", "a\\b", "a", "").map((name) => `file 0 ${btoa(name)}`);
  await fc.assert(
    fc.property(fc.array(fc.oneof(header, fc.string(), fc.constantFrom("begin", "end 0"))), (lines) => {
      expect(unpack(lines.join("\n")).files.filter(({ name }) => name !== "a")).toEqual([]);
    }),
  );
});

const collecting = group({ results: true });
const podSpecOf = (aRun, snapshot, aGroup = collecting) =>
  jobManifest(aRun, defaultsOf(aRun, aGroup, snapshot)).spec.template.spec;

test.each([
  { name: "on top of the run's", objects: [], main: "4Gi" },
  {
    name: "out of it, where two such runs fill the quota",
    objects: [quota({ "limits.memory": "8Gi" })],
    main: "4064Mi",
  },
])("the collector's memory comes $name", ({ objects, main }) => {
  const { containers, initContainers } = podSpecOf(run({ memory: "4Gi" }), cluster(node("n"), objects));
  expect([containers[0].resources.limits.memory, initContainers[0].resources.limits.memory]).toEqual([main, "32Mi"]);
  expect(initContainers[0].env).toEqual([{ name: "NVIDIA_VISIBLE_DEVICES", value: "void" }]);
});

test.each([
  { name: "staff switched results off", snapshot: cluster(node("n")), aGroup: group() },
  {
    name: "a node has no sidecars",
    snapshot: cluster(node("n", { status: { nodeInfo: { kubeletVersion: "v1.28.9" } } })),
  },
])("there is no collector where $name", ({ snapshot, aGroup }) => {
  expect(podSpecOf(run(), snapshot, aGroup).initContainers).toBeUndefined();
});

test("a run that a namespace admits is admitted with the collector, or goes without it", async () => {
  const steps = fc.integer({ min: 1, max: 60 });
  let collected = 0;
  await fc.assert(
    fc.property(
      steps,
      steps,
      steps,
      fc.option(steps),
      fc.integer({ min: 1, max: 20 }),
      (least, toMax, toQuota, asked, ratio) => {
        const sizes = (count) => ({ cpu: `${count * 20}m`, memory: `${count * 32}Mi` });
        const { cpu, memory } = sizes(least + toQuota * 4);
        const snapshot = cluster(
          node("n", { cpu: "64", memory: "256Gi" }),
          limitRange({ min: sizes(least), max: sizes(least + toMax), maxLimitRequestRatio: { cpu: String(ratio) } }),
          quota({ cpu, memory, "limits.cpu": cpu, "limits.memory": memory }),
        );
        const aRun = run(asked ? sizes(asked) : {});
        const admits = (defaults) => {
          const pod = plannedPod(aRun, defaults, snapshot);
          return limitBreaches(pod, snapshot).length + quotaShortfalls(pod, snapshot).length === 0;
        };
        const defaults = defaultsOf(aRun, collecting, snapshot);
        if (defaults.collector) collected++;
        expect(admits(defaults) || !admits(defaultsFor(aRun.spec, collecting, snapshot))).toBe(true);
      },
    ),
  );
  expect(collected).toBeGreaterThan(10);
});

test("the GPU test reads every card, and a figure that a card does not give", () => {
  const log =
    "| Driver Version: 580.65.06   CUDA Version: 13.0 |\nTesla T4, 15360 MiB, 580.65.06\nNVIDIA GB10, [N/A], 580.65.06\n";
  expect(readGpuReport(log)).toEqual({
    cuda: "13.0",
    gpus: [
      { model: "Tesla T4", memory: "15360 MiB", driver: "580.65.06" },
      { model: "NVIDIA GB10", memory: "[N/A]", driver: "580.65.06" },
    ],
  });
  expect(readGpuReport("sh: nvidia-smi: not found")).toBeUndefined();
});
