import { tolerates } from "../../snapshot/labels.ts";
import type { Filter, Misfit } from "../misfit.ts";

export const taints: Filter = (pod) => (node) =>
  node.spec.taints
    .filter((taint) => taint.effect !== "PreferNoSchedule" && !tolerates(pod.spec.tolerations, taint))
    .map((taint): Misfit => ({ reason: "taint", taint }));
