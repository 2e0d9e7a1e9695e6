import { say } from "../../locales/phrase.ts";
import type { Labels } from "../../snapshot/labels.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { containersOf } from "../../snapshot/pods.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { staff, you } from "../finding.ts";
import { some } from "../names.ts";
import type { Rule } from "../rule.ts";

const HELPER = /proxy|sidecar|envoy|-agent$/;
const OPT_IN = "sidecar.istio.io/inject";

export const sidecarBlocks: Rule = ({ pod }) => {
  const statuses = pod.status.containerStatuses ?? [];
  const running = statuses.filter(({ state }) => !state.terminated).map(({ name }) => name);
  const done = statuses.filter(({ state }) => state.terminated?.exitCode === 0).map(({ name }) => name);
  const onlyHelpers = running.length > 0 && running.every((name) => HELPER.test(name));
  if (pod.status.phase !== "Running" || pod.spec.restartPolicy === "Always" || done.length === 0 || !onlyHelpers)
    return undefined;
  return {
    code: "sidecar-blocks-completion",
    summary: say("sidecar.blocks", { done: some(done), running: some(running) }),
    evidence: [say("sidecar.stillHolds")],
    waitingHelps: false,
    remedies: [you(say(running.includes("istio-proxy") ? "sidecar.optOut" : "sidecar.native"))],
  };
};

const asksForInjection = (labels: Labels): boolean =>
  labels["istio-injection"] === "enabled" || (!labels["istio-injection"] && "istio.io/rev" in labels);

const labelsOf = (namespace: string, snapshot: Snapshot): Labels =>
  snapshot.of("Namespace").get(namespace)?.metadata.labels ?? {};

/** Whether the pod runs without the proxy that its namespace, its label or Kubeflow calls for. */
export function lacksProxy(pod: Pod, snapshot: Snapshot): boolean {
  const { namespace, labels, annotations } = pod.metadata;
  const ofNamespace = labelsOf(namespace, snapshot);
  const optsOut =
    (labels[OPT_IN] ?? annotations?.[OPT_IN]) === "false" ||
    pod.spec.hostNetwork ||
    ofNamespace["istio.io/dataplane-mode"];
  if (pod.status.phase !== "Running" || optsOut || containersOf(pod.spec).some(({ name }) => name === "istio-proxy"))
    return false;
  const hasIstio =
    snapshot.of("Namespace").get("istio-system") ??
    snapshot
      .of("MutatingWebhookConfiguration")
      .all()
      .find(({ metadata }) => metadata.name.includes("istio"));
  const isProfile = ofNamespace["app.kubernetes.io/part-of"] === "kubeflow-profile" && hasIstio !== undefined;
  return asksForInjection(ofNamespace) || isProfile || labels[OPT_IN] === "true";
}

export const sidecarMissing: Rule = ({ pod, snapshot }) => {
  if (!lacksProxy(pod, snapshot)) return undefined;
  const { namespace } = pod.metadata;
  const labelled = asksForInjection(labelsOf(namespace, snapshot));
  return {
    code: "sidecar-missing",
    summary: say("sidecar.missing"),
    evidence: [say(labelled ? "sidecar.notInjected" : "sidecar.noLabel", { namespace })],
    waitingHelps: false,
    remedies: [
      ...(labelled
        ? []
        : [staff(say("sidecar.label"), `kubectl label namespace ${namespace} istio-injection=enabled --overwrite`)]),
      you(say("sidecar.recreate")),
    ],
  };
};
