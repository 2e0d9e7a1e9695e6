import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { duration, say } from "../locales/phrase.ts";
import { SECOND } from "../util/duration.ts";
import { type Answer, answerShape } from "./answer.ts";
import type { Connection } from "./connection.ts";
import { Failure, mayPass, Refusal, UsageError } from "./failure.ts";
import { tell } from "./words.ts";

/** The bot restarts within this time. */
const RETRY_TIME = 30 * SECOND;

/** Sends what makes a run. Every try has the same key, so an answer that was lost makes no second run. */
export async function submit(
  connection: Connection,
  path: string,
  body: object,
  key: string = randomUUID(),
): Promise<Answer> {
  if (!/^[!-~]{1,200}$/.test(key)) throw new UsageError(say("client.badKey"));
  const deadline = Date.now() + RETRY_TIME;
  for (let isFirst = true; ; isFirst = false) {
    try {
      return await connection.json("POST", path, answerShape, { body, headers: { "idempotency-key": key } });
    } catch (error) {
      if (!(error instanceof Failure) || !mayPass(error)) throw error;
      const wait = (error instanceof Refusal && error.retryAfter) || SECOND;
      if (Date.now() + wait > deadline) {
        await tell(say("client.mayHaveArrived", { key }));
        throw error;
      }
      if (isFirst) await tell(...error.reasons, say("client.retrying", { time: duration(RETRY_TIME) }));
      await pause(wait);
    }
  }
}
