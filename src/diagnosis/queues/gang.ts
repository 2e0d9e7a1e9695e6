import { fit, passesWithTime } from "../../fit/fit.ts";
import { allocatableOf } from "../../snapshot/nodes.ts";
import type { KubeObject } from "../../snapshot/objects/common.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { type CustomWorkload, outlineOf } from "../../snapshot/operators/index.ts";
import { ONE_GANG } from "../../snapshot/operators/operator.ts";
import { operatorsAbove } from "../../snapshot/ownership.ts";
import { gpusOf, isLive, requestsOf } from "../../snapshot/pods.ts";
import { combine } from "../../snapshot/quantity.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { podsOf } from "../../snapshot/workloads.ts";
import { groupBy } from "../../util/collections.ts";
import { podOfSet } from "../operators/pod-sets.ts";
import { madeFor, membersOf, type PodGroup, podGroupOf } from "./pod-group.ts";

/** Pods that do no work until all of them run, whether or not a scheduler knows that. */
export interface Gang {
  readonly workload: KubeObject;
  readonly placed: readonly Pod[];
  /** The pods that it still needs a node for, including those that have yet to be made. */
  readonly waiting: readonly Pod[];
}

const MAX_UNMADE = 2000;

const unmadePods = (workload: CustomWorkload, snapshot: Snapshot): Pod[] =>
  outlineOf(workload).podSets.flatMap((set) =>
    Array.from<Pod>({ length: Math.min(set.count, MAX_UNMADE) }).fill(podOfSet(workload, set, snapshot)),
  );

function gangOfPods(workload: KubeObject, pods: readonly Pod[], min = pods.length): Gang {
  const placed = pods.filter(({ spec }) => spec.nodeName);
  const waiting = pods.filter(({ spec }) => !spec.nodeName).toSorted((a, b) => gpusOf(a) - gpusOf(b));
  return { workload, placed, waiting: waiting.slice(0, Math.max(0, min - placed.length)) };
}

export function gangOfGroup(group: PodGroup, snapshot: Snapshot): Gang {
  const members = membersOf(group, snapshot);
  const [operator] = operatorsAbove(group, snapshot);
  const pods = members.length === 0 && operator ? unmadePods(operator, snapshot) : members.filter(isLive);
  const done = members.filter(({ status }) => status.phase === "Succeeded").length;
  return gangOfPods(madeFor(group, snapshot), pods, group.spec.minMember - done);
}

export function gangsOf(workload: CustomWorkload, snapshot: Snapshot): Gang[] {
  const { gangKeyOf, state, staged } = outlineOf(workload);
  if (!gangKeyOf || state === "failed" || state === "succeeded") return [];
  const made = podsOf(workload, snapshot);
  const isWhole = made.length === 0 && gangKeyOf === ONE_GANG && staged !== "dependsOn";
  const pods = isWhole ? unmadePods(workload, snapshot) : made.filter(isLive);
  return [...groupBy(pods, ({ metadata }) => gangKeyOf(metadata.name)).values()].map((same) =>
    gangOfPods(workload, same),
  );
}

/** YuniKorn has no PodGroup. It reserves a gang's room with placeholder pods. */
function placeholdersOf(pod: Pod, snapshot: Snapshot): Pod[] {
  const appOf = ({ metadata: { labels, annotations } }: Pod): string | undefined =>
    annotations?.["yunikorn.apache.org/app-id"] ?? labels["yunikorn.apache.org/app-id"] ?? labels["applicationId"];
  const others = pod.spec.schedulerName === "yunikorn" ? snapshot.of("Pod").in(pod.metadata.namespace) : [];
  return others.filter(
    (other) => other.metadata.name.startsWith("tg-") && appOf(other) === appOf(pod) && isLive(other),
  );
}

export function gangOf(pod: Pod, snapshot: Snapshot): Gang | undefined {
  const group = podGroupOf(pod, snapshot);
  if (group && group.spec.minMember > 1) return gangOfGroup(group, snapshot);
  const placeholders = placeholdersOf(pod, snapshot);
  if (placeholders.length > 0) return gangOfPods(madeFor(pod, snapshot), placeholders);
  const gangs = operatorsAbove(pod, snapshot).flatMap((workload) => gangsOf(workload, snapshot));
  return gangs.find(({ waiting }) => waiting.includes(pod)) ?? (pod.metadata.uid ? undefined : gangs[0]);
}

const shapeOf = (pod: Pod): string =>
  JSON.stringify([requestsOf(pod), pod.spec.nodeSelector, pod.spec.tolerations, pod.spec.affinity?.nodeAffinity]);

/** Returns the nodes that could take the pod once other pods have ended. */
export const nodesFor = (pod: Pod, snapshot: Snapshot): Node[] =>
  fit(pod, snapshot)
    .filter(({ misfits }) => misfits.every(passesWithTime))
    .map(({ node }) => node);

/**
 * Returns a function that counts how many of the pods get a node, the largest first, beside the pods that `stay`.
 * Only requests are counted, so it errs towards room.
 */
export function seating(pods: readonly Pod[], snapshot: Snapshot): (stays: (holder: Pod) => boolean) => number {
  const shapes = [...groupBy(pods, shapeOf).values()]
    .map((same) => ({ count: same.length, pod: same[0], nodes: nodesFor(same[0], snapshot) }))
    .toSorted((a, b) => gpusOf(b.pod) - gpusOf(a.pod) || a.nodes.length - b.nodes.length);
  return (stays) => {
    const used = new Map<Node, Record<string, number>>();
    let seated = 0;
    for (const { count, pod, nodes } of shapes) {
      const requests = Object.entries(requestsOf(pod)).filter(([, amount]) => amount > 0);
      let left = count;
      for (const node of nodes) {
        if (left === 0) break;
        const taken = used.get(node) ?? { ...combine(snapshot.podsOn(node).filter(stays).map(requestsOf)) };
        const roomFor = ([resource, amount]: [string, number]): number =>
          Math.floor(((allocatableOf(node)[resource] ?? Infinity) - (taken[resource] ?? 0)) / amount);
        const room = Math.max(0, Math.min(left, ...requests.map(roomFor)));
        for (const [resource, amount] of requests) taken[resource] = (taken[resource] ?? 0) + room * amount;
        used.set(node, taken);
        left -= room;
      }
      seated += count - left;
    }
    return seated;
  };
}
