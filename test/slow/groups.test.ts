import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { FEATURES } from "../../src/domain/group.ts";
import { MANAGED_BY } from "../../src/domain/own-pods.ts";
import { Api } from "../../src/kubernetes/api.ts";
import { Credentials } from "../../src/kubernetes/credentials.ts";
import { lacking } from "../../src/kubernetes/rights.ts";
import { bindingOf, grantsFor } from "../../src/kubernetes/roles.ts";
import { create } from "../../src/sandbox/cluster/seed.ts";
import { Permission } from "../../src/sandbox/discord/permission-bits.ts";
import { programPath } from "../../src/sandbox/net.ts";
import { until } from "../../src/system/time.ts";
import { container, job, node, object, pod } from "../support/builders.ts";
import { launch } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";
import { privateTo } from "../support/gateway.ts";

const course = useCourse({ settings: { sharedNamespace: "shared" } });
const { box, ask, press, text } = course;
const offer = (options) => course.staff.command("gpu-admin group add", options);
const add = async (options) => text(await press(course.staff, await offer(options), "Set them up"));
const named = (items, wanted) => items.find(({ name }) => name === wanted);
const gpuQuota = async (namespace) =>
  (await course.list("ResourceQuota", namespace)).map(({ spec }) => spec.hard["requests.nvidia.com/gpu"]);
test("what exists is adopted and completed, and removal leaves it", async () => {
  const { guild } = box.discord;
  guild.roles.push({ id: "300000000000000070", name: "VISIÓN" });
  const overwrites = [
    { id: guild.id, type: 0, allow: "0", deny: "1024" },
    { id: guild.bot.id, type: 1, allow: "1024", deny: "0" },
  ];
  guild.channels.push({ id: "200000000000000070", name: "vision", overwrites });
  await course.create(object("Namespace", "vision"));
  await course.create(
    object("ResourceQuota", "theirs", { namespace: "vision", spec: { hard: { "requests.nvidia.com/gpu": "2" } } }),
  );
  const options = { name: "Visión", gpus: 1, members: "visitor nobody" };
  const handOver = /kubectl label namespace vision \S+=true/;
  const [command] = handOver.exec(await course.askUntil(course.staff, "gpu-admin group add", options, handOver));
  const env = { KUBECONFIG: course.plane.adminKubeconfig };
  expect(await launch(programPath("kubectl"), command.split(" ").slice(1), { env }).ended).toMatchObject({ code: 0 });
  await course.askUntil(
    course.staff,
    "gpu-admin group add",
    options,
    /new: Pod Security label, NetworkPolicy, LimitRange, .* · adopted: role, channel and namespace .*not mine to change/,
  );
  expect(await add(options)).toMatch(/1 group is ready: #vision[^]*not in the server.*nobody/);
  expect(await gpuQuota("vision")).toEqual(["2"]);
  const member = box.discord.visit("visitor", "vision");
  await course.card(await course.run(member), /Running/);

  const question = await course.staff.command("gpu-admin group remove", { name: "vision" });
  expect(text(question)).toMatch(/1 run is cancelled[^]*not mine to delete\.\s*│ \[Remove, and delete nothing\]$/);
  expect(text(await press(course.staff, question, "Remove, and delete nothing"))).toContain("is removed");
  expect(await ask(member, "status")).toContain("belongs to no group");
  expect([await course.list("Job", "vision"), await gpuQuota("vision")]).toEqual([[], ["2"]]);
});

test.each([
  [{ name: "x", namespace: "kube-system" }, /kube-system is for staff, for everyone or for the system/],
  [{ name: "Kube Fans" }, /kube-fans is for staff/],
  [{ name: "shared" }, /shared is for staff/],
  [{ name: "gpubot" }, /gpubot is for staff/],
  [{ name: "staff" }, /Name another role[^]*Name another channel/],
  [{ name: "x", role: "@everyone" }, /Name another role/],
  [{ name: "x", namespace: "group-b" }, /groups group-b and x would share the namespace group-b/],
  [{ name: "x", channel: "<#200000000000000001>" }, /groups group-a and x would share the channel group-a/],
  [{ name: "x", role: "300000000000012000" }, /a spreadsheet has rounded/],
  [{ name: "Group A" }, /nothing to change[^]*in the settings file/],
])("%o makes nothing", async (options, reason) => {
  const reply = await offer(options);
  expect([text(reply), reply.components]).toEqual([expect.stringMatching(reason), []]);
});

const roster = (...rows) => ({ roster: { name: "groups.csv", data: Buffer.from(rows.join("\n")) } });

test("a roster that gives two groups one new channel names the channel and both", async () => {
  expect(await ask(course.staff, "gpu-admin setup", roster("group,channel", "Lab,", "Miners,#LAB"))).toContain(
    "The groups Lab and Miners would share the channel LAB",
  );
});

test("only staff make groups, only the asker confirms, and missing rights are named first", async () => {
  const { guild } = box.discord;
  expect(await ask(course.a, "gpu-admin group add", { name: "mine" })).toContain("That is for staff");
  guild.members.push({ id: "400000000000000092", name: "assistant", roles: course.staff.member.roles });
  const preview = await offer({ name: "later" });
  expect(text(await press(box.discord.visit("assistant", "staff"), preview, "Set them up"))).toContain(
    "meant for someone else",
  );
  guild.invitation.manages = false;
  expect(text(await press(course.staff, preview, "Set them up"))).toContain("I need Manage Channels and Manage Roles");
  guild.invitation.manages = true;
  expect(
    named(
      (await course.list("Namespace")).map(({ metadata }) => metadata),
      "later",
    ),
  ).toBeUndefined();
});

test("a set-up that Discord breaks off goes on from there, and its quota can be changed", async () => {
  box.discord.faultFor = ({ method, path }) => (method === "POST" && path.endsWith("/channels") ? "fail" : undefined);
  expect(await add({ name: "Robots" })).toContain("I stopped at Robots");
  box.discord.faultFor = () => undefined;
  expect(await add({ name: "Robots", language: "ko" })).toContain("1 group is ready");
  await course.askUntil(course.staff, "gpu-admin audit", {}, /1 group is ready: #robots/);
  expect(box.discord.guild.roles.filter(({ name }) => name === "Robots")).toHaveLength(1);
  await add({ name: "robots", gpus: 2 });
  expect(await gpuQuota("robots")).toEqual(["2"]);
  await course.card(
    await course.run(box.discord.visit("teacher", "robots"), { image: "sandbox/vector-add:1" }),
    /완료/,
  );
});

test("groups outlast a restart, the file wins a conflict, and deleting takes what the bot made", async () => {
  await add({ name: "Doomed" });
  const { guild } = box.discord;
  const settings = parse(readFileSync(box.settingsFile, "utf8"));
  settings.groups.push({ name: "androids", namespace: "robots", channel: named(guild.channels, "robots").id });
  writeFileSync(box.settingsFile, stringify(settings));
  await course.bots[0].stop();
  await course.startBot();
  expect(await ask(course.staff, "gpu-admin group list")).toMatch(
    /5 groups[^]*androids .* from the settings file[^]*Doomed in doomed · #doomed\n[^]*Robots, made here, is not in use/,
  );
  expect(await ask(course.staff, "gpu-admin group remove", { name: "androids" })).toContain("Remove it there");
  expect(await ask(course.staff, "gpu-admin group remove", { name: "Robots" })).toContain("not mine to delete");

  const question = await course.staff.command("gpu-admin group remove", { name: "Doomed" });
  expect(named(guild.channels, "doomed")).toBeDefined();
  expect(text(await press(course.staff, question, "Remove and delete"))).toContain("is deleted");
  expect([named(guild.channels, "doomed"), named(guild.roles, "Doomed")]).toEqual([undefined, undefined]);
  expect((await course.get("Namespace", "", "doomed")).status.phase).toBe("Terminating");
});

test("C, C++ and C# get a role, a channel and a namespace each, and the preview lists what it skips", async () => {
  const options = roster("group,gpus", "C,1", "C++,1", "C#,1", "Grand Total,3");
  const preview = await course.staff.command("gpu-admin setup", options);
  expect(text(preview)).toMatch(/I skip.*: 5 Grand Total[^]*C in c ·[^]*C\+\+ in c-plus-plus ·[^]*C# in c-sharp ·/);
  expect(text(await press(course.staff, preview, "Set them up"))).toContain("ready: #c, #c-plus-plus and #c-sharp");
  expect(box.discord.guild.roles.slice(-3).map(({ name }) => name)).toEqual(["C", "C++", "C#"]);
  await course.askUntil(course.staff, "gpu-admin setup", options, /nothing to change/);
});

const policiesPath = (namespace) => `/apis/networking.k8s.io/v1/namespaces/${namespace}/networkpolicies`;
const policiesOf = async (namespace) => JSON.parse(await course.plane.admin.text(policiesPath(namespace))).items;

/** No network plugin runs here, so the API server is asked which namespaces the policy's selector admits. */
async function admittedTo(namespace) {
  const [policy, ...others] = await policiesOf(namespace);
  expect([policy?.spec, others]).toEqual([
    {
      podSelector: {},
      policyTypes: ["Ingress"],
      ingress: [{ from: [{ podSelector: {} }, { namespaceSelector: { matchExpressions: expect.any(Array) } }] }],
    },
    [],
  ]);
  const labelSelector = policy.spec.ingress[0].from[1].namespaceSelector.matchExpressions
    .map(({ key, operator, values }) => `${key} ${operator.toLowerCase()} (${values.join()})`)
    .join();
  const { items } = JSON.parse(await course.plane.admin.text("/api/v1/namespaces", { query: { labelSelector } }));
  return items.map(({ metadata }) => metadata.name).filter((name) => !name.startsWith("kube-"));
}

test("a new namespace admits the shared namespace and the cluster's services, and no group of any kind", async () => {
  for (const name of ["shared", "ingress-nginx", "monitoring"]) await course.create(object("Namespace", name));
  await add({ name: "Private" });
  await add({ name: "Neighbours" });
  expect(await admittedTo("private")).toEqual(["default", "gpubot", "ingress-nginx", "monitoring", "shared"]);
});

const PATIENCE = { timeout: 30_000 };
const networkPolicy = (name, namespace) =>
  object("NetworkPolicy", name, { apiVersion: "networking.k8s.io/v1", namespace, spec: { podSelector: {} } });

test("a namespace that lacks the policy gets it unasked, and an administrator's policy is never loosened", async () => {
  const before = await admittedTo("private");
  await course.create(networkPolicy("deny", "neighbours"));
  for (const namespace of ["neighbours", "private"])
    await course.plane.admin.text(`${policiesPath(namespace)}/group-isolation`, { method: "DELETE" });
  await expect.poll(() => admittedTo("private"), PATIENCE).toEqual(before);
  expect(await ask(course.staff, "gpu-admin group add", { name: "Neighbours" })).toContain("nothing to change");
  expect(await policiesOf("neighbours")).toMatchObject([{ metadata: { name: "deny" } }]);
});

test("a later group whose namespace was not handed over is kept out of the others as well", async () => {
  await course.create(object("Namespace", "by-hand"));
  for (const grant of grantsFor(FEATURES)) await course.create(bindingOf(grant, "by-hand"));
  expect(await admittedTo("private")).toContain("by-hand");
  const remark = /lacks Pod Security label, NetworkPolicy and quota.*kubectl label namespace by-hand/;
  await course.askUntil(course.staff, "gpu-admin group add", { name: "By hand" }, remark);
  expect(await add({ name: "By hand" })).toContain("1 group is ready");
  await expect.poll(() => admittedTo("private"), PATIENCE).not.toContain("by-hand");
});

test("a quota limits each kind of GPU that the cluster offers, also one that comes later", async () => {
  const kinds = ["amd.com/gpu", "nvidia.com/gpu.shared", "nvidia.com/mig-1g.5gb"];
  const lines = (count) => Object.fromEntries([...kinds, "nvidia.com/gpu"].map((kind) => [`requests.${kind}`, count]));
  const hard = async (namespace) => (await course.get("ResourceQuota", namespace, "group-quota")).spec.hard;
  await add({ name: "Before", gpus: 2 });
  const resources = Object.fromEntries(kinds.map((kind) => [kind, "4"]));
  await course.create(node("other-gpus", { gpus: 0, resources, spec: { unschedulable: true } }));
  await expect.poll(() => hard("before"), PATIENCE).toMatchObject(lines("2"));
  await add({ name: "After" });
  expect(await hard("after")).toMatchObject(lines("1"));
  await course.delete("Node", "", "other-gpus");
  await add({ name: "Before", gpus: 3 });
  expect(await hard("before")).toMatchObject(lines("3"));
});

test("a channel that is hidden from the bot is not made again, and the preview says what it cannot see", async () => {
  const { guild } = box.discord;
  const channel = named(guild.channels, "private");
  const { overwrites } = channel;
  channel.overwrites = privateTo(guild);
  for (const options of [{ name: "Private" }, { name: "Other", channel: channel.id }]) {
    const reply = await offer(options);
    expect([text(reply), reply.components]).toEqual([expect.stringMatching(/cannot see.*View Channel/), []]);
  }
  channel.overwrites = overwrites;

  guild.roles.push({ id: "300000000000000071", name: "Secretive" });
  guild.channels.push({ id: "200000000000000071", name: "secretive", overwrites: privateTo(guild) });
  expect(text(await offer({ name: "Secretive" }))).toMatch(/give me View Channel[^]*a channel that I cannot see/);
  guild.invitation.permissions = Permission.Administrator;
  const asAdministrator = text(await offer({ name: "Secretive" })) + text(await offer({ name: "Fresh" }));
  guild.invitation.permissions = 0n;
  expect(asAdministrator).toContain("adopted: role and channel");
  expect(asAdministrator).not.toContain("View Channel");
});

test("the preview says to move the bot's role up, and offers nothing that would stop halfway", async () => {
  const role = { id: "300000000000000072", name: "Seniors", isAboveBot: true };
  box.discord.guild.roles.push(role);
  const options = { name: "Seniors", members: "visitor" };
  const reply = await offer(options);
  expect([text(reply), reply.components]).toEqual([expect.stringContaining("drag the bot's role above"), []]);
  expect(text(await offer({ name: "Seniors" }))).toMatch(/drag the bot's role above[^]*Set them up/);
  role.isAboveBot = false;
  expect(await add(options)).toContain("1 group is ready");
});

test("the audit says who did what, without the values of env, and only to staff", async () => {
  const id = await course.run(course.a, { env: "KEY=hush-hush", name: "=cmd()" });
  await course.staff.command("gpu-admin evict", { run: id, reason: "too long" });
  await course.b.command("status");
  const reply = await course.staff.command("gpu-admin audit");
  expect(text(reply)).toMatch(
    new RegExp(
      `@teacher · group-a · /gpu-admin evict run:${id} reason:too long[^]*@student-a · group-a · /gpu run .*env:… .*${id}`,
    ),
  );
  expect(String(reply.files[0].data)).toMatch(/"'400000000000000001","group-a","'\/gpu run .*"done"/);
  expect(String(reply.files[0].data) + course.bots.at(-1).output).not.toContain("hush-hush");
  expect(await ask(course.staff, "gpu-admin audit", { group: "group-b" })).toContain("Nothing like that");
  expect(await ask(course.staff, "gpu-admin audit", { user: "<@400000000000000001>" })).not.toContain("@teacher");
  expect(await ask(course.a, "gpu-admin audit")).not.toContain(id);
});

describe("the bot's account", () => {
  const api = () => new Api(Credentials.fromFile(box.environment.KUBECONFIG));
  const inJob = (fields) => job("j", { namespace: "group-a", ...fields });
  const secured = (securityContext) => inJob({ containers: [{ ...container(), securityContext }] });
  const binding = (namespace, subject) =>
    object("RoleBinding", "more", {
      apiVersion: "rbac.authorization.k8s.io/v1",
      namespace,
      roleRef: { kind: "ClusterRole", name: "gpubot-run" },
      subjects: [{ kind: "ServiceAccount", name: "gpubot", namespace: "gpubot", ...subject }],
    });

  test("reads no Secret, and writes nowhere but in the groups' namespaces", async () => {
    const secrets = ["get", "list", "watch"].map((verb) => ({ verb, group: "", resource: "secrets" }));
    expect(await lacking(api(), secrets, "group-a")).toHaveLength(3);
    await expect(create(api(), job("j", { namespace: "default" }))).rejects.toThrow(/cannot create resource/);
  });

  test.each([
    [() => secured({ privileged: true }), /may not run privileged/],
    [() => secured({ seccompProfile: { type: "Unconfined" } }), /may not run privileged or unconfined/],
    [() => secured({ capabilities: { add: ["SYS_ADMIN"] } }), /may not add capabilities/],
    [
      () => inJob({ initContainers: [{ ...container({ name: "first" }), securityContext: { privileged: true } }] }),
      /privileged/,
    ],
    [() => inJob({ hostPID: true }), /the node's namespaces/],
    [() => inJob({ volumes: [{ name: "root", hostPath: { path: "/" } }] }), /the node's namespaces/],
    [() => binding("kube-system"), /system's namespaces/],
    [() => binding("gpubot"), /or its own/],
    [() => binding("robots", { name: "default", namespace: "robots" }), /only to itself/],
    [() => object("Namespace", "open", { metadata: { labels: MANAGED_BY } }), /baseline or restricted/],
  ])("is refused by the admission policy (%#)", async (make, reason) => {
    await expect(create(api(), make())).rejects.toThrow(reason);
  });

  const relabel = (namespace, labels) =>
    api().text(`/api/v1/namespaces/${namespace}`, { method: "PATCH", body: { metadata: { labels } } });

  test("cannot write in a namespace that was not handed to it, nor hand one to itself", async () => {
    const level = { "pod-security.kubernetes.io/enforce": "baseline" };
    const refusal = /only in the namespaces that it made or was handed/;
    const namespace = "payroll";
    await course.create(object("Namespace", namespace));
    await expect(create(api(), binding(namespace))).rejects.toThrow(refusal);
    await expect(create(api(), object("ResourceQuota", "q", { namespace }))).rejects.toThrow(refusal);
    await expect(create(api(), networkPolicy("p", namespace))).rejects.toThrow(refusal);
    for (const label of [{}, { "gpubot/adopt": "true" }, { "app.kubernetes.io/managed-by": "gpubot" }])
      await expect(relabel(namespace, { ...level, ...label })).rejects.toThrow(refusal);
  });

  test("cannot loosen, claim or delete a namespace that it was handed", async () => {
    await course.patch("Namespace", "", "grupo-c", { metadata: { labels: { "gpubot/adopt": "true" } } });
    const refusal = /delete only the namespaces that it made/;
    await expect(relabel("grupo-c", { "pod-security.kubernetes.io/enforce": "baseline" })).rejects.toThrow(
      /never change it/,
    );
    await expect(relabel("grupo-c", { "app.kubernetes.io/managed-by": "gpubot" })).rejects.toThrow(refusal);
    await expect(api().text("/api/v1/namespaces/grupo-c", { method: "DELETE" })).rejects.toThrow(refusal);
  });

  test("cannot create a pod, even where a role lets it", async () => {
    const rules = [{ apiGroups: [""], resources: ["pods"], verbs: ["create"] }];
    await course.create(object("ClusterRole", "pods", { apiVersion: "rbac.authorization.k8s.io/v1", rules }));
    await course.create({ ...binding("group-a"), roleRef: { kind: "ClusterRole", name: "pods" } });
    await until(
      "the right",
      async () => (await lacking(api(), [{ verb: "create", group: "", resource: "pods" }], "group-a")).length === 0,
    );
    await expect(create(api(), pod("p", { namespace: "group-a", cpu: "1", memory: "1Gi" }))).rejects.toThrow(
      /may not create pods/,
    );
  });
});
