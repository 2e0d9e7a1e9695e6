import { forEachGroup } from "../each-group.ts";
import type { Notifier } from "../notifier.ts";
import type { Services } from "../services.ts";
import { stopOverdue } from "./gpu-time.ts";
import { nudgeIdle } from "./idle-gpus.ts";
import { sweepOld } from "./old-workloads.ts";
import { keepVolume } from "./volumes.ts";

/** Makes the groups' volumes, enforces the projects' GPU time, removes old workloads and reports idle GPUs. */
export async function keepHouse(services: Services, notifier: Notifier): Promise<void> {
  const chores = {
    "making a group's volume": keepVolume,
    "stopping a project's GPUs": stopOverdue,
    "sweeping old workloads": sweepOld,
    ...(services.settings.prometheus && { "nudging idle holders": nudgeIdle }),
  };
  for (const [task, chore] of Object.entries(chores))
    await forEachGroup(task, services, (group, cluster) => chore({ group, cluster }, services, notifier));
}
