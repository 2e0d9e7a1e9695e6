import { container, event, job, limitRange, node, object, pod, quota } from "../../support/builders.ts";
import { ended, workload } from "../../support/situations.ts";
import { gpu1, inView, nvidiaRuntime } from "./common.ts";

const refused = (message, spec) => [
  job("it", spec),
  gpu1,
  event("Job/it", "FailedCreate", `Error creating: ${message}`),
];
const enforcing = (level) =>
  object("Namespace", "ours", { metadata: { labels: { "pod-security.kubernetes.io/enforce": level } } });

export const ADMISSION = [
  [
    "namespace-missing",
    "it is not in the list, which hides what went with it",
    /ours was deleted[^]*kubectl create namespace ours/,
    [job("it", { serviceAccountName: "trainer" }), gpu1, object("Namespace", "default")],
  ],
  [
    "namespace-missing",
    "an account that cannot list namespaces is refused",
    /ours was deleted/,
    refused('pods "it-" is forbidden: unable to create new content in namespace ours because it is being terminated'),
    { view: inView },
  ],
  [
    "program-failed",
    "a pod that failed before its namespace went",
    /exit/,
    [
      pod("it", { on: "gpu-1", status: { phase: "Failed", containerStatuses: [ended(1)] } }),
      gpu1,
      object("Namespace", "default"),
    ],
  ],
  [
    "limit-range request-too-large",
    "a default that no node can hold",
    /main states no memory, so the LimitRange limits gave it 64Gi/,
    [job("it"), gpu1, limitRange({ default: { memory: "64Gi" } })],
  ],
  [
    "quota-exceeded limit-range",
    "a default that the quota has no room for now",
    /gave it 2/,
    [
      job("it"),
      node("gpu-1", { gpus: 2 }),
      pod("old", { on: "gpu-1", cpu: "3" }),
      quota({ "limits.cpu": "4" }),
      limitRange({ default: { cpu: "2" } }),
    ],
  ],
  [
    "quota-exceeded",
    "a forgotten pod",
    /group-quota[^]*pod\/old/,
    [job("it"), node("gpu-1", { gpus: 2 }), pod("old", { on: "gpu-1" }), quota({ "requests.nvidia.com/gpu": "1" })],
  ],
  [
    "quota-exceeded",
    "an injected sidecar tips it over",
    /requests.cpu=3/,
    [
      refused("exceeded quota: group-quota, requested: requests.cpu=3, used: requests.cpu=0, limited: requests.cpu=2", {
        cpu: "1",
      }),
      quota({ "requests.cpu": "2" }),
    ],
  ],
  [
    "unknown",
    "a quota that was raised since",
    /may be out of date/,
    [
      refused("exceeded quota: group-quota, requested: requests.cpu=1, used: requests.cpu=1, limited: requests.cpu=1", {
        cpu: "1",
      }),
      quota({ "requests.cpu": "8" }, { used: { "requests.cpu": "1" } }),
    ],
  ],
  [
    "unknown",
    "a quota of another scope",
    /Nothing that I can see/,
    [job("it"), gpu1, quota({ pods: "0" }, { scopes: ["Terminating"] })],
  ],
  [
    "quota-needs-requests",
    "an init container states nothing",
    /wait: no limits.cpu/,
    [job("it", { cpu: "1", initContainers: [container({ name: "wait" })] }), gpu1, quota({ "limits.cpu": "4" })],
  ],
  [
    "limit-range",
    "above the maximum",
    /limits allows at most 2Gi/,
    [job("it", { memory: "8Gi" }), gpu1, limitRange({ max: { memory: "2Gi" } })],
  ],
  [
    "pod-security",
    "refused",
    /hostPath/,
    [refused('violates PodSecurity "baseline:latest": hostPath volumes'), enforcing("baseline")],
  ],
  [
    "service-account-missing pod-security",
    "a second refusal that Kubernetes hides",
    /trainer[^]*runAsNonRoot/,
    [job("it", { serviceAccountName: "trainer" }), gpu1, enforcing("restricted")],
  ],
  [
    "webhook-denied",
    "an admission policy",
    /no-latest/,
    refused("ValidatingAdmissionPolicy 'no-latest' with binding 'b' denied request: tag"),
  ],
  [
    "webhook-unreachable",
    "no endpoint",
    /policy\/hook has no ready pod/,
    [
      refused('Internal error occurred: failed calling webhook "check.example.com": connection refused'),
      object("ValidatingWebhookConfiguration", "w", {
        apiVersion: "admissionregistration.k8s.io/v1",
        webhooks: [{ name: "check.example.com", clientConfig: { service: { namespace: "policy", name: "hook" } } }],
      }),
    ],
  ],
  [
    "runtime-class-missing",
    "a slip",
    /Was nvidia meant/,
    [job("it", { runtimeClassName: "nvida" }), gpu1, nvidiaRuntime],
  ],
  [
    "priority-class-missing",
    "out of view, but refused",
    /urgent/,
    refused("no PriorityClass with name urgent was found", { priorityClassName: "urgent" }),
    { view: inView },
  ],
  [
    "forbidden",
    "the bot lacks its role",
    /cannot create/,
    refused('jobs.batch is forbidden: User "bot" cannot create resource "jobs"'),
  ],
  [
    "service-account-missing",
    "a Notebook, through its StatefulSet",
    /editor/,
    [workload("StatefulSet", "it", { owner: "Notebook/it", serviceAccountName: "editor" }), gpu1],
  ],
];
