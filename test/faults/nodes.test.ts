import { describe, expect, onTestFinished, test } from "vitest";
import { pathOf } from "../../src/kubernetes/api.ts";
import { until } from "../../src/system/time.ts";
import { EVERYONE, useWatchedCourse } from "../support/alerts.ts";
import { object } from "../support/builders.ts";
import { DRILLS, posted } from "../support/drills.ts";
import { taint, workload } from "../support/situations.ts";

const course = useWatchedCourse({ settings: { sharedNamespace: "default" } });
const { box, run, card, ask, text, heard, alertIn, channels } = course;

const turn = (nodes, change) => nodes.forEach((node) => course.kubelet.turn(node, change));
const nodeOf = async (id) => /sim-gpu-\d/.exec(text(await card(id, /Running/)))[0];
const evict = ({ metadata: { name, namespace } }) =>
  course.plane.admin.text(`${pathOf("Pod", namespace, name)}/eviction`, {
    method: "POST",
    body: object("Eviction", name, { apiVersion: "policy/v1", namespace }),
  });
const whenNotReady = (name) =>
  until(`${name} NotReady`, async () =>
    (await course.get("Node", "", name)).status.conditions.some(
      ({ type, status }) => type === "Ready" && status !== "True",
    ),
  );
const incidentsSeen = (count) => course.askUntil(course.staff, "gpu-admin incidents", {}, count);

async function addNodes(prefix, count) {
  const names = Array.from({ length: count }, (_, index) => `${prefix}-${index}`);
  for (const name of names) await course.kubelet.addNode(name, 1, "Simulated-T4");
  onTestFinished(() => Promise.all(names.map((name) => course.delete("Node", "", name).catch(() => {}))));
  await course.askUntil(course.a, "status", {}, new RegExp(`of ${count + 2} GPUs`));
  return names;
}

test("a dead node is told to staff and to the group that was on it, whose run goes on elsewhere, ahead of the line", async () => {
  const [id, other] = [await run(course.a), await run(course.a)];
  const dead = await nodeOf(id);
  await nodeOf(other);
  const later = await run(course.a);
  turn([dead], { on: false });

  await heard("🔴", ["group-a", "staff"]);
  expect(alertIn("group-a")).toMatch(
    new RegExp(`1 node has stopped responding: ${dead}[^]*1 GPU remains[^]*runs that were there: ${id}\\.`),
  );
  expect(alertIn("staff")).toMatch(new RegExp(`kubectl describe node ${dead}[^]*Told: group-a`));
  await card(id, /Waiting[^]*Attempt 1 was lost with its node[^]*first in line/);
  await course.exit(other);
  await card(id, /Running[^]*attempt 2 of 3/);
  expect((await course.jobsOf(id)).map(({ metadata }) => metadata.name)).toEqual([`${id}-2`]);
  expect(text(course.cards(later)[0])).toContain("Waiting");

  turn([dead], { on: true });
  await heard("🟢", ["group-a", "staff"]);
  expect(channels("🔴")).toEqual(["group-a", "staff"]);
});

test("with no GPU left, every group hears; the second loss is an edit of the same message", async () => {
  turn(["sim-gpu-1"], { plugin: false });
  await heard("🔴", ["staff"]);
  turn(["sim-gpu-2"], { plugin: false });
  await heard("🔴", EVERYONE);
  expect(alertIn("group-b")).toMatch(/2 nodes have lost GPUs[^]*No GPU is left/);
  turn(["sim-gpu-1", "sim-gpu-2"], { plugin: true });
  await heard("🟢", EVERYONE);
});

test("fifty nodes that fail together are one message, which counts them", async () => {
  const names = await addNodes("rack", 50);
  turn(names, { on: false });
  await expect
    .poll(() => posted(box, "🔴").map(text), { timeout: 40_000 })
    .toEqual([expect.stringContaining("50 nodes have stopped responding")]);
  for (const name of names) await course.delete("Node", "", name);
  await heard("🟢", ["staff"]);
  expect(alertIn("staff", "🟢")).toContain("were removed");
});

test("an incident that came and went while Discord was down arrives afterwards as one message", async () => {
  box.discord.faultFor = ({ path }) => (path.startsWith("/channels/") ? "fail" : undefined);
  await DRILLS["node stopped"].cause(box);
  await incidentsSeen(/Still going on/);
  await DRILLS["node stopped"].mend(box);
  await incidentsSeen(/^(?![^]*Still going on)/);
  box.discord.faultFor = () => undefined;
  await heard("🟢", ["staff"]);
  expect(alertIn("staff", "🟢")).toMatch(/It lasted[^]*sim-gpu-1/);
  expect(channels("🔴")).toEqual([]);
});

test("a run that is evicted starts again, three times in all; one whose pod is deleted does not", async () => {
  const [id, deleted] = [await run(course.a), await run(course.b)];
  for (const attempt of [/Running/, /Running[^]*attempt 2 of 3/, /Running[^]*attempt 3 of 3/]) {
    await card(id, attempt);
    const [pod] = (await course.podsOf(id)).filter(({ metadata }) => !metadata.deletionTimestamp);
    expect(pod.metadata.annotations).toMatchObject({
      "karpenter.sh/do-not-disrupt": "true",
      "cluster-autoscaler.kubernetes.io/safe-to-evict": "false",
    });
    await evict(pod);
  }
  await card(id, /lost it 3 times/);
  await card(deleted, /Running/);
  await course.delete("Pod", "group-b", (await course.podsOf(deleted))[0].metadata.name);
  await card(deleted, /I do not start it again/);
  await until("the pings", () => course.pings(deleted).length > 0 && course.pings(id).length > 0);
  expect(course.pings(id)).toHaveLength(1);
});

test("a spot node that is taken back is no incident, and its run starts again", async () => {
  const id = await run(course.a);
  const spot = await nodeOf(id);
  const { taints = [] } = (await course.get("Node", "", spot)).spec;
  const notice = taint("cloud.google.com/impending-node-termination");
  await course.patch("Node", "", spot, { spec: { taints: [...taints, notice] } });
  onTestFinished(() => course.patch("Node", "", spot, { spec: { taints } }));
  await course.delete("Pod", "group-a", (await course.podsOf(id))[0].metadata.name);
  await card(id, /Running[^]*attempt 2 of 3/);

  turn([spot], { on: false });
  await whenNotReady(spot);
  // Any alert about the node would come before this one.
  await DRILLS["scheduler killed"].cause(box);
  await heard("🔴", EVERYONE);
  expect(posted(box, "🔴").map(text)).toEqual(EVERYONE.map(() => expect.stringContaining("scheduler")));
  await DRILLS["scheduler killed"].mend(box);
  turn([spot], { on: true });
  await heard("🟢", EVERYONE);
});

describe("with a shared service", () => {
  const tolerant = { namespace: "default", gpus: 0, tolerations: [{ key: "nvidia.com/gpu", operator: "Exists" }] };
  const endpointsReady = () =>
    until("its endpoint", async () =>
      (await course.list("EndpointSlice", "default")).some(({ endpoints }) =>
        endpoints?.some(({ conditions }) => conditions.ready),
      ),
    );

  async function serve() {
    await course.create(workload("Deployment", "rabbitmq", tolerant));
    await course.create(
      object("Service", "rabbitmq", {
        namespace: "default",
        spec: { clusterIP: "None", selector: { app: "rabbitmq" } },
      }),
    );
    onTestFinished(() => course.plane.admin.text("/api/v1/namespaces/default/services/rabbitmq", { method: "DELETE" }));
    await endpointsReady();
  }

  test("ordinary churn is never announced: a scale-down, a drain, a new node, and rolling restarts", async () => {
    const [scaled, drained] = await addNodes("spare", 2);
    await serve();
    await card(await run(course.a), /Running/);

    await course.patch("Node", "", scaled, { spec: { taints: [taint("ToBeDeletedByClusterAutoscaler", "1")] } });
    await course.patch("Node", "", drained, { spec: { unschedulable: true } });
    for (const pod of await course.list("Pod")) if ([scaled, drained].includes(pod.spec.nodeName)) await evict(pod);
    await until("the drain", async () =>
      (await course.list("Pod")).every(({ spec }) => ![scaled, drained].includes(spec.nodeName)),
    );
    turn([scaled, drained], { on: false });
    await course.create(
      object("Node", "joining", {
        status: { conditions: [{ type: "Ready", status: "False", reason: "KubeletNotReady" }] },
      }),
    );
    onTestFinished(() => course.delete("Node", "", "joining"));

    await course.patch("Deployment", "default", "rabbitmq", {
      spec: {
        strategy: { type: "Recreate", rollingUpdate: null },
        template: { metadata: { labels: { version: "2" } } },
      },
    });
    await course.plane.scheduler.stop();
    course.plane.scheduler.start();
    turn(["sim-gpu-2"], { plugin: false });
    await course.askUntil(course.staff, "who", {}, /not offered/);
    turn(["sim-gpu-2"], { plugin: true });
    await Promise.all([whenNotReady(scaled), whenNotReady(drained)]);
    await course.delete("Node", "", scaled);

    // A real fault of the slowest kind comes last. Any alert about the above would have come before its own.
    await endpointsReady();
    await course.patch("Deployment", "default", "rabbitmq", { spec: { replicas: 0 } });
    await heard("🔴", EVERYONE);
    expect(posted(box, "🔴").map(text)).toEqual(EVERYONE.map(() => expect.stringContaining("default/rabbitmq")));
    await course.patch("Deployment", "default", "rabbitmq", { spec: { replicas: 1 } });
    await heard("🟢", EVERYONE);
  });
});

test("a webhook that blocks pods is told to the groups that it applies to, whose runs wait and then start", async () => {
  const path = pathOf("ValidatingWebhookConfiguration", "", "guard");
  const webhook = {
    name: "guard.example.com",
    admissionReviewVersions: ["v1"],
    sideEffects: "None",
    clientConfig: { service: { namespace: "default", name: "guard" } },
    namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": "group-b" } },
    rules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }],
  };
  await course.create(
    object("ValidatingWebhookConfiguration", "guard", {
      apiVersion: "admissionregistration.k8s.io/v1",
      webhooks: [webhook],
    }),
  );
  const probe = object("Pod", "probe", { spec: { containers: [{ name: "a", image: "a" }] } });
  await until("the webhook to apply", () =>
    course.plane.admin
      .text(pathOf("Pod", "group-b"), { method: "POST", query: { dryRun: "All" }, body: probe })
      .catch(({ message }) => message.includes("webhook")),
  );
  const id = await run(course.b);
  await heard("🔴", ["group-b", "staff"]);
  await card(id, /Waiting[^]*guard.example.com does not answer/);
  await course.plane.admin.text(path, { method: "DELETE" });
  await heard("🟢", ["group-b", "staff"]);
  await card(id, /Running/);
});

test("maintenance holds the runs that would reach into it, and mutes its alerts until it is ended", async () => {
  expect(await ask(course.a, "gpu-admin maintenance", { duration: "1h" })).toContain("for staff");
  const reply = await course.staff.command("gpu-admin maintenance", {
    start: "in 10m",
    duration: "1h",
    reason: "new drivers @everyone",
  });
  await heard("🔧", EVERYONE);
  const [long, short] = [await run(course.a), await run(course.b, { time: "5m" })];
  await card(long, /Waiting[^]*announced maintenance/);
  await card(short, /Running/);
  await course.exit(short);
  await card(short, /Finished/);

  const now = await course.staff.command("gpu-admin maintenance", { duration: "1h" });
  await DRILLS["node stopped"].cause(box);
  await whenNotReady("sim-gpu-1");
  expect(channels("🔴")).toEqual([]);
  await course.press(course.staff, now, "End window 1");
  await heard("🔴", ["group-a", "staff"]);

  await DRILLS["node stopped"].mend(box);
  await course.press(course.staff, reply, "End window 1");
  await card(long, /Running/);
  await heard("🟢", ["group-a", "staff"]);
  expect(posted(box, "🔧").map(text)).toContainEqual(expect.stringContaining("called off"));
});
