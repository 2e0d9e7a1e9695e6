import { misfitsOf, type NodeFit } from "../../fit/fit.ts";
import { say, type Text, time } from "../../locales/phrase.ts";
import { gpuTypeOf } from "../../snapshot/gpu-type.ts";
import { silentSince } from "../../snapshot/leases.ts";
import { isReady } from "../../snapshot/nodes.ts";
import { conditionOf, instant } from "../../snapshot/objects/common.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import { isFinished } from "../../snapshot/pods.ts";
import { groupBy } from "../../util/collections.ts";
import { inGeneral, staff } from "../finding.ts";
import { nodeNames } from "../names.ts";
import { isAside, isStateTaint, outlookOf } from "../node-fits.ts";
import type { Rule } from "../rule.ts";

const stateTaint = (nodeFit: NodeFit): string | undefined =>
  misfitsOf(nodeFit, "taint").find(({ taint }) => isStateTaint(taint) && !taint.key.endsWith("/unschedulable"))?.taint
    .key;

function conditionLines(node: Node): Text[] {
  return node.status.conditions
    .filter(({ type, status }) =>
      type === "Ready" ? status !== "True" : /Pressure$|Unavailable$/.test(type) && status === "True",
    )
    .map(({ type, status, message, reason, lastTransitionTime }) => {
      const since = instant(lastTransitionTime);
      const values = {
        node: node.metadata.name,
        state: type === "Ready" ? `NotReady (Ready=${status})` : type,
        detail: message ?? reason ?? type,
      };
      return since === undefined
        ? say("nodeState.condition", values)
        : say("nodeState.conditionSince", { ...values, since: time(since) });
    });
}

export const nodeUnavailable: Rule = ({ pod, closest }) => {
  const down = closest.filter((nodeFit) => stateTaint(nodeFit) ?? !isReady(nodeFit.node));
  const [first] = down;
  if (!first) return undefined;
  const [type, nodes] = [down.length === closest.length && gpuTypeOf(pod), nodeNames(down)];
  return {
    code: "node-unavailable",
    summary: type ? say("gpuType.down", { type, nodes }) : say("nodeState.summary", { nodes, count: down.length }),
    evidence: [
      ...conditionLines(first.node),
      ...[...groupBy(down, stateTaint)].flatMap(([taint, same]) =>
        taint ? say("nodeState.taint", { taint, nodes: nodeNames(same) }) : [],
      ),
    ],
    waitingHelps: outlookOf(closest),
    remedies: [staff(say("nodeState.repair"), `kubectl describe node ${first.node.metadata.name}`)],
  };
};

export const nodeCordoned: Rule = ({ closest }) => {
  const cordoned = closest.filter((nodeFit) => misfitsOf(nodeFit, "cordoned").length > 0);
  if (cordoned.length === 0) return undefined;
  return {
    code: "node-cordoned",
    summary: say("cordon.summary", { nodes: nodeNames(cordoned), count: cordoned.length }),
    evidence: [],
    waitingHelps: outlookOf(closest),
    remedies: [inGeneral(staff(say("cordon.lift")))],
    aside: isAside(cordoned, closest),
  };
};

/** A pod on a dead node stays as it was last seen, which may be Running. */
export const nodeLost: Rule = ({ pod, snapshot }) => {
  const name = pod.spec.nodeName;
  if (!name || isFinished(pod) || !snapshot.of("Node").covers()) return undefined;
  const node = snapshot.of("Node").get(name);
  const silent = silentSince(name, "kube-node-lease", snapshot);
  // A dump may list only some nodes, but a pod that no kubelet has picked up is good evidence.
  if (
    node
      ? isReady(node) && silent === undefined
      : conditionOf(pod, "Initialized") || pod.status.phase !== "Pending" || pod.status.containerStatuses
  )
    return undefined;
  return {
    code: "node-unavailable",
    summary: say(node ? "nodeState.lost" : "nodeState.gone", { node: name }),
    evidence: [
      ...(node ? conditionLines(node) : []),
      ...(silent === undefined ? [] : [say("nodeState.silent", { since: time(silent) })]),
    ],
    waitingHelps: false,
    remedies: [staff(say("nodeState.repair"), `kubectl describe node ${name}`)],
  };
};
