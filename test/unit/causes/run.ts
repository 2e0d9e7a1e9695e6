import { container, job, minutesAgo, node, object, pod } from "../../support/builders.ts";
import { condition, ended, onNode, waiting, workload } from "../../support/situations.ts";
import { gpu1, nvidiaRuntime, told } from "./common.ts";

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

const card = (product, major, minor) =>
  node("gpu-1", {
    labels: {
      "nvidia.com/gpu.product": product,
      "nvidia.com/gpu.compute.major": major,
      "nvidia.com/gpu.compute.minor": minor,
    },
  });
const service = (name, endpoints = [{}]) =>
  object("EndpointSlice", `${name}-x1`, {
    apiVersion: "discovery.k8s.io/v1",
    endpoints,
    namespace: "ours",
    metadata: { labels: { "kubernetes.io/service-name": name } },
  });
/** Only an owner's template keeps the command and the variables. */
const launched = (main) => {
  const containers = [container({ gpus: 1, ...main })];
  return [
    job("it", { containers }),
    pod("a", { on: "gpu-1", owner: "Job/it", containers, status: { phase: "Failed", containerStatuses: [ended(1)] } }),
    gpu1,
  ];
};
const mounted = (mount, volume = { persistentVolumeClaim: { claimName: "results" } }) =>
  failed(1, {
    containers: [container({ gpus: 1, volumeMounts: [{ name: "data", mountPath: "/data", ...mount }] })],
    volumes: [{ name: "data", ...volume }],
  });
const runsFor = (minutes, spec) => [
  pod("it", {
    on: "gpu-1",
    ...spec,
    status: { containerStatuses: [{ name: "main", state: { running: { startedAt: minutesAgo(minutes) } } }] },
  }),
  gpu1,
];
const tried = (exitCode, minutes = 3) => ({
  terminated: { exitCode, startedAt: minutesAgo(minutes + 1), finishedAt: minutesAgo(1) },
});
const looping = (exitCode) => [
  onNode({ ...waiting("CrashLoopBackOff"), restartCount: 4, lastState: tried(exitCode) }, { status: notWell }),
  gpu1,
];
const killing = (probe, ago) => told("Killing", `Container main failed ${probe} probe, will be restarted`, ago);
const refused = told("Unhealthy", "Startup probe failed: connection refused");
const NO_GPUS = "RuntimeError: No CUDA GPUs are available";
const ORDINAL = "RuntimeError: CUDA error: invalid device ordinal";
const NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device";
const UNRESOLVED =
  "[W302 14:00:07.1 socket.cpp:755] [c10d] The IPv6 network addresses of (it-0.workers, 29500) cannot be retrieved";
const INFEASIBLE = "(autoscaler +6s) Error: No available node types can fulfill resource request {'GPU': 2.0}.";

const PROGRAMS = [
  [
    "gpu-arch-mismatch",
    "a CUDA build on AMD",
    /amd.com\/gpu[^]*ROCm/,
    failed(1, { gpus: 0, limits: { "amd.com/gpu": "1" } }),
    { log: "RuntimeError: Found no NVIDIA driver" },
  ],
  [
    "gpu-runtime-missing",
    "a cluster with no RuntimeClass to name",
    /^(?![^]*Add runtimeClassName)[^]*Container Toolkit/,
    failed(),
    { log: NO_GPUS },
  ],
  [
    "gpu-lost",
    "NVML, before the exception",
    /new pod[^]*\/dev\/char/,
    failed(),
    { log: `Failed to initialize NVML: Unknown Error\n${NO_GPUS}` },
  ],
  [
    "gpu-lost",
    "a GPU that had worked for hours",
    /lost access/,
    [onNode({ name: "main", state: tried(1, 300) }), gpu1],
    { log: `Using device: cuda\n${NO_GPUS}` },
  ],
  [
    "gpu-fault",
    "ECC",
    /Cordon gpu-1/,
    failed(),
    { log: "RuntimeError: CUDA error: uncorrectable ECC error encountered" },
  ],
  [
    "driver-mismatch",
    "a warning that explains the exception",
    /too old/,
    failed(),
    { log: `UserWarning: CUDA initialization: The NVIDIA driver on your system is too old\n${NO_GPUS}` },
  ],
  [
    "gpu-runtime-missing",
    "Lightning on the CPU, with no runtime class",
    /on the CPU[^]*runtimeClassName: nvidia/,
    [runsFor(9), nvidiaRuntime],
    { log: "GPU available: False, used: False" },
  ],
  [
    "cpu-fallback",
    "the same, with the runtime class",
    /CUDA build/,
    [runsFor(9, { runtimeClassName: "nvidia" }), nvidiaRuntime],
    { log: "GPU available: False, used: False" },
  ],
  [
    "cpu-fallback",
    "Keras at work after TensorFlow found no driver",
    /on the CPU/,
    runsFor(9),
    { log: "Could not find cuda drivers on your machine\nEpoch 1/5" },
  ],
  [
    "gpu-lost",
    "Ollama's later runner",
    /lost access/,
    runsFor(300),
    {
      log: "inference compute library=cuda\nggml_cuda_init: failed to initialize CUDA: no CUDA-capable device is detected",
    },
  ],
  [
    "cpu-fallback",
    "a device that was only wished for",
    /on the CPU/,
    runsFor(9),
    { log: "params: device=cuda\nWARNING: No visible GPU is found, setting device to CPU." },
  ],
  [
    "healthy",
    "a helper on the CPU, after the model went to the GPU",
    /Nothing is wrong/,
    runsFor(9),
    { log: "Using device: cuda\nDevice set to use cpu" },
  ],
  [
    "cpu-only-build",
    "JAX",
    /jax\[cuda12\]/,
    runsFor(9),
    { log: "WARNING: a CUDA-enabled jaxlib is not installed. Falling back to cpu." },
  ],
  [
    "gpu-count-mismatch",
    "torchrun",
    /4 processes[^]*--nproc_per_node=1, or raise/,
    launched({ command: ["sh", "-c", "torchrun --nproc_per_node=4 a.py"] }),
    { log: ORDINAL },
  ],
  [
    "gpu-count-mismatch",
    "a run of vLLM",
    /--tensor-parallel-size=1 in the command.*gpus:2/,
    launched({ args: ["--tensor-parallel-size", "2"] }),
    { log: ORDINAL, isRun: true },
  ],
  [
    "gpu-count-mismatch",
    "a device number from another machine",
    /Remove CUDA_VISIBLE_DEVICES/,
    launched({ env: [{ name: "CUDA_VISIBLE_DEVICES", value: "3" }] }),
    { log: NO_GPUS },
  ],
  [
    "dtype-unsupported",
    "bfloat16",
    /this Tesla-T4 does not[^]*sm_75[^]*float16/,
    [failed()[0], card("Tesla-T4", "7", "5")],
    { log: "ValueError: Bfloat16 is only supported on GPUs with" },
  ],
  [
    "gpu-arch-mismatch",
    "a card newer than PyTorch",
    /CUDA 12.8 or later/,
    [failed()[0], card("RTX-5090", "12", "0")],
    { log: NO_KERNEL },
  ],
  [
    "gpu-arch-mismatch",
    "a card older than PyTorch",
    /built for this card \(sm_60\)/,
    [failed()[0], card("P100", "6", "0")],
    { log: NO_KERNEL },
  ],
  [
    "gpu-out-of-memory",
    "the KV cache",
    /--max-model-len to 7248/,
    failed(),
    { log: "ValueError: more tokens that can be stored in KV cache (7248)." },
  ],
  [
    "shm-too-small",
    "a small volume",
    /sizeLimit.*now 1Gi/,
    mounted({ mountPath: "/dev/shm" }, { emptyDir: { medium: "Memory", sizeLimit: "1Gi" } }),
    { log: "Bus error (core dumped)" },
  ],
  [
    "service-variable",
    "an error that names no variable",
    /Service it makes Kubernetes set IT_PORT[^]*enableServiceLinks/,
    [failed(), service("db"), service("it")],
    { log: "ValueError: invalid literal for int() with base 10: 'tcp://10.0.0.1:80'" },
  ],
  ["user-not-found", "getpass", /USER=app/, failed(), { log: "KeyError: 'getpwuid(): uid not found: 1000'" }],
  [
    "permission-denied",
    "no home, but a volume",
    /HOME=\/data/,
    mounted(),
    { log: "PermissionError: [Errno 13] Permission denied: '/.cache'" },
  ],
  [
    "permission-denied",
    "a volume of root's",
    /results \(\/data\)[^]*fsGroup/,
    mounted(),
    { log: "PermissionError: [Errno 13] Permission denied: '/data/a'" },
  ],
  [
    "permission-denied",
    "a read-only mount",
    /results \(\/data\) is read-only[^]*under \/tmp/,
    mounted({ readOnly: true }),
    { log: "OSError: [Errno 30] Read-only file system: '/data/a'" },
  ],
  [
    "disk-full",
    "a claim",
    /volume results \(\/data\) is full/,
    mounted(),
    { log: "OSError: [Errno 28] No space left on device: '/data/a'" },
  ],
  [
    "disk-full",
    "a write that names no file",
    /probably on results/,
    mounted(),
    { log: "OSError: [Errno 28] No space left on device" },
  ],
  [
    "disk-full",
    "a path beside the claim",
    /disk of gpu-1/,
    mounted(),
    { log: "OSError: [Errno 28] No space left on device: '/database/a'" },
  ],
  [
    "file-not-found",
    "beside the mount",
    /\/input\/a.csv[^]*none of its volumes: results/,
    mounted(),
    { log: "FileNotFoundError: [Errno 2] No such file or directory: '/input/a.csv'" },
  ],
  [
    "command-not-found",
    "a script that a mount hides",
    /mount hides/,
    mounted(),
    { log: "python: can't open file '/data/a.py': [Errno 2] No such file or directory" },
  ],
  [
    "file-corrupt",
    "a pointer of Git LFS",
    /git lfs pull/,
    failed(),
    { log: "_pickle.UnpicklingError: invalid load key, 'v'." },
  ],
  [
    "module-not-found",
    "Python",
    /Install soilkit/,
    failed(),
    { log: "ModuleNotFoundError: No module named 'soilkit'" },
  ],
  [
    "version-conflict",
    "torchvision",
    /Reinstall/,
    failed(),
    { log: "RuntimeError: operator torchvision::nms does not exist" },
  ],
  [
    "token-missing",
    "a gated model",
    /HF_TOKEN from a Secret/,
    failed(),
    { log: "OSError: You are trying to access a gated repo." },
  ],
  [
    "token-missing",
    "the same, in a run",
    /read-only token[^]*revoke/,
    failed(),
    { log: "OSError: You are trying to access a gated repo.", isRun: true },
  ],
  [
    "token-missing",
    "the same, with a token",
    /does not accept the token/,
    launched({ env: [{ name: "HF_TOKEN" }] }),
    { log: "OSError: You are trying to access a gated repo." },
  ],
  [
    "download-failed",
    "no DNS",
    /cannot reach example.com/,
    failed(6),
    { log: "curl: (6) Could not resolve host: example.com" },
  ],
  [
    "invalid-settings",
    "argparse",
    /--lr/,
    failed(2),
    { log: "usage: a.py [-h]\na.py: error: unrecognized arguments: --lr" },
  ],
  [
    "index-out-of-range",
    "an assertion before the exception",
    /n_classes` failed/,
    failed(),
    {
      log: "Loss.cu:242: Assertion `t >= 0 && t < n_classes` failed.\nRuntimeError: CUDA error: device-side assert triggered",
    },
  ],
  [
    "tensor-mismatch",
    "two devices",
    /\.to\(device\)/,
    failed(),
    { log: "RuntimeError: Expected all tensors to be on the same device" },
  ],
  ["ray-resources-short", "a task that waits for ever", /'GPU': 2.0[^]*num_gpus/, runsFor(9), { log: INFEASIBLE }],
  ["healthy", "the same, while Ray's workers may be coming up", /Nothing is wrong/, runsFor(1), { log: INFEASIBLE }],
  [
    "rendezvous-failed",
    "a host in no Service",
    /no Service workers[^]*Use it-0.train/,
    [runsFor(9, { subdomain: "train" }), service("train")],
    { log: UNRESOLVED },
  ],
  ["rendezvous-failed", "no Service at all", /Create the headless Service workers/, runsFor(9), { log: UNRESOLVED }],
  [
    "rendezvous-failed",
    "a Service that selects no pod",
    /workers has no ready pod/,
    [runsFor(9), service("workers", [])],
    { log: UNRESOLVED },
  ],
  ["healthy", "a host that was only late", /Nothing is wrong/, [runsFor(9), service("workers")], { log: UNRESOLVED }],
  [
    "peer-failed",
    "NCCL's watchdog",
    /failed first/,
    failed(134),
    { log: "[rank0]:[E302 14:00:07.1 ProcessGroupNCCL.cpp:616] [Rank 0] Watchdog caught collective operation timeout" },
  ],
  [
    "probe-failed",
    "a server that exits with 0 when told to",
    /startup probe gave up[^]*3 min after[^]*failureThreshold/,
    [looping(0), killing("startup")],
    { log: "loading" },
  ],
  [
    "probe-failed",
    "a liveness probe and no startup probe",
    /Add a startupProbe/,
    [looping(137), killing("liveness")],
    { log: "Killed" },
  ],
  [
    "probe-failed",
    "a path that is not served",
    /does not offer/,
    [looping(143), told("Unhealthy", "Liveness probe failed: HTTP probe failed with statuscode: 404")],
  ],
  [
    "gpu-out-of-memory probe-failed",
    "a server that hung after its error",
    /GPU's own memory/,
    [looping(1), killing("liveness")],
    { log: "RuntimeError: CUDA out of memory" },
  ],
  [
    "program-failed",
    "a probe that failed while the program crashed",
    /KeyError/,
    [looping(1), refused],
    { log: "KeyError: 'a'" },
  ],
  [
    "program-failed",
    "a probe that killed an earlier try",
    /KeyError/,
    [looping(1), killing("startup", 20)],
    { log: "KeyError: 'a'" },
  ],
];

export const RUN = [
  ...PROGRAMS,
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
    "library-missing",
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
    "driver-path-missing",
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
