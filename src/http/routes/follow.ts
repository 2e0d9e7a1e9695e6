import { once } from "node:events";
import { PassThrough, type Readable } from "node:stream";
import { z } from "zod";
import { reasonsFor } from "../../../commands/execute.ts";
import type { FollowEvent } from "../../answers/follow.ts";
import { follow } from "../../app/runs/follow.ts";
import { getLogEvents } from "../../app/runs/stored-log.ts";
import { logCursor } from "../../runs/log-cursor.ts";
import { SECOND } from "../../util/duration.ts";
import { updateOf } from "../../views/follow.ts";
import { statusJson } from "../../views/json/runs.ts";
import { terminalCard } from "../../views/terminal.ts";
import { type Call, defineRoute, type Route } from "../route.ts";

const NDJSON = "application/x-ndjson";
/** Proxies close a connection that has been silent for a minute or so. */
const KEEP_ALIVE = 15 * SECOND;

const run = z.string().max(400).optional().describe("A run, a sweep or a workload. Without it, the latest one.");

function jsonOf(event: FollowEvent, { terminal, words }: Call): Record<string, unknown> {
  if (event.type === "log" || event.type === "progress") return event;
  if (!("status" in event)) return { ...event, text: words(event.text) };
  const { type, status } = event;
  const exitCode = type === "end" ? event.exitCode : undefined;
  const { card, ...update } = updateOf(status, exitCode);
  const text = terminalCard(card, terminal).replaceAll("\n\n", "\n");
  return { type, ...update, text, exitCode, data: type === "end" ? statusJson.of(status, words) : undefined };
}

/** Sends each event as a line of JSON, and takes the next only when the reader has room. */
function streamOf(events: AsyncIterable<FollowEvent> | Iterable<FollowEvent>, call: Call): Readable {
  const { reply, signal, caller, services, words } = call;
  const stream = new PassThrough();
  const write = (json: object): boolean => stream.write(`${JSON.stringify(json)}\n`);
  const timer = setInterval(() => stream.writableNeedDrain || write({ type: "ping" }), KEEP_ALIVE);
  async function pump(): Promise<void> {
    let lastReason: unknown;
    for await (const event of events) {
      const json = jsonOf(event, call);
      if (event.type === "status" && json["reason"] === lastReason) continue;
      lastReason = json["reason"] ?? lastReason;
      if (!write(json)) await once(stream, "drain", { signal });
    }
  }
  void pump()
    .catch((error: unknown) => {
      if (!signal.aborted) write({ type: "error", text: reasonsFor(error, caller, services).map(words).join("\n") });
    })
    .finally(() => {
      clearInterval(timer);
      stream.end();
    });
  // Without the header, nginx gathers a stream before it passes it on.
  reply.type(NDJSON).header("x-accel-buffering", "no");
  return stream;
}

export const followRoutes: Route[] = [
  defineRoute({
    method: "GET",
    path: "/v1/logs",
    summary: "Gives a log as it stands, as one JSON event a line.",
    input: z.object({ run }),
    answer: NDJSON,
    handle: async (input, call) => streamOf(await getLogEvents(call.actor, input, call.services), call),
  }),
  defineRoute({
    method: "POST",
    path: "/v1/follow",
    summary: "Follows a run to its end, as one JSON event a line: why it waits, its log and its exit code.",
    input: z.strictObject({
      run,
      log: z.boolean().default(true),
      cursors: z.record(z.string(), logCursor).default({}).describe("The last `cursor` of each `source`, to resume."),
    }),
    answer: NDJSON,
    maxBytes: 2 ** 20,
    handle: async (input, call) => streamOf(await follow(call.actor, input, call.services, call.signal), call),
  }),
];
