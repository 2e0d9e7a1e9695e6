import { once } from "node:events";
import { json } from "node:stream/consumers";
import type * as z from "zod/mini";
import { say } from "../../locales/phrase.ts";
import type { Bytes } from "../../system/tar.ts";
import type { Connection, RequestOptions } from "../connection.ts";
import { Failure } from "../failure.ts";
import { withProgress } from "./progress.ts";

/** Sends `size` bytes, and stops as soon as the bot answers, which it may do before it has them all. */
export async function put<T>(
  connection: Connection,
  path: string,
  answer: z.ZodMiniType<T>,
  { bytes, size, query }: Pick<RequestOptions, "query"> & { readonly bytes: Bytes; readonly size: number },
): Promise<T> {
  const headers = { "content-type": "application/octet-stream", "content-length": String(size) };
  const { request, response } = connection.open("PUT", path, { query, headers });
  const settled = new AbortController();
  const write = async (): Promise<void> => {
    for await (const chunk of withProgress(bytes, size)) {
      if (settled.signal.aborted) return;
      if (!request.write(chunk)) await once(request, "drain", { signal: settled.signal }).catch(() => {});
    }
    request.end();
  };
  const written = write();
  try {
    const body = await json(await Promise.race([response, written.then(() => response)])).catch(() => undefined);
    const { success, data } = answer.safeParse(body);
    if (!success) throw new Failure(say("client.notGpubot", { url: connection.url, status: 200 }));
    return data;
  } finally {
    settled.abort();
    request.destroy();
    await written.catch(() => {});
  }
}
