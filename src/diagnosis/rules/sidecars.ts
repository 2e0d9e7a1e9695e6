import { say } from "../../locales/phrase.ts";
import { containersOf } from "../../model/pods.ts";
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

export const sidecarMissing: Rule = ({ pod, snapshot }) => {
  const { namespace, labels, annotations } = pod.metadata;
  const ofNamespace = snapshot.of("Namespace").get(namespace)?.metadata.labels ?? {};
  const choice = labels[OPT_IN] ?? annotations?.[OPT_IN];
  const hasProxy = containersOf(pod.spec).some(({ name }) => name === "istio-proxy");
  if (
    pod.status.phase !== "Running" ||
    hasProxy ||
    choice === "false" ||
    pod.spec.hostNetwork ||
    ofNamespace["istio.io/dataplane-mode"]
  )
    return undefined;

  const labelled =
    ofNamespace["istio-injection"] === "enabled" || (!ofNamespace["istio-injection"] && "istio.io/rev" in ofNamespace);
  const hasIstio =
    snapshot.of("Namespace").get("istio-system") ??
    snapshot
      .of("MutatingWebhookConfiguration")
      .all()
      .find(({ metadata }) => metadata.name.includes("istio"));
  const isProfile = ofNamespace["app.kubernetes.io/part-of"] === "kubeflow-profile" && hasIstio;
  if (!labelled && !isProfile && labels[OPT_IN] !== "true") return undefined;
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
