import { expect, test } from "vitest";
import { buttonRemedies } from "../../src/diagnosis/remedies/button.ts";
import { container, job, node, pod, quota, seenFrom, words } from "../support/builders.ts";
import { ask, holder, mounting, storageClass, taint, volumeClaim, workload } from "../support/situations.ts";

const checked = (objects, options) =>
  ask(objects.flat(), options).flatMap(({ remedies }) =>
    remedies.filter((remedy) => remedy.checked).map(({ by, text }) => `${by}: ${words(text)}`),
  );

const pool = [
  job("it", { nodeSelector: { team: "a" } }),
  node("gpu-1", { labels: { team: "a" }, taints: [taint("team", "a")] }),
];
const own = pod("old", { on: "gpu-1" });
const replicas = (count, spec) => [
  workload("Deployment", "it", { replicas: count, ...spec }),
  workload("ReplicaSet", "rs", { owner: "Deployment/it", replicas: count, ...spec }),
  ...Array.from({ length: count }, (_, index) => pod(`it-${index}`, { owner: "ReplicaSet/rs", ...spec })),
];

test.each([
  {
    name: "fewer GPUs come before deleting",
    objects: [job("it", { gpus: 2 }), node("gpu-1", { gpus: 2 }), own],
    offered: [/^you: Ask for nvidia.com\/gpu: 1/],
  },
  {
    name: "two quota lines and a taint need three steps",
    objects: [
      job("it", { cpu: "4", memory: "8Gi" }),
      node("gpu-1", { taints: [taint("nvidia.com/gpu")] }),
      quota({ "limits.cpu": "2", "limits.memory": "4Gi" }),
    ],
    offered: [/^you: .*cpu: 2.*memory: 4Gi.*toleration/, /^staff: Raise the quota.*toleration/],
  },
  {
    name: "where staff have the easier way, the asker's own is given too",
    objects: [job("it"), node("gpu-1"), own, node("gpu-2", { spec: { unschedulable: true } })],
    offered: [/^you: Delete pod\/old/, /^staff: Uncordon gpu-2/],
  },
  {
    name: "a group may tolerate its own pool",
    objects: pool,
    options: { permitted: [{ key: "team", value: "a" }] },
    offered: [/toleration for team=a/],
  },
  { name: "a group may not tolerate another's", objects: pool, options: { permitted: [] }, offered: [] },
  {
    name: "nobody is told to tolerate the control plane",
    objects: [job("it"), node("gpu-1", { taints: [taint("node-role.kubernetes.io/control-plane")] })],
    offered: [],
  },
  {
    name: "nor disk pressure",
    objects: [job("it"), node("gpu-1", { taints: [taint("node.kubernetes.io/disk-pressure")] })],
    offered: [],
  },
  {
    name: "another group's work with a time limit is left to end",
    objects: [job("it"), node("gpu-1"), holder("gpu-1", { activeDeadlineSeconds: 900 })],
    offered: [],
  },
  {
    name: "a GPU that an older pod would take is no remedy",
    objects: [job("it"), node("gpu-1"), own, pod("rival", { namespace: "theirs", activeDeadlineSeconds: 60 })],
    offered: [],
  },
  {
    name: "nor one that goes to the head of the line",
    objects: [job("it"), node("gpu-1"), own],
    options: { held: { standing: { place: 2, outsiders: 0 } }, isRun: true },
    offered: [],
  },
  {
    name: "every replica has to be placed",
    objects: [replicas(2), node("gpu-1"), own, node("gpu-2"), pod("older", { on: "gpu-2" })],
    offered: [/Delete pod\/old,.*Delete pod\/older/],
  },
  { name: "so one GPU is no remedy for two", objects: [replicas(2), node("gpu-1"), own], offered: [] },
  {
    name: "a pod that never started keeps its quota unless the strategy lets it go",
    objects: [replicas(1, { cpu: "12" }), node("gpu-1"), quota({ "requests.nvidia.com/gpu": "1" })],
    offered: [/^you: Ask for cpu: 8.*maxUnavailable: 1/],
  },
  {
    name: "nothing is checked with other namespaces out of view",
    objects: [job("it", { gpus: 2 }), node("gpu-1")],
    options: { view: (snapshot) => seenFrom("ours", snapshot) },
    offered: [],
  },
  {
    name: "nor while a volume has yet to be made",
    objects: [
      job("it", { gpus: 2, ...mounting("data") }),
      node("gpu-1"),
      volumeClaim("data", { storageClassName: "disk" }),
      storageClass("disk", "csi.example.com"),
    ],
    offered: [],
  },
])("$name", ({ objects, options, offered }) => {
  expect(checked(objects, options)).toEqual(offered.map((pattern) => expect.stringMatching(pattern)));
});

test.each([
  {
    name: "a Deployment's template",
    objects: [replicas(1, { gpus: 2 }), node("gpu-1")],
    buttons: [{ deletes: false }],
  },
  {
    name: "a Job's template, which makes it anew",
    objects: [job("it", { gpus: 2 }), node("gpu-1")],
    buttons: [{ deletes: true }],
  },
  { name: "a bare pod's spec", objects: [pod("it", { gpus: 2 }), node("gpu-1")], buttons: [] },
  { name: "another group's pod", objects: [job("it"), node("gpu-1"), holder("gpu-1")], buttons: [] },
])("the buttons for $name", ({ objects, buttons }) => {
  expect(buttonRemedies(ask(objects.flat()))).toMatchObject(buttons);
});

test("a command repeats no variable, and keeps a strange name out of the shell", () => {
  const containers = [container({ name: "a'; rm x", gpus: 2, env: [{ name: "TOKEN", value: "hunter2" }] })];
  const [{ remedies }] = ask([workload("Deployment", "it", { containers }), node("gpu-1")]);
  expect(words(remedies[0].commands)).toBe(
    String.raw`kubectl patch deployment/it -n ours -p '{"spec":{"template":{"spec":{"containers":[{"name":"a'\''; rm x","resources":{"limits":{"nvidia.com/gpu":"1"},"requests":{"nvidia.com/gpu":"1"}}}]}}}}'`,
  );
});
