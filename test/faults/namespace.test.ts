import { expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { useWatchedCourse } from "../support/alerts.ts";

const course = useWatchedCourse({ timing: { faultAfter: "2s" } });
const { run, card, ask, heard, alertIn } = course;

test("a deleted namespace is named as the cause of its runs' end, and told to staff and to that group", async () => {
  const [running, other] = [await run(course.a), await run(course.b)];
  await Promise.all([card(running, /Running/), card(other, /Running/)]);
  const waiting = await run(course.a);
  await card(waiting, /Waiting/);
  await course.delete("Namespace", "", "group-a");
  const cause = /namespace .?group-a.? was deleted/;
  await card(running, /Failed/);
  expect(await ask(course.a, "why-pending", { run: running })).toMatch(cause);
  await card(running, cause);

  await heard("🔴", ["group-a", "staff"]);
  expect(alertIn("staff")).toMatch(/namespace of group-a was deleted[^]*kubectl create namespace group-a/);
  await until("its end", async () =>
    (await course.list("Namespace")).every(({ metadata }) => metadata.name !== "group-a"),
  );
  await card(waiting, new RegExp(`(Failed|not start)[^]*${cause.source}`));
  expect(await ask(course.staff, "gpu-admin doctor")).toMatch(/namespace of group-a was deleted/);
  await card(other, /Running/);
});
