import { join } from "shlex";
import type { Defaults, RunSpec } from "../domain/run.ts";
import { NCU_ARGUMENTS } from "../profiling/nsight.ts";
import { waitUntilIdle } from "./dev-shell.ts";
import { addDriverPaths, shell } from "./shell.ts";

// These scripts run in a run's container. They use only POSIX sh, and get users' text only quoted or as arguments.

export const SOURCE_FOLDER = "/gpubot/source";
export const WORK_FOLDER = "/work";
export const OUTPUT_FOLDER = "/output";
export const PROFILE_FILES = { counters: "ncu.csv", wallTime: "wall-time.txt" };

/** The last line of the log of a run that the compiler refused. */
export const NOT_COMPILED = "gpubot: nvcc failed";

/** Passes SIGTERM on to the program, and waits while that saves. */
const SUPERVISE = `trap 'kill $! 2>/dev/null; wait $!; exit 143' TERM
run() { "$@" & wait $!; }`;

/** The files are copied, since the ConfigMap mount is read-only and made of links. */
const COPY_SOURCE = `for f in ${SOURCE_FOLDER}/* ${SOURCE_FOLDER}/.[!.]*; do [ ! -e "$f" ] || cp -RL "$f" . || exit; done`;

/** A GPU that is newer than the compiler gets the newest architecture, whose PTX its driver translates. */
const CHOOSE_ARCHITECTURE = `gpu=$(nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null | head -n 1 | tr -d '. ')
newest=$(nvcc --list-gpu-arch 2>/dev/null | tr -cd '0-9\\n' | sort -n | tail -n 1)
case $gpu in
  '' | *[!0-9]*) arch= ;;
  *) if [ "$gpu" -gt "\${newest:-$gpu}" ]; then arch=-arch=sm_$newest; else arch=-arch=sm_$gpu; fi ;;
esac`;

const compile = (args: readonly string[]): string => `${CHOOSE_ARCHITECTURE}
run nvcc $arch ${join(args)} || { code=$?; [ $code = 127 ] || echo '${NOT_COMPILED}' >&2; exit $code; }`;

const BASH_OR_SH = `[ "$1" != bash ] || command -v bash >/dev/null || { shift; set -- sh "$@"; }`;

/** The profiler replays kernels and fixes the clocks, so the time is taken from a pass without it. */
const PROFILE = `now() { read -r up _ </proc/uptime; echo "\${up%.*}\${up#*.}0"; }
start=$(now)
run "$@" || exit
echo "$(($(now) - start)) ms" >${OUTPUT_FOLDER}/${PROFILE_FILES.wallTime}
command -v ncu >/dev/null || exit 0
run ncu ${join(NCU_ARGUMENTS)} --log-file ${OUTPUT_FOLDER}/${PROFILE_FILES.counters} "$@" >/dev/null 2>&1
grep '^==ERROR==' ${OUTPUT_FOLDER}/${PROFILE_FILES.counters} || true`;

/** Returns the container's command. Without a file, a shell or a profile, it is just what its author typed. */
export function entryPointOf(
  { source, command, profile, idleSeconds }: RunSpec,
  { driverFolder, collector }: Defaults,
): string[] | undefined {
  const paths = driverFolder && addDriverPaths(driverFolder);
  if (!source && !profile && !idleSeconds) {
    // The collector starts first, so with one the image is known to have a shell.
    const hasShell = collector !== undefined || command?.argv[0] === "/bin/sh";
    return command && paths && hasShell ? shell(`${paths}\nexec "$@"`, ...command.argv) : command?.argv;
  }
  const last = idleSeconds ? [waitUntilIdle(idleSeconds)] : [BASH_OR_SH, profile ? PROFILE : 'run "$@"'];
  const steps = [SUPERVISE, paths, source && COPY_SOURCE, source?.build && compile(source.build), ...last];
  return shell(steps.filter(Boolean).join("\n"), ...(command?.argv ?? source?.start ?? []));
}

/** Returns the container's command for a Job that people read and apply themselves. */
export function plainEntryPointOf({
  source,
  command,
  idleSeconds,
  timeLimitSeconds,
  gpus,
}: RunSpec): string[] | undefined {
  const argv = idleSeconds ? ["sleep", String(timeLimitSeconds)] : (command?.argv ?? source?.start);
  if (!source) return argv;
  const hidden = source.paths.some((path) => path.startsWith(".")) ? ` ${SOURCE_FOLDER}/.[!.]*` : "";
  const build = source.build && join(["nvcc", ...(gpus > 0 ? ["-arch=native"] : []), ...source.build]);
  const steps = [
    `cp -RL ${SOURCE_FOLDER}/*${hidden} .`,
    build,
    argv && join(argv).replace(/^bash /, '"$(command -v bash || echo sh)" '),
  ];
  return ["/bin/sh", "-c", steps.filter(Boolean).join(" && ")];
}
