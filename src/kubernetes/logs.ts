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

/** Rejects with an `ApiError` if the log cannot be had. */
export async function readLog(api: Api, { metadata }: Pod, request: LogRequest): Promise<Log> {
  const { container, keepBytes, tailLines, previous, timeout } = request;
  const path = `${pathOf("Pod", metadata.namespace, metadata.name)}/log`;
  const response = await api.open(path, { query: { container, tailLines, previous }, timeout });
  const chunks: Buffer[] = [];
  let kept = 0;
  let total = 0;
  await new Promise((resolve, reject) => {
    response.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      kept += chunk.length;
      total += chunk.length;
      while (chunks[0] && kept - chunks[0].length >= keepBytes) kept -= chunks.shift()?.length ?? 0;
    });
    response.on("end", resolve).on("error", (error) => reject(new ApiError(0, error.message)));
  });
  const bytes = Buffer.concat(chunks).subarray(-keepBytes);
  if (total < 200 && LOST_LOG.test(bytes.toString())) throw new ApiError(410, bytes.toString());
  return { bytes, cut: total > keepBytes };
}
