import { unmodelled } from "../fit/unmodelled.ts";
import { say, type Text } from "../locales/phrase.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { type Code, PLACEMENT } from "./codes.ts";
import type { Finding, Remedy } from "./finding.ts";
import { findingsOn } from "./findings.ts";
import { NO_SURVEY, nodeFits } from "./node-fits.ts";
import { unseenFor } from "./partial-view.ts";
import { workOutRemedies } from "./remedies/search.ts";
import { apply, type Inquiry } from "./rule.ts";
import { namespaceMissing } from "./rules/namespace.ts";
import type { Subject } from "./subject.ts";

const FAULTS: ReadonlySet<Code> = new Set([
  "gpu-not-advertised",
  "node-unavailable",
  "autoscaler-failed",
  "autoscaler-limit",
]);

/** Returns why the subject is not running as it should, most important first. There is always at least one finding. */
export function diagnose(subject: Subject, snapshot: Snapshot): Finding[] {
  const { stage, pod } = subject;
  const needsPlace = stage === "admission" || stage === "scheduling";
  const inquiry: Inquiry = { ...subject, ...(needsPlace ? nodeFits(pod, snapshot) : NO_SURVEY), snapshot };
  // If the namespace is gone, no other finding matters.
  const homeless = apply([namespaceMissing], inquiry);
  if (homeless.length > 0) return homeless;
  const { findings, mayBeRemedied } = findingsOn(inquiry);

  // A place in line is not a cause, so the cause's remedies and caveats go to the next finding.
  const cause = findings.find(({ code }) => code !== "waiting-in-line") ?? findings[0];
  const workedOut = mayBeRemedied ? workOutRemedies(inquiry, findings) : [];
  // If there is a fault, giving up other work is only a workaround and not a cure.
  const busy = cause && FAULTS.has(cause.code) ? findings.find(({ code }) => code === "gpus-busy") : undefined;
  const homeOf = ({ changes = [] }: Remedy): Finding | undefined =>
    (changes.length > 0 && changes.every((change) => change.op === "delete" && !change.force) && busy) || cause;
  const stillUseful = ({ general, by }: Remedy): boolean =>
    !general || workedOut.every((remedy) => remedy.by === "staff" && by === "you");
  return findings.map((finding) => {
    const worked = workedOut.filter((remedy) => homeOf(remedy) === finding);
    const remedies = [...worked, ...finding.remedies.filter(stillUseful)];
    const evidence =
      finding === cause && finding.code !== "healthy"
        ? [...finding.evidence, ...caveats(inquiry, findings)]
        : finding.evidence;
    return {
      ...finding,
      evidence,
      remedies: remedies.toSorted((a, b) => Number(a.by === "staff") - Number(b.by === "staff")),
    };
  });
}

function caveats(inquiry: Inquiry, findings: readonly Finding[]): Text[] {
  const { pod, stage, snapshot } = inquiry;
  const unseen = unseenFor(inquiry, snapshot);
  const volumeExplained = findings.some(({ code }) => code === "volume-unbound");
  // How nodes are judged is beside the point if a queue or an operator is the cause.
  const isAboutNodes = PLACEMENT.some((code) => code === findings[0]?.code);
  const gaps = stage === "admission" || stage === "scheduling" ? unmodelled(pod, snapshot) : [];
  return [
    ...(unseen.length > 0 ? [say("unseen.summary", { kinds: unseen })] : []),
    ...gaps
      .filter((gap) => (gap === "provisioning" ? !volumeExplained : gap !== "scheduler" || isAboutNodes))
      .map((gap) => say(`unmodelled.${gap}`)),
  ];
}
