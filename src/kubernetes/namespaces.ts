import { LEVEL } from "../fit/pod-security.ts";
import type { Feature, NewGroups } from "../model/group.ts";
import { amountOf, toQuantity } from "../model/quantity.ts";
import { isOwn, MANAGED_BY } from "../model/run.ts";
import { GPU_LINE, type GroupPlan, type Step } from "../setup/plan.ts";
import { hasStatus, pathOf, resourcePath } from "./api.ts";
import type { Cluster } from "./cluster.ts";
import { patchObject } from "./objects.ts";
import { serviceAccountOf } from "./rights.ts";
import { bindingOf, grantsFor } from "./roles.ts";

const ROLE_BINDINGS = { apiVersion: "rbac.authorization.k8s.io/v1", plural: "rolebindings" };

/** Takes those of the plan's steps that are the cluster's. What exists already is left as it is. */
export async function prepareNamespace(
  cluster: Cluster,
  { wish, steps }: GroupPlan,
  sizes: NewGroups,
  features: readonly Feature[],
): Promise<void> {
  const { api } = cluster;
  const { namespace, gpus = sizes.gpus } = wish;
  const create = (path: string, body: object): Promise<unknown> =>
    api.text(path, { method: "POST", body }).catch((error: unknown) => {
      if (!hasStatus(error, 409)) throw error;
    });
  const level = { [LEVEL]: sizes.podSecurity };
  const size = (resource: "cpu" | "memory", most = Infinity, share = 1): string =>
    toQuantity(resource, Math.min(most, Math.floor(sizes[resource] / share)));
  const both = (cpu: string, memory: string, share: number): object => ({
    cpu: size("cpu", amountOf("cpu", cpu), share),
    memory: size("memory", amountOf("memory", memory), share),
  });

  const actions: Partial<Record<Step, () => Promise<unknown>>> = {
    namespace: () =>
      create(pathOf("Namespace"), { metadata: { name: namespace, labels: { ...MANAGED_BY, ...level } } }),
    label: () =>
      api.text(pathOf("Namespace", "", namespace), { method: "PATCH", body: { metadata: { labels: level } } }),
    quota: () =>
      create(pathOf("ResourceQuota", namespace), {
        metadata: { name: "group-quota", labels: MANAGED_BY },
        spec: {
          hard: {
            pods: String(sizes.pods),
            "limits.cpu": size("cpu"),
            "limits.memory": size("memory"),
            [GPU_LINE]: String(gpus),
          },
        },
      }),
    async gpus() {
      for (const quota of cluster.snapshot().of("ResourceQuota").in(namespace).filter(isOwn))
        await patchObject(api, quota, { spec: { hard: { [GPU_LINE]: String(gpus) } } });
    },
    limits: () =>
      create(pathOf("LimitRange", namespace), {
        metadata: { name: "group-defaults", labels: MANAGED_BY },
        spec: { limits: [{ type: "Container", default: both("2", "4Gi", 4), defaultRequest: both("500m", "1Gi", 8) }] },
      }),
    async rights() {
      const account = await serviceAccountOf(api);
      for (const grant of grantsFor(features))
        await create(resourcePath(ROLE_BINDINGS, namespace), bindingOf(grant, namespace, account));
    },
  };
  for (const step of steps) await actions[step]?.();
}
