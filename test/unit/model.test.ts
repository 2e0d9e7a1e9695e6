import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pod as podSchema } from "../../src/snapshot/objects/pod.ts";
import { requestsOf } from "../../src/snapshot/pods.ts";
import { amountOf, toQuantity } from "../../src/snapshot/quantity.ts";
import { Table } from "../../src/snapshot/table.ts";
import { container, pod } from "../support/builders.ts";

test.each([
  ["cpu", "1.1", 1100],
  ["requests.cpu", "250m", 250],
  ["memory", "1.5Gi", 1_610_612_736],
  ["memory", "1e3", 1000],
  ["memory", "2G", 2e9],
  ["nvidia.com/gpu", "2", 2],
])("%s of %s is %d", (resource, quantity, amount) => {
  expect(amountOf(resource, quantity)).toBe(amount);
});

test("an amount survives being written as a quantity", async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom("cpu", "memory"),
      fc.nat(2 ** 20),
      fc.constantFrom(1, 1000, 1024),
      (resource, count, unit) => {
        expect(amountOf(resource, toQuantity(resource, count * unit))).toBe(count * unit);
      },
    ),
  );
});

const cpu = (cores, rest) => container({ cpu: String(cores), ...rest });
const sidecar = { restartPolicy: "Always" };
test.each([
  { name: "containers add up", spec: { containers: [cpu(1), cpu(2)] }, cores: 3 },
  {
    name: "an init container counts if it is the larger",
    spec: { initContainers: [cpu(4)], containers: [cpu(1)] },
    cores: 4,
  },
  {
    name: "a sidecar adds to the containers",
    spec: { initContainers: [cpu(1, sidecar)], containers: [cpu(1)] },
    cores: 2,
  },
  {
    name: "and to the init containers after it",
    spec: { initContainers: [cpu(5), cpu(2, sidecar), cpu(4)], containers: [cpu(1)] },
    cores: 6,
  },
  {
    name: "the pod's own request replaces the sum, and overhead adds",
    spec: { containers: [cpu(1)], resources: { requests: { cpu: "3" } }, overhead: { cpu: "1" } },
    cores: 4,
  },
])("$name", ({ spec, cores }) => {
  expect(requestsOf(podSchema.parse(pod("p", spec))).cpu).toBe(cores * 1000);
});

test("a what-if reads like a changed copy, and leaves the table as it was", async () => {
  const objects = fc.uniqueArray(
    fc.record({ name: fc.constantFrom("a", "b", "c", "d", "e"), colour: fc.constantFrom("red", "blue") }),
    { selector: ({ name }) => name },
  );
  const table = objects.map((list) => list.map(({ name, colour }) => ({ metadata: { name, namespace: "" }, colour })));
  const byColour = ({ colour }) => colour;
  await fc.assert(
    fc.property(table, fc.array(fc.tuple(table, table), { maxLength: 3 }), (start, changes) => {
      const base = new Table(start, "all");
      const whatIf = changes.reduce((before, [put, removed]) => before.with(put, removed), base);
      const copy = changes.reduce(
        (before, [put, removed]) => [
          ...before.filter(
            (kept) => ![...put, ...removed].some(({ metadata }) => metadata.name === kept.metadata.name),
          ),
          ...put,
        ],
        start,
      );
      expect(whatIf.all()).toEqual(copy);
      expect(whatIf.where(byColour, "red")).toEqual(copy.filter(({ colour }) => colour === "red"));
      expect(base.all()).toEqual(start);
    }),
  );
});

test("a table that takes over its forerunner's indexes reads like one that was indexed anew", async () => {
  const byColour = ({ colour }) => colour;
  const change = fc.record({
    name: fc.nat(1500),
    colour: fc.constantFrom("red", "blue", undefined),
    deleted: fc.boolean(),
  });
  const step = fc.record({
    changes: fc.array(change, { maxLength: 700, size: "max" }),
    read: fc.boolean(),
    listed: fc.boolean(),
  });
  const lookUp = (table) => [new Set(table.where(byColour, "red")), [1, 2, 3].map((name) => table.get(String(name)))];
  await fc.assert(
    fc.property(fc.array(step, { minLength: 6, maxLength: 10 }), (steps) => {
      const objects = new Map();
      let table = new Table([], "all");
      for (const { changes, read, listed } of steps) {
        const replacements = changes.map(({ name, colour, deleted }) => {
          const replacement = {
            before: objects.get(name),
            after: deleted ? undefined : { metadata: { name: String(name), namespace: "" }, colour },
          };
          if (deleted) objects.delete(name);
          else objects.set(name, replacement.after);
          return replacement;
        });
        table = table.succeededBy([...objects.values()], listed ? undefined : replacements);
        if (!read) continue;
        expect(lookUp(table)).toEqual(lookUp(new Table(table.all(), "all")));
      }
    }),
    { numRuns: 15 },
  );
});
