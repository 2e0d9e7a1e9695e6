import { describe, expect, test } from "vitest";
import { storageOf } from "../../src/domain/storage.ts";
import { podFrom, limitBreaches } from "../../src/fit/admission.ts";
import { fit } from "../../src/fit/fit.ts";
import { quotaShortfalls } from "../../src/fit/quota.ts";
import { accessModeFor, whyNoClass } from "../../src/roster/volume-claim.ts";
import { defaultsFor } from "../../src/runs/defaults.ts";
import { filesJob } from "../../src/runs/files-pod.ts";
import { defaultsOf, plannedPod } from "../../src/runs/in-cluster.ts";
import { jobManifest } from "../../src/runs/manifest.ts";
import { diagnoseRun } from "../../src/runs/report.ts";
import { podTemplate } from "../../src/snapshot/objects/pod.ts";
import { briefSections } from "../../src/views/brief.ts";
import { cluster, gpuNode, group, limitRange, node, object, pod, quota, run, words } from "../support/builders.ts";
import { plan } from "../support/night.ts";

const storage = storageOf({ size: 2 ** 30 });
const ours = group({ storage });
const taints = [{ key: "nvidia.com/gpu", effect: "NoSchedule" }];
const NODES = [
  node("cpu", { gpus: 0 }),
  gpuNode("t4", "Tesla-T4", { taints }),
  gpuNode("a100", "NVIDIA-A100-SXM4-80GB", { taints }),
];

const storageClass = (provisioner, name = "usual") =>
  object("StorageClass", name, {
    apiVersion: "storage.k8s.io/v1",
    metadata: { annotations: { "storageclass.kubernetes.io/is-default-class": String(name === "usual") } },
    provisioner,
    volumeBindingMode: "WaitForFirstConsumer",
  });
const claim = (mode, spec, phase = "Bound") =>
  object("PersistentVolumeClaim", "gpubot-data", {
    namespace: "ours",
    spec: { accessModes: [mode], ...spec },
    status: { phase },
  });
function bound(mode, host) {
  const matchExpressions = [{ key: "kubernetes.io/hostname", operator: "In", values: [host] }];
  const nodeAffinity = host && { required: { nodeSelectorTerms: [{ matchExpressions }] } };
  return [claim(mode, { volumeName: "pv" }), object("PersistentVolume", "pv", { spec: { nodeAffinity } })];
}
const mounting = (name) => ({ volumes: [{ name, persistentVolumeClaim: { claimName: "gpubot-data" } }] });
const colleague = (on, gpus = 1) =>
  pod("colleague", { on, gpus, labels: { "gpubot/volume": "data" }, ...mounting("gpubot-data") });

const podFor = (options, snapshot) => plannedPod(run(options), defaultsOf(run(options), ours, snapshot), snapshot);
const hostsOf = (planned, snapshot) =>
  fit(planned, snapshot).flatMap(({ node: { metadata }, misfits }) => (misfits.length === 0 ? metadata.name : []));

test.each([
  ["rancher.io/local-path", "ReadWriteOnce"],
  ["ebs.csi.aws.com", "ReadWriteOnce"],
  ["rook-ceph.rbd.csi.ceph.com", "ReadWriteOnce"],
  ["rook-ceph.cephfs.csi.ceph.com", "ReadWriteMany"],
  ["nfs.csi.k8s.io", "ReadWriteMany"],
  ["efs.csi.aws.com", "ReadWriteMany"],
])("%s gets a %s claim", (provisioner, mode) => {
  expect(accessModeFor(storage, cluster(storageClass(provisioner)))).toBe(mode);
});

test("no claim is made of a class that gives no volume, but volumes made by hand need no class", () => {
  const others = cluster(storageClass("x", "fast"));
  expect(words(whyNoClass(storage, others))).toMatch(/no default StorageClass.*fast/);
  expect(words(whyNoClass({ ...storage, class: "nfs" }, others))).toMatch(/no StorageClass nfs.*fast/);
  const byHand = cluster(
    object("PersistentVolume", "pv", { spec: { storageClassName: "nfs", accessModes: ["ReadWriteMany"] } }),
  );
  const named = { ...storage, class: "nfs" };
  expect([whyNoClass(named, byHand), accessModeFor(named, byHand)]).toEqual([undefined, "ReadWriteMany"]);
});

describe("where a run may go", () => {
  const unbound = [
    storageClass("rancher.io/local-path"),
    claim("ReadWriteOnce", { storageClassName: "usual" }, "Pending"),
  ];
  test.each([
    ["a shared volume leaves every GPU open", [bound("ReadWriteMany"), colleague("t4", 0)], 1, ["a100", "t4"]],
    ["the first use of a local volume is on a GPU node", unbound, 0, ["a100", "t4"]],
    ["a run without GPUs follows its volume past the GPU taint", bound("ReadWriteOnce", "t4"), 0, ["t4"]],
    ["a free disk goes anywhere", bound("ReadWriteOnce"), 1, ["a100", "t4"]],
    ["a disk stays with the run that has it", [bound("ReadWriteOnce"), colleague("t4", 0)], 1, ["t4"]],
    [
      "and with any other pod",
      [bound("ReadWriteOnce"), pod("jupyter", { on: "a100", gpus: 0, ...mounting("d") })],
      1,
      ["a100"],
    ],
  ])("%s", (_, objects, gpus, hosts) => {
    const snapshot = cluster(NODES, ...objects);
    expect(hostsOf(podFor({ gpus }, snapshot), snapshot)).toEqual(hosts);
  });

  test("the line releases two runs of one disk together only if one node has room for both", () => {
    const released = (mode) => {
      const snapshot = cluster(NODES, bound(mode));
      const tenant = { name: "ours", weight: 1, mostGpus: Infinity };
      const waiting = ["a", "b"].map((id) => ({
        id,
        tenant,
        pods: 1,
        pod: podFor({}, snapshot),
        gpus: 1,
        limit: 60_000,
      }));
      return [...plan({ released: [], waiting }, snapshot).values()].map((decision) => "avoid" in decision);
    };
    expect([released("ReadWriteMany"), released("ReadWriteOnce")]).toEqual([
      [true, true],
      [true, false],
    ]);
  });

  test.each([
    [
      "a local volume",
      [bound("ReadWriteOnce", "t4"), colleague("t4")],
      {},
      /^A GPU is free on a100, but your group's volume keeps it on t4. Staff/,
      true,
    ],
    ["a disk in use", [bound("ReadWriteOnce"), colleague("t4")], {}, /^A GPU is free on a100, .* keeps it on t4/, true],
    [
      "another type's disk",
      [bound("ReadWriteOnce"), colleague("t4")],
      { "gpu-type": "A100" },
      /^It could run on a100, .* is on t4/,
      true,
    ],
    [
      "another type's volume",
      bound("ReadWriteOnce", "t4"),
      { "gpu-type": "A100" },
      /^It could run on a100, .* is on t4/,
      false,
    ],
    [
      "a volume on a node without GPUs",
      bound("ReadWriteOnce", "cpu"),
      {},
      /^It could run on a100 and t4, .* is on cpu/,
      false,
    ],
    ["a missing claim", [], {}, /^Your group's volume gpubot-data does not exist/, false],
  ])("the card blames %s", (_, objects, options, heading, waitingHelps) => {
    const findings = diagnoseRun(
      run(options),
      ours,
      cluster(
        NODES,
        object("Namespace", "ours"),
        object("ServiceAccount", "default", { namespace: "ours" }),
        ...objects,
      ),
    );
    expect(words(briefSections("run", findings)[0].heading)).toMatch(heading);
    expect(findings[0].waitingHelps).toBe(waitingHelps);
    expect(findings[0].remedies.map(({ by }) => by)).toContain("staff");
  });

  test("the volume is not blamed while every GPU is busy", () => {
    const snapshot = cluster(
      NODES,
      bound("ReadWriteOnce", "t4"),
      colleague("t4"),
      pod("other", { on: "a100", namespace: "theirs" }),
      object("Namespace", "ours"),
    );
    const codes = diagnoseRun(run(), ours, snapshot).map(({ code }) => code);
    expect([codes.includes("gpus-busy"), codes.includes("volume-node-conflict")]).toEqual([true, false]);
  });
});

describe("a run's pod", () => {
  const snapshot = cluster(NODES, bound("ReadWriteMany"));
  const specOf = (one, home = ours) => jobManifest(one, defaultsOf(one, home, snapshot)).spec.template.spec;
  const envOf = ({ containers }) => Object.fromEntries(containers[0].env.map(({ name, value }) => [name, value]));
  const applied = (volume) => {
    const containers = [{ name: "own", image: "a:1", volumeMounts: [{ name: "own", mountPath: "/data" }] }];
    return specOf({
      ...run(),
      spec: { ...run().spec, template: { spec: { containers, volumes: [{ name: "own", ...volume }] } } },
    });
  };

  test("has one folder in every attempt, and caches without the token's", () => {
    const env = envOf(specOf(run({}, { number: 2 })));
    expect(env).toMatchObject({
      GPUBOT_RUN_DIR: "/data/runs/run-bcdfgh",
      HF_HUB_CACHE: "/data/.cache/huggingface/hub",
    });
    expect(Object.keys(env)).not.toContain("HF_HOME");
  });

  test("has nothing of it without storage", () => {
    expect(JSON.stringify(specOf(run({ command: "true" }), group()))).not.toMatch(
      /data|fsGroup|CACHE|umask|podAffinity/,
    );
  });

  test("leaves the permissions of a named file share alone", () => {
    const spec = specOf(run({ command: "a && b" }), group({ storage: storageOf({ claim: "gpubot-data" }) }));
    expect(JSON.stringify(spec)).not.toMatch(/fsGroup|umask/);
    expect(JSON.stringify(specOf(run({ command: "a && b" })))).toMatch(/OnRootMismatch[^]*umask 0/);
  });

  test("keeps a manifest's own /data, and names no claim twice", () => {
    expect(envOf(applied({ emptyDir: {} })).GPUBOT_RUN_DIR).toBe("/gpubot/data/runs/run-bcdfgh");
    const same = applied({ persistentVolumeClaim: { claimName: "gpubot-data" } });
    expect(same.volumes.filter((volume) => volume.persistentVolumeClaim)).toHaveLength(1);
    expect(envOf(same).GPUBOT_RUN_DIR).toBe("/data/runs/run-bcdfgh");
  });
});

const FULL = { "limits.cpu": "2", "limits.memory": "4Gi", "requests.cpu": "1", "requests.memory": "1Gi" };

test.each([
  ["a full quota", [quota(FULL, { used: FULL })]],
  [
    "a LimitRange",
    [limitRange({ min: { cpu: "100m", memory: "512Mi" }, max: { cpu: "400m" }, maxLimitRequestRatio: { cpu: "2" } })],
  ],
  ["a GPU by default", [limitRange({ default: { "nvidia.com/gpu": "1" } }), quota({ "requests.nvidia.com/gpu": "0" })]],
  ["a full node", [pod("hog", { on: "t4", cpu: "8", memory: "32Gi", namespace: "theirs" })]],
])("the helper of /gpu files starts under %s", (_, objects) => {
  const snapshot = cluster(NODES, bound("ReadWriteOnce", "t4"), objects);
  const defaults = defaultsFor(run({ gpus: 0 }).spec, ours, snapshot);
  const { template } = filesJob("ours", storage.image, defaults.data, defaults, snapshot).spec;
  const helper = podFrom(podTemplate.parse(template), "ours", "helper", snapshot);
  expect([quotaShortfalls(helper, snapshot), limitBreaches(helper, snapshot), hostsOf(helper, snapshot)]).toEqual([
    [],
    [],
    ["t4"],
  ]);
});
