import { expect, test } from "vitest";
import { chaos } from "../chaos/chaos.ts";

test("a short chaos, and a wipe of Valkey, lose and double nothing", { timeout: 600_000 }, async () => {
  const faults = [
    "kill the leader",
    "kill Valkey",
    "kill the API server",
    "expire the watches",
    "drop the gateway",
    "lose replies",
    "delete cards",
  ];
  const { figures, wrong } = await chaos({ seed: 1, runs: 60, faults });
  // How soon work goes on is a figure for `npm run chaos`, and no matter for a test on a busy machine.
  expect(wrong.filter((fault) => !fault.includes("stood still"))).toEqual([]);
  expect(figures.accepted).toBeGreaterThan(30);
  for (const kind of ["sweeps", "chained runs", "runs of two pods"]) expect(figures[kind], kind).toBeGreaterThan(1);
});

// Slack takes 50 edits a minute, so more runs would only make this longer.
test("nor do they in Slack", { timeout: 600_000 }, async () => {
  const faults = ["kill the leader", "kill the API server", "drop the gateway", "lose replies", "delete cards"];
  const { figures, wrong } = await chaos({ service: "slack", seed: 1, runs: 25, faults });
  expect(wrong.filter((fault) => !fault.includes("stood still"))).toEqual([]);
  expect(figures.accepted).toBeGreaterThan(12);
});
