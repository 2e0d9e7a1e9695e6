import { IS_OVERDUE } from "./clock.ts";
import { PACK } from "./packing.ts";
import { OUTPUT_FOLDER } from "./scripts.ts";
import { shell } from "./shell.ts";
import { STOP_OTHERS } from "./signals.ts";

// These scripts get /output out of a pod. When the program has ended, the collector waits for the bot to fetch the
// files by exec. If the bot does not come, it prints them into its own log and exits, so that the GPU is free in any
// case.

/** The two sides signal with empty files, in a folder that every container may write. */
export const SIGNAL = {
  stopping: "/dev/shm/.gpubot-stopping",
  ready: "/dev/shm/.gpubot-ready",
  claimed: "/dev/shm/.gpubot-claimed",
  taken: "/dev/shm/.gpubot-taken",
};

/** How many seconds the collector allows for the bot to come, for the transfer, and for printing to the log instead. */
export const TRANSFER_TIME = { claim: 20, transfer: 30, print: 10 };
export const TRANSFER_SECONDS = TRANSFER_TIME.claim + TRANSFER_TIME.transfer + TRANSFER_TIME.print;

/** Counts tenths of a second, where `sleep` takes fractions. */
const TICK = `tick() { if sleep 0.1 2>/dev/null; then t=$((t + 1)); else sleep 1; t=$((t + 10)); fi; }`;

/**
 * The kubelet signals a sidecar only after the program's end, so a preStop hook tells the collector when the stop
 * begins.
 */
export const ANNOUNCE_STOP = shell(`: >${SIGNAL.stopping}`);

/** The clock starts when the program's process shows. A dev shell's never does, and keeps its own time. */
const KEEP_TIME = `${IS_OVERDUE}
keep_time() {
  set -- /proc/[0-9]*
  [ $# -gt 2 ] && [ $$ != 1 ] && is_overdue || return
  : >${SIGNAL.stopping}
  { ${STOP_OTHERS}; } 2>/dev/null &
}`;

/** A program that outlasts its time to save is killed here, since the kubelet would leave no time for its results. */
export const collectorCommand = (saveSeconds: number): string[] =>
  shell(`${PACK}
${TICK}
${KEEP_TIME}
command -v sleep base64 >/dev/null || exit 127
trap 'ended=1' TERM
ended= left=${saveSeconds}
until [ "$ended" ]; do
  sleep 1 & wait $!
  if [ ! -e ${SIGNAL.stopping} ]; then keep_time
  elif [ $((left -= 1)) -lt 0 ]; then kill -KILL -1; break; fi
done
: >${SIGNAL.ready}
t=0 limit=${TRANSFER_TIME.claim * 10}
[ -n "$(ls -A ${OUTPUT_FOLDER})" ] || limit=0
until [ -e ${SIGNAL.taken} ] || [ $t -ge $limit ]; do
  tick
  [ ! -e ${SIGNAL.claimed} ] || limit=${(TRANSFER_TIME.claim + TRANSFER_TIME.transfer) * 10}
done
[ -e ${SIGNAL.taken} ] || pack ${OUTPUT_FOLDER}`);

export const NOT_READY = 75;

export const FETCH_RESULTS = `${PACK}
${TICK}
t=0
until [ "$1" = ended ] || [ -e ${SIGNAL.ready} ]; do [ $t -lt 30 ] || exit ${NOT_READY}; tick; done
: >${SIGNAL.claimed}
pack ${OUTPUT_FOLDER}`;
