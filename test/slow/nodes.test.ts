import { afterEach, expect, test } from "vitest";
import { parseAllDocuments, stringify } from "yaml";
import { pathOf } from "../../src/kubernetes/api.ts";
import { until } from "../../src/system/time.ts";
import { unzip } from "../../src/system/zip.ts";
import { job, object, pod } from "../support/builders.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({
  volumes: true,
  timing: { nodeLost: "1s" },
  groups: [
    { name: "group-a", settings: { storage: "none" } },
    { name: "group-b" },
    { name: "disk", settings: { storage: { claim: "disk" } } },
    { name: "old", settings: { storage: "none", features: [] } },
  ],
});
const { ask, card, press, run, text } = course;
afterEach(course.reset);

const podsOf = (id, count) =>
  until(`${count} pods`, async () => {
    const pods = await course.podsOf(id);
    return pods.length === count && pods;
  });
const simulated = (prefix) =>
  until(prefix, () => course.kubelet.find(prefix)?.hasStarted && course.kubelet.find(prefix));
const logOf = (message) => String(Buffer.from(message.files.find(({ name }) => name.endsWith(".log")).data));
const services = async (namespace) =>
  JSON.parse(await course.plane.admin.text(`/api/v1/namespaces/${namespace}/services`)).items;
async function resultsOf(id) {
  const { files } = await until("results", () => course.cards(id).find(({ embeds }) => /Result/.test(embeds[0].title)));
  const archive = files.find(({ name }) => name.endsWith(".zip"));
  return (archive ? await unzip(Buffer.from(archive.data)) : files).map(({ name }) => name);
}
async function apply(jobSpec, spec) {
  const data = Buffer.from(stringify(job("workers", { namespace: "group-a", gpus: 0, jobSpec, ...spec })));
  const preview = await course.a.command("apply", { file: { name: "workers.yaml", data } });
  return /run-\w+/.exec(text(await press(course.a, preview, "Apply")))[0];
}

test("a run across two nodes has rank 0's figures, and every rank's log and files", async () => {
  const id = await run(course.a, { image: "sandbox/distributed:1", nodes: 2 });
  await card(id, /Running[^]*rank 0[^]*2 · in 2 pods/);
  expect(await ask(course.a, "logs")).toMatch(/==> rank-1 <==[^]*as rank 1[^]*==> rank-0 <==[^]*as rank 0/);
  const [{ metadata }] = await course.jobsOf(id);
  expect(await services("group-a")).toMatchObject([
    { metadata: { name: id, ownerReferences: [{ uid: metadata.uid }] }, spec: { clusterIP: "None" } },
  ]);

  const done = await card(id, /Finished[^]*loss/);
  expect(text(done)).toMatch(/sim-gpu-\d`?, `?sim-gpu-\d/);
  expect(logOf(done)).toMatch(/as rank 1[^]*step 12\/12/);
  expect(await resultsOf(id)).toEqual(["model.txt", "rank-1/model.txt"]);

  const { files } = await press(course.a, done, "Job as YAML");
  const [plain, service] = parseAllDocuments(String(Buffer.from(files[0].data))).map((one) => one.toJS());
  expect(plain.spec).toMatchObject({ completions: 2, template: { spec: { subdomain: service.metadata.name } } });
  for (const one of [plain, service]) await course.create(one);
});

test("the card shows the rank that failed first, though its partner exited before it", async () => {
  const id = await run(course.b, { image: "sandbox/distributed-crash:1", nodes: 2 });
  const failed = await card(id, /Failed[^]*Rank 1 failed first[^]*CUDA out of memory/);
  expect(text(failed)).not.toMatch(/closed by peer/);
  expect(logOf(failed)).toMatch(/rank-0[^]*closed by peer[^]*rank-1[^]*out of memory/);
});

test("a lost node, and an eviction, each restart all the pods", async () => {
  const id = await run(course.a, { nodes: 2 });
  await card(id, /Running/);
  const { metadata } = (await podsOf(id, 2)).find((one) => one.metadata.name.startsWith(`${id}-1-`));
  await course.plane.admin.text(`${pathOf("Pod", "group-a", metadata.name)}/eviction`, {
    method: "POST",
    body: { apiVersion: "policy/v1", kind: "Eviction", metadata: { name: metadata.name } },
  });
  await card(id, /Running[^]*Attempt 1 .*evicted/);

  // Rank 0 notices the loss before Kubernetes does.
  const { spec } = (await podsOf(id, 2)).find((one) => one.metadata.name.startsWith(`${id}-2-1-`));
  course.kubelet.turn(spec.nodeName, { on: false });
  (await simulated(`${id}-2-0-`)).exit(1);
  await card(id, /One rank has failed/);
  await course.plane.admin.text(`${pathOf("Node", "", spec.nodeName)}/status`, {
    method: "PATCH",
    body: { status: { conditions: [{ type: "Ready", status: "Unknown", lastTransitionTime: new Date() }] } },
  });
  await card(id, /Attempt 2 was lost with its node/);
  course.kubelet.turn(spec.nodeName, { on: true });
  await card(id, /Running[^]*Attempt 2 was lost/);
  const { files } = await course.a.command("logs");
  expect(String(Buffer.from(files.find(({ name }) => name.includes("attempt-2")).data))).toMatch(
    /rank-0 <==\n.*Training/,
  );
});

test("a gang that gets only some of its pods frees them before any program starts, and is given up in the end", async () => {
  // The line cannot know that the cluster refuses rank 1.
  const match = {
    resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods/binding"] }],
  };
  const apiVersion = "admissionregistration.k8s.io/v1";
  const validations = [{ expression: "!request.name.matches('-1-[a-z0-9]+$')" }];
  await course.create(
    object("ValidatingAdmissionPolicy", "half", { apiVersion, spec: { matchConstraints: match, validations } }),
  );
  const binding = { policyName: "half", validationActions: ["Deny"] };
  await course.create(object("ValidatingAdmissionPolicyBinding", "half", { apiVersion, spec: binding }));
  await until("the policy", () =>
    course.plane.admin
      .text(`${pathOf("Pod", "group-a", "x-1-x")}/binding`, {
        method: "POST",
        body: { metadata: { name: "x-1-x" }, target: { name: "none" } },
      })
      .catch((error) => /ValidatingAdmissionPolicy/.test(error.message)),
  );
  try {
    const id = await run(course.a, { nodes: 2 });
    await card(id, /Only some of its pods could start.*try 1 of 5/);
    await card(id, /try 3 of 5/);
    expect(text(await card(id, /It tried 5 times/))).not.toMatch(/\[Logs]/);
    await podsOf(id, 0);
  } finally {
    await course.plane.admin.text(`/apis/${apiVersion}/validatingadmissionpolicybindings/half`, { method: "DELETE" });
  }
}, 90_000);

test("a run says how many pods need room, and takes no GPU until all fit", async () => {
  const tolerations = [{ key: "nvidia.com/gpu", operator: "Exists" }];
  await course.create(pod("mine", { namespace: "group-b", cpu: "1", memory: "1Gi", tolerations }));
  await course.askUntil(course.a, "who", {}, /group-b/);
  const id = await run(course.a, { nodes: 2 });
  await card(id, /Waiting[^]*room for all its 2 pods/);
  expect(await ask(course.a, "why-pending")).toMatch(/room for all its 2 pods at once, with 1 GPU each/);
  expect(await course.jobsOf(id)).toEqual([]);
  await course.delete("Pod", "group-b", "mine");
  await card(id, /Running/);
});

test("what can never run is refused with the reason", async () => {
  const refusal = (visitor, options) => ask(visitor, "run", { image: "sandbox/train:1", ...options });
  expect(await refusal(course.a, { nodes: 3 })).toMatch(/never[^]*requests.nvidia.com\/gpu/);
  expect(await refusal(course.a, { nodes: 33 })).toMatch(/from 1 to 32/);
  const spec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
  await course.create(object("PersistentVolumeClaim", "disk", { namespace: "disk", spec }));
  expect(await refusal(course.box.discord.visit("student-c", "disk"), { nodes: 2 })).toMatch(/only one node at a time/);
});

test("an install without the right to create Services says how to grant it", async () => {
  const role = "/apis/rbac.authorization.k8s.io/v1/clusterroles/gpubot-run";
  const setRules = (rules) => course.plane.admin.text(role, { method: "PATCH", body: { rules } });
  const { rules } = JSON.parse(await course.plane.admin.text(role));
  await course.plane.admin
    .text("/apis/rbac.authorization.k8s.io/v1/namespaces/old/rolebindings/gpubot-apply", { method: "DELETE" })
    .catch(() => {});
  await setRules(rules.filter(({ resources }) => !resources.includes("services")));
  try {
    await card(
      await run(course.box.discord.visit("student-d", "old"), { nodes: 2 }),
      /create a Service[^]*gpubot rbac/,
    );
  } finally {
    await setRules(rules);
  }
});

test("an extension reaches every pod, and the limit stops them all", async () => {
  const id = await run(course.a, { nodes: 2, time: "4s" });
  await card(id, /Running/);
  await ask(course.a, "extend", { time: "3s" });
  const limits = (await podsOf(id, 2)).map(({ metadata }) => Number(metadata.annotations["gpubot/time-limit"]));
  expect(Math.min(...limits)).toBeGreaterThanOrEqual(6);
  expect(logOf(await card(id, /out of time/))).toMatch(/rank-1[^]*step 2[^]*rank-0[^]*step 2/);
});

test("all the ranks start again when the run resumes, and a cancel stops them all", async () => {
  const id = await run(course.b, { nodes: 2, time: "3s", resume: true });
  await card(id, /Running[^]*ttempt 2/);
  await ask(course.b, "cancel");
  expect(logOf(await card(id, /Cancelled/))).toMatch(/rank-1 <==\n.*Training[^]*rank-0 <==\n.*Training/);
  await podsOf(id, 0);
  await until("its Services to go", async () => (await services("group-b")).length === 0);
});

test("an applied Job's workers take turns, and all their logs and files come back", async () => {
  const id = await apply({ parallelism: 2, completions: 3, completionMode: "Indexed" }, { image: "sandbox/plot:1" });
  await card(id, /Pods: 0\/3 succeeded · 2 running/);
  const done = await card(id, /Finished[^]*3\/3 succeeded/);
  expect(logOf(done).match(/==> run-\S+ <==\n.*Training/g)).toHaveLength(3);
  expect((await resultsOf(id)).filter((name) => /^run-\S+\/loss.csv$/.test(name))).toHaveLength(3);
});

test("a failed worker is replaced up to backoffLimit, and then the others are stopped with their logs", async () => {
  const id = await apply({ parallelism: 2, backoffLimit: 1 });
  const [first, second] = (await podsOf(id, 2)).map(({ metadata }) => metadata.name);
  (await simulated(first)).exit(3);
  await card(id, /2 running · 1 failed/);
  (await simulated(second)).exit(4);
  const failed = await card(id, /Failed[^]*backoffLimit: 1/);
  expect(text(failed)).toContain(first);
  expect(logOf(failed).match(/Training on/g)).toHaveLength(3);
  await podsOf(id, 0);
}, 60_000);

test("workers have one time limit for them all", async () => {
  const id = await apply(
    { parallelism: 1, completions: 5, activeDeadlineSeconds: 8 },
    { image: "sandbox/vector-add:1" },
  );
  await card(id, /out of time[^]*1\/5 succeeded/);
  await podsOf(id, 0);
});
