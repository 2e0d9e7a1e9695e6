import { backendLines } from "../../diagnosis/rules/webhooks.ts";
import { commandsFor, faultLines, isWarning } from "../../incidents/describe.ts";
import { faultsIn } from "../../incidents/detectors/index.ts";
import { faultKey, KIND_OF, type Sighting } from "../../incidents/incident.ts";
import { Memory } from "../../incidents/memory.ts";
import { atMost, code, joined, say } from "../../locales/phrase.ts";
import { groupBy } from "../../util/collections.ts";
import { SECOND } from "../../util/duration.ts";
import type { Check, Examination } from "../checkup.ts";
import { gpuChain } from "./gpu-chain.ts";

/** A dump takes a while to make, so a Lease in it may look this stale and be healthy. */
const DUMP_TAKES = 45 * SECOND;

/** Returns the faults that one snapshot shows, except those of the GPU chain, which has its own check. */
function visibleFaults({ snapshot, groups, sharedNamespace, isJustListed }: Examination): Sighting[] {
  const memory = new Memory();
  memory.nextObservation(snapshot.now, []);
  const delays = { outageAfter: 0, faultAfter: 0, recoveryAfter: 0 };
  // A group with its own kubeconfig may be in another cluster.
  const here = groups.filter(({ kubeconfig, namespace }) => !kubeconfig || snapshot.of("Namespace").get(namespace));
  // An alert comes after twice the silence that a Lease is allowed.
  const isTooEarly = ({ detail, since = 0, pendingFor: allowed }: Sighting): boolean =>
    detail.startsWith("Lease") && (snapshot.moment.asOf ?? 0) - since < (isJustListed ? 2 * allowed : DUMP_TAKES);
  return faultsIn({ snapshot, memory, delays, groups: here, sharedNamespace, isOneOff: true }).filter(
    (fault) => !fault.explained && KIND_OF[fault.code] !== "gpus" && !isTooEarly(fault),
  );
}

/** Reports the faults that are incidents, or would be. */
export const presentFaults: Check = (examination) => {
  const { snapshot, knownFaults = [] } = examination;
  const known = knownFaults.filter((fault) => KIND_OF[fault.code] !== "gpus" || gpuChain(examination).length === 0);
  const faults = new Map([...visibleFaults(examination), ...known].map((fault) => [faultKey(fault), fault]));
  return [...groupBy([...faults.values()], (fault) => fault.code)].map(([cause, same]) => ({
    code: cause,
    severity: isWarning(KIND_OF[cause]) ? "warning" : "fault",
    summary: faultLines(same),
    evidence: [
      ...atMost(
        4,
        same.flatMap(({ subject, detail }) =>
          detail ? [joined(": ", code(subject), code(detail.slice(0, 300)))] : [],
        ),
      ),
      ...(cause === "webhook-down" ? backendLines(same[0].subject, snapshot) : []),
    ],
    fix: say(`staffShould.${KIND_OF[cause]}`),
    commands: commandsFor(same[0]),
  }));
};
