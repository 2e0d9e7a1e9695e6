import type { LogEvent } from "../../answers/follow.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import { say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { type LogCursor, START, storedRest } from "../../runs/log-cursor.ts";
import { getLogs } from "./logs.ts";

const PIECE = 2 ** 16;

/** Yields what follows the cursor in a masked log, in pieces of whole lines. */
export function* storedEvents(
  stored: string,
  cursor = START,
  wasAtEnd = false,
): Generator<{ type: "log"; text: string; cursor: LogCursor } | { type: "gap"; text: Text }> {
  const { text, from, gap, lacksEnd } = storedRest(stored, cursor, wasAtEnd);
  if (gap) yield { type: "gap", text: say(gap === "start" ? "follow.noStart" : "follow.unsure") };
  for (let at = from; at < text.length;) {
    const end = text.indexOf("\n", at + PIECE) + 1 || text.length;
    yield { type: "log", text: text.slice(at, end), cursor: { length: end, tail: "", isStored: true } };
    at = end;
  }
  if (lacksEnd) yield { type: "gap", text: say("follow.noEnd") };
}

/** Returns the log as it stands, after those of the attempts that were lost. */
export async function getLogEvents(actor: Actor, input: { run?: string }, services: Services): Promise<LogEvent[]> {
  const report = await getLogs(actor, input, services);
  if (!report) throw new UserError(say("logs.nothing"));
  const { log, earlier, remarks } = report;
  const remark = (text: Text): LogEvent => ({ type: "remark", text });
  return [
    ...(input.run ? [] : [remark(say("logs.title", { name: report.name }))]),
    ...earlier.flatMap((text, index) => [
      ...storedEvents(text),
      remark(say("follow.attemptOver", { number: index + 1 })),
    ]),
    ...storedEvents(typeof log === "string" ? log : new TextDecoder().decode(log)),
    ...(log.length === 0 && remarks.length === 0 ? [say("logs.empty")] : remarks).map(remark),
  ];
}
