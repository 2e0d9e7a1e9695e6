import { join } from "shlex";
import type { Defaults, RunSpec } from "../domain/run.ts";
import { NCU_ARGUMENTS } from "../profiling/nsight.ts";

// These scripts run in a run's container. They use only POSIX sh, and get users' text only quoted or as arguments.

export const SOURCE_FOLDER = "/gpubot/source";
export const WORK_FOLDER = "/work";
export const OUTPUT_FOLDER = "/output";
export const PROFILE_FILES = { counters: "ncu.csv", wallTime: "wall-time.txt" };

/** The last line of the log of a run that the compiler refused. */
export const NOT_COMPILED = "gpubot: nvcc failed";

const ACTIVITY = "/dev/shm/.gpubot-active";

export const shell = (script: string, ...args: readonly string[]): string[] => [
  "/bin/sh",
  "-c",
  script,
  "gpubot",
  ...args,
];

/** Passes SIGTERM on to the program, and waits while that saves. */
const SUPERVISE = `trap 'kill $! 2>/dev/null; wait $!; exit 143' TERM
run() { "$@" & wait $!; }`;

/**
 * This is the preStop hook. A shell with no trap dies of SIGTERM without passing it on, so what it has started is
 * signalled and waited for first. No other process is: a trainer needs its workers while it saves, and the `tee` behind
 * it.
 *
 * The shells are paused until the hook is over. If the container ends together with its hook, containerd may fail the
 * stop, and the kubelet then keeps the pod for the whole grace period.
 */
export const SIGNAL_PAST_SHELLS = shell(`stat() { { read -r line <"/proc/$1/stat"; } 2>/dev/null; }
untrapped() { stat "$1" && set -- \${line##*) } && [ $((\${32} & 16384)) = 0 ]; }
deaf() { untrapped "$1" && case $line in *\\(sh\\)* | *\\([bd]ash\\)* | *\\(ash\\)* | *.sh\\)*) ;; *) false ;; esac; }
filter() { [ -p /proc/$1/fd/0 ] && untrapped $1; }
pids= shells=
for path in /proc/[0-9]*; do
  pid=\${path#/proc/}
  [ "$path/ns/mnt" -ef /proc/$$/ns/mnt ] && stat $pid && set -- \${line##*) } && [ $2 != $$ ] &&
    deaf $2 && ! deaf $pid && ! filter $pid && pids="$pids $pid" shells="$shells $2"
done
[ "$pids" ] || exit 0
exec >/dev/null 2>&1
kill -STOP $shells
kill $pids
for pid in $pids; do while stat $pid && [ "\${line##*) Z}" = "$line" ]; do sleep 0.1 || sleep 1; done; done
{ sleep 1; kill $shells; kill -CONT $shells; } &`);

export const GKE_DRIVER_FOLDER = "/usr/local/nvidia";

/** A variable set in the manifest would replace the image's own paths, so the shell adds to them. */
const addDriverPaths = (folder: string): string =>
  `[ ! -d ${folder} ] || export PATH="$PATH:${folder}/bin" LD_LIBRARY_PATH="\${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}${folder}/lib64"`;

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

/** Any other process counts as activity, so that a terminal opened with kubectl keeps the shell open too. */
const waitUntilIdle = (seconds: number): string => `idle=0
while [ $idle -lt ${seconds} ]; do
  run sleep 1
  set -- /proc/[0-9]*
  if [ $# -gt 1 ] || [ -e ${ACTIVITY} ]; then idle=0; rm -f ${ACTIVITY}; else idle=$((idle + 1)); fi
done`;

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

/** Wraps a command line for a dev shell, which stays open while the line runs. */
export const inDevShell = (line: string): string[] =>
  shell(`: >${ACTIVITY}; ${addDriverPaths(GKE_DRIVER_FOLDER)}; exec "$(command -v bash || echo sh)" -c "$1"`, line);
