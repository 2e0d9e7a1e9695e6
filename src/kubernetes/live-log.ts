import { setImmediate } from "node:timers/promises";
import type { Env } from "../domain/env.ts";
import type { LinePosition } from "../runs/log-cursor.ts";
import { type Line, LineSplitter } from "../runs/log-lines.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { mainContainerOf } from "../snapshot/pods.ts";
import { messageOf } from "../system/log.ts";
import { DAY, SECOND } from "../util/duration.ts";
import { type Api, ApiError } from "./api.ts";
import { logPathOf } from "./logs.ts";
import { LOG_BYTES } from "./masking.ts";
import { isRedraw, maskLines } from "./stream-masking.ts";

export type LogPiece =
  | { readonly type: "text"; readonly text: string; readonly position: LinePosition }
  | { readonly type: "progress"; readonly text: string }
  | { readonly type: "gap" }
  /** The reader has to start a new read from its position, which will notice whatever is gone. */
  | { readonly type: "behind" }
  /** The node has ended the stream. Unless it `isWhole`, its last lines were held back. */
  | { readonly type: "end"; readonly isWhole: boolean };

interface LiveLogRequest {
  readonly env: Env;
  readonly after?: LinePosition;
  /** A first line that is later than this shows that the log's start is gone. */
  readonly beginsBy?: number;
  /** The container has ended, so nothing is held back at the stream's end. */
  readonly hasEnded: boolean;
  readonly signal: AbortSignal;
}

/** A node rotates a log at most this often, and silently skips a file for a reader that is two files behind. */
const MAX_LAG = 10 * SECOND;
const MAX_PROGRESS = 1000;

/** The log is always read from its start, since `sinceTime` cuts lines that were printed in pieces. */
async function* chunksOf(api: Api, pod: Pod, signal: AbortSignal): AsyncGenerator<string> {
  const query = { container: mainContainerOf(pod), follow: true, timestamps: true };
  const response = await api.open(logPathOf(pod), { query, signal, timeout: 20 * DAY });
  try {
    for await (const chunk of response.setEncoding("utf8")) yield await setImmediate(String(chunk));
  } catch (error) {
    throw new ApiError(0, messageOf(error));
  }
}

/** Yields a pod's log, masked, and no faster than it is taken. Throws an `ApiError` if the node does not give all of it. */
export async function* liveLog(api: Api, pod: Pod, request: LiveLogRequest): AsyncGenerator<LogPiece> {
  const { env, after, beginsBy = Infinity, hasEnded, signal } = request;
  const splitter = new LineSplitter(after, LOG_BYTES);
  const openedAt = Date.now();
  let held: Line[] = [];
  let isFirst = true;
  async function* release(lines: readonly Line[], isEnd = false): AsyncGenerator<LogPiece> {
    held = held.concat(lines);
    const raws = held.map(({ raw }) => raw);
    const { count, text } = await maskLines(raws, env, { isEnd, isStart: isFirst && !splitter.hasPosition });
    const last = held.splice(0, count).at(-1);
    if (!last) return;
    if (isFirst && (after ? !splitter.hasPosition : (splitter.beginsAt ?? 0) > beginsBy)) yield { type: "gap" };
    isFirst = false;
    yield { type: "text", text, position: last.position };
    const printedAt = Number((held.at(-1) ?? last).position.at) * SECOND;
    if (!hasEnded && Date.now() - Math.max(openedAt, printedAt) > MAX_LAG) yield { type: "behind" };
  }
  for await (const chunk of chunksOf(api, pod, signal)) {
    const lines = splitter.add(chunk);
    if (lines.length > 0) yield* release(lines);
    const last = lines.at(-1)?.raw ?? "";
    const redraw = isRedraw(last) ? last : chunk.includes("\r") && splitter.redraw;
    if (redraw && redraw.length < MAX_PROGRESS)
      yield { type: "progress", text: (await maskLines([redraw], env, { isEnd: true })).text.trimEnd() };
  }
  if (splitter.isNoLog) throw new ApiError(410, "the node has lost the log");
  const rest = splitter.end();
  if (hasEnded) yield* release(rest, true);
  const isLost = isFirst && after !== undefined && !splitter.hasPosition;
  if (hasEnded && isLost) yield { type: "gap" };
  yield { type: "end", isWhole: !isLost && held.length + rest.length === 0 };
}
