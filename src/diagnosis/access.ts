import { say } from "../locales/phrase.ts";
import type { Moment } from "../model/snapshot.ts";
import { type Finding, staff, you } from "./finding.ts";

/** Why nothing can start just now, whatever the workload. */
export function accessFindings({ link }: Moment): Finding[] {
  if (link === "unreachable") {
    const remedies = [you(say("access.doNotRetry"))];
    return [
      { code: "cluster-unreachable", summary: say("access.unreachable"), evidence: [], waitingHelps: true, remedies },
    ];
  }
  if (link === "unauthorized") {
    const remedies = [staff(say("access.renew"))];
    return [{ code: "unauthorized", summary: say("access.unauthorized"), evidence: [], waitingHelps: false, remedies }];
  }
  return [];
}
