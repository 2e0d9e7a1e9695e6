import type { Sighting } from "../incident.ts";
import { type Detector, leaseSilence } from "../observation.ts";

const COMPONENTS = [
  ["scheduler-down", "kube-scheduler"],
  ["controllers-down", "kube-controller-manager"],
] as const;

export const controlPlaneSilent: Detector = (input) =>
  COMPONENTS.flatMap(([code, subject]): Sighting[] => {
    const silence = leaseSilence(input, code, subject, "kube-system");
    return silence ? [{ ...silence, concerns: "everyone" }] : [];
  });
