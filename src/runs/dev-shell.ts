import { IS_OVERDUE } from "./clock.ts";
import { USE_INSTALLED } from "./python.ts";
import { addDriverPaths, GKE_DRIVER_FOLDER, shell } from "./shell.ts";

const ACTIVITY = "/dev/shm/.gpubot-active";

/** Any other process counts as activity, so that a terminal opened with kubectl keeps the shell open too. */
export const waitUntilIdle = (seconds: number): string => `${IS_OVERDUE}
gpubot_idle=0
while [ $gpubot_idle -lt ${seconds} ] && ! is_overdue; do
  run sleep 1
  set -- /proc/[0-9]*
  if [ $# -gt 1 ] || [ -e ${ACTIVITY} ]; then gpubot_idle=0; rm -f ${ACTIVITY}; else gpubot_idle=$((gpubot_idle + 1)); fi
done`;

/** With a volume the shell's own umask lets other users change its files, and an exec does not inherit that. */
const SAME_UMASK = `while read -r gpubot_key gpubot_mask; do [ "$gpubot_key" != Umask: ] || umask "$gpubot_mask"; done </proc/1/status`;

/** Wraps a command line for a dev shell, which stays open while the line runs. */
export const inDevShell = (line: string): string[] =>
  shell(
    `: >${ACTIVITY}; ${addDriverPaths(GKE_DRIVER_FOLDER)}; ${SAME_UMASK}; ${USE_INSTALLED}; exec "$(command -v bash || echo sh)" -c "$1"`,
    line,
  );
