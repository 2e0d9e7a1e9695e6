import type { CardDelivery } from "../../chat/delivery.ts";
import type { Settings } from "../../config/settings.ts";
import { forEachGroup } from "../each-group.ts";
import type { Context } from "../services.ts";
import { stopOverdue } from "./gpu-time.ts";
import { nudgeIdle } from "./idle-gpus.ts";
import { sweepOld } from "./old-workloads.ts";

/** The chores that concern what a group holds: its projects' GPU time, old workloads, and idle GPUs. */
export async function keepHouse(courier: CardDelivery, settings: Settings, context: Context): Promise<void> {
  const chores = {
    "stopping a project's GPUs": stopOverdue,
    "sweeping old workloads": sweepOld,
    ...(settings.prometheus && { "nudging idle holders": nudgeIdle }),
  };
  for (const [task, chore] of Object.entries(chores))
    await forEachGroup(task, context, (group, cluster) => chore(group, cluster, courier, context));
}
