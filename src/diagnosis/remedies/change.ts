import type { Node } from "../../snapshot/objects/node.ts";
import type { PodSpec } from "../../snapshot/objects/pod.ts";
import type { ResourceQuota } from "../../snapshot/objects/policy.ts";
import { type AnyWorkload, isCustom } from "../../snapshot/ownership.ts";
import { difference, type Patch } from "../../snapshot/patch.ts";
import { templateOf, type Workload } from "../../snapshot/workloads.ts";

export type Patchable = Workload | Node | ResourceQuota;

export type Change =
  | { readonly op: "delete"; readonly object: AnyWorkload; readonly force?: boolean }
  | { readonly op: "patch"; readonly object: Patchable; readonly after: Patchable };

export type PatchChange = Extract<Change, { op: "patch" }>;

export const hasPods = (object: Change["object"]): object is AnyWorkload =>
  object.kind !== "Node" && object.kind !== "ResourceQuota";

export const isWorkload = (object: Change["object"]): object is Workload => hasPods(object) && !isCustom(object);

/** Returns a JSON merge patch or, with `strategic`, a strategic one, which repeats only a container's name. */
export const patchOf = ({ object, after }: PatchChange, { strategic = false } = {}): Patch =>
  difference(object, after, strategic) ?? {};

/** What the change does to the pods that the workload makes. */
export function podPatchOf({ object, after }: PatchChange): Patch | undefined {
  return isWorkload(object) && isWorkload(after)
    ? difference(templateOf(object).spec, templateOf(after).spec, true)
    : undefined;
}

/** A Job's template and nearly all of a pod cannot be changed, so the object has to be made again. */
export function recreates(change: PatchChange): boolean {
  const fields = Object.keys(podPatchOf(change) ?? {});
  if (change.object.kind === "Pod")
    return fields.some((field) => field !== "schedulingGates" && field !== "tolerations");
  return change.object.kind === "Job" && fields.length > 0;
}

export function withPodSpec(workload: Workload, edit: (spec: PodSpec) => PodSpec): Workload {
  const edited = structuredClone(workload);
  const template = templateOf(edited);
  Object.assign(template, { spec: edit(template.spec) });
  return edited;
}
