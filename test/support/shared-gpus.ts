import { told } from "../unit/causes/common.ts";
import { node, pod } from "./builders.ts";
import { workload } from "./situations.ts";

// Builders for cards that are shared, and for other vendors' cards.

export const [MEMORY, CORES] = ["nvidia.com/gpumem", "nvidia.com/gpucores"];
const ALIYUN = "aliyun.com/gpu-mem";
export const annotated = (one, annotations) => ({ ...one, metadata: { ...one.metadata, annotations } });
export const card = (id, memory = 24_000, health = true) => `${id},10,${memory},100,NVIDIA-Tesla T4,0,${health}:`;
export const hamiNode = (register, gpus = 10) =>
  annotated(node("gpu-1", { gpus }), { "hami.io/node-nvidia-register": register });
export const [oneCard, twoCards] = [hamiNode(card("A")), hamiNode(card("A") + card("B"), 20)];
export const unlisted = node("gpu-1", { gpus: 10 });
export const hami = (gpus, limits, more) => pod("it", { gpus, limits, schedulerName: "hami-scheduler", ...more });
export const tenant = (id, memory, cores = 0) =>
  annotated(pod(`holder-${id}`, { namespace: "theirs", on: "gpu-1", limits: { [MEMORY]: String(memory) } }), {
    "hami.io/vgpu-devices-allocated": `${id},NVIDIA,${memory},${cores}:;`,
  });
export const refused = (message, ago) => told("FilteringFailed", message, ago);

export const aliyunNode = node("gpu-1", { gpus: 0, resources: { [ALIYUN]: "30", "aliyun.com/gpu-count": "2" } });
export const aliyun = (memory) => pod("it", { gpus: 0, limits: { [ALIYUN]: String(memory) } });
export const onIndex = (index, memory) =>
  annotated(
    pod(`holder-${index}`, { namespace: "theirs", on: "gpu-1", gpus: 0, limits: { [ALIYUN]: String(memory) } }),
    {
      ALIYUN_COM_GPU_MEM_IDX: String(index),
    },
  );

export const sliced = (strategy) =>
  node("gpu-1", {
    gpus: 8,
    labels: {
      "nvidia.com/gpu.count": "2",
      "nvidia.com/gpu.replicas": "4",
      "nvidia.com/gpu.sharing-strategy": strategy,
    },
  });
export const rejected = (message, gpus = 2) =>
  pod("it", { on: "gpu-1", gpus, status: { phase: "Failed", reason: "UnexpectedAdmissionError", message } });

export const asking = (resource) => pod("it", { gpus: 0, limits: { [resource]: "1" } });
export const bare = (labels, more) => node("gpu-1", { gpus: 0, labels, ...more });
export const [NVIDIA, AMD, INTEL] = ["10de", "1002", "8086"].map((id) => ({
  [`feature.node.kubernetes.io/pci-0300_${id}.present`]: "true",
}));
export const PRESENT = { "nvidia.com/gpu.present": "true" };
export const plugin = (name, more) => pod(name, { namespace: "kube-system", on: "gpu-1", gpus: 0, ...more });
export const pluginSet = (more) =>
  workload("DaemonSet", "nvidia-device-plugin", { namespace: "kube-system", gpus: 0, ...more });

// Each row: the codes in order, the situation, what the answer must say, the objects, and options.
