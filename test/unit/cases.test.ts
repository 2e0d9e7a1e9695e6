import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { whyPending } from "../../src/cli/why-pending.ts";
import { has } from "../support/needs.ts";

// Situations recorded on real clusters, one to a folder: cluster.json, case.json and perhaps logs/.
const folder = process.env.GPUBOT_CASES ?? "../shared/cases";
const cases = existsSync(folder)
  ? readdirSync(folder).filter((name) => existsSync(join(folder, name, "case.json")))
  : [];

test
  .runIf(has(cases.length > 0, "recorded cases in GPUBOT_CASES"))
  .each(cases.length > 0 ? cases : ["none: GPUBOT_CASES names no folder"])("recorded case %s", async (name) => {
  const { target, namespace, cause, mustName, recordedAt } = JSON.parse(
    readFileSync(join(folder, name, "case.json"), "utf8"),
  );
  const logs = join(folder, name, "logs");
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  await whyPending(target, {
    namespace,
    from: [join(folder, name, "cluster.json")],
    logs: existsSync(logs) ? logs : undefined,
    at: recordedAt,
    json: true,
  });

  const { findings } = JSON.parse(printed.mock.lastCall[0]);
  expect(cause).toContain(findings[0].code);
  // Patches repeat much of the dump, so they do not count as naming anything.
  const said = findings.flatMap(({ subject, summary, evidence, remedies }) => [
    subject,
    summary,
    ...evidence,
    ...remedies.map(({ text }) => text),
  ]);
  expect(mustName.filter((word) => !said.join("\n").toLowerCase().includes(word.toLowerCase()))).toEqual([]);
});
