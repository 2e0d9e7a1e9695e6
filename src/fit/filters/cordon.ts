import { tolerates } from "../../snapshot/labels.ts";
import type { Filter } from "../misfit.ts";

const CORDON_TAINT = { key: "node.kubernetes.io/unschedulable", effect: "NoSchedule" };

export const cordon: Filter = (pod) => (node) =>
  node.spec.unschedulable && !tolerates(pod.spec.tolerations, CORDON_TAINT) ? [{ reason: "cordoned" }] : [];
