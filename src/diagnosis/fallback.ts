import { say } from "../locales/phrase.ts";
import { startedAt, statusesOf, usesDefaultScheduler } from "../snapshot/pods.ts";
import { unique } from "../util/collections.ts";
import { MINUTE } from "../util/duration.ts";
import { type Finding, staff } from "./finding.ts";
import { nameOf, quoted } from "./names.ts";
import { schedulersWords, unseenForPlacing } from "./partial-view.ts";
import { podGroupOf, schedulerSays, verdictsOn } from "./queues/pod-group.ts";
import type { Inquiry } from "./rule.ts";
import { isWell } from "./subject.ts";

/** If no rule finds anything, this says that all is well, or quotes Kubernetes and lists what was ruled out. */
export function fallback(inquiry: Inquiry): Finding {
  const { workload, maker, pod, stage, refusal, fitsNowhere, snapshot } = inquiry;
  const name = nameOf(inquiry.operator?.workload ?? workload);
  const healthy = { code: "healthy", evidence: [], remedies: [] } as const;
  if (isWell(pod, snapshot.now) || (stage === "idle" && maker.kind === "Job")) {
    const hadWarnings = snapshot.eventsAbout(pod).some(({ type }) => type === "Warning");
    return {
      ...healthy,
      summary: say("healthy.summary", { name }),
      evidence: hadWarnings ? [say("healthy.oldEvents")] : [],
    };
  }
  if (stage === "idle") return { ...healthy, summary: say("healthy.scaledDown", { name }) };
  if (maker.kind === "CronJob" && refusal === undefined)
    return { ...healthy, summary: say("healthy.notDue", { name, schedule: maker.spec.schedule }) };

  // Another scheduler has rules of its own, so room on a node proves nothing against it.
  if (stage === "scheduling" && (!usesDefaultScheduler(pod) || podGroupOf(pod, snapshot))) {
    const values = { name: pod.spec.schedulerName ?? "default-scheduler" };
    return {
      code: "unknown",
      summary: say("queue.refuses", values),
      evidence: verdictsOn(pod, snapshot)
        .slice(0, 3)
        .map((words) => schedulerSays(pod, words)),
      remedies: [staff(say("queue.readLog", values))],
    };
  }

  const messages = [
    pod.status.message,
    refusal,
    schedulersWords(pod),
    ...statusesOf(pod).map(({ state }) => state.waiting?.message ?? state.terminated?.message),
    ...snapshot
      .eventsAbout(pod)
      .map(({ type, reason, message }) => type === "Warning" && reason !== "FailedScheduling" && message),
  ];
  const quotes = unique(messages.flatMap((message) => message || [])).slice(0, 3);
  const hasRoom = stage !== "on-node" && !fitsNowhere && unseenForPlacing(pod, snapshot).length === 0;
  const isStarting =
    stage === "on-node" && pod.status.phase === "Pending" && snapshot.now - startedAt(pod) < 2 * MINUTE;
  if (isStarting && quotes.length === 0)
    return {
      code: "unknown",
      summary: say("unknown.starting", { node: pod.spec.nodeName ?? "" }),
      evidence: [],
      waitingHelps: true,
      remedies: [],
    };
  const ruledOut = stage === "on-node" ? [say("unknown.hasNode")] : hasRoom ? [say("unknown.ruledOut")] : [];
  return {
    code: "unknown",
    summary: say(hasRoom && quotes.length === 0 ? "unknown.clear" : "unknown.summary"),
    evidence: [
      ...quotes.map((message) => quoted(pod.metadata.namespace, message)),
      ...ruledOut,
      ...(hasRoom && quotes.length > 0 ? [say("unknown.mayBeOld")] : []),
    ],
    remedies: [staff(say("unknown.ask"))],
  };
}
