import { RUN } from "./program/codes.ts";

// The public cause codes, most important first. More may be added; none is ever renamed.

const ACCESS = ["cluster-unreachable", "unauthorized", "forbidden"] as const;

const OPERATOR = ["operator-missing", "workload-invalid"] as const;

/** These follow the API server's order of checks, after the one cause that fills a quota by itself. */
const ADMISSION = [
  "rollout-deadlock",
  "namespace-missing",
  "service-account-missing",
  "priority-class-missing",
  "runtime-class-missing",
  "webhook-unreachable",
  "limit-range",
  "pod-security",
  "webhook-denied",
  "quota-needs-requests",
  "quota-exceeded",
] as const;

const HELD = [
  "waiting-for-run",
  "maintenance",
  "quiet-hours",
  "waiting-in-line",
  "kueue-waiting",
  "queue-missing",
  "queue-closed",
  "queue-blocked",
  "gang-incomplete",
  "waiting-for-lock",
  "job-suspended",
  "scheduling-gated",
  "scheduler-missing",
] as const;

/** The order is: help that is on its way, faults, what can never fit, what blocks a free GPU, and then GPUs in use. */
export const PLACEMENT = [
  "preemption-under-way",
  "autoscaler-provisioning",
  "gang-deadlock",
  "gpu-held-by-daemon",
  "gpu-held-by-terminating",
  "gpu-not-advertised",
  "gpu-resource-name",
  "autoscaler-failed",
  "autoscaler-limit",
  "autoscaler-no-match",
  "no-gpu-nodes",
  "request-too-large",
  "untolerated-taint",
  "selector-mismatch",
  "node-unavailable",
  "node-cordoned",
  "volume-terminating",
  "volume-unbound",
  "volume-node-conflict",
  "pod-affinity",
  "topology-spread",
  "host-port-conflict",
  "node-resources-short",
  "node-pod-limit",
  "device-claim",
  "gpus-fragmented",
  "gpus-busy",
] as const;

const START = [
  "gpu-admission-failed",
  "runtime-handler-missing",
  "network-not-ready",
  "config-missing",
  "mount-failed",
  "image-invalid",
  "image-not-found",
  "image-auth",
  "image-rate-limited",
  "registry-unreachable",
  "image-arch",
  "run-as-root",
  "image-pulling",
] as const;

export const CODES = [
  ...ACCESS,
  ...OPERATOR,
  ...ADMISSION,
  ...HELD,
  ...PLACEMENT,
  ...START,
  ...RUN,
  "operator-error",
  "unknown",
  "healthy",
] as const;

export type Code = (typeof CODES)[number];
