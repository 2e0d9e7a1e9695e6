import type { Sighting } from "../incident.ts";
import type { DetectorInput } from "../observation.ts";
import { autoscalersFailing } from "./autoscalers.ts";
import { controlPlaneSilent } from "./control-plane.ts";
import { namespacesMissing } from "./namespaces.ts";
import { gpusFailing, nodesDown, nodesUnderPressure } from "./nodes.ts";
import { servicesDown, webhooksBlocking } from "./services.ts";

const DETECTORS = [
  nodesUnderPressure,
  gpusFailing,
  controlPlaneSilent,
  servicesDown,
  webhooksBlocking,
  autoscalersFailing,
  namespacesMissing,
];

/** Returns every fault that a snapshot shows. Dead nodes come first, since they explain many other faults. */
export function faultsIn(input: DetectorInput): Sighting[] {
  const dead = nodesDown(input);
  const names = new Set(dead.map(({ subject }) => subject));
  return [...dead, ...DETECTORS.flatMap((detect) => detect(input, names))];
}
