import { z } from "zod";
import { MINUTE } from "../../util/duration.ts";
import type { SlackCalls } from "./limits.ts";
import type { SlackFile } from "./render.ts";

/** `channel` may be a person's id, for a direct message. */
export interface FilePlace {
  readonly channel: string;
  readonly thread?: string;
}

const UPLOAD_TIMEOUT = 5 * MINUTE;

const ticket = z.object({ upload_url: z.url(), file_id: z.string() });
const opened = z.object({ channel: z.object({ id: z.string() }) });

/**
 * Shares the files in one message, and returns their ids. Without a place they stay private, for a block to show.
 * Empty files are left out, since Slack refuses them.
 */
export async function uploadFiles(api: SlackCalls, files: readonly SlackFile[], place?: FilePlace): Promise<string[]> {
  const ids: string[] = [];
  for (const file of files) if (file.data.length > 0) ids.push(await sendContent(api, file));
  await completeUpload(api, ids, place);
  return ids;
}

export async function completeUpload(api: SlackCalls, ids: readonly string[], place?: FilePlace): Promise<void> {
  if (ids.length === 0) return;
  const shared = place && { channel_id: await conversationOf(api, place.channel), thread_ts: place.thread };
  await api.call("files.completeUploadExternal", { files: ids.map((id) => ({ id })), ...shared }, z.unknown());
}

/** Returns the id of a file that nobody sees until its upload is completed. */
export async function sendContent(api: SlackCalls, { name, data }: SlackFile): Promise<string> {
  const { upload_url, file_id } = await api.call(
    "files.getUploadURLExternal",
    { filename: name, length: data.length },
    ticket,
  );
  // The client's own upload would be held to the timeout of an ordinary call.
  const body = new FormData();
  body.set("body", new Blob([new Uint8Array(data)]), name);
  const response = await fetch(upload_url, { method: "POST", body, signal: AbortSignal.timeout(UPLOAD_TIMEOUT) });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`Slack answers an upload with HTTP ${response.status}`);
  return file_id;
}

/** A person's id gives the direct message with them. */
export async function conversationOf(api: SlackCalls, channel: string): Promise<string> {
  if (!/^[UW]/.test(channel)) return channel;
  return (await api.call("conversations.open", { users: channel }, opened)).channel.id;
}
