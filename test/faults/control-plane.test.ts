import { beforeAll, expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { EVERYONE, useWatchedCourse } from "../support/alerts.ts";
import { gpubot } from "../support/cli.ts";
import { DRILLS } from "../support/drills.ts";

const course = useWatchedCourse({ bot: false, answerTime: 3000 });
const { box, run, card, ask, askUntil, heard, alertIn, channels, exit } = course;
let worker;

beforeAll(async () => {
  [, worker] = await Promise.all([course.startBot("gateway"), course.startBot("worker")]);
});

const storeIsBack = () => askUntil(course.a, "cancel", {}, /You have no run/);

test.each([
  ["scheduler killed", /scheduler has stopped/, /kube-scheduler: no renewal/],
  ["scheduler frozen", /scheduler has stopped/, /kube-scheduler: no renewal/],
  ["controller manager killed", /controller manager has stopped/, /kube-controller-manager/],
  ["API server frozen", /cannot reach the cluster/, /no answer within/],
  ["etcd killed", /cannot reach the cluster/, /etcd|no answer within/],
  ["etcd frozen", /cannot reach the cluster/, /etcd|no answer within/],
  ["token revoked", /refuses my credentials/, /Unauthorized[^]*new token/],
])(
  "%s: one alert and one recovery in every channel, and a run sent meanwhile starts",
  async (drill, forGroups, forStaff) => {
    await DRILLS[drill].cause(box);
    await heard("🔴", EVERYONE);
    expect(alertIn("group-a")).toMatch(forGroups);
    expect(alertIn("group-a")).toMatch(/do not retry/);
    expect(alertIn("group-a")).not.toMatch(/kubectl|127\.0\.0\.1/);
    expect(alertIn("staff")).toMatch(forStaff);
    expect(await ask(course.staff, "gpu-admin doctor")).toMatch(
      new RegExp(`^(?![^]*nothing wrong)[^]*❌[^]*${forStaff.source}`),
    );
    const id = await run(course.a);

    await DRILLS[drill].mend(box);
    await heard("🟢", EVERYONE);
    await card(id, /Running/);
    expect(channels("🔴")).toEqual(EVERYONE);
  },
);

test("an API server that is silent for one probe is not announced", async () => {
  const before = worker.output.length;
  course.plane.apiServer.signal("SIGSTOP");
  await until("the worker to notice", () => worker.output.slice(before).includes('"unreachable"'));
  course.plane.apiServer.signal("SIGCONT");
  await card(await run(course.a), /Running/);
  expect(channels("🔴")).toEqual([]);
});

test("API server killed: answers give their age, and a restart of the bot neither repeats the alert nor forgets it", async () => {
  const running = await run(course.b);
  await card(running, /Running/);
  await course.plane.apiServer.kill();
  await heard("🔴", EVERYONE);

  const id = await run(course.a);
  await card(id, /Waiting[^]*cannot reach the cluster/);
  expect(await ask(course.a, "status")).toMatch(/What I know of it is \d+ sec old[^]*Free: 1 of 2/);
  expect(await ask(course.a, "why-pending")).toMatch(/\d+ sec old/);
  course.kubelet.find(running).exit(0);

  await worker.stop();
  worker = await course.startBot("worker");
  await course.plane.startApiServer();
  await heard("🟢", EVERYONE);
  expect(alertIn("staff", "🟢")).toMatch(/could not reach it for \d+ sec/);
  await card(id, /Running/);
  await card(running, /Finished[^]*Training/);
  expect(channels("🔴")).toEqual(EVERYONE);
  expect(await ask(course.staff, "gpu-admin incidents")).toMatch(
    /cannot reach the cluster[^]*It lasted[^]*refuses my credentials/,
  );
});

test("a frozen Valkey refuses a run, which does not start when it wakes", async () => {
  box.valkey.signal("SIGSTOP");
  const reply = await ask(course.a, "run", { image: "sandbox/train:1", name: "refused" });
  box.valkey.signal("SIGCONT");
  expect(reply).toContain("nothing was queued");
  await storeIsBack();
  await card(await run(course.a), /Running/);
  expect(await course.list("Job")).toHaveLength(1);
  expect(await ask(course.a, "status")).not.toContain("refused");
});

test("without Valkey the gateway tells of that, and of an outage, from memory; neither is repeated afterwards", async () => {
  const twice = EVERYONE.flatMap((channel) => [channel, channel]);
  const id = await run(course.b);
  await card(id, /Running/);
  await box.valkey.kill();
  expect(await ask(course.a, "run", { image: "sandbox/train:1" })).toContain("nothing was queued");
  expect(await ask(course.a, "status")).toMatch(/Free: 1 of 2 GPUs[^]*cannot list the runs/);
  await heard("🔴", EVERYONE);
  expect(alertIn("staff")).toContain("Valkey");
  expect(await ask(course.staff, "gpu-admin doctor")).toMatch(/1 fault[^]*Start Valkey/);

  await course.plane.apiServer.kill();
  await heard("🔴", twice);
  box.valkey.start();
  await storeIsBack();
  await course.plane.startApiServer();
  await heard("🟢", twice);
  await exit(id);
  await card(id, /Finished/);
  expect(channels("🔴")).toEqual(twice);
});

test("a node that is lost while Valkey is down is announced once, and recorded when Valkey is back", async () => {
  const withNode = [...EVERYONE, "group-a", "staff"].toSorted();
  const id = await run(course.a);
  const dead = /sim-gpu-\d/.exec(course.text(await card(id, /Running/)))[0];
  await box.valkey.kill();
  await heard("🔴", EVERYONE);
  course.kubelet.turn(dead, { on: false });
  await heard("🔴", withNode);
  expect(alertIn("group-a")).toMatch(new RegExp(`stopped responding: ${dead}[^]*runs that were there: ${id}`));
  expect(await ask(course.staff, "gpu-admin doctor")).toMatch(new RegExp(`2 faults[^]*stopped responding: ${dead}`));
  const { code, stdout } = await gpubot(["doctor"], { env: { KUBECONFIG: course.plane.adminKubeconfig } });
  expect([code, stdout]).toEqual([1, expect.stringContaining(`stopped responding: ${dead}`)]);

  box.valkey.start();
  await heard("🟢", EVERYONE);
  expect(await ask(course.staff, "gpu-admin incidents")).toMatch(
    new RegExp(`Node down\\W*Still going on.*\\n.*${dead}`),
  );
  await card(id, /Running[^]*attempt 2 of 3/);
  course.kubelet.turn(dead, { on: true });
  await heard("🟢", withNode);
  expect(channels("🔴")).toEqual(withNode);
});
