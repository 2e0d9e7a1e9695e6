import { LOST_LOG } from "../model/log-text.ts";
import type { Pod } from "../model/objects/pod.ts";
import { type Api, ApiError, pathOf } from "./api.ts";

export interface LogRequest {
  readonly container: string;
  /** Only the last this many bytes are kept, however much the program printed. */
  readonly keepBytes: number;
  readonly tailLines?: number;
  readonly previous?: boolean;
  readonly timeout?: number;
}

export interface Log {
  readonly bytes: Buffer;
  /** The start was dropped. */
  readonly cut: boolean;
}

/** Keeps the end of a stream of any length. It copies, since a node may send each short line as a chunk of its own. */
export class Tail {
  private readonly most: number;
  /** Grows to `most`, and is then written round and round. */
  private ring = Buffer.of();
  private total = 0;

  constructor(most: number) {
    this.most = most;
  }

  add(chunk: Buffer): void {
    const { most } = this;
    const needed = Math.min(most, this.total + chunk.length);
    if (needed > this.ring.length) this.ring = Buffer.concat([this.ring], Math.min(most, 2 * needed));
    const kept = chunk.subarray(-most);
    this.total += chunk.length;
    const copied = kept.copy(this.ring, (this.total - kept.length) % most);
    kept.copy(this.ring, 0, copied);
  }

  read(): Log {
    const { ring, most, total } = this;
    if (total <= most) return { bytes: ring.subarray(0, total), cut: false };
    return { bytes: Buffer.concat([ring.subarray(total % most), ring.subarray(0, total % most)]), cut: true };
  }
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
