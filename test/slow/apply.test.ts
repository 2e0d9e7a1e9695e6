import { beforeAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { resourcePath } from "../../src/kubernetes/api.ts";
import { dryRun } from "../../src/kubernetes/apply.ts";
import { BASELINE, exceeds } from "../../src/manifests/baseline.ts";
import { fieldsOf } from "../../src/manifests/fields.ts";
import { RESOURCES } from "../../src/manifests/manifest.ts";
import { until } from "../../src/system/time.ts";
import { zip } from "../../src/system/zip.ts";
import { container, job, object, podSpec } from "../support/builders.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({
  settings: { features: ["apply"] },
  groups: [
    { name: "group-a" },
    { name: "group-b", settings: { rules: { longestTime: "2s" } } },
    { name: "grupo-c", language: "es", podSecurity: "restricted" },
    { name: "unbound" },
    { name: "off", settings: { features: [] } },
  ],
});
const { ask, card, press, text } = course;

const path = (kind, name, namespace = "group-a") => resourcePath(RESOURCES[kind], namespace, name);
const get = async (...where) => JSON.parse(await course.plane.admin.text(path(...where)));
const yamlOf = (objects) => Buffer.from(objects.map((one) => stringify(one, { version: "1.1" })).join("---\n"));
const fileOf = (objects, name = "final.yaml") => ({ file: { name, data: yamlOf(objects) } });
const offer = (objects, visitor = course.a) => visitor.command("apply", fileOf(objects));
const apply = async (objects, visitor = course.a) => text(await press(visitor, await offer(objects, visitor), "Apply"));
const wipe = async (visitor = course.a) => press(visitor, await visitor.command("delete"), "Yes, delete");
const running = (namespace) => async () =>
  (await course.list("Pod", namespace)).filter(({ status }) => status.phase === "Running").length;

function deployment(name, { kind = "Deployment", spec, annotations, ...pod } = {}) {
  const labels = { app: name };
  const template = { metadata: { labels, annotations }, spec: podSpec(pod) };
  return object(kind, name, { apiVersion: "apps/v1", spec: { selector: { matchLabels: labels }, template, ...spec } });
}
const config = (name, data = { LEVEL: "4" }) => object("ConfigMap", name, { data });
const service = (name) => object("Service", name, { spec: { selector: { app: name }, ports: [{ port: 80 }] } });
const claim = (name) =>
  object("PersistentVolumeClaim", name, {
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
  });

beforeAll(async () => {
  await course.plane.admin.text("/apis/rbac.authorization.k8s.io/v1/namespaces/unbound/rolebindings/gpubot-apply", {
    method: "DELETE",
  });
  await course.askUntil(course.a, "delete", {}, /nothing from/);
});

test("a project is previewed, applied by its asker alone, changed, and deleted", async () => {
  const miner = (image, value) =>
    deployment("miner", { containers: [container({ gpus: 1, image, env: [{ name: "KEY", value }] })] });
  const ledger = deployment("ledger", {
    kind: "StatefulSet",
    gpus: 0,
    spec: { volumeClaimTemplates: [claim("blocks")] },
  });
  const rest = [config("settings"), service("miner"), claim("data"), ledger, job("seed", { namespace: "group-a" })];
  const data = await zip([
    { name: "final/k8s/miner.yml", data: yamlOf([miner("sandbox/chatty:1", "hunter2")]) },
    { name: "final/k8s/rest.yaml", data: yamlOf(rest) },
    { name: "final/compose.yaml", data: Buffer.from("services: {}") },
    { name: "final/miner.cu", data: Buffer.from("int main() {}") },
  ]);
  const preview = await course.a.command("apply", { file: { name: "Final.zip", data } });
  expect(text(preview)).toMatch(
    /compose.yaml[^]*deployment\/miner · new[^]*1 GPU until[^]*I add runtimeClassName: nvidia[^]*joins the line/,
  );
  expect(await course.list("Deployment")).toEqual([]);
  expect(text(await press(course.box.discord.visit("teacher", "group-a"), preview, "Apply"))).toContain("someone else");

  const [id] = /run-\w+/.exec(text(await press(course.a, preview, "Apply")));
  await card(id, /Running/);
  expect(text(await press(course.a, preview, "Apply"))).toMatch(
    new RegExp(`used already[^]*miner · unchanged[^]*${id}`),
  );
  const labels = { "app.kubernetes.io/managed-by": "gpubot", "gpubot/project": "final" };
  expect(await get("Deployment", "miner")).toMatchObject({
    metadata: { labels },
    spec: { template: { metadata: { labels } } },
  });
  expect(await course.podsOf(id)).toMatchObject([{ metadata: { labels } }]);

  const update = await course.a.command(
    "apply",
    fileOf([miner("sandbox/train:1", "hunter3"), ...rest], "final_v2.yaml"),
  );
  const shown = text(update);
  expect(shown).toMatch(/project final\?[^]*chatty:1 → sandbox\/train:1[^]*env\[KEY].value/);
  expect(shown.match(/unchanged/g)).toHaveLength(5);
  expect(shown).not.toContain("hunter");
  expect(text(await press(course.a, update, "Apply"))).toContain("deployment/miner: changed");

  expect((await course.a.suggest("delete", "name", "miner")).map(({ value }) => value)).toEqual([
    "service/miner",
    "deployment/miner",
  ]);
  expect(await ask(course.b, "delete", { name: "final" })).toContain("nothing from");
  expect(await ask(course.a, "delete", { name: "fnial" })).toContain("yours: final");
  expect(await ask(course.a, "delete", { name: "svc/miner" })).toContain("Delete this?");
  const question = await course.a.command("delete", { name: "final" });
  expect(text(question)).toMatch(new RegExp(`data in blocks-ledger-0 and data is lost[^]*${id}`));
  await course.plane.admin.text(path("ConfigMap", "settings"), { method: "DELETE" });
  await course.create({ ...config("settings"), metadata: { name: "settings", namespace: "group-a" } });
  expect(text(await press(course.a, question, "Yes, delete"))).toContain(
    "configmap/settings: already gone or replaced",
  );
  await card(id, /Cancelled/);
  await until("no pods", async () => (await course.list("Pod")).length === 0);
  expect(await ask(course.a, "delete")).toContain("nothing from");
  expect(text(await offer([config("settings")]))).toContain("did not make it");
});

test("a used Apply claims nothing, and offers to run its Job again", async () => {
  const preview = await offer([job("once", { namespace: "group-a", image: "sandbox/hello:1" })]);
  const [first] = /run-\w+/.exec(text(await press(course.a, preview, "Apply")));
  await card(first, /Finished/);
  const again = await press(course.a, preview, "Apply");
  expect(text(again)).toMatch(/used already[^]*joins the line/);
  const [second] = /run-\w+/.exec(text(await press(course.a, again, "Apply")));
  expect(second).not.toBe(first);
  await card(second, /Finished/);
});

test("an applied Deployment is shown as that, with its time limit, and its log as one replica's", async () => {
  await apply([deployment("pair", { spec: { replicas: 2 } })]);
  await expect.poll(running("group-a"), { timeout: 20_000 }).toBe(2);
  const status = await course.askUntil(course.a, "status", {}, /Applied with \/gpu apply[^]*pair · holds 2 GPUs/);
  expect(status + (await ask(course.a, "who"))).not.toMatch(/kubectl|no time limit/);
  expect(await ask(course.a, "logs", { run: "pair" })).toMatch(/log of \S*pair-\S+ alone/);
  await wipe();
  await course.reset();
});

test("every refusal comes at once, the server's too, and quotes no value", async () => {
  const secretive = container({ imagePullPolcy: "Always", env: [{ name: "KEY", value: "hunter2" }] });
  const refusal = await offer([
    deployment("rooted", { hostPID: true, serviceAccountName: "gpubot", nodeName: "sim-gpu-1" }),
    deployment("typo", { containers: [secretive] }),
    job("typo", { namespace: "group-a", containers: [secretive] }),
    job("abroad", { namespace: "group-b" }),
    object("Secret", "keys", { stringData: { key: "hunter2" } }),
    object("ConfigMap", "bytes", { binaryData: { key: { nested: "hunter2" } } }),
  ]);
  const shown = text(refusal);
  for (const part of ["8 things", "final.yaml · deployment/rooted", "hostPID", "Secrets", "write group-a"])
    expect(shown).toContain(part);
  expect(shown.match(/imagePullPolcy/g)).toHaveLength(2);
  expect([shown.includes("hunter2"), refusal.components]).toEqual([false, []]);
});

test("baseline is judged as the API server judges it", async () => {
  const inContainer = (fields) => ({ containers: [container(fields)] });
  const contexts = [
    ...["Unconfined", "RuntimeDefault"].flatMap((type) => [
      { seccompProfile: { type } },
      { appArmorProfile: { type } },
    ]),
    ...[{ type: "spc_t" }, { type: "container_engine_t" }, { user: "a" }, { role: "a" }, { level: "s0" }].map(
      (seLinuxOptions) => ({ seLinuxOptions }),
    ),
    { runAsUser: 0 },
  ];
  const sysctls = [
    "kernel.msgmax",
    "net.core.somaxconn",
    "net.ipv4.tcp_rmem",
    "net.ipv4.tcp_wmem",
    "net.ipv4.tcp_keepalive_time",
  ];
  const pods = [
    ...["hostNetwork", "hostPID", "hostIPC"].flatMap((field) => [{ [field]: true }, { [field]: false }]),
    { volumes: [{ name: "v", hostPath: { path: "/" } }] },
    ...contexts.flatMap((securityContext) => [{ securityContext }, inContainer({ securityContext })]),
    ...sysctls.map((name) => ({ securityContext: { sysctls: [{ name, value: "1" }] } })),
    ...["SYS_ADMIN", "NET_RAW", "CHOWN"].map((name) =>
      inContainer({ securityContext: { capabilities: { add: [name] } } }),
    ),
    ...[0, 80].map((hostPort) => inContainer({ ports: [{ containerPort: 80, hostPort }] })),
    ...["", "localhost"].flatMap((host) => [
      inContainer({ startupProbe: { tcpSocket: { host, port: 80 } } }),
      inContainer({ lifecycle: { preStop: { httpGet: { host, port: 80 } } } }),
    ]),
    { initContainers: [container({ name: "first", securityContext: { privileged: true } })] },
    { hostUsers: false, ...inContainer({ securityContext: { procMount: "Unmasked" } }) },
    { hostNetwork: true, securityContext: { windowsOptions: { hostProcess: true } } },
    ...["unconfined", "localhost/a"].map((profile) => ({
      annotations: { "container.apparmor.security.beta.kubernetes.io/main": profile },
    })),
  ];
  for (const pod of pods) {
    const manifest = deployment("trial", pod);
    // This API server allows no privileged container anywhere.
    const verdict = await dryRun(course.plane.admin, "group-a", manifest).then(
      ({ warnings }) => warnings.join(),
      String,
    );
    const refused = fieldsOf(manifest).some((field) => BASELINE.some((limit) => exceeds(field, limit)));
    expect(refused, JSON.stringify(pod)).toBe(/PodSecurity|disallowed by cluster policy/.test(verdict));
  }
});

test("what kubectl exports is taken, and a restricted namespace admits the pods", async () => {
  const exported = [];
  for (const one of [deployment("web", { gpus: 0 }), service("web"), claim("web"), job("web", { gpus: 0 })]) {
    await course.create({ ...one, metadata: { name: "web", namespace: "default" } });
    const whole = await get(one.kind, "web", "default");
    exported.push({ ...whole, metadata: { ...whole.metadata, namespace: undefined } });
  }
  const student = course.box.discord.visit("student-c", "grupo-c");
  const preview = await offer([{ apiVersion: "v1", kind: "List", items: exported }], student);
  expect(text(preview)).toContain("runAsUser: 1000");
  expect(text(await press(student, preview, "Aplicar"))).toContain("Se aplicó el proyecto");
  await expect.poll(running("grupo-c"), { timeout: 20_000 }).toBe(2);
});

test("a confirmation checks again, and says how far it got", async () => {
  const stale = await offer([config("level", { LEVEL: "1" })]);
  await apply([config("level", { LEVEL: "2" })]);
  expect(text(await press(course.a, stale, "Apply"))).toMatch(/changed since[^]*data.LEVEL/);
  expect((await get("ConfigMap", "level")).data).toEqual({ LEVEL: "2" });

  // Each passes a dry run by itself.
  await course.patch("ResourceQuota", "group-a", "group-quota", { spec: { hard: { services: "1" } } });
  await until(
    "the count",
    async () => (await course.get("ResourceQuota", "group-a", "group-quota")).status.used.services === "0",
  );
  expect(await apply([service("one"), service("two"), deployment("late")])).toMatch(
    /service\/two: .*exceeded quota[^]*Done[^]*service\/one: created[^]*Not tried[^]*deployment\/late/,
  );
  expect(text(await offer([deployment("warned", { memory: "100m" })]))).toMatch(/warns: .*fractional byte/);
  await wipe();
});

test("a Deployment does not pass runs that wait", async () => {
  for (const id of [await course.run(course.a), await course.run(course.a)]) await card(id, /Running/);
  await card(await course.run(course.box.discord.visit("student-c", "grupo-c")), /fila/);
  expect(text(await offer([deployment("miner")], course.b))).toContain("ahead of 1 run");
  await course.reset();
});

test("GPUs are taken back at the time limit, with a notice, and applying again restarts them", async () => {
  const manifests = [
    deployment("miner"),
    deployment("ledger", { kind: "StatefulSet" }),
    deployment("web", { gpus: 0 }),
  ];
  const notices = () => course.b.messages.map(text).filter((notice) => /to zero.*longestTime/.test(notice));
  for (const count of [2, 4]) {
    await apply(manifests, course.b);
    expect((await get("Deployment", "miner", "group-b")).spec.replicas).toBe(1);
    await expect.poll(notices, { timeout: 20_000 }).toHaveLength(count);
    await expect.poll(running("group-b"), { timeout: 20_000 }).toBe(1);
  }
});

test.each([
  ["student-d", "unbound", "gpubot check"],
  ["student-e", "off", "switched off"],
])("%s in %s is told what staff can do", async (student, channel, advice) => {
  const visitor = course.box.discord.visit(student, channel);
  expect(text(await offer([config("a")], visitor))).toContain(advice);
  expect(await ask(visitor, "delete")).toContain(advice);
});
