import type { REST } from "discord.js";
import { z } from "zod";
import { within } from "../../system/time.ts";
import { sum } from "../../util/collections.ts";
import { SECOND } from "../../util/duration.ts";
import type { Rendered } from "./render.ts";
import { type DiscordAccess, isRefusal, restClient, transferTime } from "./rest.ts";

export interface MessageRequest {
  readonly method: "post" | "patch";
  readonly route: `/${string}`;
  /** This is false if the route holds an interaction's own token. */
  readonly auth?: boolean;
  readonly fields?: object;
  /** Holds a request back until the rate limits let it go. */
  readonly inTurn?: <T>(send: () => Promise<T>) => Promise<T>;
}

/** An upload holds two more copies of its files, so large ones take turns, unless the one before is stuck. */
const LARGE = { bytes: 2 ** 21, patience: 10 * SECOND };
let lastLarge: Promise<unknown> = Promise.resolve();

const identified = z.object({ id: z.string() });

const sizeOf = ({ files }: Pick<Rendered, "files">): number => sum(files, ({ data }) => data.length);

/** Returns the message's id. If its files do not get through, it goes without them, and says so. */
export async function sendMessage(
  rest: REST,
  access: DiscordAccess,
  request: MessageRequest,
  rendered: Rendered,
): Promise<string> {
  const { method, route, auth, fields, inTurn = (send) => send() } = request;
  const send = (body: object): Promise<unknown> =>
    inTurn(() => rest[method](route, { auth, body: { ...body, ...fields } }));
  if (rendered.files.length === 0) return identified.parse(await send(rendered.body)).id;
  const isLarge = sizeOf(rendered) > LARGE.bytes;
  const uploaded = Promise.resolve(isLarge && within(LARGE.patience, lastLarge))
    // An upload waits for the rate limits, but no other request waits for its end.
    .then(() => inTurn(async () => undefined))
    .then(() => upload(rest, access, request, rendered));
  if (isLarge) lastLarge = uploaded.catch(() => undefined);
  const sent = await uploaded.catch((error: unknown) => {
    if (isRefusal(error) && ![403, 413].includes(error.status)) throw error;
    return send(rendered.bodyWithoutFiles);
  });
  return identified.parse(sent).id;
}

/** An upload gets its own client, since a client has one timeout and sends a channel's requests one at a time. */
async function upload(
  usual: REST,
  access: DiscordAccess,
  { method, route, auth, fields }: MessageRequest,
  { body, files }: Rendered,
): Promise<unknown> {
  const timeout = transferTime(sizeOf({ files }));
  const rest = restClient(access, { timeout, hashSweepInterval: 0, handlerSweepInterval: 0 });
  rest.on("response", (...answer) => usual.emit("response", ...answer));
  const attachments = files.map(({ name }, index) => ({ id: String(index), filename: name }));
  // The client's retries share this one deadline.
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeout);
  try {
    return await rest[method](route, {
      auth,
      body: { ...body, ...fields, attachments },
      files,
      signal: deadline.signal,
    });
  } finally {
    clearTimeout(timer);
  }
}
