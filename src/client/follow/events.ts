import type { IncomingMessage } from "node:http";
import { setTimeout } from "node:timers/promises";
import * as z from "zod/mini";
import { duration, say } from "../../locales/phrase.ts";
import { HOUR, SECOND } from "../../util/duration.ts";
import type { Connection } from "../connection.ts";
import { Failure, mayPass, Refusal } from "../failure.ts";

/** The bot sends something every 15 seconds. */
const MAX_SILENCE = 45 * SECOND;
const MAX_OUTAGE = HOUR;

/** The type is left open, since a newer bot may send others. */
const event = z.object({
  type: z.string(),
  text: z.prefault(z.string(), ""),
  pod: z.optional(z.string()),
  source: z.optional(z.string()),
  cursor: z.optional(z.unknown()),
  id: z.optional(z.string()),
  stage: z.optional(z.string()),
  reason: z.optional(z.string()),
  exitCode: z.optional(z.number()),
  data: z.optional(z.unknown()),
});
export type Event = z.infer<typeof event>;

/** Yields whole events alone, since a broken connection may end in the middle of one. */
export async function* eventsOf(connection: Connection, response: Promise<IncomingMessage>): AsyncGenerator<Event> {
  const answer = await response;
  if (!answer.headers["content-type"]?.includes("ndjson")) {
    answer.destroy();
    throw new Failure(say("client.notGpubot", { url: connection.url, status: 200 }));
  }
  let partial = "";
  try {
    for await (const chunk of answer.setEncoding("utf8")) {
      const [first = "", ...rest] = String(chunk).split("\n");
      const lines = [partial + first, ...rest];
      partial = lines.pop() ?? "";
      for (const line of lines) {
        const next = event.parse(JSON.parse(line));
        if (next.type === "error") throw new Failure(next.text);
        yield next;
      }
    }
  } catch (error) {
    throw error instanceof Failure ? error : connection.unreachable(error);
  }
}

export interface Following {
  /** This becomes the id that the bot gives, so that a new connection follows the same thing. */
  run: string | undefined;
  readonly log: boolean;
  /** The bot has answered before, so even a first connection is tried again. */
  readonly isKnown?: boolean;
  readonly signal?: AbortSignal;
  readonly onOutage: (why: Failure) => Promise<void>;
}

/** Yields a run's events up to its `end`, each of them once, over as many connections as that takes. */
export async function* followEvents(connection: Connection, following: Following): AsyncGenerator<Event> {
  const { log, signal } = following;
  const cursors: Record<string, unknown> = {};
  let lastReason: string | undefined;
  let isKnown = following.isKnown;
  for (let failures = 0, waited = 0; ; failures++) {
    let wait = 0;
    try {
      const { request, response } = connection.open("POST", "/v1/follow", {
        signal,
        headers: { "content-type": "application/json" },
      });
      request.setTimeout(MAX_SILENCE, () => request.destroy(new Error("ETIMEDOUT")));
      request.end(JSON.stringify({ run: following.run, log, cursors }));
      for await (const next of eventsOf(connection, response)) {
        [failures, waited, isKnown] = [0, 0, true];
        following.run = next.id ?? following.run;
        if (next.source !== undefined) cursors[next.source] = next.cursor;
        if (next.type !== "status" || next.reason !== lastReason) yield next;
        if (next.type === "end") return;
        lastReason = next.reason ?? lastReason;
      }
    } catch (error) {
      if (!(error instanceof Failure) || !mayPass(error) || signal?.aborted) throw error;
      wait = (error instanceof Refusal && error.retryAfter) || 0;
      if (!isKnown && !wait) throw error;
      if (waited > MAX_OUTAGE)
        throw new Failure(...error.reasons, say("follow.gaveUp", { time: duration(MAX_OUTAGE) }));
      if (failures === 1) await following.onOutage(error);
    }
    wait ||= Math.min(5, 2 ** failures / 4) * SECOND;
    waited += wait;
    await setTimeout(wait, undefined, { signal });
  }
}
