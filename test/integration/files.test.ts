import { afterEach, expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { useCourse } from "../support/course.ts";
import { attach } from "../support/cuda-image.ts";

const course = useCourse({
  groups: [
    { name: "group-a" },
    { name: "group-b", settings: { features: [] } },
    { name: "grupo-c", language: "es", settings: { features: ["dev"] } },
  ],
  timing: { metrics: "200ms" },
});
afterEach(course.reset);

test("a preset stands for its image, a file goes into a ConfigMap, and both come again with the button", async () => {
  const id = await course.run(course.a, { image: "CUDA", file: attach("año (1).py", "print(1)\r\n") });
  const card = await course.card(id, /Finished[^]*nvidia\/cuda:12.4.1-devel[^]*File: año \(1\).py/);
  const [again] = /run-\w+/.exec(course.text(await course.press(course.a, card, "Run again")));
  await course.card(again, /Finished/);
  const { binaryData, metadata } = await course.get("ConfigMap", "group-a", `${again}-source`);
  expect([Object.values(binaryData).map(atob), metadata.ownerReferences[0].name]).toEqual([["print(1)\n"], again]);
});

test("results are posted once, before the ping, and only their own group gets them again", async () => {
  const id = await course.run(course.a, { image: "sandbox/plot:1" });
  const ping = await until("the ping", () => course.pings(id)[0]);
  const [card, results, ...more] = course.cards(id);
  expect([results.files.map(({ name }) => name), more]).toEqual([["loss.csv", "loss.png"], []]);
  expect(BigInt(results.id)).toBeLessThan(BigInt(ping.id));
  expect(course.text(await course.press(course.b, card, "Results"))).toMatch(/I know no run/);
  const suggested = async (visitor) => (await visitor.suggest("run", "image", "p")).map(({ value }) => value);
  expect([await suggested(course.a), await suggested(course.b)]).toEqual([["pytorch", "sandbox/plot:1"], ["pytorch"]]);
});

test("a kubeconfig is refused by every command that takes a file, and nothing repeats it", async () => {
  const file = attach("grupo-a.yaml", "kind: Config\nusers:\n- user: { token: very-secret-token }");
  for (const [name, options] of [
    ["run", { image: "not an image", file }],
    ["dev", { file }],
    ["exec", { file }],
    ["report", { "gpgpu-sim": file }],
  ]) {
    const reply = await course.ask(course.a, name, options);
    expect(reply, name).toMatch(/is a kubeconfig/);
    expect(reply + course.bots[0].output).not.toContain("very-secret");
  }
});

test("dev and exec need switching on, and exec enters only what the bot made", async () => {
  expect(await course.ask(course.b, "dev")).toMatch(/switched off for your group/);
  expect(await course.ask(course.b, "exec", { command: "id" })).toMatch(/switched off for your group/);
  expect(await course.ask(course.a, "exec", { command: "id" })).toMatch(/no open shell/);

  const student = course.box.discord.visit("student-c", "grupo-c");
  const id = await course.run(student);
  await course.card(id, /En marcha/);
  expect(await course.ask(student, "exec", { command: "id", run: id })).toMatch(/exec está desactivado/);
  await course.ask(student, "dev", { gpus: 0 });
  await course.askUntil(student, "exec", { command: "id" }, /executes no command[^]*Código de salida 0/);

  const resources = { limits: { cpu: "100m", memory: "64Mi" } };
  await course.create({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "mine", namespace: "group-a" },
    spec: { containers: [{ name: "c", image: "sandbox/train:1", resources }] },
  });
  await course.askUntil(course.a, "exec", { command: "id", run: "mine" }, /only enter pods that I made/);
});

test("a private reply is in its reader's language, and the card in the group's", async () => {
  const teacher = course.box.discord.visit("teacher", "grupo-c");
  const [id] = /(?<=Accepted as )run-\w+/.exec(await course.ask(teacher, "run", { image: "sandbox/train:1" }));
  await course.card(id, /En marcha/);
  expect(await course.ask(teacher, "status")).toContain("Status of grupo-c");
});

test("status shows CPU and memory once the cluster has a metrics API", async () => {
  const id = await course.run(course.a);
  await course.card(id, /Running/);
  expect(await course.ask(course.a, "status")).not.toContain("CPU and memory in use");

  // The real API server serves the metrics API's paths, under the bot's real role, from a custom resource.
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  await course.create({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "pods.metrics.k8s.io", annotations: { "api-approved.kubernetes.io": "unapproved, a test" } },
    spec: {
      group: "metrics.k8s.io",
      scope: "Namespaced",
      names: { plural: "pods", kind: "PodMetrics" },
      versions: [{ name: "v1beta1", served: true, storage: true, schema }],
    },
  });
  const [{ metadata }] = await course.podsOf(id);
  const containers = [{ usage: { cpu: "1499000000n", memory: "818176Ki" } }, { usage: { cpu: "1m", memory: "1Mi" } }];
  const body = {
    apiVersion: "metrics.k8s.io/v1beta1",
    kind: "PodMetrics",
    metadata: { name: metadata.name },
    containers,
  };
  await until("the resource", () =>
    course.plane.admin.text("/apis/metrics.k8s.io/v1beta1/namespaces/group-a/pods", { method: "POST", body }),
  );
  await course.askUntil(course.a, "status", {}, new RegExp(`${id} · CPU 1.5 · memory 800Mi`));
  expect(await course.ask(course.b, "status")).not.toContain("800Mi");
});

test("a repository's run shows its commit or why the clone failed, and a password in its address is kept nowhere", async () => {
  const address = "git.example/lab/code";
  const id = await course.run(course.a, { image: "pytorch", repo: `https://${address}/tree/dev` });
  const denied = await course.run(course.b, { image: "pytorch", repo: "git.example/lab/private", command: "train" });
  await course.card(id, /Finished[^]*repo:\S+code@([\da-f]{12})[^]*code@dev .*Commit: \1/);
  await course.card(denied, /could not be cloned[^]*under the name git.example[^]*\[simulated]/);

  const { embeds } = await course.a.command("run", { image: "pytorch", repo: `https://hunter2@${address}` });
  const audit = await course.askUntil(course.staff, "gpu-admin audit", {}, /repo:…/);
  expect(embeds[0].description).toContain("save the token");
  expect(embeds[0].description + audit).not.toContain("hunter2");
});
