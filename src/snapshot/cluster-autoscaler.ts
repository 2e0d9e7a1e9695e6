import { parse } from "yaml";
import { z } from "zod";
import { memoize } from "../util/memoize.ts";
import { AUTOSCALER_STATUS } from "./objects/addons.ts";
import type { Objects } from "./objects/kinds.ts";
import type { Snapshot } from "./snapshot.ts";

const nodeGroup = z.object({
  name: z.string(),
  health: z.object({ cloudProviderTarget: z.number().optional(), maxSize: z.number().optional() }).default({}),
  scaleUp: z
    .object({
      status: z.string().optional(),
      backoffInfo: z.object({ errorCode: z.string().optional(), errorMessage: z.string().optional() }).optional(),
    })
    .default({}),
});
export type NodeGroup = z.infer<typeof nodeGroup>;

export const autoscalerStatusIn = (snapshot: Snapshot): Objects["ConfigMap"] | undefined =>
  snapshot.of("ConfigMap").get(AUTOSCALER_STATUS.name, AUTOSCALER_STATUS.namespace);

/** Old versions write their status as free text, which gives no node groups. */
const groupsIn = memoize(({ data }: Objects["ConfigMap"]): NodeGroup[] => {
  try {
    return z.object({ nodeGroups: z.array(nodeGroup) }).parse(parse(data.status ?? "", { logLevel: "error" }))
      .nodeGroups;
  } catch {
    return [];
  }
});

export function nodeGroupsIn(snapshot: Snapshot): NodeGroup[] {
  const status = autoscalerStatusIn(snapshot);
  return status ? groupsIn(status) : [];
}
