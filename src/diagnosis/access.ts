import { say } from "../locales/phrase.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { type Finding, staff, you } from "./finding.ts";

/** Returns why nothing can be known or started in a live cluster's namespace right now, whatever the workload. */
export function accessFindings(snapshot: Snapshot, namespace: string): Finding[] {
  const { link } = snapshot.moment;
  if (link === "unreachable") {
    const remedies = [you(say("access.doNotRetry"))];
    return [
      { code: "cluster-unreachable", summary: say("access.unreachable"), evidence: [], waitingHelps: true, remedies },
    ];
  }
  const lasting = { evidence: [], waitingHelps: false };
  if (link === "unauthorized")
    return [
      { ...lasting, code: "unauthorized", summary: say("access.unauthorized"), remedies: [staff(say("access.renew"))] },
    ];
  if (link === "no-credentials") {
    const remedies = [staff(say("staffShould.login"), "gpubot check")];
    return [{ ...lasting, code: "unauthorized", summary: say("access.noCredentials"), remedies }];
  }
  if (link === "current" && !snapshot.of("Pod").covers(namespace)) {
    const remedies = [you(say("access.checkNamespace")), staff(say("access.grant", { namespace }))];
    return [{ ...lasting, code: "forbidden", summary: say("access.forbidden", { namespace }), remedies }];
  }
  return [];
}
