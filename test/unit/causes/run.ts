import { job, minutesAgo, node, object, pod } from "../../support/builders.ts";
import { condition, ended, onNode, waiting, workload } from "../../support/situations.ts";
import { gpu1, nvidiaRuntime } from "./common.ts";

const failed = (exitCode = 1, spec) => [onNode(ended(exitCode), spec), gpu1];
const INSUFFICIENT = "CUDA driver version is insufficient for CUDA runtime version";
const running = (name) => ({ name, state: { running: { startedAt: minutesAgo(0.05) } } });
const flapping = {
  ...running("main"),
  restartCount: 6,
  lastState: {
    terminated: { exitCode: 137, reason: "OOMKilled", startedAt: minutesAgo(3), finishedAt: minutesAgo(2.8) },
  },
};
const notWell = { phase: "Running", conditions: [condition("Ready", "False")] };

export const RUN = [
  [
    "out-of-memory",
    "a Job's last try, while its next one starts",
    /64Mi/,
    [
      job("it"),
      gpu1,
      pod("a", {
        on: "gpu-1",
        owner: "Job/it",
        memory: "64Mi",
        status: { phase: "Failed", containerStatuses: [ended(137, "OOMKilled")] },
      }),
      pod("b", { on: "gpu-1", owner: "Job/it", status: { phase: "Pending" } }),
    ],
  ],
  [
    "unknown",
    "a pod that has only just got its node",
    /is starting/,
    [onNode(waiting("ContainerCreating"), { status: { startTime: minutesAgo(0.1) } }), gpu1],
  ],
  ["command-not-found", "nvcc under a shell", /devel/, failed(127), { log: "sh: 1: nvcc: not found" }],
  [
    "command-not-found",
    "a script saved on Windows",
    /line ends/,
    failed(255),
    { log: "exec /run.sh: no such file or directory" },
  ],
  [
    "program-failed",
    "a missing library",
    /libfoo/,
    failed(127),
    { log: "a: error while loading shared libraries: libfoo.so: cannot open shared object file" },
  ],
  [
    "program-failed",
    "a compiler's first error",
    /a.cu\(3\)/,
    failed(2),
    { log: "a.cu(3): error: expected a ;\na.cu(9): error: more\n2 errors detected" },
  ],
  [
    "program-failed",
    "the image's banner, in a run that wants no GPU",
    /KeyError/,
    failed(1, { gpus: 0 }),
    { log: "WARNING: The NVIDIA Driver was not detected.\nKeyError: 'a'" },
  ],
  [
    "program-failed",
    "a Job whose pods are gone",
    /restartPolicy: Never/,
    [job("it", { status: { conditions: [condition("Failed", "True", "BackoffLimitExceeded", "limit")] } })],
  ],
  [
    "gpu-runtime-missing",
    "nvidia-smi under a shell, with no GPU limit",
    /asks for no GPU[^]*-base will not help/,
    failed(127, { gpus: 0, runtimeClassName: "nvidia" }),
    { log: "sh: nvidia-smi: not found" },
  ],
  [
    "gpu-runtime-missing",
    "an old-driver message, with no runtime class",
    /runtimeClassName: nvidia/,
    [failed(), nvidiaRuntime],
    { log: INSUFFICIENT },
  ],
  [
    "gpu-runtime-missing",
    "an error behind exit code 0",
    /no CUDA-capable/,
    failed(0),
    { log: "error: no CUDA-capable device is detected\ndone" },
  ],
  [
    "gpu-runtime-missing",
    "the same message, on GKE",
    /LD_LIBRARY_PATH/,
    [failed()[0], node("gpu-1", { labels: { "cloud.google.com/gke-nodepool": "gpu" } })],
    { log: INSUFFICIENT },
  ],
  [
    "driver-mismatch",
    "the same message, with the runtime class",
    /newer than the node's driver/,
    [failed(1, { runtimeClassName: "nvidia" }), nvidiaRuntime],
    { log: INSUFFICIENT },
  ],
  [
    "gpu-arch-mismatch",
    "a kernel",
    /-arch=native/,
    failed(),
    { log: "no kernel image is available for execution on the device" },
  ],
  ["gpu-out-of-memory", "cudaMalloc", /GPU's own memory/, failed(), { log: "cudaMalloc failed: out of memory" }],
  [
    "healthy",
    "a program that recovered from that",
    /Nothing is wrong/,
    failed(0),
    { log: "CUDA out of memory, halving the batch\ndone" },
  ],
  ["out-of-memory", "killed at its limit", /64Mi/, [onNode(ended(137, "OOMKilled"), { memory: "64Mi" }), gpu1]],
  [
    "out-of-memory",
    "a crash loop, caught while it runs",
    /no memory limit/,
    [pod("it", { on: "gpu-1", status: { containerStatuses: [flapping] } }), gpu1],
  ],
  [
    "shm-too-small",
    "NCCL",
    /medium: Memory/,
    failed(),
    { log: "Error while creating shared memory segment /dev/shm/nccl-a" },
  ],
  [
    "evicted",
    "node pressure",
    /low on resource/,
    failed(137, { status: { reason: "Evicted", message: "The node was low on resource: memory." } }),
  ],
  [
    "evicted",
    "preemption",
    /PreemptionByScheduler/,
    failed(143, {
      status: { conditions: [condition("DisruptionTarget", "True", "PreemptionByScheduler", "preempting")] },
    }),
  ],
  [
    "deadline-exceeded",
    "a program that exits 0 when told to stop",
    /1 min/,
    failed(0, { activeDeadlineSeconds: 60, status: { phase: "Failed", reason: "DeadlineExceeded" } }),
  ],
  [
    "sidecar-blocks-completion",
    "another mesh",
    /linkerd-proxy/,
    [pod("it", { on: "gpu-1", status: { ...notWell, containerStatuses: [ended(0), running("linkerd-proxy")] } }), gpu1],
  ],
  [
    "sidecar-missing",
    "made before the label",
    /made before/,
    [
      pod("it", { on: "gpu-1" }),
      gpu1,
      object("Namespace", "ours", { metadata: { labels: { "istio-injection": "enabled" } } }),
    ],
  ],
  ["profiler-permission", "with exit code 0", /NVreg_Restrict/, failed(0), { log: "==ERROR== ERR_NVGPUCTRPERM" }],
  ["empty-logs", "a shell", /printed nothing/, failed(0), { log: "" }],
  ["healthy", "a log that was not read is not empty", /Nothing is wrong/, failed(0)],
  [
    "healthy",
    "a Job that succeeded at its second try",
    /Nothing is wrong/,
    [
      job("it"),
      pod("a", { on: "gpu-1", owner: "Job/it", status: { phase: "Failed" } }),
      pod("b", { on: "gpu-1", owner: "Job/it", status: { phase: "Succeeded" } }),
      gpu1,
    ],
  ],
  [
    "healthy",
    "a Deployment with an old evicted pod",
    /Nothing is wrong/,
    [
      workload("Deployment", "it"),
      workload("ReplicaSet", "rs", { owner: "Deployment/it" }),
      pod("a", { on: "gpu-1", owner: "ReplicaSet/rs", status: { phase: "Failed", reason: "Evicted" } }),
      pod("b", { on: "gpu-1", owner: "ReplicaSet/rs" }),
      gpu1,
    ],
  ],
];
