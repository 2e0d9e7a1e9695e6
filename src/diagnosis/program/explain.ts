import { say } from "../../locales/phrase.ts";
import { present } from "../../util/collections.ts";
import type { Code } from "../codes.ts";
import { type Finding, staff } from "../finding.ts";
import { defaultedLines } from "../rules/defaults.ts";
import {
  amdAccess,
  cpuBuild,
  driverMismatch,
  gpuFault,
  gpuLost,
  halfUpdatedDriver,
  noDriver,
  noGpu,
  oldOrNoDriver,
  onCpu,
} from "./gpu-access.ts";
import { cardLines, frameworkArch } from "./gpu-fit.ts";
import { gpuMemoryTaken, gpuOutOfMemory, kvCache } from "./gpu-memory.ts";
import {
  forbidden,
  noCredentials,
  noToken,
  peersMissing,
  rayRequest,
  rendezvous,
  serviceVariable,
  unreachable,
} from "./network.ts";
import { tooManyProcesses } from "./processes.ts";
import { type Explain, findingOf, type Sighting, valuesOf } from "./sighting.ts";
import type { Cause } from "./signatures/index.ts";
import { diskFull, noFile, noHome, noScript, permissionDenied, readOnly } from "./storage.ts";

/** These causes need only their code, and the texts `cause.NAME` and `advice.NAME`. */
const PLAIN = {
  "image-arch": "image-arch",
  "gpu-arch-mismatch": "gpu-arch-mismatch",
  "engine-arch": "gpu-arch-mismatch",
  "flash-attention": "gpu-arch-mismatch",
  bfloat16: "dtype-unsupported",
  "number-format": "dtype-unsupported",
  "old-cpu": "image-arch",
  "whole-card-query": "permission-denied",
  "uneven-split": "gpu-count-mismatch",
  "batch-size": "gpu-count-mismatch",
  "gpu-unused": "cpu-fallback",
  "line-ends": "command-not-found",
  "open-key": "permission-denied",
  "no-user": "user-not-found",
  "no-model": "file-not-found",
  "file-corrupt": "file-corrupt",
  "no-module": "module-not-found",
  "no-package": "module-not-found",
  "no-compiler": "library-missing",
  "numpy-version": "version-conflict",
  "binary-conflict": "version-conflict",
  "new-model": "version-conflict",
  "version-conflict": "version-conflict",
  "weights-only": "version-conflict",
  "no-model-access": "token-missing",
  "rate-limited": "download-failed",
  certificate: "download-failed",
  offline: "download-failed",
  "nccl-network": "rendezvous-failed",
  "fast-download": "download-failed",
  "locked-memory": "rendezvous-failed",
  "peer-access": "rendezvous-failed",
  "open-files": "invalid-settings",
  "no-ollama": "invalid-settings",
  "unused-parameters": "invalid-settings",
  "renamed-argument": "version-conflict",
  "kernel-too-large": "gpu-arch-mismatch",
  "ssh-refused": "rendezvous-failed",
  "no-ray": "invalid-settings",
  "no-cuda-stub": "library-missing",
  "jax-libraries": "library-missing",
  "no-config": "file-not-found",
  "model-class": "invalid-settings",
  "loss-scale": "invalid-settings",
  "device-map": "invalid-settings",
  "half-weights": "tensor-mismatch",
  "peer-lost": "peer-failed",
  "port-in-use": "invalid-settings",
  "no-launcher": "invalid-settings",
  "remote-code": "invalid-settings",
  "long-context": "invalid-settings",
  "bad-argument": "invalid-settings",
  "no-variable": "invalid-settings",
  "no-terminal": "invalid-settings",
  "lost-and-found": "invalid-settings",
  "model-config": "invalid-settings",
  fork: "invalid-settings",
  "label-range": "index-out-of-range",
  "index-range": "index-out-of-range",
  "illegal-access": "index-out-of-range",
  "kernel-assert": "index-out-of-range",
  "checkpoint-mismatch": "tensor-mismatch",
  "device-mix": "tensor-mismatch",
  "type-mix": "tensor-mismatch",
  "shape-mix": "tensor-mismatch",
} as const satisfies Record<string, Code>;

const ABOUT_THE_CARD: readonly Code[] = ["gpu-arch-mismatch", "dtype-unsupported"];

/** These causes have the advice `named.NAME` too, for an error that names what is at fault. */
const NAMED = ["bad-argument", "binary-conflict", "version-conflict", "new-model", "no-model"] as const;

const outOfMemory: Explain = (sighting) => {
  const limit = sighting.container.resources?.limits?.["memory"];
  const summary = say("oom.summary", valuesOf(sighting));
  const advice = say(sighting.hasOptions ? "oom.moreForRun" : "oom.more");
  const facts = [
    limit ? say("oom.limit", { limit }) : say("oom.noLimit"),
    ...defaultedLines("memory", sighting).slice(0, 1),
  ];
  return findingOf(sighting, "out-of-memory", summary, advice, ...facts);
};

const shmTooSmall: Explain = (sighting) => {
  const { container, pod, hasOptions } = sighting;
  const mount = container.volumeMounts?.find(({ mountPath }) => mountPath === "/dev/shm");
  const limit = pod.spec.volumes?.find(({ name }) => name === mount?.name)?.emptyDir?.sizeLimit;
  const advice = hasOptions ? say("shm.moreForRun") : limit ? say("shm.raise", { limit }) : say("shm.mount");
  const facts = present(!mount && !hasOptions && say("shm.default"));
  return findingOf(sighting, "shm-too-small", say("shm.summary", valuesOf(sighting)), advice, ...facts);
};

const noCommand: Explain = (sighting) => {
  const { line } = sighting;
  const values = valuesOf(sighting);
  const usual = sighting.name ? "named.no-command" : "entryPoint.check";
  const hint = /"-/.test(line) ? "entryPoint.args" : /nvcc/.test(line) ? "entryPoint.nvcc" : usual;
  return findingOf(sighting, "command-not-found", say("entryPoint.summary", values), say(hint, values));
};

const noLibrary: Explain = (sighting) => {
  const values = valuesOf(sighting);
  const isOfCuda = /^lib(cu(dart|blas|dnn|fft|rand|solver|sparse|pti)|nv|nccl)/.test(sighting.name ?? "");
  const advice = sighting.name
    ? say(isOfCuda ? "library.withCuda" : "library.install", values)
    : say("library.matchCuda");
  const summary = sighting.name ? say("library.named", values) : say("library.cuda", values);
  return findingOf(sighting, "library-missing", summary, advice);
};

const profilerPermission: Explain = ({ evidence }) => ({
  code: "profiler-permission",
  summary: say("cause.profiler-permission"),
  evidence,
  remedies: [staff(say("advice.profiler-permission"))],
});

/** These causes are set against the pod, its node or its namespace. */
const WORKED_OUT: Record<Exclude<Cause, keyof typeof PLAIN> | "on-cpu", Explain> = {
  "profiler-permission": profilerPermission,
  "gpu-lost": gpuLost,
  "gpu-fault": gpuFault,
  "half-updated-driver": halfUpdatedDriver,
  "driver-mismatch": driverMismatch,
  "old-or-no-driver": oldOrNoDriver,
  "no-driver": noDriver,
  "no-nvidia-smi": noDriver,
  "no-gpu": noGpu,
  "on-cpu": onCpu,
  "cpu-build": cpuBuild,
  "framework-arch": frameworkArch,
  "amd-access": amdAccess,
  "gpu-out-of-memory": gpuOutOfMemory,
  "gpu-memory-taken": gpuMemoryTaken,
  "kv-cache": kvCache,
  "too-many-processes": tooManyProcesses,
  "out-of-memory": outOfMemory,
  "shm-too-small": shmTooSmall,
  "no-command": noCommand,
  "no-script": noScript,
  "no-file": noFile,
  "no-library": noLibrary,
  "no-home": noHome,
  "permission-denied": permissionDenied,
  "read-only": readOnly,
  "disk-full": diskFull,
  "service-variable": serviceVariable,
  "no-token": noToken,
  "no-credentials": noCredentials,
  forbidden,
  rendezvous,
  "peers-missing": peersMissing,
  "ray-request": rayRequest,
  unreachable,
};

const isPlain = (cause: string): cause is keyof typeof PLAIN => cause in PLAIN;

/** Says what a cause means for this pod, and what to change. */
export function explain(cause: keyof typeof PLAIN | keyof typeof WORKED_OUT, sighting: Sighting): Finding {
  if (!isPlain(cause)) return WORKED_OUT[cause](sighting);
  const values = valuesOf(sighting);
  const facts = ABOUT_THE_CARD.includes(PLAIN[cause]) ? cardLines(sighting) : [];
  const named = sighting.name && NAMED.find((one) => one === cause);
  const advice = named ? say(`named.${named}`, values) : say(`advice.${cause}`, values);
  return findingOf(sighting, PLAIN[cause], say(`cause.${cause}`, values), advice, ...facts);
}
