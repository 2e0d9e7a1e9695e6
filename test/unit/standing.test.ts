import { expect, test } from "vitest";
import { asStored, isNews, roughly } from "../../src/scheduler/standing.ts";
import { HOUR, SECOND } from "../../src/util/duration.ts";
import { cluster, node, pod } from "../support/builders.ts";
import { entry, plan } from "../support/night.ts";

const at = (place) => ({ place, outsiders: 0, isRough: place > 100 || undefined });

test("a place is exact up to 100, and rounded behind that", () => {
  const waiting = Array.from({ length: 130 }, (_, i) => entry(`w${i}`));
  const decisions = plan({ released: [], waiting }, cluster(node("n"), pod("holder", { on: "n" })));
  expect(["w99", "w100", "w129"].map((id) => asStored(decisions.get(id)))).toMatchObject([
    { place: 100, openEnded: true },
    { place: 100, isRough: true },
    { place: 150, isRough: true },
  ]);
  expect([974, 1249, 9800].map(roughly)).toEqual([950, 1000, 10_000]);
});

test("the first place is told at once, and a later one when its record has rested", () => {
  expect(isNews(at(2), at(1), 0, 0)).toBe(true);
  expect([SECOND, 10 * SECOND].map((age) => isNews(at(21), at(20), age, 0))).toEqual([false, true]);
  expect(isNews(at(21), { ...at(21), keepsTurn: true }, 0, 0)).toBe(true);
});

test.each([
  { pause: HOUR, max: 130 },
  { pause: SECOND / 8, max: 12 },
])("releases $pause ms apart rewrite under $max of 10,000 records each, and none is far out", ({ pause, max }) => {
  const RELEASES = 500;
  const records = Array.from({ length: 10_000 }, (_, i) => ({ standing: asStored(at(i + 1)), writtenAt: 0 }));
  let writes = 0;
  for (let gone = 1; gone <= RELEASES; gone++) {
    records.shift();
    for (const [index, record] of records.entries()) {
      if (!isNews(record.standing, at(index + 1), gone * pause - record.writtenAt, 0)) continue;
      Object.assign(record, { standing: asStored(at(index + 1)), writtenAt: gone * pause });
      writes++;
    }
  }
  expect(writes / RELEASES).toBeLessThan(max);
  expect(records[0].standing.place).toBe(1);
  expect(records.slice(2000).filter(({ standing }, i) => Math.abs(standing.place / (i + 2001) - 1) > 1 / 3)).toEqual(
    [],
  );
});
