import { say } from "../../locales/phrase.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { gpusOf, requestsOf, startedAt } from "../../snapshot/pods.ts";
import { topOf } from "../../snapshot/workloads.ts";
import { HOUR } from "../../util/duration.ts";
import { isInfrastructure, noneHasLimit } from "../holders.ts";
import { fullNameOf, nameOf } from "../names.ts";
import type { Inquiry } from "../rule.ts";
import { COST, type Fix, type Ways } from "./fix.ts";

/**
 * Proposes deleting the pod's owner, since a pod alone would be recreated. Returns undefined for what should be left
 * alone.
 */
export function deleting(holder: Pod, { workload, held, snapshot }: Inquiry): Fix | undefined {
  const root = topOf(holder, snapshot);
  const object =
    root.kind === "CronJob"
      ? (snapshot.of("Job").get(holder.metadata.ownerReferences?.[0]?.name ?? "", root.metadata.namespace) ?? root)
      : root;
  const own = object.metadata.namespace === workload.metadata.namespace;
  const comesBack = object.metadata.ownerReferences !== undefined && root.kind !== "CronJob";
  // Work that has a time limit goes by itself, and may be a colleague's. The GPU goes to whoever is first in line.
  const leftAlone = !noneHasLimit([holder], snapshot) || (held?.standing?.place ?? 1) > 1;
  if (
    root === topOf(workload, snapshot) ||
    // Deleting these would lose a person's notebook server or a sweep's other results, to free one pod.
    /^(Notebook|Experiment|Workflow)$/.test(root.kind) ||
    isInfrastructure(holder) ||
    holder.metadata.deletionTimestamp ||
    comesBack ||
    leftAlone
  )
    return undefined;
  // Of two similar holders, the one that has run longer is more likely to have been forgotten.
  const youth = 0.1 / (1 + Math.max(0, snapshot.now - startedAt(holder)) / HOUR);
  return {
    key: `delete ${object.kind}/${object.metadata.namespace}/${object.metadata.name}`,
    cost: (own ? COST.deleteOwn : COST.deleteOthers) + gpusOf(holder) / 10 + youth - (holder.spec.nodeName ? 0 : 0.5),
    by: own ? "you" : "staff",
    text: own ? say("fix.deleteOwn", { name: nameOf(object) }) : say("fix.deleteOthers", { name: fullNameOf(object) }),
    change: { op: "delete", object },
  };
}

const MAX_DELETIONS = 4;

/** Picks the fewest and cheapest `holders` whose removal frees `needed`, if there are enough. */
export function freeing(
  needed: number,
  holders: readonly Pod[],
  heldBy: (pod: Pod) => number,
  fixFor: (pod: Pod) => Fix | undefined,
): Ways {
  const steps = new Map<string, { fix: Fix; frees: number }>();
  for (const holder of holders.slice(0, 200).filter(heldBy)) {
    const fix = fixFor(holder);
    if (fix) steps.set(fix.key, { fix, frees: heldBy(holder) + (steps.get(fix.key)?.frees ?? 0) });
  }
  const worth = ({ fix, frees }: { fix: Fix; frees: number }): number => Math.min(frees, needed) / fix.cost;
  const chosen: Fix[] = [];
  let freed = 0;
  for (const { fix, frees } of [...steps.values()].toSorted((a, b) => worth(b) - worth(a)).slice(0, MAX_DELETIONS)) {
    chosen.push(fix);
    if ((freed += frees) >= needed) return [chosen];
  }
  return [];
}

export const requestFor =
  (resource: string) =>
  (pod: Pod): number =>
    resource === "pods" ? 1 : (requestsOf(pod)[resource] ?? 0);
