import { expect, test } from "vitest";
import { zip } from "../../src/system/zip.ts";
import { useCourse } from "../support/course.ts";
import { attach } from "../support/cuda-image.ts";

// The limits that a command sets itself. Those of a parser are tested with it.

const course = useCourse();

const sized = (name, bytes) => attach(name, Buffer.alloc(bytes, "#"));
const zipOf = async (count) =>
  attach("a.zip", await zip(Array.from({ length: count }, (_, index) => attach(`${index}.yaml`, "#"))));

test.each([
  ["usage", { days: 367 }, /from 1 to 366. Example/],
  ["problem", { text: "x".repeat(501) }, /text: the limit is 500 characters/],
  ["exec", { command: "ls", time: "11m" }, /from 1 second to 10 min.*Examples/],
  ["exec", { file: attach("a.zip", await zip([sized("a.bin", 21 * 2 ** 20)])) }, /more than the 21 MB.*Leave out/],
  ["exec", { file: await zipOf(201) }, /more than 200 files. Zip only/],
  ["dev", { file: sized("a.bin", 1_000_001) }, /more than the 1 MB.*Leave out/],
  ["apply", { file: sized("a.yaml", 500_001) }, /500 kB of manifests. Split it/],
  ["apply", { file: await zipOf(501) }, /more than 500 files. Zip only/],
  ["gpu-admin setup", { roster: sized("a.csv", 1_000_001) }, /more than the 1 MB/],
  ["gpu-admin maintenance", { duration: "15d" }, /at most 14 d.*Examples/],
  ["gpu-admin maintenance", { start: "in 367d", duration: "1h" }, /within the coming year/],
  ["gpu-admin maintenance", { duration: "1h", reason: "x".repeat(301) }, /reason: the limit is 300 characters/],
  ["gpu-admin evict", { run: "a", reason: "x".repeat(301) }, /reason: the limit is 300 characters/],
])("%s says what its limit is (%#)", async (name, options, reason) => {
  expect(await course.ask(name.includes(" ") ? course.staff : course.a, name, options)).toMatch(reason);
});

test("a sixth maintenance window is refused", async () => {
  const announce = (day) => course.ask(course.staff, "gpu-admin maintenance", { start: `in ${day}d`, duration: "1h" });
  for (const day of [1, 2, 3, 4, 5]) await announce(day);
  expect(await announce(6)).toMatch(/At most 5 windows.*End one first/);
});
