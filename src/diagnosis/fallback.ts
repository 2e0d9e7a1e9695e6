import { say } from "../locales/phrase.ts";
import { unique } from "../model/collections.ts";
import { conditionOf } from "../model/objects/common.ts";
import { statusesOf } from "../model/pods.ts";
import { type Finding, staff } from "./finding.ts";
import { quoted } from "./names.ts";
import type { Inquiry } from "./rule.ts";

/** When no rule explains it: Kubernetes' own words, and what was ruled out. */
export function fallback({ workload, pod, stage, snapshot }: Inquiry): Finding {
  const messages = [
    pod.status.message,
    conditionOf(pod, "PodScheduled")?.message,
    ...statusesOf(pod).map(({ state }) => state.waiting?.message ?? state.terminated?.message),
    ...snapshot
      .eventsAbout(stage === "admission" ? workload : pod)
      .filter((event) => event.type === "Warning")
      .map((event) => event.message),
  ].filter((message) => message !== undefined);
  const seesAllPods = snapshot.of("Pod").covers();
  return {
    code: "unknown",
    summary: say("unknown.summary"),
    evidence: [
      ...unique(messages)
        .slice(0, 3)
        .map((message) => quoted(pod.metadata.namespace, message)),
      say(stage === "on-node" ? "unknown.hasNode" : seesAllPods ? "unknown.ruledOut" : "unknown.othersUnseen"),
    ],
    remedies: [staff(say("unknown.ask"))],
  };
}
