import { backendLines } from "../../diagnosis/rules/webhooks.ts";
import { faultsIn } from "../../incidents/detectors/index.ts";
import { KIND_OF } from "../../incidents/incident.ts";
import { Memory } from "../../incidents/memory.ts";
import { atMost, code, joined, say } from "../../locales/phrase.ts";
import { groupBy } from "../../model/collections.ts";
import { SECOND } from "../../model/duration.ts";
import { commandsFor, faultLines } from "../../views/incident.ts";
import type { Check } from "../checkup.ts";

/** A dump takes a while to make, so a Lease in it may look this stale and be well. */
const DUMP_TAKES = 45 * SECOND;

/** What would be an incident, apart from the GPU chain, which has a closer look of its own. */
export const presentFaults: Check = ({ snapshot, groups, sharedNamespace }) => {
  const memory = new Memory();
  memory.nextLook(snapshot.now, []);
  const patience = { outageAfter: 0, faultAfter: 0, recoveryAfter: 0 };
  const faults = faultsIn({ snapshot, memory, patience, groups, sharedNamespace, onlyLook: true }).filter(
    ({ code: cause, explained, detail, since = 0 }) =>
      !explained &&
      KIND_OF[cause] !== "gpus" &&
      !(detail.startsWith("Lease") && (snapshot.moment.asOf ?? 0) - since < DUMP_TAKES),
  );
  return [...groupBy(faults, (fault) => fault.code)].map(([cause, same]) => ({
    code: cause,
    severity: "fault",
    summary: faultLines(same),
    evidence: [
      ...atMost(
        4,
        same.map(({ subject, detail }) => joined(": ", code(subject), code(detail.slice(0, 300)))),
      ),
      ...(cause === "webhook-down" ? backendLines(same[0].subject, snapshot) : []),
    ],
    fix: say(`staffShould.${KIND_OF[cause]}`),
    commands: commandsFor(same[0]),
  }));
};
