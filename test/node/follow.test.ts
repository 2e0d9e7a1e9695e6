import { expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { gpu, tokenOf } from "../support/api.ts";
import { useRealCourse } from "../support/real-course.ts";

const course = useRealCourse({ api: true });

test("a real node's timestamps, long lines and bars are followed through a death of the bot", async () => {
  const token = await tokenOf(course, course.a);
  const command = [
    "seq 1 3000 >&2 & seq 3001 6000; wait; echo first half",
    "until [ -e /tmp/go ]; do sleep 0.1; done",
    String.raw`seq 1 9000 | tr '\n' '\r'; echo; seq 1 9000 | tr -d '\n'; echo; yes same | head -n 3000; echo second half`,
    "until [ -e /tmp/end ]; do sleep 0.1; done; printf 'no newline'; exit 3",
  ].join("; ");
  const id = await course.run(course.a, { command });
  const logs = gpu(course, token, ["logs", "-f", id]);
  await until("the first half", () => logs.stdout.includes("first half"), { timeout: 90_000 });
  const [pod] = await course.podsOf(id);
  await course.bots.at(-1).kill();
  await course.exec(pod, ["touch", "/tmp/go"]);
  await course.startBot();
  await until("the second half", () => logs.stdout.includes("second half"));
  await course.exec(pod, ["touch", "/tmp/end"]);

  const { stdout, stderr } = await logs.ended;
  expect(stderr).not.toContain("[…]");
  expect(stdout).toBe((await gpu(course, token, ["logs", id]).ended).stdout);
  expect(stdout.trimEnd().split("\n")).toHaveLength(6000 + 1 + 2 + 3000 + 2);
  expect((await gpu(course, token, ["wait", id]).ended).code).toBe(3);
});
