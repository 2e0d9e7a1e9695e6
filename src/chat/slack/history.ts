import { z } from "zod";
import { MessageRefused } from "../platform.ts";
import type { FilePlace } from "./files.ts";
import type { SlackCalls } from "./limits.ts";

const MAX_PAGES = 5;

const message = z.object({
  ts: z.string(),
  bot_id: z.string().optional(),
  metadata: z.object({ event_payload: z.object({ nonce: z.unknown().optional() }).optional() }).optional(),
  blocks: z.array(z.object({ type: z.string(), block_id: z.string().optional() })).optional(),
  files: z.array(z.object({ name: z.string().optional(), size: z.number().optional() })).optional(),
});
const page = z.object({
  messages: z.array(message),
  response_metadata: z.object({ next_cursor: z.string().optional() }).optional(),
});

/** Reads up to a thousand messages of a channel, newest first, or of a thread. Without the right to, it finds none. */
export async function readHistory(
  api: SlackCalls,
  { channel, thread }: FilePlace,
  since?: number,
): Promise<z.infer<typeof message>[]> {
  const method = thread ? "conversations.replies" : "conversations.history";
  const oldest = since === undefined ? undefined : (since / 1000).toFixed(6);
  const query = { channel, ts: thread, oldest, limit: 200, include_all_metadata: true };
  const found = [];
  let cursor: string | undefined;
  try {
    for (let pages = 0; pages === 0 || (cursor && pages < MAX_PAGES); pages++) {
      const { messages, response_metadata } = await api.call(method, { ...query, cursor }, page);
      found.push(...messages);
      cursor = response_metadata?.next_cursor;
    }
  } catch (error) {
    if (!(error instanceof MessageRefused)) throw error;
  }
  return found;
}
