import type { z } from "zod";

const MAX_JSON_BYTES = 32 * 2 ** 20;

type Request = Pick<RequestInit, "headers" | "signal">;

/** `body` is undefined unless the request succeeded. */
interface Answer<T> {
  readonly body?: T;
  readonly challenge?: string;
}

/** Never rejects, follows no redirect, and reads a bounded amount. */
export async function getBytes(url: string, max: number, request: Request): Promise<Answer<Buffer>> {
  try {
    const response = await fetch(url, { ...request, redirect: "manual" });
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      if ((size += chunk.length) > max) return {};
      chunks.push(chunk);
    }
    return response.ok
      ? { body: Buffer.concat(chunks) }
      : { challenge: response.headers.get("www-authenticate") ?? undefined };
  } catch {
    return {};
  }
}

export async function getJson<T>(schema: z.ZodType<T>, url: string, request: Request): Promise<Answer<T>> {
  const { body, challenge } = await getBytes(url, MAX_JSON_BYTES, request);
  try {
    return body ? { body: schema.parse(JSON.parse(body.toString())) } : { challenge };
  } catch {
    return {};
  }
}
