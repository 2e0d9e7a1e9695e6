import { expect, test } from "vitest";
import { excerptOf, readExcerpt } from "../../src/diagnosis/program/excerpt.ts";
import { container, job, minutesAgo, node, pod } from "../support/builders.ts";
import { steps, traceback } from "../support/program-logs.ts";
import { ask, condition, ended, onNode, said, waiting } from "../support/situations.ts";
import { told } from "./causes/common.ts";

const HAMI = "[HAMI-core ERROR (pid:1 thread=1 allocator.c:53)]: Device 0 OOM 5 / 4";
const VAGUE = traceback("RuntimeError: CUDA error: unrecognized error code");
const JAVA_FRAMES = "\tat a.B.c(B.java:1)\n".repeat(30);

test.each([
  ["HAMi's error before a vague one", `${HAMI}\n${VAGUE}`, /Device 0 OOM/],
  ["not if the program went on between them", `${HAMI}\n${steps(1)}\n${VAGUE}`, /unrecognized/],
  [
    "the first of a library's errors",
    `E0302 14:00:00.1 1 a.cc:1] no handle\nE0302 14:00:00.2 1 a.cc:2] 5 bytes free\n${VAGUE}`,
    /^no handle/,
  ],
  [
    "not TensorFlow's greeting",
    `E0302 14:00:00.1 1 a.cc:1] Unable to register cuFFT factory\n${VAGUE}`,
    /unrecognized/,
  ],
  [
    "an error before a server's last words",
    "E0302 14:00:00.1 1 a.cc:1] odd plugin\nE0302 14:00:00.2 1 a.cc:2] giving up\nerror: failed to load all models",
    /^odd plugin/,
  ],
  [
    "Java's last cause",
    `${traceback("py4j.protocol.Py4JJavaError: An error occurred")}\n: a.OuterException: x\n${JAVA_FRAMES}Caused by: a.InnerException: y\n${JAVA_FRAMES}`,
    /^a.InnerException: y/,
  ],
])("the line that is quoted: %s", (_, log, line) => {
  expect(readExcerpt(log).fatal[0]).toMatch(line);
});

function failing(log, { limits = { "nvidia.com/gpu": "1" }, labels, exitCode = 1, ...main } = {}) {
  const containers = [{ ...container(), resources: { limits }, ...main }];
  const status = { phase: "Failed", containerStatuses: [ended(exitCode)] };
  const objects = [job("it", { containers }), pod("a", { on: "gpu-1", owner: "Job/it", containers, status })];
  const findings = ask([...objects, node("gpu-1", { labels })], { log: excerptOf(log) });
  return `${findings[0].code}: ${said(findings)}`;
}

const RANK = traceback("AssertionError: no device for this rank");
const OOM = traceback("torch.OutOfMemoryError: CUDA out of memory.");
const NCCL = traceback("RuntimeError: NCCL error: unhandled system error");
const TWO = { "nvidia.com/gpu": "2" };
const MIG = { "nvidia.com/mig-1g.10gb": "2" };
const SLICED = { "nvidia.com/gpu.replicas": "4" };
const running = (command, rest) => ({ args: command.split(" "), ...rest });
const DENIED = 'pods is forbidden: User "system:serviceaccount:ours:etl" cannot list resource "pods" in API group ""';

test.each([
  ["too many processes", RANK, running("--num_processes 4"), /^gpu-count-mismatch[^]*--num_processes=1/],
  ["the same, beside another error", "KeyError: 'a'", running("--num_processes 4"), /^program-failed[^]*4 processes/],
  ["processes on several machines", RANK, running("--num_processes 4 --num_machines 4"), /^program-failed/],
  ["two sizes", RANK, running("-tp 2 -pp 2", { limits: TWO }), /4 processes[^]*product of -tp and -pp 2/],
  ["sizes that Ray spreads", RANK, running("-tp 4 --distributed-executor-backend ray"), /^program-failed/],
  ["enough GPUs", RANK, running("-tp 2", { limits: TWO }), /^program-failed/],
  ["MIG slices", RANK, running("-tp 2", { limits: MIG }), /MIG slices[^]*Set -tp to 1/],
  ["time slices", RANK, running("-tp 2", { limits: TWO, labels: SLICED }), /time slices[^]*Set -tp to 1/],
  [
    "its own GPU memory",
    OOM,
    { limits: { ...TWO, "nvidia.com/gpumem": "4k" } },
    /gpumem: 4k[^]*Raise nvidia.com\/gpumem/,
  ],
  ["a MIG slice's memory", OOM, { limits: MIG }, /larger slice than nvidia.com\/mig-1g.10gb/],
  [
    "the same, as NVML's assertion",
    "RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED",
    { limits: MIG },
    /^gpu-out/,
  ],
  ["a shared card's memory", OOM, { labels: SLICED }, /on a shared card/],
  ["NCCL without /dev/shm", NCCL, { limits: TWO }, /^shm-too-small.*probably/],
  ["NCCL with it", NCCL, { limits: TWO, volumeMounts: [{ name: "a", mountPath: "/dev/shm" }] }, /^program-failed/],
  ["SGLang killing itself", `${OOM}\nReceived sigquit from a child process.\nKilled`, { exitCode: 137 }, /^gpu-out/],
  ["an instruction that the CPU lacks", "loading", { exitCode: 132 }, /^image-arch.*AVX/],
  ["a right", `Error: ${DENIED}`, {}, /^forbidden[^]*etl bound to a Role that allows list pods/],
  ["a cluster's right", `Error: ${DENIED} at the cluster scope`, {}, /ClusterRole/],
  ["a key", "wandb.errors.UsageError: api_key not configured", {}, /Pass WANDB_API_KEY[^]*WANDB_MODE/],
  ["a command", "sh: 1: uv: not found", { exitCode: 127 }, /Correct uv in/],
  ["an argument", "a.py: error: argument --lr: invalid float value", {}, /Correct the argument --lr/],
  ["a package", "ImportError: /a/site-packages/xformers/_C.so: undefined symbol: _Z", {}, /Reinstall xformers/],
])("the pod is set against its failure: %s", (_, log, setup, answer) => {
  expect(failing(log, setup)).toMatch(answer);
});

const status = { phase: "Running", conditions: [condition("Ready", "False")] };
const REFUSED = "dial tcp 10.0.0.1:8080: connect: connection refused";
const listening = (address) => `INFO:     Uvicorn running on http://${address} (Press CTRL+C to quit)`;

test.each([
  ["sh: 1: curl: not found", "", /Install curl/],
  ['exec: "grpc_health_probe": executable file not found in $PATH', "", /Install grpc_health_probe/],
  ["HTTP probe failed with statuscode: 401", "", /needs a login/],
  ["http: server gave HTTP response to HTTPS client", "", /scheme: HTTP/],
  [REFUSED, listening("0.0.0.0:8000"), /port to 8000/],
  [REFUSED, listening("127.0.0.1:8080"), /listen on 0.0.0.0/],
  [REFUSED, listening("0.0.0.0:8080"), /Add a startupProbe/],
  ["HTTP probe failed with statuscode: 400", "", /Add a startupProbe/],
  ["cat: /tmp/ready: No such file or directory", "", /Add a startupProbe/],
])("a probe that fails with %j, after %j", (answer, log, advice) => {
  const lastState = { terminated: { exitCode: 137, startedAt: minutesAgo(4), finishedAt: minutesAgo(1) } };
  const killed = onNode({ ...waiting("CrashLoopBackOff"), restartCount: 4, lastState }, { status });
  expect(said(ask([killed, told("Unhealthy", `Liveness probe failed: ${answer}`)], { log }))).toMatch(advice);

  const unready = onNode({ name: "main", ready: false, state: { running: { startedAt: minutesAgo(9) } } }, { status });
  const [{ code }] = ask([unready, told("Unhealthy", `Readiness probe failed: ${answer}`)], { log });
  expect(code === "probe-failed").toBe(!advice.source.includes("startupProbe"));
});

test("JAX that cannot load a CUDA library is not taken for a CPU-only build", () => {
  const log = `${traceback("RuntimeError: Unable to load cuSPARSE. Is it installed?")}
WARNING: a CUDA-enabled jaxlib is not installed. Falling back to cpu.`;
  expect(said(ask([onNode(ended(0))], { log }))).toMatch(/computes on the CPU[^]*Unset LD_LIBRARY_PATH/);
});
