import { instant } from "../snapshot/objects/common.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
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

const logPathOf = ({ metadata }: Pod): string => `${pathOf("Pod", metadata.namespace, metadata.name)}/log`;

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

/** Rejects with an `ApiError` if the log cannot be had. */
export async function readLog(api: Api, pod: Pod, request: LogRequest): Promise<Log> {
  const { container, keepBytes, tailLines, previous, follow, timeout = 10_000 } = request;
  const signal = AbortSignal.timeout(timeout);
  const response = await api.open(logPathOf(pod), {
    query: { container, tailLines, previous, follow },
    timeout,
    signal,
  });
  const tail = new TailBuffer(keepBytes);
  await new Promise((resolve, reject) => {
    response.on("data", (chunk: Buffer) => tail.add(chunk));
    response.on("end", resolve).on("error", (error) => {
      reject(signal.aborted ? new UnfinishedLog(tail.read()) : new ApiError(0, error.message));
    });
  });
  const log = tail.read();
  if (log.bytes.length < 200 && LOST_LOG.test(log.bytes.toString())) throw new ApiError(410, log.bytes.toString());
  return log;
}
