import { say } from "../locales/phrase.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { present } from "../util/collections.ts";
import type { Code } from "./codes.ts";
import { fallback } from "./fallback.ts";
import type { Finding } from "./finding.ts";
import { nameOf } from "./names.ts";
import { NO_SURVEY } from "./node-fits.ts";
import { operatorFallback } from "./operators/fallback.ts";
import { lastWords } from "./operators/last-words.ts";
import { OPERATOR_RULES } from "./operators/rules.ts";
import { gangRoom } from "./queues/gang-room.ts";
import { QUEUES } from "./queues/index.ts";
import { rank } from "./ranking.ts";
import { apply, type Inquiry } from "./rule.ts";
import { ADMISSION, HOLDS, IDLE, ON_NODE, PLACEMENT } from "./rules/index.ts";
import { invalidPod } from "./rules/invalid.ts";

const RULES = {
  admission: [invalidPod, ...ADMISSION, ...HOLDS, gangRoom, ...PLACEMENT],
  scheduling: [...HOLDS, gangRoom, ...PLACEMENT],
  "on-node": ON_NODE,
  idle: IDLE,
};

/** These say only that the program failed, or that it missed a partner. */
const VAGUE: ReadonlySet<Code> = new Set(["program-failed", "peer-failed", "rendezvous-failed"]);
const isTelling = (findings: readonly Finding[]): boolean => findings.some(({ code }) => !VAGUE.has(code));

const onNode = (pod: Pod, inquiry: Inquiry): Finding[] =>
  apply(ON_NODE, { ...inquiry, ...NO_SURVEY, pod, stage: "on-node" });

/** Applies the rules. `mayBeRemedied` is true if a change to its pods or to the cluster could get it placed. */
export function findingsOn(inquiry: Inquiry): { findings: Finding[]; mayBeRemedied: boolean } {
  const { stage, pod, alsoTroubled, operator } = inquiry;
  const ofOperator = apply(OPERATOR_RULES, inquiry);
  // A queue can hold an operator's workload whose pods are unknown, and YuniKorn fails the pods that it turns away.
  const mayBeQueued = stage === "on-node" ? !pod.spec.nodeName : stage === "idle" && operator;
  const ofPod = apply([...(mayBeQueued ? QUEUES : []), ...RULES[stage]], inquiry);
  const own = [
    ...ofOperator,
    ...(stage === "on-node" || stage === "idle" ? mostTelling(ofPod, inquiry) : namingPod(pod, ofPod, inquiry)),
  ];
  const asides = (alsoTroubled ? onNode(alsoTroubled, inquiry) : []).map((one) => ({ ...one, aside: own.length > 0 }));
  const ranked = rank([...own, ...asides]);
  return {
    findings: ranked.length > 0 ? ranked : [(operator && operatorFallback(operator, inquiry)) ?? fallback(inquiry)],
    mayBeRemedied: (stage === "admission" || stage === "scheduling") && ofPod.length > 0 && ofOperator.length === 0,
  };
}

/** The order in which pods ended can mislead, so a partner or the operator may know the cause better. */
function mostTelling(findings: readonly Finding[], inquiry: Inquiry): readonly Finding[] {
  const { pod, partners = [], operator } = inquiry;
  const inPod = (one: Pod, found: readonly Finding[]): readonly Finding[] => namingPod(one, found, inquiry);
  if (isTelling(findings)) return inPod(pod, findings);
  const others = partners.map((partner) => inPod(partner, onNode(partner, inquiry)));
  const missedPartner = findings.some(({ code }) => code === "peer-failed");
  const ownError = others.find(([first]) => (missedPartner ? first?.code === "program-failed" : first && !findings[0]));
  const said = present(operator && lastWords(operator, inquiry));
  return others.find(isTelling) ?? ownError ?? (said.length > 0 ? said : inPod(pod, findings));
}

/** Says which pod the findings are about, if the workload has pods of different roles or fates. */
function namingPod(pod: Pod, findings: readonly Finding[], { partners = [], operator }: Inquiry): readonly Finding[] {
  const isOneOfSeveral = partners.length > 0 || (operator?.pods.includes(pod) && operator.pods.length > 1);
  if (!isOneOfSeveral) return findings;
  const line = say("evidence.pod", { name: nameOf(pod) });
  return findings.map((finding) => ({ ...finding, evidence: [...finding.evidence, line] }));
}
