import { houseRules } from "../../src/config/settings.ts";
import { plainWords } from "../../src/locales/wording.ts";
import { parseRunSpec } from "../../src/runs/spec.ts";
import { readDump } from "../../src/snapshot/dump.ts";
import { ALL_KINDS } from "../../src/snapshot/objects/kinds.ts";
import { Snapshot } from "../../src/snapshot/snapshot.ts";
import { Table } from "../../src/snapshot/table.ts";

// Manifests with only the fields that matter to a test. They are valid, so they also serve on the real control plane.

export const NOW = Date.parse("2026-03-02T14:00:00Z");
export const minutesAgo = (minutes) => new Date(NOW - minutes * 60_000).toISOString();

export function node(
  name,
  {
    gpus = 1,
    cpu = "8",
    memory = "32Gi",
    pods = "110",
    labels = {},
    taints = [],
    resources = {},
    spec = {},
    status = {},
  } = {},
) {
  const allocatable = { cpu, memory, pods, ...(gpus > 0 && { "nvidia.com/gpu": String(gpus) }), ...resources };
  return {
    apiVersion: "v1",
    kind: "Node",
    metadata: { name, labels: { "kubernetes.io/hostname": name, ...labels }, creationTimestamp: minutesAgo(10_000) },
    spec: { taints, ...spec },
    status: { capacity: allocatable, allocatable, conditions: [{ type: "Ready", status: "True" }], ...status },
  };
}

/** A node as GPU Feature Discovery labels it. */
export const gpuNode = (name, model, { labels, ...rest } = {}) =>
  node(name, { labels: { "nvidia.com/gpu.product": model, ...labels }, ...rest });

export function container({
  name = "main",
  image = "sandbox/train:1",
  gpus = 0,
  cpu,
  memory,
  limits = {},
  ...rest
} = {}) {
  return {
    name,
    image,
    resources: { limits: { cpu, memory, ...(gpus > 0 && { "nvidia.com/gpu": String(gpus) }), ...limits } },
    ...rest,
  };
}

export function podSpec({ gpus = 1, cpu, memory, image, limits, ...spec } = {}) {
  return { containers: [container({ gpus, cpu, memory, image, limits })], ...spec };
}

/** With `on`, it is running there. */
export function pod(name, { namespace = "ours", on, owner, labels, metadata, status, ...spec } = {}) {
  const ownerReferences = owner && [{ apiVersion: "apps/v1", kind: owner.split("/")[0], name: owner.split("/")[1] }];
  const running = { phase: "Running", startTime: minutesAgo(10), conditions: [{ type: "Ready", status: "True" }] };
  const waiting = {
    phase: "Pending",
    conditions: [{ type: "PodScheduled", status: "False", reason: "Unschedulable" }],
  };
  return {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name, namespace, labels, ownerReferences, creationTimestamp: minutesAgo(10), ...metadata },
    spec: podSpec({ nodeName: on, ...spec }),
    status: { ...(on ? running : waiting), ...status },
  };
}

export function job(name, { namespace = "ours", labels, jobSpec, status, ...spec } = {}) {
  const template = { spec: podSpec({ restartPolicy: "Never", ...spec }) };
  return {
    apiVersion: "batch/v1",
    kind: "Job",
    metadata: { name, namespace, labels },
    spec: { backoffLimit: 0, template, ...jobSpec },
    status,
  };
}

export function object(kind, name, { apiVersion = "v1", namespace, metadata, ...rest } = {}) {
  return { apiVersion, kind, metadata: { name, namespace, ...metadata }, ...rest };
}

export const quota = (hard, { namespace = "ours", name = "group-quota", used, ...spec } = {}) =>
  object("ResourceQuota", name, { namespace, spec: { hard, ...spec }, status: { used } });

export const limitRange = (limits, namespace = "ours") =>
  object("LimitRange", "limits", { namespace, spec: { limits: [{ type: "Container", ...limits }] } });

let events = 0;
export function event(about, reason, message, { type = "Warning", namespace = "ours", ago = 1 } = {}) {
  const [kind, name] = about.split("/");
  return object("Event", `event-${events++}`, {
    namespace,
    involvedObject: { kind, name, namespace },
    type,
    reason,
    message,
    lastTimestamp: minutesAgo(ago),
  });
}

/** A snapshot as the bot's own account has it: every kind is known, in every namespace. */
export function cluster(...objects) {
  const text = JSON.stringify([object("Namespace", "kube-system"), ...objects.flat()]);
  const dumped = readDump([{ name: "test", text }], NOW).snapshot;
  return new Snapshot(
    {
      ...Object.fromEntries(ALL_KINDS.map((kind) => [kind, new Table(dumped.of(kind).all(), "all")])),
      Other: dumped.others,
    },
    dumped.moment,
  );
}

/** The same, as a group's own kubeconfig has it: the nodes, and its namespace. */
export function seenFrom(namespace, whole) {
  const own = ["Pod", "Job", "Event", "ResourceQuota", "LimitRange"].map((kind) => [
    kind,
    new Table(whole.of(kind).in(namespace), [namespace]),
  ]);
  return new Snapshot({ ...Object.fromEntries(own), Node: whole.of("Node") }, whole.moment);
}

export const group = (settings = {}) => ({
  name: "ours",
  namespace: "ours",
  channel: "1",
  language: "en",
  runtimeClass: "auto",
  weight: 1,
  rules: houseRules(),
  features: [],
  results: false,
  ...settings,
});

export function run(options = {}, attempt = {}) {
  const spec = parseRunSpec({ image: "cuda:12", ...options });
  const origin = { request: "1", group: "ours", namespace: "ours", channel: "1", author: "400000000000000001" };
  return {
    format: 2,
    id: "run-bcdfgh",
    ...origin,
    submittedAt: NOW,
    spec,
    attempt: { number: 1, phase: "queued", ...attempt },
  };
}

export const words = (text, reader = {}) => plainWords(text, { language: "en", namespaces: "all", ...reader });
