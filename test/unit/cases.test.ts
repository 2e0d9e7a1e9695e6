import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { whyPending } from "../../src/cli/why-pending.ts";
import { has } from "../support/needs.ts";

// One situation to a folder: cluster.json, case.json and perhaps logs/.
const casesIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => join(folder, name))
    .filter((path) => existsSync(join(path, "case.json")))
    .map((path) => [basename(path), path]);

const recorded = (process.env.GPUBOT_CASES?.split(delimiter) ?? ["../shared/cases", "../shared/field-cases"]).flatMap(
  casesIn,
);

test.each(casesIn("test/cases"))("field case %s", check);

test
  .runIf(has(recorded.length > 0, "recorded cases in GPUBOT_CASES"))
  .each(recorded.length > 0 ? recorded : [["none: GPUBOT_CASES names no folder"]])("recorded case %s", check);

async function check(_, folder) {
  const { target, namespace, recordedAt, ...answer } = JSON.parse(readFileSync(join(folder, "case.json"), "utf8"));
  const { cause, mustNotSay = [], mustName = [], mustAdvise = [], mustNotAdvise = [], waitingHelps } = answer;
  const logs = join(folder, "logs");
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  await whyPending(target, {
    namespace,
    from: [join(folder, "cluster.json")],
    logs: existsSync(logs) ? logs : undefined,
    at: recordedAt,
    json: true,
  });

  const { findings } = JSON.parse(printed.mock.lastCall[0]);
  // Without a list of causes, any code will do that says something.
  const isRight = (code) =>
    cause.length > 0 ? cause.includes(code) : !["healthy", "unknown", "program-failed"].includes(code);
  const remedies = findings.flatMap((finding) => finding.remedies);
  // Patches repeat much of the dump, so they do not count as naming anything.
  const said = [
    ...findings.flatMap(({ subject, summary, evidence }) => [subject, summary, ...evidence]),
    ...remedies.map(({ text }) => text),
  ];
  const advised = remedies.flatMap(({ text, commands }) => [text, ...commands]);
  const among = (lines) => (word) => lines.join("\n").toLowerCase().includes(word.toLowerCase());
  const faults = [
    ...(isRight(findings[0].code) ? [] : [`the first finding is ${findings[0].code}`]),
    ...findings.filter(({ code }) => mustNotSay.includes(code)).map(({ code }) => `says ${code}`),
    ...mustName.filter((word) => !among(said)(word)).map((word) => `does not name ${word}`),
    ...mustAdvise.filter((word) => !among(advised)(word)).map((word) => `does not advise ${word}`),
    ...mustNotAdvise.filter(among(advised)).map((word) => `advises ${word}`),
    ...(waitingHelps === false && findings[0].waitingHelps ? ["says that waiting helps"] : []),
  ];
  expect(faults).toEqual([]);
}
