import type { Sighting } from "../incident.ts";
import { type Detector, leaseSilence } from "../look.ts";

const COMPONENTS = [
  ["scheduler-down", "kube-scheduler"],
  ["controllers-down", "kube-controller-manager"],
] as const;

/** A successor takes a Lease over only once it has run out, so that much silence is part of any restart. */
export const controlPlaneSilent: Detector = (look) =>
  COMPONENTS.flatMap(([code, subject]): Sighting[] => {
    const lease = leaseSilence(look, "kube-system", subject, look.memory.activeFault(code, subject) !== undefined);
    if (!lease || lease.silent <= lease.lasts) return [];
    return [
      {
        code,
        subject,
        detail: `Lease kube-system/${subject}: no renewal`,
        since: lease.since,
        patience: lease.lasts,
        concerns: "everyone",
      },
    ];
  });
