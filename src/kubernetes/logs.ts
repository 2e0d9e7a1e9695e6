import { LOST_LOG } from "../model/log-text.ts";
import type { Pod } from "../model/objects/pod.ts";
import { type Api, ApiError, pathOf } from "./api.ts";
import { type Log, Tail } from "./tail.ts";

export interface LogRequest {
  readonly container: string;
  /** Only the last this many bytes are kept, however much the program printed. */
  readonly keepBytes: number;
  readonly tailLines?: number;
  readonly previous?: boolean;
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

/** Rejects with an `ApiError` if the log cannot be had. */
export async function readLog(api: Api, { metadata }: Pod, request: LogRequest): Promise<Log> {
  const { container, keepBytes, tailLines, previous, timeout = 10_000 } = request;
  const path = `${pathOf("Pod", metadata.namespace, metadata.name)}/log`;
  const signal = AbortSignal.timeout(timeout);
  const response = await api.open(path, { query: { container, tailLines, previous }, timeout, signal });
  const tail = new Tail(keepBytes);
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
