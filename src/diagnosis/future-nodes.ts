import { nodeGroupsIn } from "../snapshot/cluster-autoscaler.ts";
import { MODEL_LABELS } from "../snapshot/gpu-hardware.ts";
import { AWS_FAMILY, GKE_ACCELERATOR, type GpuKind, INSTANCE_TYPE, kindFrom } from "../snapshot/gpu-kinds.ts";
import { AWS_FAMILIES, gkeAcceleratorOf, knownModelIn, modelOfInstance, soldSizeOf } from "../snapshot/gpu-models.ts";
import { type Labels, labelIn, meets, requirementsOf } from "../snapshot/labels.ts";
import type { NodePool } from "../snapshot/objects/addons.ts";
import type { Requirement, Taint } from "../snapshot/objects/common.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { memoize } from "../util/memoize.ts";
import { gpuPools, POOL_LABEL } from "./rules/karpenter.ts";

/** A GPU node that an autoscaler could add. */
export interface FutureNode {
  readonly kind: GpuKind;
  readonly taints: readonly Taint[];
  readonly mayHave: (label: readonly [key: string, value: string]) => boolean;
}

export const futureNodes = (snapshot: Snapshot): FutureNode[] => [
  ...gpuPools(snapshot.of("NodePool").all()).flatMap(nodesOfPool),
  ...nodeGroupsIn(snapshot).flatMap(({ name, health }) => (health.maxSize === 0 ? [] : nodesOfGroup(name))),
];

const nodesOfPool = memoize(({ metadata, spec: { template } }: NodePool): FutureNode[] => {
  const matchLabels = { ...template.metadata.labels, [POOL_LABEL]: metadata.name };
  const requirements = [...requirementsOf({ matchLabels }), ...template.spec.requirements];
  const named = requirements.flatMap(({ key, operator, values = [] }) =>
    (operator === "In" ? values : []).flatMap((value) => {
      const model = MODEL_LABELS.includes(key) ? value : key === INSTANCE_TYPE ? modelOfInstance(value) : undefined;
      return model ? kindFrom(model, { [key]: value }) : [];
    }),
  );
  const isOnAws =
    template.spec.nodeClassRef?.kind === "EC2NodeClass" ||
    requirements.some(({ key }) => key.startsWith("karpenter.k8s.aws/"));
  const families = isOnAws ? awsKinds(requirements) : [];
  const mayHave: FutureNode["mayHave"] = ([key, value]) => {
    const own = requirements.filter((requirement) => requirement.key === key);
    // Kubernetes and Karpenter set their own labels unasked, and any other has to come from the pool.
    return own.length > 0 ? own.every((one) => meets(value, one)) : /kubernetes\.io\/|^karpenter\./.test(key);
  };
  return (families.length > 0 ? families : named).map((kind) => ({ kind, taints: template.spec.taints, mayHave }));
});

function awsKinds(requirements: readonly Requirement[]): GpuKind[] {
  return [...AWS_FAMILIES].flatMap(([family, model]) => {
    const labels: Labels = {
      [AWS_FAMILY]: family,
      "karpenter.k8s.aws/instance-category": family.replace(/\d.*/, ""),
      "karpenter.k8s.aws/instance-generation": /\d/.exec(family)?.[0] ?? "",
      "karpenter.k8s.aws/instance-gpu-name": knownModelIn(model) ?? "",
      "karpenter.k8s.aws/instance-gpu-manufacturer": "nvidia",
    };
    const isAllowed = requirements.every((one) =>
      one.key === INSTANCE_TYPE && one.operator === "In"
        ? one.values?.some((type) => type.startsWith(`${family}.`))
        : labelIn(labels, one.key) === undefined || meets(labels[one.key], one),
    );
    return isAllowed ? kindFrom(model, { [AWS_FAMILY]: family }) : [];
  });
}

/** cluster-autoscaler gives only a group's name, so a group counts if that names a well-known model. */
function nodesOfGroup(path: string): FutureNode[] {
  const name = path.split("/").at(-1) ?? path;
  const aks = /^aks-(\w+)-\d+-vmss$/.exec(name)?.[1];
  const eks = /^eks-(.+)-[\da-f]{8}-[\da-f-]{27}$/.exec(name)?.[1];
  // The name of a pool on AKS can hold no hyphen, as in `gpua100`.
  const pool = (aks ?? eks ?? name).replaceAll(/gpu|pool/g, "-");
  const model = knownModelIn(pool);
  if (!model || !(aks ?? eks ?? name.startsWith("gke-"))) return [];
  const size = soldSizeOf(pool);
  const labels: Labels = aks
    ? { "kubernetes.azure.com/agentpool": aks }
    : eks
      ? { "eks.amazonaws.com/nodegroup": eks }
      : { [GKE_ACCELERATOR]: gkeAcceleratorOf(model, size) };
  const kind = kindFrom(size === soldSizeOf(model) ? model : `${model}-${size}gb`, labels);
  return [{ kind, taints: [], mayHave: ([key, value]) => labels[key] === value }];
}
