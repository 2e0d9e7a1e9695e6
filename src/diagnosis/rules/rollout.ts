import { firstFitting } from "../../fit/fit.ts";
import { say } from "../../locales/phrase.ts";
import type { Objects } from "../../snapshot/objects/kinds.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { isLive } from "../../snapshot/pods.ts";
import { ownerOf, podsOf, rootOf } from "../../snapshot/workloads.ts";
import { unique } from "../../util/collections.ts";
import { inGeneral, you } from "../finding.ts";
import { nameOf, some } from "../names.ts";
import { without } from "../remedies/what-if.ts";
import type { Inquiry, Rule } from "../rule.ts";
import { isWell, subjectOf } from "../subject.ts";
import { shortfallsOf } from "./quota.ts";

type Deployment = Objects["Deployment"];

/** How many replicas an update may take down, as the Deployment controller works it out. */
export function mayTakeDown({ spec: { replicas, strategy } }: Deployment): number {
  if (strategy.type === "Recreate") return replicas;
  const { maxUnavailable = "25%", maxSurge = "25%" } = strategy.rollingUpdate ?? {};
  const count = (value: number | string): number =>
    typeof value === "number" ? value : (Number.parseInt(value) * replicas) / 100;
  return Math.floor(count(maxUnavailable)) || Number(count(maxSurge) === 0);
}

export interface BlockedRollout {
  readonly deployment: Deployment;
  readonly old: readonly Pod[];
  readonly ready: number;
}

/** Finds an update in which no old replica may go before the new pod is ready. */
export function blockedRollout({
  workload,
  maker,
  snapshot,
}: Pick<Inquiry, "workload" | "maker" | "snapshot">): BlockedRollout | undefined {
  const deployment = rootOf(workload, snapshot);
  if (deployment.kind !== "Deployment" || subjectOf(deployment, snapshot).maker.metadata.name !== maker.metadata.name)
    return undefined;
  const ready = podsOf(deployment, snapshot).filter((pod) => isLive(pod) && isWell(pod, snapshot.now));
  const old = ready.filter((pod) => pod.metadata.ownerReferences?.[0]?.name !== maker.metadata.name);
  const blocked =
    maker !== deployment && old.length > 0 && ready.length <= deployment.spec.replicas - mayTakeDown(deployment);
  return blocked ? { deployment, old, ready: ready.length } : undefined;
}

export const rolloutDeadlock: Rule = (inquiry) => {
  const { pod, stage, closest, fitsNowhere, snapshot } = inquiry;
  const rollout = blockedRollout(inquiry);
  const overQuota = stage === "admission" && shortfallsOf(inquiry).length > 0;
  if (!rollout || !(fitsNowhere || overQuota)) return undefined;
  const { deployment, old, ready } = rollout;
  const freed = without(old, snapshot);
  const theirNodes = old.flatMap(({ spec }) => snapshot.of("Node").get(spec.nodeName ?? "") ?? []);
  if (fitsNowhere && !firstFitting(pod, freed, theirNodes)) return undefined;
  if (overQuota && shortfallsOf({ ...inquiry, snapshot: freed }).length > 0) return undefined;
  const { replicas } = deployment.spec;
  return {
    code: "rollout-deadlock",
    summary: say("rollout.summary", { name: nameOf(deployment) }),
    evidence: [
      say("rollout.old", {
        count: old.length,
        sets: unique(old.map((one) => ownerOf(one, snapshot) ?? one))
          .slice(0, 3)
          .map(nameOf),
        nodes: some(theirNodes.map(({ metadata }) => metadata.name)),
      }),
      say("rollout.strategy", { max: mayTakeDown(deployment), replicas, ready }),
    ],
    waitingHelps: false,
    remedies: [inGeneral(you(say("fix.strategy")))],
    // This is an aside if replicas were missing before the update, or another rule gives a better cause.
    aside:
      ready < replicas ||
      closest.some(({ misfits }) => misfits.every(({ reason }) => reason === "port" || reason === "affinity")),
  };
};
