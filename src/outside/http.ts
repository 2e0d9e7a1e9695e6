import type { z } from "zod";

const MOST_BYTES = 32 * 2 ** 20;

/** Never rejects, follows no redirect, and reads a bounded amount. `body` is absent unless all went well. */
export async function getJson<T>(
  schema: z.ZodType<T>,
  url: string,
  init: Pick<RequestInit, "headers" | "signal">,
): Promise<{ body?: T; challenge?: string }> {
  try {
    const response = await fetch(url, { ...init, redirect: "manual" });
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      if ((size += chunk.length) > MOST_BYTES) return {};
      chunks.push(chunk);
    }
    if (!response.ok) return { challenge: response.headers.get("www-authenticate") ?? undefined };
    return { body: schema.parse(JSON.parse(Buffer.concat(chunks).toString())) };
  } catch {
    return {};
  }
}
