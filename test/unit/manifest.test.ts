import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { limitBreaches } from "../../src/fit/admission.ts";
import { fit } from "../../src/fit/fit.ts";
import { quotaShortfalls } from "../../src/fit/quota.ts";
import { defaultsFor } from "../../src/runs/defaults.ts";
import { plannedPod } from "../../src/runs/in-cluster.ts";
import { jobYaml } from "../../src/runs/job-yaml.ts";
import { jobManifest } from "../../src/runs/manifest.ts";
import { entryPointOf } from "../../src/runs/scripts.ts";
import { cluster, group, limitRange, node, object, quota, run, seenFrom } from "../support/builders.ts";

const nvidia = object("RuntimeClass", "nvidia", { apiVersion: "node.k8s.io/v1" });
const podSpecOf = (aRun, snapshot, aGroup = group()) =>
  jobManifest(aRun, defaultsFor(aRun.spec, aGroup, snapshot)).spec.template.spec;

test.each([
  { name: "the usual, where nothing bounds it", objects: [], requests: ["500m", "1Gi"], limits: ["2", "4Gi"] },
  {
    name: "the author's figures",
    options: { cpu: "3", memory: "6Gi" },
    objects: [],
    requests: ["3", "6Gi"],
    limits: ["3", "6Gi"],
  },
  {
    name: "half of a small quota",
    objects: [quota({ "requests.cpu": "500m", "limits.memory": "1Gi" })],
    requests: ["250m", "512Mi"],
    limits: ["2", "512Mi"],
  },
  {
    name: "a share for each GPU of the quota",
    objects: [quota({ "limits.memory": "8Gi", "requests.nvidia.com/gpu": "4" })],
    requests: ["500m", "1Gi"],
    limits: ["2", "2Gi"],
  },
  {
    name: "the LimitRange's defaults",
    objects: [limitRange({ default: { memory: "6Gi" }, defaultRequest: { memory: "3Gi" } })],
    requests: ["500m", "3Gi"],
    limits: ["2", "6Gi"],
  },
])("CPU and memory are $name", ({ options, objects, requests, limits }) => {
  const { resources } = podSpecOf(run(options), cluster(node("n"), objects)).containers[0];
  expect([resources.requests.cpu, resources.requests.memory]).toEqual(requests);
  expect([resources.limits.cpu, resources.limits.memory]).toEqual(limits);
});

test("the defaults pass any quota and LimitRange that some pod could pass", async () => {
  const amounts = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 3, maxLength: 3 });
  await fc.assert(
    fc.property(amounts, fc.integer({ min: 1, max: 4 }), ([least, toMax, toQuota], ratio) => {
      const sizes = (steps) => ({ cpu: `${steps * 20}m`, memory: `${steps * 32}Mi` });
      const { cpu, memory } = sizes(least + toQuota);
      const snapshot = cluster(
        node("n", { cpu: "64", memory: "256Gi" }),
        limitRange({
          min: sizes(least),
          max: sizes(least + toMax),
          maxLimitRequestRatio: { cpu: String(ratio), memory: String(ratio) },
        }),
        quota({ cpu, memory, "limits.cpu": cpu, "limits.memory": memory }),
      );
      const pod = plannedPod(run(), defaultsFor(run().spec, group(), snapshot), snapshot);
      expect([...limitBreaches(pod, snapshot), ...quotaShortfalls(pod, snapshot)]).toEqual([]);
    }),
  );
});

test("a run without GPUs can see none, and stays off GPU nodes while there are others", () => {
  const spec = podSpecOf(run({ gpus: 0 }), cluster(node("gpu"), node("plain", { gpus: 0 }), nvidia));
  expect(spec.containers[0].env).toContainEqual({ name: "NVIDIA_VISIBLE_DEVICES", value: "void" });
  expect(Object.keys(spec.containers[0].resources.limits)).toEqual(["cpu", "memory", "ephemeral-storage"]);
  expect([spec.runtimeClassName, spec.tolerations]).toEqual([undefined, undefined]);
});

const k3s = node("n", { status: { nodeInfo: { kubeletVersion: "v1.34.3+k3s1" } } });
test.each([
  { name: "where it exists", snapshot: cluster(node("n"), nvidia), expected: "nvidia" },
  { name: "not where it is absent", snapshot: cluster(k3s), expected: undefined },
  { name: "on K3s, unseen", snapshot: seenFrom("ours", cluster(k3s)), expected: "nvidia" },
  { name: "not if the settings say none", snapshot: cluster(nvidia), runtimeClass: "none", expected: undefined },
])("the nvidia RuntimeClass is used $name", ({ snapshot, runtimeClass = "auto", expected }) => {
  expect(podSpecOf(run(), snapshot, group({ runtimeClass })).runtimeClassName).toBe(expected);
});

test("a value reaches the container as typed, despite Kubernetes' own expansion", async () => {
  const expand = (text) => text.replaceAll(/\$\$|\$\(A\)/g, (found) => (found === "$$" ? "$" : "expanded"));
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom("$", "(A)", "x", "(") }), (value) => {
      expect(expand(podSpecOf(run({ env: `B='${value}'` }), cluster()).containers[0].env[0].value)).toBe(value);
    }),
  );
});

test("the YAML keeps words that kubectl would read as booleans", () => {
  const aRun = run({ command: "echo yes on 010" });
  const { spec } = parse(jobYaml(aRun, defaultsFor(aRun.spec, group(), cluster())), { version: "1.1" });
  expect(spec.template.spec.containers[0].command).toEqual(["echo", "yes", "on", "010"]);
  expect(spec).not.toHaveProperty("suspend");
});

const offering = (resource, more) => node("n", { gpus: 0, resources: { [resource]: "4" }, ...more });
const tainted = (key, value) => ({ taints: [{ key, value, effect: "NoSchedule" }] });
test.each([
  ["an AKS pool", [offering("nvidia.com/gpu", tainted("sku", "gpu"))], "nvidia.com/gpu", true],
  ["time slices", [offering("nvidia.com/gpu.shared", tainted("nvidia.com/gpu"))], "nvidia.com/gpu.shared", true],
  ["AMD cards", [offering("amd.com/gpu", tainted("amd.com/gpu"))], "amd.com/gpu", true],
  [
    "MIG slices",
    [node("n", { gpus: 0, resources: { "nvidia.com/mig-1g.5gb": "2", "nvidia.com/mig-3g.20gb": "1" } })],
    "nvidia.com/mig-3g.20gb",
    true,
  ],
  ["whole cards beside slices", [offering("nvidia.com/gpu.shared"), node("m")], "nvidia.com/gpu", true],
  ["a team's pool", [offering("nvidia.com/gpu", tainted("dedicated", "team"))], "nvidia.com/gpu", false],
])("a plain run on %s", (_, nodes, resource, fits) => {
  const snapshot = cluster(nodes, nvidia);
  const pod = plannedPod(run(), defaultsFor(run().spec, group(), snapshot), snapshot);
  expect(pod.spec.containers[0].resources.limits[resource]).toBe("1");
  expect(pod.spec.runtimeClassName).toBe(resource.startsWith("nvidia") ? "nvidia" : undefined);
  expect(fit(pod, snapshot).some(({ misfits }) => misfits.length === 0)).toBe(fits);
});

const localQueue = object("LocalQueue", "default", {
  apiVersion: "kueue.x-k8s.io/v1beta1",
  namespace: "ours",
  spec: { clusterQueue: "all" },
});
test.each([
  ["is limited, and not requested", [], ["0", "100Gi"]],
  ["is left to a LimitRange", [limitRange({ max: { "ephemeral-storage": "10Gi" } })], [undefined, undefined]],
  ["is not named to Kueue", [localQueue], [undefined, undefined]],
])("the disk %s", (_, objects, expected) => {
  const { requests, limits } = podSpecOf(run(), cluster(node("n"), objects)).containers[0].resources;
  expect([requests["ephemeral-storage"], limits["ephemeral-storage"]]).toEqual(expected);
});

test("on GKE the driver's folder is added to the image's own library path", () => {
  const { spec } = run({ command: "printenv LD_LIBRARY_PATH" });
  const on = (labels) => ({ ...defaultsFor(spec, group(), cluster(node("n", { labels }))), collector: {} });
  expect(entryPointOf(spec, on({}))).toEqual(["printenv", "LD_LIBRARY_PATH"]);
  const gke = on({ "cloud.google.com/gke-nodepool": "gpus" });
  expect(gke.driverFolder).toBe("/usr/local/nvidia");
  const [program, ...args] = entryPointOf(spec, { ...gke, driverFolder: tmpdir() });
  const env = { PATH: process.env.PATH, LD_LIBRARY_PATH: "/own" };
  expect(execFileSync(program, args, { env, encoding: "utf8" })).toBe(`/own:${tmpdir()}/lib64\n`);
});
