import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { listen } from "../../src/sandbox/net.ts";
import { until } from "../../src/system/time.ts";
import { container, job, object } from "../support/builders.ts";
import { gpubot, scratchFolder } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";

const monitor = createServer((_, response) => response.end());
const heartbeat = `http://127.0.0.1:${await listen(monitor)}/ping/hunter2`;
const course = useCourse({ settings: { heartbeat }, timing: { heartbeat: "200ms" } });
const { ask, askUntil, card, run, text } = course;
afterAll(() => monitor.close().closeAllConnections());

test("the heartbeat is pinged, and its address is not logged", async () => {
  const [request] = await once(monitor, "request");
  expect(request.url).toBe("/ping/hunter2");
  expect(course.bots[0].output).not.toContain("hunter2");
});

test("like reports reach staff as one message with the diagnosis, and an unlike one as another", async () => {
  expect(await ask(course.a, "problem")).toContain("say what is wrong");
  for (const student of [course.a, course.b]) await card(await run(student, { gpus: 2 }), /Waiting/);
  expect(await ask(course.a, "problem")).toContain("with the diagnosis of run-");
  expect(await ask(course.b, "problem")).toContain("joins 1 report");
  await ask(course.box.discord.visit("student-c", "grupo-c"), "problem", { text: "la VPN @everyone" });

  await expect
    .poll(() => course.staff.messages.map(text), { timeout: 20_000 })
    .toEqual([
      expect.stringMatching(
        /2 reports of one problem · request-too-large[^]*group-a and group-b[^]*No node could hold it[^]*Waiting will not help/,
      ),
      expect.stringMatching(/A problem was reported[^]*la VPN/),
    ]);
  expect(course.staff.messages.flatMap(({ pinged }) => pinged)).toEqual([]);
});

test("a bad maintenance window names each field, and announces nothing", async () => {
  expect(await ask(course.staff, "gpu-admin maintenance", { start: "2020-01-01 10:00", duration: "2" })).toMatch(
    /start: .*Examples[^]*duration: .*Examples[^]*I changed nothing/,
  );
  expect(await ask(course.staff, "gpu-admin maintenance")).toContain("None is announced");
});

test("the doctor finds platform services by short name, reads their columns, and bundles no secret", async () => {
  expect(await ask(course.a, "gpu-admin doctor")).toContain("for staff");
  expect(await ask(course.staff, "gpu-admin doctor")).toContain("I found nothing wrong");

  const group = "ops.shturval.tech";
  const version = {
    name: "v9",
    served: true,
    storage: true,
    schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
    additionalPrinterColumns: [{ name: "Health", type: "string", jsonPath: ".status.deep.verdict" }],
  };
  const names = { kind: "ShturvalServiceConfig", plural: "shturvalserviceconfigs", shortNames: ["ssc"] };
  await course.create(
    object("CustomResourceDefinition", `${names.plural}.${group}`, {
      apiVersion: "apiextensions.k8s.io/v1",
      spec: { group, scope: "Cluster", names, versions: [version] },
    }),
  );
  const service = object(names.kind, "gpu-operator", {
    apiVersion: `${group}/v9`,
    spec: { mode: "auto", values: "password: hunter2" },
    status: { deep: { verdict: "Degraded" } },
  });
  await until("the new kind", () => course.create(service).then(() => true));
  await course.create(
    job("secretive", {
      namespace: "default",
      containers: [container({ gpus: 9, args: ["--key=hunter2"], env: [{ name: "KEY", value: "hunter2" }] })],
    }),
  );

  await askUntil(
    course.staff,
    "gpu-admin doctor",
    {},
    /could not see all of shturvalserviceconfigs[^]*rbac-doctor.yaml/,
  );
  for (const document of parseAllDocuments(readFileSync("deploy/rbac-doctor.yaml", "utf8")))
    await course.create(document.toJS());
  await askUntil(course.staff, "gpu-admin doctor", {}, /gpu-operator is not Healthy[^]*Health: Degraded/);

  const cwd = scratchFolder();
  writeFileSync(join(cwd, "chat.json"), (await course.staff.command("gpu-admin bundle")).files[0].data);
  expect(
    await gpubot(["bundle", "-o", "cli.json"], { cwd, env: { KUBECONFIG: course.plane.adminKubeconfig } }),
  ).toMatchObject({ code: 0 });
  for (const file of ["chat.json", "cli.json"]) {
    expect(readFileSync(join(cwd, file), "utf8")).not.toContain("hunter2");
    const { code, stdout } = await gpubot(["doctor", "--from", file, "--json"], { cwd });
    expect([code, JSON.parse(stdout).findings]).toMatchObject([1, [{ code: "ssc-health", severity: "fault" }]]);
  }
  expect((await gpubot(["why-pending", "secretive", "--from", "cli.json"], { cwd })).stdout).toMatch(
    /No node could hold it(?![^]*Not in view)/,
  );
});

test("reports in members' own words stay apart, and each can be read", async () => {
  const texts = Array.from({ length: 8 }, (_, index) => `trouble number ${index}`);
  for (const [index, words] of texts.entries()) await ask(index % 2 ? course.a : course.b, "problem", { text: words });
  const reports = () => course.staff.messages.map(text).filter((message) => message.includes("trouble number"));
  await expect
    .poll(
      () =>
        reports()
          .map((report) => report.match(/trouble number \d/g).join())
          .toSorted(),
      { timeout: 20_000 },
    )
    .toEqual(texts);
});

test("evicting a run that waits is not called freeing a GPU, and is in its group's audit", async () => {
  const id = await run(course.b, { gpus: 2 });
  await card(id, /Waiting/);
  await ask(course.staff, "gpu-admin evict", { run: id, reason: "wrong course" });
  const notice = await until("the notice", () => course.b.messages.map(text).find((one) => /wrong course/.test(one)));
  expect(notice).toContain("before it started");
  expect(await ask(course.staff, "gpu-admin audit", { group: "group-b" })).toContain("gpu-admin evict");
});

test("ending one of two overlapping windows says that the other stands", async () => {
  for (const duration of ["1h", "2h"]) await ask(course.staff, "gpu-admin maintenance", { duration });
  const listed = await course.staff.command("gpu-admin maintenance");
  const [first, second] = listed.components[0].components.map(({ custom_id }) => custom_id);
  expect(text(await course.staff.click(listed, first))).toContain("Another window stands");
  expect(text(await course.staff.click(listed, second))).not.toContain("Another window");
});
