import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test } from "vitest";
import { findProgram } from "#bin/programs.js";
import { freePort, listen, LOOPBACK } from "../../src/sandbox/net.ts";
import { Service } from "../../src/sandbox/service.ts";
import { until } from "../../src/system/time.ts";
import { event, job, object, pod } from "../support/builders.ts";
import { gpubot } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";
import { has } from "../support/needs.ts";

const prometheus = `${LOOPBACK}:${await freePort()}`;
const course = useCourse({
  groups: [
    { name: "group-a" },
    { name: "group-b" },
    { name: "group-c", settings: { rules: { sweepAfter: "3s", longestTime: "1h", largestImage: "5GB" } } },
  ],
  settings: { prometheus: `http://${prometheus}` },
  timing: { metrics: "300ms", idleAfter: "2s" },
});
const { run, card, ask, askUntil, text, press, exit } = course;
const byHand = { tolerations: [{ operator: "Exists" }], cpu: "1", memory: "1Gi" };
const c = () => course.box.discord.visit("student-c", "group-c");
const said = (visitor, pattern) =>
  until(String(pattern), () => visitor.messages.find((message) => pattern.test(text(message))));
const names = async (kind, namespace) => (await course.list(kind, namespace)).map(({ metadata }) => metadata.name);
const check = async () =>
  (await gpubot(["check", "--config", course.box.settingsFile], { env: course.box.environment })).stdout;
async function fillGpus(namespace) {
  for (const name of ["one", "two"]) await course.create(pod(name, { ...byHand, namespace }));
  await askUntil(course.staff, "who", {}, /pod\/one[^]*pod\/two|pod\/two[^]*pod\/one/);
}
afterEach(course.reset);

test("a freed GPU goes to the group that has used less, counting kubectl, and each card gives its place and time", async () => {
  await course.create(pod("by-hand", { ...byHand, namespace: "group-a" }));
  const holder = await run(course.a);
  await card(holder, /Running/);
  const flood = [await run(course.a), await run(course.a), await run(course.a)];
  await card(flood[0], /first in line/);

  const newcomer = await run(course.b);
  await card(newcomer, /first in line[^]*It starts by .* if nobody overtakes/);
  await card(flood[2], /4th in line/);
  expect(await ask(course.b, "why-pending")).toMatch(/first in line[^]*starts by/);
  await askUntil(course.a, "status", {}, /place 2 in line.*starts by/);

  await exit(holder);
  await card(newcomer, /Running/);
  expect(await course.jobsOf(flood[0])).toEqual([]);
  await exit(newcomer);
  await card(flood[0], /Running/);
  await card(flood[1], /first in line/);
  // The holder outlasts its like within seconds here, so only a run behind another keeps a likely time.
  await card(flood[2], /2nd in line[^]*probably starts at/);

  const usage = await course.b.command("usage");
  expect(text(usage)).toMatch(/group-b.*GPU hours, 1 run,/);
  expect(text(usage)).not.toContain("group-a");
  expect(usage.files.map(({ name }) => name).toSorted()).toEqual(["usage.csv", "usage.png"]);
  expect(await ask(course.staff, "usage", { days: 1 })).toMatch(/group-a.*GPU hours, 1 run,[^]*group-b/);
  expect(await ask(course.a, "usage", { days: 0 })).toContain("from 1 to 366");
});

test("a node is kept for a large run, and only a run that cannot delay it backfills", async () => {
  await fillGpus("group-b");
  await course.kubelet.addNode("double", 2, "Simulated-T4");
  onTestFinished(() => course.delete("Node", "", "double"));
  const holder = await run(course.a, { time: "20m" });
  await card(holder, /Running/);
  const large = await run(c(), { gpus: 2 });
  await card(large, /first in line/);
  const [long, short] = [await run(course.a, { time: "1h" }), await run(course.a, { time: "5m" })];

  for (const id of [short, holder]) await exit(id);
  await card(large, /Running/);
  expect(await course.jobsOf(long)).toEqual([]);
});

test("where an autoscaler could add a node, it is shown a Pending pod, and more once it has answered", async () => {
  const status = "nodeGroups: [{ name: cards, health: { cloudProviderTarget: 2, maxSize: 8 } }]";
  await fillGpus("group-b");
  await course.create(object("ConfigMap", "cluster-autoscaler-status", { namespace: "kube-system", data: { status } }));
  onTestFinished(() => course.delete("ConfigMap", "kube-system", "cluster-autoscaler-status"));
  const [first, second] = [await run(course.a), await run(course.a)];
  const { metadata } = await until("a Pending pod", async () => (await course.podsOf(first))[0]);
  await card(second, /in line/);
  expect(await course.jobsOf(second)).toEqual([]);

  const answer = event(`Pod/${metadata.name}`, "TriggeredScaleUp", "pod triggered scale-up", {
    namespace: "group-a",
    type: "Normal",
  });
  await course.create({
    ...answer,
    involvedObject: { ...answer.involvedObject, uid: metadata.uid },
    lastTimestamp: new Date(),
  });
  await until("a second Pending pod", async () => (await course.podsOf(second))[0]);
});

test("staff evict a holder, whose group is told why, and no time is promised behind it", async () => {
  await fillGpus("group-a");
  const waiting = await run(course.b);
  await card(waiting, /a holder has no time limit/);
  await course.staff.command("gpu-admin evict", { run: "group-a/pod/one", reason: "@everyone the exam" });
  expect((await said(course.a, /pod\/one.*was stopped by.*the exam/)).pinged).toEqual([]);
  await card(waiting, /Running/);

  await course.staff.command("gpu-admin evict", { run: waiting, reason: "the lab needs it" });
  await said(course.b, /the lab needs it/);
  await card(waiting, /Cancelled/);
  await said(course.b, new RegExp(`@student-b ${waiting}.*Cancelled by @teacher`));
  expect(course.pings(waiting).map(({ pinged }) => pinged)).toEqual([[course.b.member.id]]);
});

test("cleanup lists what has ended, and deletes only that, on confirmation", async () => {
  for (const name of ["done", "busy"]) await course.create(job(name, { ...byHand, namespace: "group-a" }));
  await askUntil(course.a, "status", {}, /Running · job\/done/);
  course.kubelet.find("done").exit(0);
  await askUntil(course.a, "cleanup", {}, /job\/done.*ended/);
  const question = await course.a.command("cleanup");
  expect(await names("Job", "group-a")).toEqual(["busy", "done"]);
  expect(text(await press(course.a, question, "Yes, delete"))).toContain("1 leftover is deleted");
  expect(await names("Job", "group-a")).toEqual(["busy"]);
});

test("a group's own rules refuse a long run and sweep after a warning, and leave other groups alone", async () => {
  expect(await ask(c(), "run", { image: "sandbox/train:1", time: "2h" })).toContain("longestTime");
  const small = { ...byHand, gpus: 0 };
  await course.create(pod("elsewhere", { ...small, namespace: "group-a" }));
  await course.create(pod("kept", { ...small, namespace: "group-c", labels: { "gpubot/keep": "true" } }));
  await course.create(pod("old", { ...small, namespace: "group-c" }));
  await said(c(), /I will delete `?pod\/old`? at/);
  await until("the sweep", async () => !(await names("Pod", "group-c")).includes("old"));
  expect(await names("Pod")).toEqual(["elsewhere", "kept"]);
});

test.runIf(has(findProgram("prometheus"), "Prometheus"))(
  "Prometheus shows an idle GPU, whose holder is nudged once another group waits",
  async () => {
    expect(await check()).toMatch(/! The rule largestImage does nothing[^]*! Prometheus at .* does not answer/);
    const [idle, busy] = [await run(course.a), await run(course.a)];
    for (const id of [idle, busy]) await card(id, /Running/);
    const lines = await Promise.all(
      [
        [idle, 0],
        [busy, 90],
      ].map(
        async ([id, percent]) =>
          `DCGM_FI_DEV_GPU_UTIL{namespace="group-a",pod="${(await course.podsOf(id))[0].metadata.name}"} ${percent}\n`,
      ),
    );
    const exporter = createServer((_, response) =>
      response.setHeader("content-type", "text/plain; version=0.0.4").end(lines.join("")),
    );
    // The target's own labels push the workload's to `exported_*`, as a ServiceMonitor's do.
    const target = {
      targets: [`${LOOPBACK}:${await listen(exporter)}`],
      labels: { namespace: "gpu-operator", pod: "dcgm-exporter" },
    };
    const { folder } = course.box;
    writeFileSync(
      join(folder, "prometheus.yml"),
      JSON.stringify({ scrape_configs: [{ job_name: "dcgm", scrape_interval: "200ms", static_configs: [target] }] }),
    );
    const server = new Service({
      name: "prometheus",
      folder,
      program: findProgram("prometheus"),
      args: [`--web.listen-address=${prometheus}`],
    }).start();
    onTestFinished(async () => {
      await server.kill();
      exporter.close().closeAllConnections();
    });

    await card(busy, /90% busy/);
    expect(await check()).toContain(`Prometheus at ${prometheus} has DCGM's figures`);
    await askUntil(course.b, "who", {}, /\b0% busy/);
    const nudges = () => course.a.messages.filter((message) => text(message).includes("has been idle"));
    expect(nudges()).toEqual([]);
    await run(course.b);
    expect((await said(course.a, /has been idle/)).pinged).toEqual([course.a.member.id]);
    expect(nudges().map(text)).toEqual([expect.stringContaining(idle)]);
  },
);
