import { randomBytes } from "node:crypto";
import { appendFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { withValkey } from "../../src/cli/valkey.ts";
import { programPath } from "../../src/sandbox/net.ts";
import { EVERYONE, useWatchedCourse } from "../support/alerts.ts";
import { smallDisk } from "../support/small-disk.ts";

const course = useWatchedCourse({ bot: false });
const { box, run, card, ask, heard, alertIn, channels, exit } = course;

test("on a disk two thirds full runs go on and staff are warned; a full one stops runs only until there is room", async (context) => {
  const disk = smallDisk(30, context);
  const dataDir = join(disk.path, "data");
  appendFileSync(box.settingsFile, `dataDir: ${dataDir}\n`);
  const env = { REDIS_URL: undefined, PATH: `${dirname(programPath("valkey"))}:${process.env.PATH}` };
  const first = await course.startBot("all", env);
  await withValkey(undefined, dataDir, async ({ client }) => {
    for (let part = 0; part < 20; part++) await client.set(`part-${part}`, randomBytes(1_000_000));
  });
  await heard("🟡", ["staff"]);
  expect(alertIn("staff", "🟡")).toMatch(/running out of space[^]*MB free, [\d.]+ MB needed[^]*larger disk/);
  expect(await ask(course.staff, "gpu-admin doctor")).toContain("Once that disk is full");
  const id = await run(course.a);
  await card(id, /Running/);

  await first.kill();
  await course.startBot("all", env);
  await exit(id);
  await card(id, /Finished/);

  disk.fill();
  await heard("🔴", EVERYONE);
  expect(alertIn("staff")).toMatch(/cannot reach my queue[^]*disk of the data folder .* is full/);
  expect(alertIn("group-a")).not.toContain(dataDir);
  disk.unfill();
  await heard("🟢", EVERYONE);
  await card(await run(course.a), /Running/);
  expect(channels("🟡")).toEqual(["staff"]);
});
