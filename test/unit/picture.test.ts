import { expect, test } from "vitest";
import { toPng } from "../../src/chat/picture.ts";
import { picture } from "../../src/views/svg.ts";

const heightOf = (png) => png.readUInt32BE(20);

test("pictures that are asked for together each come back to their asker, also beside one that breaks the painter", async () => {
  const results = await Promise.allSettled([picture([], 10), "<svg", picture([], 20), picture([], 30)].map(toPng));
  expect(results.map(({ value }) => value && heightOf(value))).toEqual([10, undefined, 20, 30]);
});
