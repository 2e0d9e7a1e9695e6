import { COLLECTOR } from "../domain/own-pods.ts";
import { PACKED_TEXT_BYTES, type PackedFiles, unpack } from "../runs/packing.ts";
import { shell } from "../runs/shell.ts";
import { FETCH_RESULTS, NOT_READY, SIGNAL, TRANSFER_TIME } from "../runs/transfer.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { mainStatusOf } from "../snapshot/pods.ts";
import { SECOND } from "../util/duration.ts";
import { type Api, unlessApiError } from "./api.ts";
import { exec, type Execution } from "./exec.ts";
import { readLog } from "./logs.ts";

const inCollector = (api: Api, pod: Pod, argv: readonly string[]): Promise<Execution | undefined> =>
  exec(api, pod, argv, {
    container: COLLECTOR,
    keepBytes: PACKED_TEXT_BYTES,
    timeout: TRANSFER_TIME.transfer * SECOND,
    quiet: true,
  }).catch(unlessApiError);

/** Waits a moment for the program's end, which a terminating pod does not report. Returns undefined if exec fails. */
export async function fetchResults(api: Api, pod: Pod): Promise<PackedFiles | "not-ready" | undefined> {
  const done = await inCollector(
    api,
    pod,
    shell(FETCH_RESULTS, mainStatusOf(pod)?.state.terminated ? "ended" : "wait"),
  );
  if (done?.exitCode === NOT_READY) return "not-ready";
  return done?.exitCode === 0 ? unpack(done.bytes.toString()) : undefined;
}

/** Lets the collector exit. If this request is lost, the collector exits by itself later. */
export async function releaseCollector(api: Api, pod: Pod): Promise<void> {
  await inCollector(api, pod, shell(`: >${SIGNAL.taken}`));
}

/**
 * Reads the results that the collector printed because the bot did not come. Returns undefined if its log is
 * unavailable.
 */
export async function printedResults(api: Api, pod: Pod): Promise<PackedFiles | undefined> {
  const request = { container: COLLECTOR, keepBytes: PACKED_TEXT_BYTES, timeout: TRANSFER_TIME.transfer * SECOND };
  const log = await readLog(api, pod, request).catch(unlessApiError);
  return log && unpack(log.bytes.toString());
}
