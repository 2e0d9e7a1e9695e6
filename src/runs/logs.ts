import type { LogReader } from "../diagnosis/logs-wanted.ts";
import { type Api, ApiError } from "../kubernetes/api.ts";
import { type Log, type LogRequest, readLog } from "../kubernetes/logs.ts";
import { cleanText } from "../model/log-text.ts";
import type { Pod } from "../model/objects/pod.ts";
import { mainContainerOf, mainStatusOf } from "../model/pods.ts";
import { maskSecrets } from "../model/secrets.ts";

/** Below Discord's 10 MiB for an upload, and about what a kubelet keeps before it rotates. */
const LOG_BYTES = 8 * 2 ** 20;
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
  try {
    return readable(
      await readLog(api, pod, {
        container: mainContainerOf(pod),
        keepBytes: LOG_BYTES,
        ...request,
      }),
    );
  } catch (error) {
    if (error instanceof ApiError) return undefined;
    throw error;
  }
}

/** For a diagnosis, which should not wait long for a slow node. */
export function liveLogReader(api: Api): LogReader {
  return (pod, container, previous) =>
    fetchLog(api, pod, { container, previous, tailLines: 2000, keepBytes: 2 ** 18, timeout: 3000 });
}
