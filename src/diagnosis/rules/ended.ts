import { duration, say } from "../../locales/phrase.ts";
import { conditionOf } from "../../snapshot/objects/common.ts";
import { evictionOf, gpusOf, gpuWantedBy, timeLimitOf, usesHami } from "../../snapshot/pods.ts";
import { GPU, isGpu } from "../../snapshot/quantity.ts";
import { templateOf } from "../../snapshot/workloads.ts";
import { SECOND } from "../../util/duration.ts";
import type { Code } from "../codes.ts";
import { staff, you } from "../finding.ts";
import { holderLines } from "../holders.ts";
import { quoted, some } from "../names.ts";
import type { Rule } from "../rule.ts";
import { askingForOne, throughHami } from "./shared-requests.ts";

// These rules explain pods that were ended by the cluster, not by their program.

function rejection(reason: string): Code | undefined {
  const resource = /^OutOf(.+)$/.exec(reason)?.[1];
  if (reason === "UnexpectedAdmissionError" || (resource && isGpu(resource))) return "gpu-admission-failed";
  if (resource) return resource === "pods" ? "node-pod-limit" : "node-resources-short";
  return reason === "NodeAffinity" ? "selector-mismatch" : reason === "NodePorts" ? "host-port-conflict" : undefined;
}

export const rejectedByKubelet: Rule = (inquiry) => {
  const { pod, maker, snapshot } = inquiry;
  const { reason = "" } = pod.status;
  const code = rejection(reason);
  if (!code) return undefined;
  const message =
    pod.status.message ?? snapshot.eventsAbout(pod).find((event) => event.reason === reason)?.message ?? reason;
  const node = pod.spec.nodeName ?? "";
  const refused = { code, evidence: [quoted(pod.metadata.namespace, message)], waitingHelps: false };
  if (/maximum request size for shared|invalid request for sharing GPU/.test(message))
    return {
      ...refused,
      summary: say("oneShare.summary", { nodes: some([node]) }),
      evidence: [...refused.evidence, say("oneShare.noGain")],
      remedies: [askingForOne(gpuWantedBy(pod)?.resource ?? GPU, inquiry)],
    };
  // HAMi's plugin gives out only the cards that its scheduler has chosen.
  if (message.includes("no binding pod found") && !usesHami(pod))
    return {
      ...refused,
      summary: say("noHami.rejected", { node }),
      remedies:
        templateOf(maker).spec.nodeName && !conditionOf(pod, "PodScheduled")
          ? [you(say("rejected.noNodeName"))]
          : throughHami(),
    };
  const pinned =
    maker.kind === "Pod"
      ? !conditionOf(pod, "PodScheduled") && message.includes("devices unavailable")
      : templateOf(maker).spec.nodeName;
  const cardFails = reason === "UnexpectedAdmissionError" && !pinned;
  const host = snapshot.of("Node").get(node);
  const holders = host && !cardFails && code === "gpu-admission-failed" ? snapshot.podsOn(host).filter(gpusOf) : [];
  return {
    ...refused,
    summary: say(cardFails ? "cause.gpu-admission-failed" : "rejected.summary", { node }),
    evidence: [...refused.evidence, ...holderLines(holders, snapshot)],
    remedies: [
      cardFails ? staff(say("advice.gpu-admission-failed"), `kubectl cordon ${node}`) : you(say("rejected.noNodeName")),
    ],
  };
};

export const disrupted: Rule = ({ pod, isRun }) => {
  const eviction = evictionOf(pod);
  if (!eviction || pod.status.phase === "Succeeded") return undefined;
  const { words, ownDisk } = eviction;
  return {
    code: "evicted",
    summary: say(ownDisk ? "evicted.disk" : "evicted.summary", { node: pod.spec.nodeName ?? "" }),
    evidence: [quoted(pod.metadata.namespace, words)],
    remedies: [you(say(ownDisk ? (isRun ? "evicted.writeLessInRun" : "evicted.writeLess") : "evicted.again"))],
  };
};

export const deadlineExceeded: Rule = ({ pod, maker, isRun, hasManifest }) => {
  const ofJob =
    maker.kind === "Job" &&
    maker.status.conditions.some(({ reason, status }) => reason === "DeadlineExceeded" && status === "True");
  if (!ofJob && pod.status.reason !== "DeadlineExceeded") return undefined;
  const seconds = (ofJob ? maker.spec.activeDeadlineSeconds : timeLimitOf(pod)) ?? 0;
  return {
    code: "deadline-exceeded",
    summary: say("deadline.summary", { limit: duration(seconds * SECOND) }),
    evidence: isRun ? [] : [say(ofJob ? "deadline.ofJob" : "deadline.ofPod", { seconds: String(seconds) })],
    remedies: [you(say(isRun && !hasManifest ? "deadline.longerRun" : "deadline.longer"))],
  };
};

export const jobWithoutPods: Rule = ({ maker }) => {
  const failure =
    maker.kind === "Job" ? (conditionOf(maker, "Failed") ?? conditionOf(maker, "FailureTarget")) : undefined;
  if (failure?.status !== "True") return undefined;
  return {
    code: "program-failed",
    summary: say("podless.summary"),
    evidence: [quoted(maker.metadata.namespace, `${failure.reason}: ${failure.message}`)],
    remedies: [you(say("podless.keepThem"))],
  };
};
