import { say } from "../../locales/phrase.ts";
import { lastSeenAt } from "../../snapshot/objects/event.ts";
import { statusesOf } from "../../snapshot/pods.ts";
import { type Finding, staff, you } from "../finding.ts";
import { quoted } from "../names.ts";
import type { Rule } from "../rule.ts";

/** Each pattern matches `REASON: MESSAGE` of an event. The first that matches counts. */
const SET_UP_ERRORS = [
  ["config-missing", "you", /^FailedMount: .*((configmap|secret) "\S+" not found|non-existent (config|secret) key)/],
  ["mount-failed", "you", /^Failed(Mount|AttachVolume|MapVolume):/],
  [
    "runtime-handler-missing",
    "staff",
    /no runtime for|RuntimeHandler .* not supported|failed to find runtime handler|nvidia-container-runtime.*no such file/,
  ],
  ["registry-unreachable", "staff", /^FailedCreatePodSandBox: .*sandbox image/],
  ["network-not-ready", "staff", /^NetworkNotReady:|^FailedCreatePodSandBox: .*(network|cni)/i],
] as const;

/** The kubelet sets up volumes and the network before any container, and reports those failures only in events. */
export const podSetUp: Rule = ({ pod, snapshot }) => {
  const untouched = statusesOf(pod).every(({ state }) =>
    /^(ContainerCreating|PodInitializing)$/.test(state.waiting?.reason ?? ""),
  );
  if (pod.status.phase !== "Pending" || !untouched) return undefined;
  const events = snapshot.eventsAbout(pod);
  const progress = events.find(({ reason }) => /^(Pulling|Pulled|Created)$/.test(reason));
  const current = events.filter(
    (event) => event.type === "Warning" && (!progress || lastSeenAt(event) > lastSeenAt(progress)),
  );
  const node = pod.spec.nodeName ?? "";
  const errors = current.flatMap(({ reason, message }) => {
    const error = SET_UP_ERRORS.find(([, , pattern]) => pattern.test(`${reason}: ${message}`));
    return error ? { code: error[0], by: error[1], message } : [];
  });
  // The kubelet also sums up any volume that is not ready as a timeout, which says less.
  const error = errors.find(({ message }) => !message.startsWith("Unable to attach or mount volumes")) ?? errors[0];
  if (!error) return undefined;
  const { code, by, message } = error;
  const values = {
    node,
    runtime: pod.spec.runtimeClassName ?? "",
    image: "pause",
    registry: /sandbox image "([^/"]+)/.exec(message)?.[1] ?? "",
  };
  return {
    code,
    summary: say(`cause.${code}`, values),
    evidence: [quoted(pod.metadata.namespace, message)],
    waitingHelps: false,
    remedies: [
      by === "you"
        ? you(say(`advice.${code}`))
        : staff(say(code === "registry-unreachable" ? "image.reachRegistry" : `advice.${code}`)),
    ],
  };
};

export const containerConfig: Rule = ({ pod }) =>
  statusesOf(pod).flatMap(({ state: { waiting } }): Finding[] => {
    if (waiting?.reason !== "CreateContainerConfigError") return [];
    const message = waiting.message ?? "";
    const code = /runAsNonRoot|non-root/.test(message)
      ? "run-as-root"
      : /subPath|volumeMount/i.test(message)
        ? "mount-failed"
        : "config-missing";
    return [
      {
        code,
        summary: say(`cause.${code}`, { node: pod.spec.nodeName ?? "" }),
        evidence: [quoted(pod.metadata.namespace, message)],
        waitingHelps: false,
        remedies: [you(say(`advice.${code}`))],
      },
    ];
  });
