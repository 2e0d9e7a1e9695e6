import { event, minutesAgo, node, object, pod, seenFrom } from "../../support/builders.ts";
import { holder, taint } from "../../support/situations.ts";

export const it = pod("it");
export const gpu1 = node("gpu-1");
export const plain = node("plain", { gpus: 0 });
export const busy = [gpu1, holder("gpu-1")];
export const nvidiaRuntime = object("RuntimeClass", "nvidia", { apiVersion: "node.k8s.io/v1" });
export const inView = (snapshot) => seenFrom("ours", snapshot);
export const deleted = (ago) => ({ metadata: { deletionTimestamp: minutesAgo(ago) } });
export const cordoned = { spec: { unschedulable: true }, taints: [taint("node.kubernetes.io/unschedulable")] };
export const told = (reason, message, ago) => event("Pod/it", reason, message, { ago });
