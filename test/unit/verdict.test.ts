import { expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { faultsOfAlerts, faultsOfRuns } from "../chaos/verdict.ts";
import { run as aRun, minutesAgo, NOW } from "../support/builders.ts";

// The chaos run passes only if these checks find nothing, so each is shown here to find what it is for.

const STAGES = { succeeded: "Finished", failed: "Failed", cancelled: "Cancelled" };

/** A Job, made this many minutes ago. */
const job = (id, { ago = 1, value } = {}) => ({
  metadata: { name: id, labels: { "gpubot/run": id }, creationTimestamp: minutesAgo(ago) },
  spec: { template: { spec: { containers: [{ env: [{ name: "value", value }] }] } } },
});
const pod = (id, { ago = 1, rank, exitCode = 0 } = {}) => ({
  metadata: {
    labels: { "gpubot/run": id, "batch.kubernetes.io/job-completion-index": rank },
    ownerReferences: [{ name: id }],
    creationTimestamp: minutesAgo(ago),
  },
  status: { containerStatuses: [{ state: { terminated: { exitCode, finishedAt: minutesAgo(ago) } } }] },
});

/** Tells what became of one request. Whatever is left out went as it should. */
function story(id, { outcome = "succeeded", runs = [id], cards = [STAGES[outcome]], pings = [id], ...rest } = {}) {
  const { jobs = runs.map((one) => job(one, { value: one })), pods = runs.map((one) => pod(one)), ...request } = rest;
  const ending = outcome === "none" ? undefined : { outcome, at: NOW };
  const sweep = request.values && { id };
  return {
    request: { name: id, heard: "accepted", image: "sandbox/vector-add:1", answeredAt: NOW - 60_000, ...request },
    runs: runs.map((one) => ({ ...aRun({ name: id }, { ending }), id: one, sweep })),
    jobs,
    pods,
    cards: cards.map((title) => ({ title: title.includes("·") ? title : `✅ ${title} · ${id}` })),
    pings: pings.map((content) => ({ pinged: ["1"], content })),
  };
}

const titleOf = ({ title }) => title;

/** Each story after the first waits for the one before. */
function verdict(stories) {
  const all = (key) => stories.flatMap((one) => one[key]);
  const asked = [];
  for (const { request } of stories)
    asked.push({ ...request, after: asked.at(-1), student: { messages: all("pings") } });
  const stage = {
    asked,
    seen: { Job: new Map(all("jobs").entries()), Pod: new Map(all("pods").entries()) },
    deletedFinalCards: new Set(),
    titleOf,
    text: ({ content }) => content,
    cardsOf: (id) => all("cards").filter(({ title }) => title.includes(`· ${id}`)),
  };
  return faultsOfRuns(stage, all("runs"));
}

const [A, B, C] = ["run-a", "run-b", "run-c"];
const cancel = { cancelSent: true, cancelled: { at: NOW - 30_000, atOnce: true } };
const cancelled = { ...cancel, outcome: "cancelled", pings: [] };
const single = (changes) => [story(A, changes)];
const sweep = (changes) => [story("sweep-s", { values: [A, B], runs: [A, B], ...changes })];
const gang = (...ranks) => single({ nodes: 2, pods: ranks.map((rank) => pod(A, { rank })) });
const crash = story(A, { image: "sandbox/crash:1", outcome: "failed", pods: [pod(A, { exitCode: 1 })] });
const skipped = (id, changes) => story(id, { outcome: "cancelled", jobs: [], pods: [], ...changes });

test.each([
  ["a run", single()],
  ["a cancelled run", single(cancelled)],
  ["a refused run", single({ heard: "refused", runs: [] })],
  ["a sweep", sweep()],
  ["a cancelled sweep", sweep({ ...cancelled, jobs: [], pods: [] })],
  ["a run of two pods", gang("0", "1")],
  ["a chain", [...sweep(), story(C)]],
  ["a broken chain", [crash, skipped(B, { pings: [`${B} after ${A}`] }), skipped(C, { pings: [] })]],
])("%s that went well passes", (_, stories) => {
  expect(verdict(stories)).toEqual([]);
});

test.each([
  ["has a Job and no record", single({ heard: "refused", runs: [], jobs: [job(A)] })],
  ["was stored twice", single({ runs: [A, B] })],
  ["was accepted and is lost", single({ runs: [] })],
  ["was refused and was stored", single({ heard: "refused" })],
  ["has two Jobs for one attempt", single({ jobs: [job(A), job(A)] })],
  ["has two pods for one place", single({ pods: [pod(A), pod(A)] })],
  ["has the Jobs []", single({ jobs: [], pods: [] })],
  ["ended as failed", single({ outcome: "failed" })],
  ["was cancelled and ended as succeeded", single(cancel)],
  ["started after its cancel", single({ ...cancelled, pods: [pod(A, { ago: 0 })] })],
  ["with the cards [✅ Running", single({ cards: ["Running"] })],
  ["with the cards [✅ Finished", single({ cards: ["Finished", "Finished"] })],
  ["with the cards []", single({ cards: [] })],
  ["pinged its author 2 times", single({ pings: [A, A] })],

  ["sweep-s has only 1 of its 2 runs", sweep({ runs: [A] })],
  ["sweep-s was stored twice", sweep({ runs: [A, B, C] })],
  ["sweep-s ran a value twice", sweep({ jobs: [job(A, { value: A }), job(B, { value: A })] })],
  ["sweep-s left out a value", sweep({ jobs: [job(A, { value: A }), job(B, { value: "other" })] })],
  ["sweep-s ended as succeeded, with the cards [✅ Failed", sweep({ cards: ["Failed"] })],
  ["sweep-s pinged its author 0 times", sweep({ pings: [] })],
  ["sweep-s pinged its author 2 times", sweep({ pings: ["sweep-s", "sweep-s"] })],
  ["sweep-s has a run with a message of its own", sweep({ pings: ["sweep-s", B] })],
  ["sweep-s has a run with a message of its own", sweep({ cards: ["Finished", `✅ Finished · ${B}`] })],

  ["has 1 of 2 pods", gang("0")],
  ["has 3 of 2 pods", gang("0", "1", "2")],
  ["has two pods for one place", gang("0", "0")],

  ["run-b started before its predecessor had succeeded", [...single(), story(B, { jobs: [job(B, { ago: 2 })] })]],
  ["run-b started before its predecessor had succeeded", [crash, story(B)]],
  ["run-c started before its predecessor had succeeded", [...sweep({ pods: [pod(A), pod(B, { ago: 0 })] }), story(C)]],
  ["run-b waits for what has ended", [crash, skipped(B, { outcome: "none", cards: ["Waiting"] })]],
  ["run-b ended as cancelled", [...single(), skipped(B)]],
  ["run-b pinged its author 0 times", [crash, skipped(B, { pings: [] })]],
  ["run-c pinged its author 1 times", [crash, skipped(B), skipped(C)]],
])("%s is reported (%#)", (complaint, stories) => {
  expect(verdict(stories)).toContainEqual(expect.stringContaining(complaint));
});

/** A letter opens an alert, and its capital is the recovery. */
test.each([
  ["aAbB", []],
  ["a", [/0 recoveries/]],
  ["aAA", [/2 recoveries/]],
  ["abAB", [/posted twice/]],
])("the alerts %s are judged", (letters, complaints) => {
  const messages = letters
    .split("")
    .map((letter, sentAt) =>
      /[a-z]/.test(letter)
        ? { id: letter, sentAt, title: `🔴 ${en["incidentTitle.api"]}` }
        : { replyTo: letter.toLowerCase(), sentAt, title: `🟢 ${en["recoveryTitle.api"]}` },
    );
  for (const service of ["discord", "slack"])
    expect(faultsOfAlerts({ chat: { service, messages, channels: [{ name: "group" }] }, titleOf })).toEqual(
      complaints.map((one) => expect.stringMatching(one)),
    );
});
