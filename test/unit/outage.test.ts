import { expect, test } from "vitest";
import { changedIncidents } from "../../src/incidents/outage.ts";

/** Plays one probe a second, `x` for a failed one, and returns the incidents as [start, end] in seconds. */
function play(probes) {
  const incidents = new Map();
  let since = 0;
  for (let second = 0; second < probes.length; second++) {
    if (probes[second] !== probes[second - 1]) since = second * 1000;
    const probe = {
      server: "s",
      groups: [],
      detail: "",
      answering: probes[second] === ".",
      since,
      checkedAt: second * 1000,
    };
    const changed = changedIncidents([...incidents.values()], [probe], { outageAfter: 5000, recoveryAfter: 2000 });
    for (const incident of changed) incidents.set(incident.id, incident);
  }
  return [...incidents.values()].map((incident) => [
    incident.since / 1000,
    incident.endedAt && incident.endedAt / 1000,
  ]);
}

test.each([
  { name: "a short gap is none", probes: "..xxxx.....", incidents: [] },
  { name: "short gaps do not add up", probes: ".xxxx.xxxx.xxxx...", incidents: [] },
  { name: "a lasting one is one, from its first failure", probes: "..xxxxxxxxxxxxxxxx", incidents: [[2, undefined]] },
  { name: "it ends at the first answer", probes: "..xxxxxx....", incidents: [[2, 8]] },
  { name: "flapping is one", probes: "xxxxxx.xxxxxxx..xx...", incidents: [[0, 18]] },
  {
    name: "a later outage is another",
    probes: "xxxxxx...xxxxxx...",
    incidents: [
      [0, 6],
      [9, 15],
    ],
  },
])("$name", ({ probes, incidents }) => {
  expect(play(probes)).toEqual(incidents);
});
