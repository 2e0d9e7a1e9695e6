import { COLLECTOR } from "../domain/run.ts";
import { PACK, type PackedFiles, PACKED_TEXT_BYTES, unpack } from "../runs/packing.ts";
import { OUTPUT_FOLDER, shell } from "../runs/scripts.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { mainStatusOf } from "../snapshot/pods.ts";
import { SECOND } from "../util/duration.ts";
import { type Api, unlessApiError } from "./api.ts";
import { exec, type Execution } from "./exec.ts";
import { readLog } from "./logs.ts";

// How /output leaves a pod. When the program has ended, the collector waits for the bot to fetch the files by exec. If
// the bot does not come, it prints them into its own log and exits, so that the GPU is free in any case.

/** The two sides signal with empty files, in a folder that every container may write. */
const SIGNAL = {
  stopping: "/dev/shm/.gpubot-stopping",
  ready: "/dev/shm/.gpubot-ready",
  claimed: "/dev/shm/.gpubot-claimed",
  taken: "/dev/shm/.gpubot-taken",
};

/** In seconds: for the bot to come, for the transfer, and for the log as a last resort. */
const TIME = { claim: 20, transfer: 30, print: 10 };
export const TRANSFER_SECONDS = TIME.claim + TIME.transfer + TIME.print;

/** Counts tenths of a second, where `sleep` takes fractions. */
const TICK = `tick() { if sleep 0.1 2>/dev/null; then t=$((t + 1)); else sleep 1; t=$((t + 10)); fi; }`;

/** The kubelet signals a sidecar only after the program's end. Its preStop hook tells it when the stop begins. */
export const ANNOUNCE_STOP = shell(`: >${SIGNAL.stopping}`);

/** A program that outlasts its time to save is killed here, since the kubelet would leave no time for its results. */
export const collectorCommand = (saveSeconds: number): string[] =>
  shell(`${PACK}
${TICK}
command -v sleep base64 >/dev/null || exit 127
trap 'ended=1' TERM
ended= left=${saveSeconds}
until [ "$ended" ]; do
  sleep 1 & wait $!
  if [ -e ${SIGNAL.stopping} ] && [ $((left -= 1)) -lt 0 ]; then kill -KILL -1; break; fi
done
: >${SIGNAL.ready}
t=0 limit=${TIME.claim * 10}
[ -n "$(ls -A ${OUTPUT_FOLDER})" ] || limit=0
until [ -e ${SIGNAL.taken} ] || [ $t -ge $limit ]; do
  tick
  [ ! -e ${SIGNAL.claimed} ] || limit=${(TIME.claim + TIME.transfer) * 10}
done
[ -e ${SIGNAL.taken} ] || pack ${OUTPUT_FOLDER}`);

const NOT_READY = 75;

const FETCH = `${PACK}
${TICK}
t=0
until [ "$1" = ended ] || [ -e ${SIGNAL.ready} ]; do [ $t -lt 30 ] || exit ${NOT_READY}; tick; done
: >${SIGNAL.claimed}
pack ${OUTPUT_FOLDER}`;

const inCollector = (api: Api, pod: Pod, argv: readonly string[]): Promise<Execution | undefined> =>
  exec(api, pod, argv, {
    container: COLLECTOR,
    keepBytes: PACKED_TEXT_BYTES,
    timeout: TIME.transfer * SECOND,
    quiet: true,
  }).catch(unlessApiError);

/** Waits a moment for the program's end, which a pod that is being stopped does not report. Nothing if exec fails. */
export async function fetchResults(api: Api, pod: Pod): Promise<PackedFiles | "not-ready" | undefined> {
  const done = await inCollector(api, pod, shell(FETCH, mainStatusOf(pod)?.state.terminated ? "ended" : "wait"));
  if (done?.exitCode === NOT_READY) return "not-ready";
  return done?.exitCode === 0 ? unpack(done.bytes.toString()) : undefined;
}

/** Lets the collector exit. If this is lost, it does so by itself. */
export async function releaseCollector(api: Api, pod: Pod): Promise<void> {
  await inCollector(api, pod, shell(`: >${SIGNAL.taken}`));
}

/** What the collector printed because the bot did not come. Nothing if the node does not give that log. */
export async function printedResults(api: Api, pod: Pod): Promise<PackedFiles | undefined> {
  const request = { container: COLLECTOR, keepBytes: PACKED_TEXT_BYTES, timeout: TIME.transfer * SECOND };
  const log = await readLog(api, pod, request).catch(unlessApiError);
  return log && unpack(log.bytes.toString());
}
