import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Throttle } from "../../src/system/throttle.ts";

test("a user who floods gets their share and no more, is told a wait that is enough, and costs others nothing", async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 120 }),
      fc.array(fc.nat(300), { minLength: 200, maxLength: 400 }),
      (perMinute, gaps) => {
        const throttle = new Throttle(perMinute);
        let [now, passed] = [0, 0];
        for (const [index, gap] of gaps.entries()) {
          now += gap;
          if (throttle.wait("flooder", now) === 0) passed++;
          expect(throttle.wait(`other-${index}`, now)).toBe(0);
        }
        expect(passed).toBeGreaterThanOrEqual(perMinute);
        expect(passed).toBeLessThanOrEqual(perMinute * (1 + (now + 1) / 60_000));
        const wait = throttle.wait("flooder", now);
        expect(wait && throttle.wait("flooder", now + wait)).toBe(0);
      },
    ),
  );
});

test("without a limit, nobody waits", () => {
  const throttle = new Throttle(Infinity);
  expect(Array.from({ length: 1000 }, () => throttle.wait("a", 0)).filter(Boolean)).toEqual([]);
});
