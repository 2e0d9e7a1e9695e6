import type { LogReader } from "../diagnosis/logs-wanted.ts";
import { type Api, ApiError } from "../kubernetes/api.ts";
import { type LogRequest, readLog, UnfinishedLog } from "../kubernetes/logs.ts";
import type { Log } from "../kubernetes/tail.ts";
import { cleanText } from "../model/log-text.ts";
import type { Pod } from "../model/objects/pod.ts";
import { mainContainerOf, mainStatusOf } from "../model/pods.ts";
import { maskSecrets } from "../model/secrets.ts";

/** Below Discord's 10 MiB for an upload, and about what a kubelet keeps before it rotates. */
const LOG_BYTES = 8 * 2 ** 20;
/** What is asked for where the whole log takes too long. */
const LAST_LINES = 2000;
export const CARD_TAIL = { lines: 15, characters: 1500 };

/** Whether the pod's main container has ever started, and so can have a log. */
export function hasLog(pod: Pod): boolean {
  const status = mainStatusOf(pod);
  if (!status) return pod.status.phase !== "Pending";
  const { running, terminated } = status.state;
  return Boolean(running || status.restartCount > 0 || (terminated && terminated.reason !== "ContainerStatusUnknown"));
}

/** As clean text, with its credentials masked. */
export function readable({ bytes, cut }: Log): string {
  // Bytes that are no UTF-8 grow threefold as text, so the limit is applied once more.
  const text = Buffer.from(maskSecrets(cleanText(bytes.toString())));
  return (cut || text.length > LOG_BYTES ? "[…]\n" : "") + text.subarray(-LOG_BYTES).toString();
}

/** The end of the log, or nothing if the node will not give it. */
export async function fetchLog(api: Api, pod: Pod, request: Partial<LogRequest> = {}): Promise<string | undefined> {
  const read = (tailLines: number | undefined): Promise<Log | ApiError> =>
    readLog(api, pod, { container: mainContainerOf(pod), keepBytes: LOG_BYTES, ...request, tailLines }).catch(
      (error: unknown) => {
        if (error instanceof ApiError) return error;
        throw error;
      },
    );
  const whole = await read(request.tailLines);
  if (!(whole instanceof ApiError)) return readable(whole);
  if (!(whole instanceof UnfinishedLog) || request.tailLines || whole.soFar.bytes.length === 0) return undefined;
  const end = await read(LAST_LINES);
  if (!(end instanceof ApiError)) return readable({ ...end, cut: true });
  // Where even those lines are endless, a piece from the middle says more than nothing.
  return end instanceof UnfinishedLog && end.soFar.cut ? `${readable(end.soFar)}\n[…]` : undefined;
}

/** For a diagnosis, which should not wait long for a slow node. */
export function liveLogReader(api: Api): LogReader {
  return (pod, container, previous) =>
    fetchLog(api, pod, { container, previous, tailLines: LAST_LINES, keepBytes: 2 ** 18, timeout: 3000 });
}
