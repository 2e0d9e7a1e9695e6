import type { LogReader } from "../diagnosis/logs-wanted.ts";
import type { Env } from "../domain/env.ts";
import type { Attempt } from "../domain/run.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { mainContainerOf, mainStatusOf, programStartOf } from "../snapshot/pods.ts";
import { MINUTE } from "../util/duration.ts";
import { GAP } from "../util/log-text.ts";
import { type Api, ApiError, unlessApiError } from "./api.ts";
import { logBeginsAt, type LogRequest, readLog, readLogStart, UnfinishedLog } from "./logs.ts";
import { LOG_BYTES, maskLog, readable } from "./masking.ts";
import type { Log } from "./tail.ts";

/** Only this many lines are requested if the whole log takes too long. */
const LAST_LINES = 2000;
const START_BYTES = 2 ** 16;
export const CARD_TAIL = { lines: 15, characters: 1500 };

/** Whether the pod's main container has ever started, and so can have a log. */
export function hasLog(pod: Pod): boolean {
  const status = mainStatusOf(pod);
  if (!status) return pod.status.phase !== "Pending";
  const { running, terminated } = status.state;
  return Boolean(running || status.restartCount > 0 || (terminated && terminated.reason !== "ContainerStatusUnknown"));
}

/** Whether the node may have more than these last lines. The clean text cannot tell, since it lacks the redraws. */
export const isTail = ({ bytes, cut }: Log, tailLines: number): boolean =>
  cut || bytes.toString().split("\n", tailLines + 1).length > tailLines;

/** Returns the end of the log as the program printed it, or undefined if the node will not give it. */
export const fetchRawLog = (api: Api, pod: Pod, request: Partial<LogRequest>): Promise<Log | undefined> =>
  readLog(api, pod, { container: mainContainerOf(pod), keepBytes: LOG_BYTES, ...request }).catch(unlessApiError);

export interface FetchRequest extends Partial<LogRequest> {
  /** This gets the log's end as the program printed it, which saves a second read. */
  readonly onRaw?: (log: Log) => Promise<void>;
}

/** Returns the end of the log, or undefined if the node will not give it. */
export async function fetchLog(
  api: Api,
  pod: Pod,
  env: Env,
  { onRaw, ...request }: FetchRequest = {},
): Promise<string | undefined> {
  const read = (tailLines: number | undefined): Promise<Log | ApiError> =>
    readLog(api, pod, { container: mainContainerOf(pod), keepBytes: LOG_BYTES, ...request, tailLines }).then(
      async (log) => {
        await onRaw?.(log);
        return log;
      },
      (error: unknown) => {
        if (error instanceof ApiError) return error;
        throw error;
      },
    );
  const whole = await read(request.tailLines);
  if (!(whole instanceof ApiError)) return maskLog(whole, env);
  if (!(whole instanceof UnfinishedLog) || request.tailLines || request.follow || whole.soFar.bytes.length === 0)
    return undefined;
  const end = await read(LAST_LINES);
  if (!(end instanceof ApiError)) return `${GAP}\n${await maskLog({ ...end, cut: false }, env)}`;
  // If even the last lines time out, a piece from the middle is better than nothing.
  return end instanceof UnfinishedLog && end.soFar.cut ? `${await maskLog(end.soFar, env)}\n${GAP}` : undefined;
}

type Seen = Pick<Attempt, "logBeginsAt" | "logReadAt">;

/**
 * Returns the time after which a first line shows that the log was rotated. If the bot has not read the log before, a
 * late first line is the only sign of that.
 */
export function latestFirstLine(pod: Pod, seen: Seen = {}): number | undefined {
  const start = programStartOf(pod) ?? Infinity;
  const isWatched = Date.now() - (seen.logReadAt ?? start) < 2 * MINUTE;
  return seen.logBeginsAt ?? (isWatched ? undefined : start + MINUTE);
}

/** Returns the log, with a mark if the node may have rotated its start away. */
export async function fetchWholeLog(
  api: Api,
  pod: Pod,
  env: Env,
  seen: Seen = {},
  request: FetchRequest = {},
): Promise<string | undefined> {
  const log = await fetchLog(api, pod, env, request);
  if (log === undefined || log.startsWith(GAP)) return log;
  if (log === "") return seen.logBeginsAt === undefined ? log : `${GAP}\n`;
  const expected = latestFirstLine(pod, seen);
  const isRotated = expected && ((await logBeginsAt(api, pod, mainContainerOf(pod))) ?? 0) > expected;
  return isRotated ? `${GAP}\n${log}` : log;
}

/** A program says which device it uses when it starts, so a diagnosis needs the start of a long log too. */
export async function fetchLogStart(
  api: Api,
  pod: Pod,
  env: Env,
  container = mainContainerOf(pod),
): Promise<string | undefined> {
  const start = await readLogStart(api, pod, container, START_BYTES);
  return start && readable(start, env);
}

/** This reader has a short timeout, since a diagnosis should not wait long for a slow node. */
export function liveLogReader(api: Api, env: Env = []): LogReader {
  return async (pod, container, previous) => {
    const raw = await fetchRawLog(api, pod, {
      container,
      previous,
      tailLines: LAST_LINES,
      keepBytes: 2 ** 18,
      timeout: 3000,
    });
    const end = raw && (await maskLog(raw, env));
    return !raw || !isTail(raw, LAST_LINES) || previous
      ? end
      : `${(await fetchLogStart(api, pod, env, container)) ?? ""}${end}`;
  };
}
