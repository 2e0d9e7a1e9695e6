/** These causes are found once the program has started, and are listed most important first. */
export const RUN = [
  "evicted",
  "deadline-exceeded",
  "out-of-memory",
  "gpu-runtime-missing",
  "driver-mismatch",
  "gpu-arch-mismatch",
  "gpu-out-of-memory",
  "shm-too-small",
  "profiler-permission",
  "command-not-found",
  "init-failing",
  "program-failed",
  "sidecar-blocks-completion",
  "sidecar-missing",
  "empty-logs",
] as const;
