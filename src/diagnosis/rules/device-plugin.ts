import { podFrom } from "../../fit/admission.ts";
import { fit, misfitsOf } from "../../fit/fit.ts";
import { code, say, type Text } from "../../locales/phrase.ts";
import { GPU_STACK } from "../../snapshot/gpu-hardware.ts";
import { NVIDIA, pluginVendorOf, type Vendor, vendorOf } from "../../snapshot/gpu-vendors.ts";
import { showRequirement, showTaint } from "../../snapshot/labels.ts";
import { allocatableOf, offeredGpus } from "../../snapshot/nodes.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { statusesOf } from "../../snapshot/pods.ts";
import { amountOf } from "../../snapshot/quantity.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { present, unique } from "../../util/collections.ts";
import { fullNameOf, quoted, some } from "../names.ts";
import { isStateTaint } from "../node-fits.ts";
import { schedulersWords } from "../partial-view.ts";
import { isWell } from "../subject.ts";

/** Why a node offers too few GPUs and, if that shows, what to do about it. */
export interface Explanation {
  readonly evidence: Text[];
  readonly fix?: Text;
}

type Lack = "runtimeClass" | "runtime" | "driver" | "mig" | "amd" | "intel";

const SIGNATURES: readonly (readonly [RegExp, Lack])[] = [
  [/driver not loaded|version mismatch|couldn't communicate with the NVIDIA driver|nvidia\.ko/i, "driver"],
  [/migEnabled|\bMIG\b/, "mig"],
  [/no runtime for|RuntimeHandler|NVML|libnvidia-ml|Incompatible strategy|device discovery strategy/, "runtime"],
];

export const pluginPodOn = (node: Node, vendor: Vendor, snapshot: Snapshot): Pod | undefined =>
  snapshot.podsOn(node).find((pod) => pluginVendorOf(pod, pod.spec) === vendor);

/** Names the NVIDIA device plugin's pod on the node, or says that there is none. */
export function pluginOn(node: Node, snapshot: Snapshot): Text | undefined {
  const plugin = pluginPodOn(node, NVIDIA, snapshot);
  const values = { node: node.metadata.name };
  if (plugin) return say("plugin.is", { ...values, name: fullNameOf(plugin) });
  return snapshot.of("Pod").covers() ? say("unadvertised.noPlugin", values) : undefined;
}

/** Says so if the labels of NVIDIA's software show that the cards' MIG layout is not the one that was wanted. */
export function migTrouble({ metadata: { name, labels } }: Node): Text | undefined {
  const sign = Object.entries(labels).find(
    ([key, value]) =>
      (key === "nvidia.com/gpu.product" && value.endsWith("-MIG-INVALID")) ||
      (key === "nvidia.com/mig.config.state" && value !== "success") ||
      (key === "nvidia.com/mig.strategy" &&
        value === "none" &&
        /\dg\.|balanced/.test(labels["nvidia.com/mig.config"] ?? "")),
  );
  return sign && say("mig.trouble", { node: name, label: sign.join("=") });
}

export function whyNotAdvertised(node: Node, resource: string, snapshot: Snapshot): Explanation {
  const vendor = vendorOf(resource) ?? NVIDIA;
  const plugin = pluginPodOn(node, vendor, snapshot);
  const [broken] = GPU_STACK.flatMap((part) =>
    snapshot.podsOn(node).filter((pod) => part.test(pod.metadata.name) && !isWell(pod, snapshot.now)),
  );
  const { evidence, fix } = broken
    ? failing(broken, plugin, node, vendor, snapshot)
    : plugin
      ? idle(plugin, node, resource, snapshot)
      : absent(node, vendor, snapshot);
  const kernel = node.status.nodeInfo.kernelVersion;
  const working = unique(
    snapshot.nodes.flatMap((other) => (offeredGpus(other) > 0 && other.status.nodeInfo.kernelVersion) || []),
  );
  const differs = kernel && working.length > 0 && !working.includes(kernel);
  return {
    evidence: present(
      ...evidence,
      migTrouble(node),
      differs && say("unadvertised.kernel", { kernel, working: some(working) }),
    ),
    fix,
  };
}

/** Where NVIDIA's runtime is not the node's default, as on K3s, the plugin has to ask for it. */
const lacksRuntimeClass = ({ spec }: Pod, snapshot: Snapshot): boolean =>
  !spec.runtimeClassName && snapshot.of("RuntimeClass").get("nvidia") !== undefined;

function lacking(lack: Lack, plugin: Pod, node: Node, snapshot: Snapshot): Required<Explanation> {
  const exact = lack === "runtime" && lacksRuntimeClass(plugin, snapshot) ? "runtimeClass" : lack;
  return {
    evidence: [say(`pluginLacks.${exact}`, { name: fullNameOf(plugin), node: node.metadata.name })],
    fix: say(`pluginFix.${exact}`),
  };
}

function failing(broken: Pod, plugin: Pod | undefined, node: Node, vendor: Vendor, snapshot: Snapshot): Explanation {
  const statuses = statusesOf(broken);
  const state = statuses.map((status) => status.state.waiting?.reason).find(Boolean) ?? broken.status.phase;
  const own = statuses.flatMap(({ state: now, lastState }) =>
    present(lastState?.terminated?.message, now.terminated?.message, now.waiting?.message),
  );
  const messages = [
    ...own,
    ...snapshot.eventsAbout(broken).flatMap(({ type, message }) => (type === "Warning" ? message : [])),
  ];
  const [sign] = SIGNATURES.flatMap(([pattern, lack]) =>
    messages.filter((message) => pattern.test(message)).map((message) => ({ lack, message })),
  );
  const message = sign?.message ?? messages[0];
  const crashes = statuses.some(({ restartCount }) => restartCount > 0) && !state.includes("Image");
  const guess = !crashes
    ? undefined
    : vendor.name !== "nvidia"
      ? vendor.name
      : migTrouble(node)
        ? "mig"
        : lacksRuntimeClass(broken, snapshot)
          ? "runtime"
          : undefined;
  const lack = broken === plugin ? (sign?.lack ?? guess) : undefined;
  const known = lack && lacking(lack, broken, node, snapshot);
  return {
    evidence: present(
      ...(known?.evidence ?? []),
      say("unadvertised.podFails", { name: fullNameOf(broken), node: node.metadata.name, state }),
      message && quoted(broken.metadata.namespace, message),
      plugin && plugin !== broken && say("plugin.is", { name: fullNameOf(plugin), node: node.metadata.name }),
    ),
    fix: known?.fix,
  };
}

function idle(plugin: Pod, node: Node, resource: string, snapshot: Snapshot): Explanation {
  const { name } = vendorOf(resource) ?? NVIDIA;
  if (name === "nvidia" && migTrouble(node)) return lacking("mig", plugin, node, snapshot);
  // Cards that the plugin once found stay in the node's capacity.
  if (allocatableOf(node)[resource] || amountOf(resource, node.status.capacity[resource]))
    return { evidence: [say("plugin.unhealthy", { name: fullNameOf(plugin), node: node.metadata.name })] };
  if (name !== "nvidia") return lacking(name, plugin, node, snapshot);
  return lacking(plugin.spec.runtimeClassName ? "driver" : "runtime", plugin, node, snapshot);
}

function absent(node: Node, vendor: Vendor, snapshot: Snapshot): Explanation {
  const { name, labels } = node.metadata;
  if (!snapshot.of("Pod").covers() || allocatableOf(node)[vendor.resource]) return { evidence: [] };
  const isUnlabelled =
    Object.keys(labels).some((key) => key.endsWith("10de.present")) && labels["nvidia.com/gpu.present"] !== "true";
  const evidence = present<Text>(
    say("unadvertised.noPlugin", { node: name }),
    isUnlabelled && say("unadvertised.noPresentLabel"),
  );
  const unplaced = snapshot.podsWithoutNode.find(
    (pod) =>
      pluginVendorOf(pod, pod.spec) === vendor &&
      fit(pod, snapshot, [node]).every((one) => misfitsOf(one, "selector").length === 0),
  );
  if (unplaced) {
    const words = schedulersWords(unplaced);
    const waits = say("unadvertised.podFails", { name: fullNameOf(unplaced), node: name, state: "Pending" });
    return { evidence: present(waits, words && quoted(unplaced.metadata.namespace, words)) };
  }
  const sets = snapshot.of("DaemonSet");
  const [nearest] = sets
    .all()
    .filter((set) => pluginVendorOf(set, set.spec.template.spec) === vendor)
    .map((set) => {
      const fits = fit(podFrom(set.spec.template, set.metadata.namespace, "plugin", snapshot), snapshot, [node]);
      const selectors = fits.flatMap((one) =>
        misfitsOf(one, "selector").map(({ requirement }) => code(showRequirement(requirement))),
      );
      const taints = fits.flatMap((one) =>
        misfitsOf(one, "taint")
          .filter(({ taint }) => !isStateTaint(taint))
          .map(({ taint }) => code(showTaint(taint))),
      );
      return { set, selectors, taints };
    })
    .toSorted((a, b) => a.selectors.length - b.selectors.length);
  if (!nearest)
    return {
      evidence,
      fix: sets.covers() && !isUnlabelled ? say("pluginFix.install", { resource: vendor.resource }) : undefined,
    };

  const { set, selectors, taints } = nearest;
  const values = { name: fullNameOf(set), node: name, selectors, taints };
  const refusal = snapshot.eventsAbout(set).find(({ reason }) => reason === "FailedCreate");
  const barriers = present(
    selectors.length > 0 && ("label" as const),
    taints.length > 0 && ("toleration" as const),
    refusal && ("admission" as const),
  );
  return {
    evidence: present(
      ...barriers.map((barrier) => say(`pluginLacks.${barrier}`, values)),
      refusal && quoted(set.metadata.namespace, refusal.message),
      ...evidence,
      barriers.length === 0 && say("plugin.is", values),
    ),
    // The label that the GPU Operator sets is not to be set by hand without a look at the node.
    fix: barriers[0] && !isUnlabelled ? say(`pluginFix.${barriers[0]}`, values) : undefined,
  };
}
