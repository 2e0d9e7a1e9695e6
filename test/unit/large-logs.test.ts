import { expect, test } from "vitest";
import { scanRaw } from "../../src/controllers/runs/log-reading.ts";
import { LOST_SECRET } from "../../src/domain/env.ts";
import { maskFile, maskLog, readable } from "../../src/kubernetes/masking.ts";
import { emptyScan } from "../../src/training/scan.ts";
import { edgesOf } from "../../src/util/log-text.ts";

const env = [{ name: "TOKEN", value: "hunter2-hunter2", isSecret: true }];
const lines = Array.from({ length: 5000 }, (_, step) => `\x1b[1mstep ${step}\x1b[0m loss=${step} ñ hunter2-hunter2\n`);
const bytes = Buffer.from(lines.join(""));

test.each([
  ["a whole log", { bytes, cut: false }, env],
  ["a log that was cut inside a secret", { bytes: bytes.subarray(bytes.indexOf("hunter2") + 3), cut: true }, env],
  ["a log whose secrets are lost", { bytes, cut: false }, [LOST_SECRET]],
])("%s is masked on the thread as it is here", async (_, log, hidden) => {
  const masked = await maskLog(log, hidden);
  expect(masked).not.toContain("ter2");
  expect(masked).toBe(readable(log, hidden));
});

test("a task that fails takes no other along", async () => {
  const [broken, file] = await Promise.allSettled([maskLog({ bytes }, undefined), maskFile({ data: bytes }, env)]);
  expect(broken.status).toBe("rejected");
  expect(String(Buffer.from(file.value.data))).toBe(String(bytes).replaceAll("hunter2-hunter2", "[hidden]"));
});

test("a large log is scanned once, and the second scan finds its place", async () => {
  const request = { env, clock: { now: 0, readAt: 0, startedAt: 0, limit: Infinity } };
  const { scan } = await scanRaw(emptyScan(), { bytes, cut: false }, request);
  expect(scan.summary.figures).toEqual([{ name: "loss", value: "4999" }]);
  expect(await scanRaw(scan, { bytes, cut: false }, request)).toEqual({ scan: undefined, isContinued: true });
});

test.each([
  ["a short log whole", "one\ntwo\n\n", "one\ntwo\n\n"],
  ["a long one without its middle", "first line\nmiddle\nlast line\n", "first lin\n[…]\nast line\n"],
  ["the last words before a flood of blank lines", `the end${"\n".repeat(100)}`, "the end\n"],
])("the edges are %s", (_, log, edges) => expect(edgesOf(Buffer.from(log), 9)).toBe(edges));
