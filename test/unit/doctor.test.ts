import { expect, test } from "vitest";
import { examine } from "../../src/doctor/examine.ts";
import { bundleOf } from "../../src/snapshot/bundle.ts";
import { readDump } from "../../src/snapshot/dump.ts";
import { doctorCard } from "../../src/views/doctor.ts";
import { terminalCard } from "../../src/views/terminal.ts";
import {
  cluster,
  container,
  event,
  group,
  minutesAgo,
  node,
  NOW,
  object,
  pod,
  quota,
  words,
} from "../support/builders.ts";
import { condition, lease, mounting, nodePool, taint, volumeClaim, waiting, workload } from "../support/situations.ts";

const dumped = (objects) =>
  readDump([{ name: "test", text: JSON.stringify([object("Namespace", "a"), ...objects]) }], NOW);
const check = (objects, groups = []) => examine({ snapshot: cluster(objects), extras: dumped(objects).extras, groups });

const card = { "feature.node.kubernetes.io/pci-10de.present": "true" };
const present = { ...card, "nvidia.com/gpu.present": "true" };
const bare = (labels) => node("gpu-1", { gpus: 0, labels });
const failing = (name, namespace = "gpu-operator", more = {}) =>
  pod(name, {
    namespace,
    on: "gpu-1",
    gpus: 0,
    owner: "DaemonSet/d",
    status: { containerStatuses: [waiting("CrashLoopBackOff")], ...more },
  });
const kernel = (name, kernelVersion, more) =>
  node(name, { labels: present, status: { nodeInfo: { kernelVersion, ...more } } });
const namespace = (name, labels) => object("Namespace", name, { metadata: { labels } });

const kubeflow = [namespace("kubeflow"), namespace("istio-system"), node("gpu-1"), node("b"), node("c")];
const profile = { "app.kubernetes.io/part-of": "kubeflow-profile" };
const ssc = (name, spec, status = { health: "Healthy" }) =>
  object("ShturvalServiceConfig", name, {
    apiVersion: "ops.shturval.tech/v1",
    spec: { mode: "auto", ...spec },
    status,
  });
const nci = (spec, ready) =>
  object("NodeConfigItem", "nvidia-drivers", { apiVersion: "node.shturval.tech/v1", spec, status: { ready } });
const redirecting = (host) =>
  ssc("kubeflow-step-1", {
    customvalues: `oauth2-proxy:\n  oauth2Cfg:\n    secret: hunter2\n    redirect_url: https://${host}/callback`,
  });
const ingress = object("Ingress", "kubeflow", {
  apiVersion: "networking.k8s.io/v1",
  namespace: "istio-system",
  spec: { rules: [{ host: "kf.example.com" }] },
});
const cilium = (exclusive) =>
  ssc("shturval-networking", { values: { cni: { exclusive }, socketLB: { hostNamespaceOnly: true } } });
const policy = (name) => object("ClusterPolicy", name, { apiVersion: "kyverno.io/v1" });
const profileLabels = (text) =>
  object("ConfigMap", "namespace-labels-data-x", { namespace: "kubeflow", data: { "namespace-labels.yaml": text } });

const nodeClass = (name, ready) =>
  object("TimewebNodeClass", name, {
    apiVersion: "karpenter.k8s.timeweb.cloud/v1alpha1",
    status: { conditions: [condition("Ready", ready, "NodeGroupNotFound", "no group 7")] },
  });
function timewebPool(requirement) {
  const pool = nodePool("cards", ["gpu-8cpu-32ram"]);
  Object.assign(pool.spec.template.spec, {
    nodeClassRef: { kind: "TimewebNodeClass", name: "cards" },
  }).requirements.push(...(requirement ? [requirement] : []));
  return pool;
}

test.each([
  [
    "",
    "a plain cluster",
    /^$/,
    [
      node("gpu-1", { taints: [taint("nvidia.com/gpu")] }),
      node("cp", { gpus: 0, taints: [taint("node-role.kubernetes.io/control-plane")] }),
    ],
  ],
  [
    "",
    "a sound platform",
    /^$/,
    [
      ...kubeflow,
      redirecting("kf.example.com"),
      ingress,
      cilium(false),
      policy("enforce-istio-injection-kubeflow"),
      profileLabels('istio-injection: "enabled"'),
      nci({}, "1/1"),
      timewebPool(),
      nodeClass("cards", "True"),
    ],
  ],
  ["gpu-label", "a card without its label", /gpu-1/, [bare(card)]],
  [
    "gpu-driver",
    "the driver, not the plugin that waits for it",
    /nvidia-driver-x/,
    [bare(present), failing("nvidia-device-plugin-x"), failing("nvidia-driver-x")],
  ],
  [
    "",
    "a driver's first minutes",
    /^$/,
    [node("gpu-1"), failing("nvidia-driver-x", "gpu-operator", { startTime: minutesAgo(1) })],
  ],
  [
    "gpu-toolkit",
    "a runtime that the node lacks",
    /no runtime for/,
    [
      node("gpu-1"),
      pod("a", { on: "gpu-1", status: { phase: "Pending" } }),
      event("Pod/a", "FailedCreatePodSandBox", 'no runtime for "nvidia" is configured'),
    ],
  ],
  ["gpu-plugin", "no plugin", /No device plugin/, [bare(present)]],
  [
    "gpu-allocatable",
    "a dead card",
    /gpu-1/,
    [node("gpu-1", { gpus: 3, status: { capacity: { "nvidia.com/gpu": "4" } } })],
  ],
  ["gpu-runtime-class", "K3s without it", /nvidia/, [kernel("gpu-1", "6.8", { kubeletVersion: "v1.34.1+k3s1" })]],
  [
    "nci-kernel kernel-versions",
    "packages for one of two kernels",
    /6.14.0-33-generic on gpu-2/,
    [
      kernel("gpu-1", "6.8.0-79-generic"),
      kernel("gpu-2", "6.14.0-33-generic"),
      nci({ packages: ["linux-headers-6.8.0-79-generic"] }, "2/2"),
    ],
  ],
  ["nci-no-nodes gpu-label", "0 of 0", /0 of 0[^]*gpu.present/, [bare(card), nci({}, "0/0")]],
  [
    "node-down scheduler-down",
    "what would be incidents",
    /kube-scheduler/,
    [node("b", { status: { conditions: [condition("Ready", "False")] } }), lease("kube-scheduler", "kube-system", 5)],
  ],
  ["kubeflow-workers", "two workers", /needs 3 workers, and 2/, kubeflow.slice(0, -1)],
  [
    "ssc-mode ssc-health",
    "platform services",
    /kubeflow-step-2.*manual[^]*Progressing/,
    [
      ...kubeflow,
      ssc("kubeflow-step-2", { mode: "manual" }),
      ssc("gpu-operator", {}, { health: "Progressing" }),
      ssc("unused", { mode: "absent" }),
    ],
  ],
  [
    "profile-injection sidecar-missing",
    "a Profile without injection",
    /pod\/nb-0 in ours/,
    [...kubeflow, namespace("ours", profile), pod("nb-0", { on: "gpu-1" })],
  ],
  [
    "profile-labels injection-policy",
    "what keeps that label",
    /namespace-labels-data-x[^]*enforce-istio/,
    [...kubeflow, ssc("kubeflow-step-0"), profileLabels("a: b"), policy("another")],
  ],
  ["network-agent", "Cilium on a new worker", /gpu-1/, [...kubeflow, failing("cilium-x", "kube-system")]],
  ["cilium-values", "Cilium beside Istio", /Set cni.exclusive: false in/, [...kubeflow, cilium(true)]],
  ["ingress-gateway", "a 503", /503/, [...kubeflow, failing("istio-ingressgateway-x", "istio-system")]],
  [
    "oauth-redirect",
    "another host",
    /old.example.com.*kf.example.com/,
    [...kubeflow, redirecting("old.example.com"), ingress],
  ],
  [
    "volume-terminating",
    "a leftover claim",
    /pod\/browser/,
    [
      node("gpu-1"),
      volumeClaim("data", { metadata: { deletionTimestamp: minutesAgo(9) } }),
      pod("browser", { on: "gpu-1", ...mounting("data") }),
    ],
  ],
  [
    "notebook-not-starting",
    "a GPU notebook",
    /No node could hold it/,
    [
      ...kubeflow,
      workload("StatefulSet", "nb", { owner: "Notebook/nb", gpus: 2 }),
      pod("nb-0", { owner: "StatefulSet/nb", gpus: 2 }),
    ],
  ],
  [
    "node-class-not-ready",
    "a wrong node group",
    /no group 7[^]*nodeGroupID/,
    [timewebPool(), nodeClass("cards", "False")],
  ],
  ["node-class-missing", "a dangling reference", /cards/, [timewebPool(), nodeClass("other", "True")]],
  [
    "node-pool-requirements",
    "a zone that does not work",
    /ru-1[^]*spb-3/,
    [timewebPool({ key: "topology.kubernetes.io/zone", operator: "In", values: ["ru-1"] })],
  ],
  [
    "node-pool-no-gpu node-pool-full",
    "the sample pool, at its limit",
    /general/,
    [nodePool("general", ["nvme-2cpu-4ram"], { limits: { cpu: "2" }, status: { resources: { cpu: "2" } } })],
  ],
  ["pool-without-label", "a taint alone", /dedicated=teamA/, [node("a", { taints: [taint("dedicated", "teamA")] })]],
  ["pool-without-taint", "a label alone", /dedicated=teamA is on a /, [node("a", { labels: { dedicated: "teamA" } })]],
  [
    "",
    "both, under different keys",
    /^$/,
    [node("a", { labels: { team: "teamA" }, taints: [taint("dedicated", "teamA")] })],
  ],
  [
    "pool-without-taint group-without-quota",
    "a group's open pool, and no quota",
    /team=a[^]*ours/,
    [node("a", { labels: { team: "a" } })],
    [group({ pool: { selector: { team: "a" } } })],
  ],
  [
    "quota-without-gpus",
    "a GPU quota that refuses nothing",
    /requests.nvidia.com\/gpu/,
    [quota({ "limits.nvidia.com/gpu": "1" })],
    [group()],
  ],
])("[%s] %s", (codes, _, says, objects, groups = []) => {
  const problems = check(objects, groups);
  const said = problems
    .flatMap(({ summary, evidence = [], fix }) => [summary, ...evidence, fix])
    .map((text) => words(text))
    .join("\n");
  expect(problems.map(({ code }) => code).join(" ")).toBe(codes);
  expect(said).toMatch(says);
  expect(said).not.toContain("hunter2");
});

test.each([
  ["a fault that only watching shows", "gpus-lost", "fault"],
  ["a warning", "credentials-expiring", "warning"],
])("%s is the doctor's too", (_, code, severity) => {
  const knownFaults = [{ code, subject: "gpu-1", detail: "" }];
  expect(examine({ snapshot: cluster(node("gpu-1")), groups: [], knownFaults })).toMatchObject([{ code, severity }]);
});

test("a Lease that was just listed counts as soon as its alert would, and one in a dump later", () => {
  const codes = (minutes, isJustListed) =>
    examine({ snapshot: cluster(lease("kube-scheduler", "kube-system", minutes)), groups: [], isJustListed }).map(
      ({ code }) => code,
    );
  expect([codes(0.4, true), codes(0.6, true), codes(0.6, false)]).toEqual([[], ["scheduler-down"], []]);
});

test.each(["unreachable", "loading"])("old data is no ground for a clean bill: %s", (link) => {
  const answer = doctorCard([], { now: NOW, link, asOf: NOW - 1000 });
  expect(terminalCard(answer, { language: "en", now: NOW, colour: false })).toMatch(
    /^(?![^]*nothing wrong)[^]*1 sec old/,
  );
});

test("a bundle holds no variable, command or custom value, and reads back with its moment and its view", () => {
  const containers = [
    container({
      command: ["hunter2"],
      env: [{ name: "A", value: "hunter2" }],
      livenessProbe: { exec: { command: ["hunter2"] } },
    }),
  ];
  const objects = [
    ...kubeflow,
    redirecting("kf.example.com"),
    ssc("gpu-operator", { mode: "manual" }),
    cilium(true),
    profileLabels("hunter2"),
    pod("a", { containers, metadata: { annotations: { note: "hunter2" } } }),
    workload("Deployment", "b", { initContainers: containers }),
    object("Secret", "s", { namespace: "ours", stringData: { a: "hunter2" } }),
  ];
  const text = bundleOf(cluster(objects), dumped(objects).extras);
  expect(text).not.toMatch(/hunter2|redirect_url/);
  const { snapshot, extras } = readDump([{ name: "bundle", text }]);
  expect([snapshot.now, snapshot.of("ResourceQuota").covers(), snapshot.nodes.length]).toEqual([NOW, true, 3]);
  expect(examine({ snapshot, extras, groups: [] }).map(({ code }) => code)).toEqual(["ssc-mode"]);
});
