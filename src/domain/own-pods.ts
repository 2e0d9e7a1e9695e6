import type { KubeObject } from "../snapshot/objects/common.ts";

// These names and values mark what the bot makes in the cluster.

export const COLLECTOR = "results";
export const RUN_LABEL = "gpubot/run";
export const MANAGED_BY = { "app.kubernetes.io/managed-by": "gpubot" };

export const isOwn = ({ metadata }: KubeObject): boolean =>
  metadata.labels["app.kubernetes.io/managed-by"] === "gpubot";

/** A pod runs as this user where Pod Security forbids root. */
export const USER_ID = 1000;
/** CUDA images set this to `all`, which would show every GPU of the node to a container that was given none. */
export const NO_GPUS = { name: "NVIDIA_VISIBLE_DEVICES", value: "void" };
