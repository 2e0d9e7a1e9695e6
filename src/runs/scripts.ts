import { join, quote } from "shlex";
import type { Defaults, RunSpec } from "../domain/run-spec.ts";
import { shareFiles, shownPath, uploadPathOf } from "../domain/storage.ts";
import { NCU_ARGUMENTS } from "../profiling/nsight.ts";
import { present } from "../util/collections.ts";
import { waitUntilIdle } from "./dev-shell.ts";
import {
  INSTALL,
  INSTALLED_ENV,
  needsInstall,
  NOT_INSTALLED,
  notebookIn,
  RUN_NOTEBOOK,
  USE_INSTALLED,
} from "./python.ts";
import { addDriverPaths, shell } from "./shell.ts";

// These scripts run in a run's container. They use only POSIX sh, and get users' text only quoted or as arguments.
// Their variables start with `gpubot_`, since assigning to one that the user has set would change it for the program.

export const SOURCE_FOLDER = "/gpubot/source";
export const WORK_FOLDER = "/work";
export const OUTPUT_FOLDER = "/output";
export const PROFILE_FILES = { counters: "ncu.csv", wallTime: "wall-time.txt" };

/** The last line of the log of a run that the compiler refused. */
export const NOT_COMPILED = "gpubot: nvcc failed";

/** Without a command, a repository is started by the first of these that it has. If it has none, its log ends so. */
export const REPO_STARTS = ["run.sh", "main.py", "run.py", "train.py"];
export const NO_START = "gpubot: nothing to start";

/** Passes SIGTERM on to the program, and waits while that saves. */
const SUPERVISE = `trap 'kill $! 2>/dev/null; wait $!; exit 143' TERM
run() { "$@" & wait $!; }`;

/** The files are copied, since the ConfigMap mount is read-only and made of links. */
const COPY_SOURCE = `for gpubot_f in ${SOURCE_FOLDER}/* ${SOURCE_FOLDER}/.[!.]*; do [ ! -e "$gpubot_f" ] || cp -RL "$gpubot_f" . || exit; done`;

/** Any colleague can write to the volume, so a private copy is checked before it runs with its author's secrets. */
function unpackUpload(sha256: string): string {
  const archive = quote(shownPath(uploadPathOf(sha256)));
  return `cp ${archive} ..upload && sha256sum ..upload | grep -q ^${quote(sha256)} ||
  { echo 'gpubot: the folder that was sent is missing from /data, or was changed there. Send it again.' >&2; exit 125; }
touch -c ${archive} 2>/dev/null
tar xzmof ..upload && rm ..upload || { echo 'gpubot: unpacking the folder needs tar and gzip in the image.' >&2; exit 125; }`;
}

/** A GPU that is newer than the compiler gets the newest architecture, whose PTX its driver translates. */
const CHOOSE_ARCHITECTURE = `gpubot_gpu=$(nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null | head -n 1 | tr -d '. ')
gpubot_newest=$(nvcc --list-gpu-arch 2>/dev/null | tr -cd '0-9\\n' | sort -n | tail -n 1)
case $gpubot_gpu in
  '' | *[!0-9]*) gpubot_arch= ;;
  *) if [ "$gpubot_gpu" -gt "\${gpubot_newest:-$gpubot_gpu}" ]; then gpubot_arch=-arch=sm_$gpubot_newest; else gpubot_arch=-arch=sm_$gpubot_gpu; fi ;;
esac`;

const compile = (args: readonly string[]): string => `${CHOOSE_ARCHITECTURE}
run nvcc $gpubot_arch ${join(args)} || { gpubot_code=$?; [ $gpubot_code = 127 ] || echo '${NOT_COMPILED}' >&2; exit $gpubot_code; }`;

const BASH_OR_SH = `[ "$1" != bash ] || command -v bash >/dev/null || { shift; set -- sh "$@"; }`;

/** The profiler replays kernels and fixes the clocks, so the time is taken from a pass without it. */
const PROFILE = `now() { read -r gpubot_up _ </proc/uptime; echo "\${gpubot_up%.*}\${gpubot_up#*.}0"; }
gpubot_start=$(now)
run "$@" || exit
echo "$(($(now) - gpubot_start)) ms" >${OUTPUT_FOLDER}/${PROFILE_FILES.wallTime}
command -v ncu >/dev/null || exit 0
run ncu ${join(NCU_ARGUMENTS)} --log-file ${OUTPUT_FOLDER}/${PROFILE_FILES.counters} "$@" >/dev/null 2>&1
grep '^==ERROR==' ${OUTPUT_FOLDER}/${PROFILE_FILES.counters} || true`;

/** The checkout is another user's if the image has a user of its own, who could then not `chmod` a file. */
const ADOPT_CHECKOUT = `[ -O .git ] || for gpubot_f in * .[!.]*; do
  [ ! -e "$gpubot_f" ] || { cp -RP "./$gpubot_f" ..own && rm -rf "./$gpubot_f" && mv ..own "./$gpubot_f"; } || exit
done
git rev-parse 2>/dev/null || git config --global --add safe.directory '*' 2>/dev/null`;

const FIND_START = `for gpubot_f in ${REPO_STARTS.join(" ")}; do
  [ $# = 0 ] && [ -f $gpubot_f ] && case $gpubot_f in *.sh) set -- bash ./$gpubot_f ;; *) set -- python3 -u ./$gpubot_f ;; esac
done
[ $# != 0 ] || { ls -p; echo '${NO_START}'; exit 1; }`;

/** A dev shell stays open after a failed install, since it is the place to mend one. */
function install(wanted: readonly string[], isDev: boolean): string {
  const giveUp = isDev ? "true" : `{ echo '${NOT_INSTALLED}'; exit 1; }`;
  return `if command -v python3 >/dev/null; then
run python3 -c ${quote(INSTALL)} ${INSTALLED_ENV} ${wanted.join(" ")} 2>&1 || ${giveUp}
${USE_INSTALLED}
fi`;
}

const START_NOTEBOOK = `[ -d ${OUTPUT_FOLDER} ] && gpubot_folder=${OUTPUT_FOLDER} || gpubot_folder=.
set -- python3 -c ${quote(RUN_NOTEBOOK)} "$1" $gpubot_folder`;

const argvOf = ({ command, source }: RunSpec): readonly string[] => command?.argv ?? source?.start ?? [];

/** Whether the program needs more than its files before it can start. */
const needsSetUp = (spec: RunSpec): boolean => Boolean(spec.repo ?? notebookIn(argvOf(spec))) || needsInstall(spec);

/** Returns the container's command. With nothing to set up, wait for or profile, it is just what its author typed. */
export function entryPointOf(
  spec: RunSpec,
  { driverFolder, collector, data }: Pick<Defaults, "driverFolder" | "collector" | "data">,
): string[] | undefined {
  const { source, repo, command, profile, idleSeconds } = spec;
  const prologue = present(driverFolder && addDriverPaths(driverFolder), shareFiles(data)).join("\n");
  if (!source && !profile && !idleSeconds && !needsSetUp(spec)) {
    // The collector starts first, so with one the image is known to have a shell.
    const hasShell = collector !== undefined || command?.argv[0] === "/bin/sh";
    return command && prologue && hasShell ? shell(`${prologue}\nexec "$@"`, ...command.argv) : command?.argv;
  }
  const argv = argvOf(spec);
  const notebook = notebookIn(argv);
  const wanted = present(needsInstall(spec) && "project", notebook && "notebook");
  const steps = present(
    SUPERVISE,
    prologue,
    repo && ADOPT_CHECKOUT,
    source && (source.upload ? unpackUpload(source.upload) : COPY_SOURCE),
    repo && !idleSeconds && argv.length === 0 && FIND_START,
    wanted.length > 0 && install(wanted, idleSeconds !== undefined),
    source?.build && compile(source.build),
    notebook && START_NOTEBOOK,
    ...(idleSeconds ? [waitUntilIdle(idleSeconds)] : [BASH_OR_SH, profile ? PROFILE : 'run "$@"']),
  );
  return shell(steps.join("\n"), ...(notebook ? [notebook] : argv));
}

/** Returns the container's command for a Job that people read and apply themselves. */
export function plainEntryPointOf(spec: RunSpec): string[] | undefined {
  const { source, command, idleSeconds, timeLimitSeconds, gpus } = spec;
  if (needsSetUp(spec)) return entryPointOf({ ...spec, profile: undefined }, {});
  const argv = idleSeconds ? ["sleep", String(timeLimitSeconds)] : (command?.argv ?? source?.start);
  if (!source) return argv;
  const hidden = source.paths.some((path) => path.startsWith(".")) ? ` ${SOURCE_FOLDER}/.[!.]*` : "";
  const build = source.build && join(["nvcc", ...(gpus > 0 ? ["-arch=native"] : []), ...source.build]);
  const steps = [
    source.upload ? `tar xzmof ${shownPath(uploadPathOf(source.upload))}` : `cp -RL ${SOURCE_FOLDER}/*${hidden} .`,
    build,
    argv && join(argv).replace(/^bash /, '"$(command -v bash || echo sh)" '),
  ];
  return ["/bin/sh", "-c", steps.filter(Boolean).join(" && ")];
}
