import { globSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { render } from "../../src/chat/discord/render.ts";
import { staff, you } from "../../src/diagnosis/finding.ts";
import { buttonRemedies } from "../../src/diagnosis/remedies/button.ts";
import { LANGUAGES } from "../../src/locales/wording.ts";
import { auditCard } from "../../src/views/audit.ts";
import { diagnosisCard, shortDiagnosisCard, wholeDiagnosisCard } from "../../src/views/diagnosis.ts";
import { quotaSummary } from "../../src/views/quota.ts";
import { whyCard } from "../../src/views/replies.ts";
import { runCard } from "../../src/views/run.ts";
import { cluster, job, node, NOW, pod, quota, run, words } from "../support/builders.ts";
import { ask, ended, holder, onNode } from "../support/situations.ts";

// Every table of causes is read, so that a new one is held to the same rules.
const tables = await Promise.all(
  globSync("test/unit/causes/*.ts")
    .filter((file) => !file.endsWith("common.ts"))
    .map((file) => import(resolve(file))),
);
const rows = tables.flatMap((table) => Object.values(table).flat());

const moment = { link: "current", now: NOW };
const answerOf = (findings) => ({ id: "uid", name: "it", findings, moment });
const short = (findings) => shortDiagnosisCard(answerOf(findings));
const whole = (findings) => wholeDiagnosisCard(answerOf(findings));
const ofRun = (findings, report) => runCard({ run: run(), stage: "waiting", findings, saveTime: 0, ...report });

const linesOf = ({ sections }, reader) =>
  sections
    .flatMap(({ heading = "", lines = [], block = "" }) => [heading, ...lines, block])
    .map((line) => words(line, { namespaces: ["ours"], ...reader }))
    .filter(Boolean);
const textOf = (card, reader) => linesOf(card, reader).join("\n");

describe.each(rows)("%s: %s", (_codes, _situation, _says, objects, options) => {
  const findings = ask(objects.flat(), options);
  const cards = [ofRun(findings), short(findings), whole(findings)];

  test("is short, and leads to the rest", () => {
    const [onCard, asked] = cards.map((card) => linesOf(card));
    const inLine = findings.find(({ code }) => code === "waiting-in-line");
    const extras = buttonRemedies(findings).length + (inLine ? 1 + inLine.evidence.length : 0);
    // A run's card has its state, the cause, one piece of evidence at most, and what to do.
    expect(onCard.length - extras).toBeLessThanOrEqual(4);
    expect(asked.length - extras).toBeLessThanOrEqual(6);
    const hidden = linesOf(cards[2]).filter((line) => !asked.includes(line) && !line.startsWith("⏳"));
    expect(cards[1].buttons.some(({ action }) => action === "why") ? [] : hidden).toEqual([]);
  });

  test("gives the cause in one sentence, and advice in one", () => {
    const [{ summary, remedies }] = findings;
    const advice = remedies.find(({ by, changes }) => by === "you" && !changes)?.text ?? "";
    for (const text of [summary, advice]) expect(words(text)).not.toMatch(/\. \S/);
  });

  test("says what to do, and what each button does", () => {
    for (const card of cards.slice(0, 2)) {
      const advice = card.sections.at(-1).lines.filter((line) => !words(line).startsWith("•"));
      expect(advice.length).toBeGreaterThanOrEqual(Math.min(1, findings[0].remedies.length));
      for (const { text } of buttonRemedies(findings))
        expect(textOf(card)).toContain(words(text, { namespaces: ["ours"] }));
    }
  });

  test("has one outlook, and keeps to it", () => {
    const isBlocked = findings.some(({ waitingHelps, aside }) => waitingHelps === false && !aside);
    for (const text of cards.map((card) => textOf(card))) {
      expect(text.match(/[⏳⛔]/gu)?.length ?? 0).toBeLessThanOrEqual(1);
      expect(text).toMatch(isBlocked ? /⛔/ : /./);
      expect(isBlocked ? text : "").not.toMatch(/It starts by|nothing to do|\bWait\b|or wait|Let one of those end/);
    }
  });

  test("has no kubectl line for what chat can do", () => {
    for (const card of cards.slice(0, 2)) expect(textOf(card)).not.toMatch(/kubectl (?!are|is)[a-z]/);
    const lines = linesOf(cards[2]);
    const ofButtons = buttonRemedies(findings).flatMap(({ commands }) => commands.map((command) => words(command)));
    expect(lines.filter((line) => ofButtons.includes(line))).toEqual([]);
    // Only kubectl reads an init container's log.
    const others = textOf(whole(findings.filter(({ code }) => code !== "init-failing")));
    expect(others).not.toMatch(/^kubectl (logs|describe (?!node)|delete \S+) ?.*-n ours/m);
  });

  test("names nothing of another group's, and repeats no line", () => {
    for (const card of cards) {
      for (const language of LANGUAGES) expect(textOf(card, { language })).not.toMatch(/holder-|\/exporter|undefined/);
      for (const section of card.sections) {
        const lines = linesOf({ sections: [section] }, { namespaces: "all" }).map((line) => line.replace(/^• /, ""));
        expect(lines).toEqual([...new Set(lines)]);
      }
    }
  });
});

const busy = [node("gpu-1"), holder("gpu-1", { activeDeadlineSeconds: 3600 })];
const standing = { place: 2, outsiders: 0, by: NOW };
const finding = (code, ...remedies) => ({ code, summary: "cause", evidence: [], remedies });

test("a run's card has its place and estimate, and the question also gets the holders", () => {
  const findings = ask([job("it"), ...busy], { held: { standing } });
  expect(textOf(ofRun(findings))).toMatch(/are busy.*\n.*2nd in line.*\n.*starts by .*\n⏳ It starts by itself/);
  expect(textOf(short(findings))).toMatch(/theirs holds 1 GPU since .* free by[^]*2nd in line/);
});

test("a lasting cause comes before a full quota, takes its fix, and voids the estimate", () => {
  const own = pod("old", { on: "gpu-1", activeDeadlineSeconds: 600 });
  const objects = [job("it", { gpus: 2 }), node("gpu-1"), own, quota({ "requests.nvidia.com/gpu": "2" })];
  const findings = ask(objects, { isRun: true, held: { standing } });
  expect([findings[0].code, ofRun(findings).tone]).toEqual(["quota-exceeded", "bad"]);
  for (const card of [ofRun(findings), short(findings), whole(findings)]) {
    expect(textOf(card)).toMatch(/^(Waiting since.*\n)?No node could hold it[^]*will not help[^]*Ask for gpus: 1/);
    expect(textOf(card)).not.toMatch(/starts by|Let one of those end/);
  }
});

test("a line that the program printed is shown once", () => {
  const log = "step 1\nKeyError:   'a'";
  const findings = ask([onNode(ended(1)), node("gpu-1")], { log, isRun: true });
  const withTail = (text) => textOf(ofRun(findings, { stage: "failed", run: run({}, { tail: { text } }) }));
  for (const tail of [log, "cleaning up"]) expect(withTail(tail).match(/KeyError/g)).toHaveLength(1);
});

test("a run that the bot will give up on is not promised a start", () => {
  const card = ofRun([{ ...finding("image-rate-limited"), waitingHelps: true }], { stage: "starting", givesUpAt: NOW });
  expect(textOf(card)).toMatch(/I will end the run at .*\ncause$/);
});

test("a finished run has a Why? button only if something was found", () => {
  const actions = (findings) => ofRun(findings, { stage: "succeeded" }).buttons.map(({ action }) => action);
  expect([actions([finding("empty-logs")]).includes("why"), actions([]).includes("why")]).toEqual([true, false]);
});

test.each([
  [you("do", "kubectl logs it-x -n ours -c main --previous"), "/gpu logs run:it-x"],
  [you("do", "kubectl describe pod it -n ours"), "/gpu events"],
  [you("do", "kubectl describe quota -n ours"), "/gpu quota"],
  [you("do", "kubectl delete job/old -n ours"), "/gpu cancel run:job/old"],
  [you("do", "kubectl delete pod/old -n ours --force"), "kubectl delete pod/old -n ours --force"],
  [you("do", "kubectl delete pvc data -n ours"), "kubectl delete pvc data -n ours"],
  [staff("do", "kubectl logs plugin -n kube-system"), "kubectl logs plugin -n kube-system"],
])("chat gives a command (%#) its own form, and the terminal keeps it", (remedy, inChat) => {
  const findings = [finding("program-failed", remedy)];
  expect(linesOf(whole(findings)).at(-1)).toBe(inChat);
  expect(linesOf(diagnosisCard("it", findings, moment)).at(-1)).toBe(words(remedy.commands));
});

test("a student is sent to staff, and staff are told what to do", () => {
  const answer = answerOf([{ ...finding("node-unavailable", staff("Mend it.")), waitingHelps: false }]);
  expect(textOf(whyCard(answer, { group: {} }))).toMatch(/\/gpu problem run:it\.$/);
  expect(textOf(whyCard(answer, {}))).toMatch(/Staff: Mend it\.$/);
});

test("the quota is summed up in plain words, by each resource's fullest line", () => {
  const hard = { "limits.cpu": "8", pods: "10", "requests.cpu": "2", "requests.nvidia.com/gpu": "2", services: "3" };
  const snapshot = cluster([quota(hard), pod("old", { on: "gpu-1", cpu: "1" })]);
  expect(words(quotaSummary("ours", snapshot))).toBe("GPUs: 1 of 2 · CPU: 1 of 2 · Pods: 1 of 10 · services: 0 of 3");
});

test("the audit links a channel, even where the answer is cut", () => {
  const answer = `${"x".repeat(110)} #200000000000000001 and more`;
  const card = auditCard([{ at: NOW, action: "button enrol", outcome: "done", answer }]);
  expect(render(card, { language: "en", namespaces: "all" }).body.embeds[0].description).toMatch(
    /x <#200000000000000001>$/,
  );
});
