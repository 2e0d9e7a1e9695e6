import type { REST } from "discord.js";
import { z } from "zod";
import { sum } from "../../util/collections.ts";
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

const identified = z.object({ id: z.string() });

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
  // An upload waits for its turn, but nothing waits for its end.
  await inTurn(async () => undefined);
  const sent = await upload(rest, access, request, rendered).catch((error: unknown) => {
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
  const timeout = transferTime(sum(files, ({ data }) => data.length));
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
