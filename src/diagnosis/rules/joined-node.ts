import { say, type Text, time } from "../../locales/phrase.ts";
import { GPU_STACK, gpuNamesOf } from "../../snapshot/gpu-hardware.ts";
import { allocatableOf } from "../../snapshot/nodes.ts";
import { conditionOf, createdAt, instant } from "../../snapshot/objects/common.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import { gpuWantedBy, statusesOf } from "../../snapshot/pods.ts";
import { MINUTE } from "../../util/duration.ts";
import { some } from "../names.ts";
import type { Inquiry } from "../rule.ts";
import { isWell } from "../subject.ts";

/** A plugin offers its cards within seconds, unless a driver is being built first. */
const PLUGIN_TAKES = 3 * MINUTE;
const DRIVER_TAKES = 12 * MINUTE;

/** Says why a new node that is Ready will not come to offer the pod's GPUs, or returns undefined if it still may. */
export function whyNeverOffered(node: Node, { pod, snapshot }: Inquiry): Text | undefined {
  const resource = gpuWantedBy(pod)?.resource;
  const ready = conditionOf(node, "Ready");
  if (!resource || ready?.status !== "True" || allocatableOf(node)[resource]) return undefined;
  const { name, labels } = node.metadata;
  const others = gpuNamesOf(node).filter((other) => allocatableOf(node)[other]);
  // A card is offered whole until it has been cut into MIG slices.
  const isCutting = labels["nvidia.com/mig.config.state"] === "pending";
  if (others.length > 0 && !isCutting) return say("joined.otherName", { node: name, resource, others: some(others) });

  const since = Math.max(instant(ready.lastTransitionTime) ?? 0, createdAt(node));
  const software = snapshot.podsOn(node).filter(({ metadata }) => GPU_STACK.some((part) => part.test(metadata.name)));
  const isInstalling =
    isCutting ||
    !snapshot.of("Pod").covers() ||
    software.some((one) => !isWell(one, snapshot.now) && statusesOf(one).every(({ restartCount }) => restartCount < 2));
  return snapshot.now - since > (isInstalling ? DRIVER_TAKES : PLUGIN_TAKES)
    ? say("joined.none", { node: name, resource, since: time(since) })
    : undefined;
}
