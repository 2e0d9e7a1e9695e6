import { podFrom } from "../../fit/admission.ts";
import { apiKindOf } from "../../snapshot/objects/kinds.ts";
import type { Pod, PodTemplate } from "../../snapshot/objects/pod.ts";
import { type CustomWorkload, outlineOf } from "../../snapshot/operators/index.ts";
import type { PodSet } from "../../snapshot/operators/operator.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";

/** Returns the pod that the operator would make of a template. */
export function podOfSet(
  workload: CustomWorkload,
  { name: setName, template }: { name: string; template: PodTemplate },
  snapshot: Snapshot,
): Pod {
  const { name, namespace, uid } = workload.metadata;
  const pod = podFrom(template, namespace, `${name}-${setName.toLowerCase()}`, snapshot);
  return { ...pod, metadata: { ...pod.metadata, ownerReferences: [{ kind: apiKindOf(workload), name, uid }] } };
}

/** Operators put a set's name into its pods' names. A set that no name shows has the pods that are left over. */
export function lackingSets(workload: CustomWorkload, pods: readonly Pod[]): PodSet[] {
  const { podSets } = outlineOf(workload);
  const madeOf = ({ name }: PodSet): number =>
    pods.filter(({ metadata }) => metadata.name.slice(workload.metadata.name.length).includes(name.toLowerCase()))
      .length;
  let unnamed = podSets.reduce((left, set) => left - madeOf(set), pods.length);
  return podSets.flatMap((set) => {
    const taken = Math.max(0, Math.min(unnamed, set.count - madeOf(set)));
    unnamed -= taken;
    const count = set.count - madeOf(set) - taken;
    return count > 0 ? { ...set, count } : [];
  });
}
