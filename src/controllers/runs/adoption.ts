import { z } from "zod";
import type { Group } from "../../domain/group.ts";
import { type Run, runRecord } from "../../domain/run.ts";
import { jobNameOf } from "../../domain/run-keys.ts";
import type { Defaults } from "../../domain/run-spec.ts";
import { pathOf, unless404 } from "../../kubernetes/api.ts";
import type { Cluster } from "../../kubernetes/cluster.ts";
import { strings } from "../../snapshot/objects/common.ts";
import type { Job } from "../../snapshot/objects/workloads.ts";
import { DAY, SECOND } from "../../util/duration.ts";

/**
 * The key is not under `gpubot/`, since snapshots and bundles keep those annotations and this one holds `env` values.
 */
const RECORD = "run.gpubot/record";
/** Kubernetes allows an object's annotations 256 KiB. */
const MAX_BYTES = 200_000;

/** Returns the Job annotation from which the run can be rebuilt if the store loses it. */
export function recordOn(run: Run, defaults: Defaults): Record<string, string> {
  const attempt = { number: run.attempt.number, phase: "starting", defaults, isExtendable: defaults.collector && true };
  const json = JSON.stringify({ ...run, attempt });
  return Buffer.byteLength(json) <= MAX_BYTES ? { [RECORD]: json } : {};
}

const wholeJob = z.object({
  metadata: z.object({ uid: z.string(), annotations: strings.default({}) }),
  spec: z.object({ suspend: z.boolean().default(false), ttlSecondsAfterFinished: z.number().optional() }),
});

export interface OrphanedJob {
  readonly run: Run;
  /**
   * An `unstarted` run may have been cancelled, so it must never start. `seen` means that the bot had handled its end.
   */
  readonly state: "unstarted" | "live" | "seen";
}

/** Rebuilds the run that the bot made this Job for. A copy under another name or in another group is ignored. */
export async function runBehind({ metadata }: Job, group: Group, { api }: Cluster): Promise<OrphanedJob | undefined> {
  const job = await api.json(wholeJob, pathOf("Job", metadata.namespace, metadata.name)).catch(unless404);
  const found = job && parsed(job.metadata.annotations[RECORD]);
  if (!found || found.group !== group.name || jobNameOf(found) !== metadata.name) return undefined;
  const { namespace, channel } = group;
  return {
    run: { ...found, namespace, channel, attempt: { ...found.attempt, jobUid: job.metadata.uid } },
    // The bot lowers a Job's TTL to under a day once it has handled the Job's end.
    state: job.spec.suspend ? "unstarted" : (job.spec.ttlSecondsAfterFinished ?? 0) >= DAY / SECOND ? "live" : "seen",
  };
}

function parsed(json = ""): Run | undefined {
  try {
    return runRecord.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
