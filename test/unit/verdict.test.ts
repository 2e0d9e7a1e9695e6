import { expect, test } from "vitest";
import { faultsOfAlerts, faultsOfRuns } from "../chaos/verdict.ts";
import { run as aRun, minutesAgo, NOW } from "../support/builders.ts";

// The chaos run passes only if these checks find nothing, so each is shown here to find what it is for.

const ID = "run-bcdfgh";
const made = (name, ago = 1) => ({
  metadata: { name, labels: { "gpubot/run": ID }, creationTimestamp: minutesAgo(ago) },
});
const ping = { pinged: ["1"], content: ID };
const cancelled = { outcome: "cancelled", cards: ["Cancelled"], pings: [], cancel: { at: NOW - 30_000, atOnce: true } };

function verdict({
  heard = "accepted",
  records = 1,
  outcome = "succeeded",
  jobs = [made(ID)],
  pods = [made("pod")],
  cards = ["Finished"],
  pings = [ping],
  cancel,
}) {
  const request = { name: "n", heard, image: "sandbox/vector-add:1", student: { messages: pings } };
  const stage = {
    asked: [{ ...request, cancelled: cancel, cancelSent: cancel }],
    seen: { Job: new Map(jobs.entries()), Pod: new Map(pods.entries()) },
    deletedFinalCards: new Set(),
    cardsOf: () => cards.map((title) => ({ embeds: [{ title: `✅ ${title} · ${ID}` }] })),
  };
  return faultsOfRuns(stage, Array(records).fill(aRun({ name: "n" }, { ending: { outcome } })));
}

test.each([{}, cancelled, { heard: "refused", records: 0, jobs: [] }])("a sound run passes (%#)", (story) => {
  expect(verdict(story)).toEqual([]);
});

test.each([
  ["has a Job and no record", { heard: "refused", records: 0 }],
  ["was stored twice", { records: 2 }],
  ["was accepted and is lost", { records: 0, jobs: [] }],
  ["was refused and was stored", { heard: "refused" }],
  ["has two Jobs for one attempt", { jobs: [made(ID), made(ID)] }],
  ["has two pods for one Job", { pods: [made("pod"), made("other")] }],
  ["has the Jobs []", { jobs: [], pods: [] }],
  ["ended as failed", { outcome: "failed", cards: ["Failed"] }],
  ["was cancelled and ended as succeeded", { cancel: cancelled.cancel }],
  ["started after its cancel", { ...cancelled, pods: [made("pod", 0)] }],
  ["with the cards [✅ Running", { cards: ["Running"] }],
  ["with the cards [✅ Finished", { cards: ["Finished", "Finished"] }],
  ["with the cards []", { cards: [] }],
  ["pinged its author 2 times", { pings: [ping, ping] }],
])("a run that %s is reported", (complaint, story) => {
  expect(verdict(story)).toContainEqual(expect.stringContaining(complaint));
});

/** A letter opens an alert, and its capital is the recovery. */
test.each([
  ["aAbB", []],
  ["a", [/0 recoveries/]],
  ["aAA", [/2 recoveries/]],
  ["abAB", [/posted twice/]],
])("the alerts %s are judged", (story, complaints) => {
  const messages = story
    .split("")
    .map((letter, sentAt) =>
      /[a-z]/.test(letter)
        ? { id: letter, sentAt, embeds: [{ title: "🔴 Down" }] }
        : { replyTo: letter.toLowerCase(), sentAt, embeds: [] },
    );
  const guild = { messages, channel: () => ({ name: "group" }) };
  expect(faultsOfAlerts({ box: { discord: { guild } } })).toEqual(complaints.map((one) => expect.stringMatching(one)));
});
