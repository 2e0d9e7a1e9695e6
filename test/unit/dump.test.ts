import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { stringify } from "yaml";
import { whyPending } from "../../src/cli/why-pending.ts";
import { event, job, minutesAgo, node, NOW, pod } from "../support/builders.ts";
import { gpubot, scratchFolder } from "../support/cli.ts";
import { ended, holder, onNode, unschedulable, workload } from "../support/situations.ts";

const waiting = pod("it-x", {
  owner: "Job/it",
  status: unschedulable("0/1 nodes are available: 1 Insufficient nvidia.com/gpu."),
});
const objects = [node("gpu-1"), job("it"), waiting, holder("gpu-1"), event("Pod/it-x", "FailedScheduling", "año")];
const list = (items) => ({ apiVersion: "v1", items, kind: "List" });
const json = (items) => `${JSON.stringify(list(items), undefined, 4)}\n`;
const yaml = (items) => stringify(list(items), { aliasDuplicateObjects: false });
const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
const halves = [objects.slice(0, 2), objects.slice(2)];

async function answer(files, target = "job/it", options = {}) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(join(folder, name, ".."), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const logs = options.logs && join(folder, options.logs);
  await whyPending(target || undefined, {
    namespace: "ours",
    from: [folder],
    at: minutesAgo(0),
    json: true,
    ...options,
    logs,
  });
  return JSON.parse(printed.mock.lastCall[0]).findings;
}

test.each(
  Object.entries({
    YAML: { "a.yaml": yaml(objects) },
    "YAML documents": { "a.yml": `---\n${objects.map((one) => stringify(one)).join("---\n")}---\n` },
    "appended YAML lists": { "a.yaml": halves.map(yaml).join("") },
    "appended JSON lists": { "a.json": halves.map(json).join("") },
    "one object a line": { "a.json": objects.map((one) => JSON.stringify(one)).join("\r\n") },
    "one long line": {
      "a.json": JSON.stringify(list([...objects, ...Array.from({ length: 3000 }, () => objects[0])])),
    },
    "a bare array, reversed": { "a.json": JSON.stringify(objects.toReversed()) },
    "a BOM and CRLF": { "a.yaml": `\ufeff${yaml(objects).replaceAll("\n", "\r\n")}` },
    "PowerShell's UTF-16": { "a.json": utf16(json(objects)) },
    "a folder of mixed files": { "z.json": json(halves[0]), "more/a.yaml": yaml(halves[1]), "notes.txt": "hello" },
    "the API's own lists": Object.fromEntries(
      objects.map(({ kind, apiVersion, ...item }, index) => [
        `${index}.json`,
        JSON.stringify({ kind: `${kind}List`, apiVersion, items: [item] }),
      ]),
    ),
  }),
)("%s gives the answer of a clean dump", async (_, files) => {
  const clean = await answer({ "a.json": json(objects) });
  expect(clean).toMatchObject([
    {
      code: "gpus-busy",
      subject: "job/it",
      remedies: [
        { checked: false },
        { checked: true, changes: [{ op: "delete", kind: "Pod", namespace: "theirs", name: "holder-gpu-1" }] },
      ],
    },
  ]);
  expect(await answer(files)).toEqual(clean);
});

test.each([
  {
    name: "one namespace",
    items: objects.slice(0, 3),
    code: "gpus-busy",
    missing: /events and the pods of other namespaces/,
  },
  { name: "pods alone", items: [waiting], code: "unknown", missing: /nodes/ },
  {
    name: "no Job",
    items: objects.filter(({ kind }) => kind !== "Job" && kind !== "Event"),
    code: "gpus-busy",
    missing: /events/,
  },
])("a dump of $name gives what can be known, and names what is missing", async ({ items, code, missing }) => {
  const [first] = await answer({ "a.json": json(items) });
  expect(first.code).toBe(code);
  expect(first.evidence.at(-1)).toMatch(missing);
});

test("a Deployment is found without its ReplicaSets, and a Notebook through what it owns", async () => {
  const replica = pod("web-abc-x", { owner: "ReplicaSet/web-abc", labels: { "pod-template-hash": "abc" } });
  const notebook = [
    workload("StatefulSet", "nb", { owner: "Notebook/nb", gpus: 2 }),
    pod("nb-0", { owner: "StatefulSet/nb", gpus: 2 }),
  ];
  const files = {
    "a.json": json([node("gpu-1"), holder("gpu-1"), workload("Deployment", "web"), replica, ...notebook]),
  };
  expect(await answer(files, "deploy/web")).toMatchObject([{ code: "gpus-busy" }]);
  const [{ code, remedies }] = await answer(files, "notebook/nb");
  expect(code).toBe("request-too-large");
  expect(remedies).toContainEqual(
    expect.objectContaining({ text: expect.stringContaining("its owner, notebook/nb"), checked: false }),
  );
});

test("without a target, everything that is stuck is listed, in one namespace or in all", async () => {
  const files = { "a.json": json([...objects, pod("big", { namespace: "theirs", gpus: 9 })]) };
  const subjects = async (namespace) => (await answer(files, "", { namespace })).map(({ subject }) => subject);
  expect(await subjects(undefined)).toEqual(["job/it", "pod/big"]);
  expect(await subjects("ours")).toEqual(["job/it"]);
});

test("a crash loop is judged by the log of its last try, saved from PowerShell", async () => {
  const looping = {
    name: "main",
    restartCount: 3,
    state: { waiting: { reason: "CrashLoopBackOff" } },
    lastState: ended(1).state,
  };
  const files = { "a.json": json([onNode(looping)]), "logs/ours/it/main.previous.log": utf16("CUDA out of memory\n") };
  expect(await answer(files, "it", { logs: "logs" })).toMatchObject([{ code: "gpu-out-of-memory" }]);
});

test.each([
  [{ "a.json": json(objects).slice(0, 900) }, /a.json is not valid JSON.*cut short/],
  [{ "a.yaml": "items: [a\n  b: }" }, /a.yaml is not valid/],
  [{ "a.json": utf16(json(objects)).subarray(2) }, /a.json is not saved as UTF-8/],
  [{ "a.json": "" }, /no Kubernetes objects/],
  [{ "a.yaml": "NAME READY STATUS\nit 0/1 Pending\n" }, /no Kubernetes objects.*-o json/],
  [{ "a.json": json([{ ...waiting, spec: { containers: 1 } }]) }, /Pod\/it-x, the field/],
  [{ "a.yaml": `a: ${"b".repeat(31 * 2 ** 20)}` }, /limit of 30 MB for YAML/],
  [{ "a.json": json(objects) }, /Was job\/it meant/, "job/itt"],
  [{ "a.json": json(objects) }, /There is a pod\/holder-gpu-1 in theirs/, "pod/holder-gpu-1"],
  [{ "a.json": json(objects) }, /not a time/, "it", { at: "noon" }],
  [{ "a.json": json(objects) }, /is not a folder/, "it", { logs: "absent" }],
])("a refusal names the cause (%#)", async (files, reason, target = "job/it", options = {}) => {
  await expect(answer(files, target, options)).rejects.toThrow(reason);
});

test.each([
  ["dump.json", 400, /limit of 400 MB. Leave out/],
  ["logs/ours/it/main.log", 200, /limit of 200 MB for a log. Keep its end/],
])("%s is refused unread beyond %i MB", async (name, megabytes, reason) => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "logs/ours/it"), { recursive: true });
  writeFileSync(join(folder, "a.json"), json([node("gpu-1"), onNode(ended(1))]));
  writeFileSync(join(folder, name), "");
  truncateSync(join(folder, name), megabytes * 2 ** 20 + 1);
  const options = { namespace: "ours", from: [folder], logs: join(folder, "logs") };
  await expect(whyPending("pod/it", options)).rejects.toThrow(reason);
});

test("the program reads standard input, answers with 0 and refuses with 1", async () => {
  const at = new Date(NOW).toISOString();
  expect(
    await gpubot(["why-pending", "job/it", "--from", "-", "--at", at], { input: utf16(yaml(objects)) }),
  ).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/theirs holds 1 GPU since .*\(10 min ago\)/),
  });
  expect(await gpubot(["who", "--from", "-"], { input: "{" })).toMatchObject({ code: 1, stdout: "" });
});
