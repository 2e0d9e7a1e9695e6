import { createHash } from "node:crypto";
import type { KnownBlock } from "@slack/types";
import { SECOND } from "../../util/duration.ts";
import type { Card } from "../../views/card.ts";
import { toPng } from "../picture.ts";
import { type Attaching, MessageRefused, Postponed } from "../platform.ts";
import { completeUpload, type FilePlace, sendContent, uploadFiles } from "./files.ts";
import { readHistory } from "./history.ts";
import type { SlackCalls } from "./limits.ts";
import type { SlackFile } from "./render.ts";

/** Slack needs about this long to process a picture, and refuses a block that shows it sooner. */
const PROCESSING = 1.5 * SECOND;

export const digestOf = (name: string, data: string | Buffer): string =>
  createHash("sha256").update(name).update(data).digest("base64url").slice(0, 16);

const SHARED = "shared";

/** Shares the files that the thread does not have yet. A file that is uploaded keeps its id until the rest are too. */
export async function shareOnce(
  api: SlackCalls,
  files: readonly SlackFile[],
  place: FilePlace,
  { sent, isRetry }: Attaching,
): Promise<void> {
  const due = files
    .map((file) => ({ ...file, digest: digestOf(file.name, file.data) }))
    .filter(({ data, digest }) => data.length > 0 && sent[digest] !== SHARED);
  // An earlier try may have shared them and lost the answer.
  const shared = isRetry && due.length > 0 ? (await readHistory(api, place)).flatMap((one) => one.files ?? []) : [];
  const missing = due.filter(({ name, data }) => !shared.some((one) => one.name === name && one.size === data.length));
  const ids = [];
  for (const file of missing) ids.push((sent[file.digest] ??= await sendContent(api, file)));
  try {
    await completeUpload(api, ids, place);
  } catch (error) {
    // An upload can be completed only once, even if that fails.
    if (!(error instanceof Postponed)) for (const { digest } of missing) delete sent[digest];
    throw error;
  }
  for (const { digest } of due) sent[digest] = SHARED;
}

/** Uploads the picture once and has `show` put it on the card. If Slack will not have it there, it goes in the thread. */
export async function showPicture(
  api: SlackCalls,
  { name, svg }: NonNullable<Card["picture"]>,
  place: FilePlace,
  attaching: Attaching,
  show: (image: KnownBlock) => Promise<unknown>,
): Promise<void> {
  const { sent, isLastTry } = attaching;
  const digest = digestOf(name, svg);
  const id = sent[digest];
  if (!id) {
    [sent[digest] = ""] = await uploadFiles(api, [{ name, data: await toPng(svg) }]);
    throw new Postponed(PROCESSING);
  }
  try {
    await show({ type: "image", slack_file: { id }, alt_text: name });
  } catch (error) {
    if (!(error instanceof MessageRefused && error.message === "invalid_blocks")) throw error;
    if (!isLastTry) throw new Error("Slack has not processed a picture yet", { cause: error });
    await shareOnce(api, [{ name, data: await toPng(svg) }], place, attaching);
  }
}
