import { finished } from "node:stream/promises";
import { instant } from "../snapshot/objects/common.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { messageOf } from "../system/log.ts";
import { serial } from "../system/serial.ts";
import { threadCatchesUp } from "../system/thread.ts";
import { pause, within } from "../system/time.ts";
import { SECOND } from "../util/duration.ts";
import { LOST_LOG } from "../util/log-text.ts";
import { type Api, ApiError, pathOf, unlessApiError } from "./api.ts";
import { type Log, TailBuffer } from "./tail.ts";

export interface LogRequest {
  readonly container: string;
  /** Only the last this many bytes are kept, however much the program printed. */
  readonly keepBytes: number;
  readonly tailLines?: number;
  readonly previous?: boolean;
  /** If true, the read continues until the container ends. */
  readonly follow?: boolean;
  readonly timeout?: number;
}

/** The time ran out while the log was coming in. */
export class UnfinishedLog extends ApiError {
  readonly soFar: Log;

  constructor(soFar: Log) {
    super(0, "the log did not end in time");
    this.soFar = soFar;
  }
}

export const logPathOf = ({ metadata }: Pod): string => `${pathOf("Pod", metadata.namespace, metadata.name)}/log`;

/** Returns the time of the first line that the node still has, or undefined if it has none. */
export async function logBeginsAt(api: Api, pod: Pod, container: string): Promise<number | undefined> {
  const query = { container, timestamps: true, limitBytes: 40 };
  const start = await api.text(logPathOf(pod), { query, timeout: 3000 }).catch(unlessApiError);
  return instant(/^\d{4}-\S+/.exec(start ?? "")?.[0]);
}

/** Returns the whole lines among the log's first bytes, or undefined if the node will not give them. */
export async function readLogStart(
  api: Api,
  pod: Pod,
  container: string,
  limitBytes: number,
): Promise<Log | undefined> {
  const start = await api
    .text(logPathOf(pod), { query: { container, limitBytes }, timeout: 3000 })
    .catch(unlessApiError);
  if (start === undefined) return undefined;
  // The partial last line is dropped, since a cut inside a secret would leave a part that is not masked.
  return { bytes: Buffer.from(start.slice(0, start.lastIndexOf("\n", limitBytes) + 1)), cut: false };
}

/** A log that grows past `bytes` waits for its turn, though not for ever, and a slow one loses its turn. */
const LARGE = { bytes: 2 ** 20, maxWait: 30 * SECOND, maxTurn: 2 * SECOND };
const serially = serial();

/** Large logs come in one at a time, and no faster than they are masked, so that only a few are ever in memory. */
function turnUntil(end: Promise<unknown>): Promise<void> {
  // The pause lets the log before hand itself to the thread.
  const turn = serially(() => pause(1).then(threadCatchesUp));
  void serially(() => within(LARGE.maxTurn, end));
  return turn;
}

/** Rejects with an `ApiError` if the log cannot be had. The wait for a turn does not count towards the timeout. */
export async function readLog(api: Api, pod: Pod, request: LogRequest): Promise<Log> {
  const { container, keepBytes, tailLines, previous, follow, timeout = 10_000 } = request;
  const deadline = new AbortController();
  const startTimer = (): NodeJS.Timeout => setTimeout(() => deadline.abort(), timeout).unref();
  let timer = startTimer();
  const response = await api.open(logPathOf(pod), {
    query: { container, tailLines, previous, follow },
    timeout: 2 * timeout + LARGE.maxWait,
    signal: deadline.signal,
  });
  const tail = new TailBuffer(keepBytes);
  const ended = finished(response);
  async function awaitTurn(): Promise<void> {
    response.pause();
    clearTimeout(timer);
    await within(LARGE.maxWait, turnUntil(ended.catch(() => undefined)));
    timer = startTimer();
    response.resume();
  }
  response.on("data", (chunk: Buffer) => {
    const wasSmall = tail.length <= LARGE.bytes;
    tail.add(chunk);
    // A log that is followed belongs to a pod that is about to vanish.
    if (wasSmall && tail.length > LARGE.bytes && !follow) void awaitTurn();
  });
  await ended.catch((error: unknown) => {
    throw deadline.signal.aborted ? new UnfinishedLog(tail.read()) : new ApiError(0, messageOf(error));
  });
  clearTimeout(timer);
  const log = tail.read();
  if (log.bytes.length < 200 && LOST_LOG.test(log.bytes.toString())) throw new ApiError(410, log.bytes.toString());
  return log;
}
