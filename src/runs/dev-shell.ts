import { IS_OVERDUE } from "./clock.ts";
import { USE_INSTALLED } from "./python.ts";
import { addDriverPaths, BEST_SHELL, GKE_DRIVER_FOLDER, shell } from "./shell.ts";

const ACTIVITY = "/dev/shm/.gpubot-active";
const SET_UP = "/dev/shm/.gpubot-set-up";

/** Any other process counts as activity, so that a terminal opened with kubectl keeps the shell open too. */
export const waitUntilIdle = (seconds: number): string => `${IS_OVERDUE}
true >${SET_UP}
gpubot_idle=0
while [ $gpubot_idle -lt ${seconds} ] && ! is_overdue; do
  run sleep 1
  set -- /proc/[0-9]*
  if [ $# -gt 1 ] || [ -e ${ACTIVITY} ]; then gpubot_idle=0; rm -f ${ACTIVITY}; else gpubot_idle=$((gpubot_idle + 1)); fi
done`;

/** With a volume the shell's own umask lets other users change its files, and an exec does not inherit that. */
const SAME_UMASK = `while read -r gpubot_key gpubot_mask; do [ "$gpubot_key" != Umask: ] || umask "$gpubot_mask"; done </proc/1/status`;

export const ENTER_DEV_SHELL = `: >${ACTIVITY}; ${addDriverPaths(GKE_DRIVER_FOLDER)}; ${SAME_UMASK}; ${USE_INSTALLED}`;

/** Wraps a command line for a dev shell, which stays open while the line runs. */
export const inDevShell = (line: string): string[] => shell(`${ENTER_DEV_SHELL}; exec ${BEST_SHELL} -c "$1"`, line);

/**
 * Waits until the files are copied and the packages installed, or for Ctrl-C, and prints `notice` if that takes a while.
 * A pod that an earlier release made never says that it is set up, which its first process's script shows.
 */
export const waitUntilSetUp = (notice: string): string => `gpubot_waited=0; trap 'gpubot_waited=' INT
while [ "$gpubot_waited" ] && [ ! -e ${SET_UP} ] && grep -qs ${SET_UP} /proc/1/cmdline; do
  [ $((gpubot_waited += 1)) != 2 ] || printf '%s\\n' ${notice} >&2
  sleep 1
done; trap - INT`;
