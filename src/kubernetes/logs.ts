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

/** Keeps the end of a stream of any length. */
export class Tail {
  private readonly most: number;
  private readonly chunks: Buffer[] = [];
  private kept = 0;
  private total = 0;

  constructor(most: number) {
    this.most = most;
  }

  add(chunk: Buffer): void {
    const { chunks } = this;
    chunks.push(chunk);
    this.kept += chunk.length;
    this.total += chunk.length;
    while (chunks[0] && this.kept - chunks[0].length >= this.most) this.kept -= chunks.shift()?.length ?? 0;
  }

  read(): Log {
    return { bytes: Buffer.concat(this.chunks).subarray(-this.most), cut: this.total > this.most };
  }
}

/** Rejects with an `ApiError` if the log cannot be had. */
export async function readLog(api: Api, { metadata }: Pod, request: LogRequest): Promise<Log> {
  const { container, keepBytes, tailLines, previous, timeout } = request;
  const path = `${pathOf("Pod", metadata.namespace, metadata.name)}/log`;
  const response = await api.open(path, { query: { container, tailLines, previous }, timeout });
  const tail = new Tail(keepBytes);
  await new Promise((resolve, reject) => {
    response.on("data", (chunk: Buffer) => tail.add(chunk));
    response.on("end", resolve).on("error", (error) => reject(new ApiError(0, error.message)));
  });
  const log = tail.read();
  if (log.bytes.length < 200 && LOST_LOG.test(log.bytes.toString())) throw new ApiError(410, log.bytes.toString());
  return log;
}
