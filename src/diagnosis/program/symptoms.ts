import { cleanText, tailOf } from "../../util/log-text.ts";

/** These match what a failing program or its runtime prints. The first pattern that any line matches counts. */
const SYMPTOMS = [
  ["image-arch", /exec format error/i],
  ["profiler-permission", /ERR_NVGPUCTRPERM/],
  [
    "driver-mismatch",
    /unsatisfied condition: cuda|NVIDIA driver on your system is too old|unsupported (PTX version|toolchain)|forward compatibility was attempted|Driver\/library version mismatch/i,
  ],
  [
    "gpu-runtime-missing",
    /nvidia-smi\W{0,5}(executable file not found|(command )?not found|no such file)|No such file or directory: 'nvidia-smi'|no CUDA-capable device|No CUDA GPUs are available|Found no NVIDIA driver|nvidia-container-cli: .*error|Failed to initialize NVML|couldn't communicate with the NVIDIA driver/i,
  ],
  ["old-or-no-driver", /driver version is insufficient|cudaErrorInsufficientDriver/i],
  [
    "gpu-arch-mismatch",
    /no kernel image is available|cudaErrorNoKernelImage|CUDA_ERROR_NO_BINARY_FOR_GPU|Unsupported gpu architecture|invalid device function|is not compatible with the current PyTorch/i,
  ],
  [
    "gpu-out-of-memory",
    /(CUDA|cudaMalloc).{0,40}out of memory|CUDA_ERROR_OUT_OF_MEMORY|cudaErrorMemoryAllocation|OOM when allocating tensor|CUBLAS_STATUS_ALLOC_FAILED|RESOURCE_EXHAUSTED: Out of memory/i,
  ],
  [
    "shm-too-small",
    /(insufficient|out of) shared memory|(\/dev\/shm|\/torch_).{0,80}No space left|No space left.{0,80}\/dev\/shm|shared memory segment \/dev\/shm|unable to allocate shared memory/i,
  ],
  // Programs that can do without a GPU print these too.
  ["no-driver-warning", /lib(cuda|nvidia-ml)\.so\S{0,40}: cannot open shared object|NVIDIA Driver was not detected/i],
] as const;

export type Symptom = (typeof SYMPTOMS)[number][0];

const LONGEST_LINE = 2000;
const linesOf = (text: string): string[] =>
  cleanText(text)
    .split("\n")
    .map((line) => line.slice(0, LONGEST_LINE));

/** Returns each symptom that the text shows, the most telling first, with the last line that shows it. */
export function symptomsIn(text: string): { symptom: Symptom; line: string }[] {
  const lines = linesOf(text);
  return SYMPTOMS.flatMap(([symptom, pattern]) => {
    const line = lines.findLast((candidate) => pattern.test(candidate));
    return line === undefined ? [] : { symptom, line };
  });
}

/** Returns a compiler's first error, or else the last line that mentions one, or else the last line. */
export function tellingLine(log: string): string | undefined {
  const lines = linesOf(log).filter((line) => line.trim());
  return (
    lines.find((line) => /[(:]\d/.test(/^\S(\S*): (?:fatal )?error\b/.exec(line)?.[1] ?? "")) ??
    lines.slice(-30).findLast((line) => /error|exception|fatal|fail|not found|denied/i.test(line)) ??
    lines.at(-1)
  );
}

const EDGE = 2 ** 17;

/** Returns the few lines of a log that a diagnosis needs. Only its start and its end are searched. */
export function excerptOf(log: string): string {
  const searched = log.length > 2 * EDGE ? `${log.slice(0, EDGE)}\n${log.slice(-EDGE)}` : log;
  const banner = /Driver Version: \S{1,40}/.exec(searched)?.[0];
  const lines = [banner, ...symptomsIn(searched).map(({ line }) => line), tellingLine(searched)];
  return [...lines.filter(Boolean), tailOf(searched, { lines: 3, characters: 1000 }).text].join("\n").trim();
}
