import { TIME_LIMIT } from "../snapshot/pods.ts";
import { folder } from "./pod-part.ts";

// A pod keeps its own time limit, in case the bot is down. The kubelet copies the limit from an annotation, which can be raised.

/** The pod stops its program this long after the limit, if the bot has not had the kubelet do so. */
export const OVERTIME_SECONDS = 10;

/** A pod's deadline includes the image pull, so it allows this much more than the limit. */
export const DOWNLOAD_SECONDS = 3600;

export const LIMIT_FOLDER = folder("limit", "/gpubot/limit", {
  downwardAPI: { items: [{ path: "seconds", fieldRef: { fieldPath: `metadata.annotations['${TIME_LIMIT}']` } }] },
});

/** Defines `is_overdue`, whose clock starts at its first call. */
export const IS_OVERDUE = `gpubot_began=
is_overdue() {
  read -r gpubot_now _ </proc/uptime; gpubot_now=\${gpubot_now%.*} gpubot_began=\${gpubot_began:-$gpubot_now}
  read -r gpubot_allowed </gpubot/limit/seconds
  [ "$gpubot_allowed" ] && [ $gpubot_now -ge $((gpubot_began + gpubot_allowed + ${OVERTIME_SECONDS})) ]
}`;
