import { PACK } from "./packing.ts";
import { OUTPUT_FOLDER } from "./scripts.ts";
import { shell } from "./shell.ts";
import { SIGNAL, STOP_OTHERS } from "./signals.ts";

// These scripts get /output out of a pod. When the program has ended, the collector waits for the bot to fetch the
// files by exec. If the bot does not come, it prints them into its own log and exits, so that the GPU is free in any
// case.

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

/** The collector reads the time limit here. The kubelet copies it from the pod's annotation, which can be raised. */
export const LIMIT_FILE = "/gpubot/limit/seconds";
/** The collector stops the program this long after its limit, if the bot has not had the kubelet do so. */
export const OVERTIME_SECONDS = 10;

/** The clock starts when the program's process shows. A dev shell's never does, and starts at once. */
const KEEP_TIME = `keep_time() {
  read -r now _ </proc/uptime; now=\${now%.*}
  set -- /proc/[0-9]*
  [ "$began" ] || { [ $$ = 1 ] || [ $# -gt 2 ] || return; began=$now; }
  read -r allowed <${LIMIT_FILE}
  [ "$allowed" ] && [ $now -ge $((began + allowed + ${OVERTIME_SECONDS})) ] || return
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
ended= began= left=${saveSeconds}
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
