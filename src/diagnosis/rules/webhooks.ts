import { say, type Text } from "../../locales/phrase.ts";
import { endpointsOf, webhooksIn } from "../../snapshot/services.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { staff, you } from "../finding.ts";
import { fullNameOf, quoted, some } from "../names.ts";
import type { Rule } from "../rule.ts";
import { isWell } from "../subject.ts";

export const webhook: Rule = ({ pod, refusal = "", snapshot }) => {
  const quote = quoted(
    pod.metadata.namespace,
    refusal.replace(/^.*?(?=failed calling|admission webhook|ValidatingAdm)/s, ""),
  );
  const silent = /failed calling webhook "(.+?)"/.exec(refusal)?.[1];
  if (silent) {
    return {
      code: "webhook-unreachable",
      summary: say("webhook.unreachable", { name: silent }),
      evidence: [...backendLines(silent, snapshot), quote],
      waitingHelps: false,
      remedies: [staff(say("webhook.repair"))],
    };
  }
  const [, hook, policy] = /admission webhook "(.+?)" denied|ValidatingAdmissionPolicy '(.+?)'/.exec(refusal) ?? [];
  const name = hook ?? policy;
  if (!name) return undefined;
  return {
    code: "webhook-denied",
    summary: say("webhook.denied", { name }),
    evidence: [quote],
    waitingHelps: false,
    remedies: [you(say("webhook.comply"))],
  };
};

export const NETWORK_AGENT = /^(cilium|calico-node|kube-flannel|canal|weave-net|aws-node|kube-router|kube-proxy)/;

/** Follows the webhook to its Service, its endpoints and the network agents of their nodes. */
export function backendLines(name: string, snapshot: Snapshot): Text[] {
  const service = webhooksIn(snapshot).find((one) => one.webhook.name === name)?.webhook.clientConfig.service;
  if (!service || !snapshot.of("EndpointSlice").covers(service.namespace)) return [];
  const address = `${service.namespace}/${service.name}`;
  const { ready, nodes } = endpointsOf(service, snapshot);
  if (!ready) return [say("webhook.noEndpoint", { service: address })];
  const agents = nodes
    .flatMap((node) => snapshot.of("Node").get(node) ?? [])
    .flatMap((node) => snapshot.podsOn(node))
    .filter((pod) => NETWORK_AGENT.test(pod.metadata.name) && !isWell(pod, snapshot.now));
  return [
    say("webhook.servedOn", { service: address, nodes: some(nodes) }),
    ...agents
      .slice(0, 3)
      .map((agent) => say("webhook.networkDown", { agent: fullNameOf(agent), node: agent.spec.nodeName ?? "" })),
  ];
}
