import { isDeepStrictEqual } from "node:util";
import type { Settings } from "../config/settings.ts";
import { isOwn, MANAGED_BY } from "../domain/own-pods.ts";
import { LEVEL } from "../fit/pod-security.ts";
import { GPU_LINE, gpuLinesFor, isManaged, isolationFrom } from "../roster/guards.ts";
import type { GroupPlan, Step } from "../roster/plan.ts";
import { amountOf, isGpu, toQuantity } from "../snapshot/quantity.ts";
import { type Api, hasStatus, pathOf, resourcePath } from "./api.ts";
import { lacksRight } from "./apply.ts";
import { ensureClaim } from "./claims.ts";
import type { Cluster } from "./cluster.ts";
import type { Clusters } from "./clusters.ts";
import { ingressPolicies, policyPath } from "./network-policies.ts";
import { patchObject } from "./objects.ts";
import { mayMakeNamespaces, serviceAccountOf } from "./rights.ts";
import { bindingOf, grantsFor, STORAGE } from "./roles.ts";

const ROLE_BINDINGS = { apiVersion: "rbac.authorization.k8s.io/v1", plural: "rolebindings" };

const createIn = (api: Api, path: string, body: object): Promise<unknown> =>
  api.text(path, { method: "POST", body }).catch((error: unknown) => {
    if (!hasStatus(error, 409)) throw error;
  });

const isolate = (api: Api, namespace: string, spec: object): Promise<unknown> =>
  createIn(api, policyPath(namespace), { metadata: { name: "group-isolation", labels: MANAGED_BY }, spec });

const each = (lines: readonly string[], count: string): object =>
  Object.fromEntries(lines.map((line) => [line, count]));

/** Carries out the plan's steps that concern the cluster. What exists already is left as it is. */
export async function prepareNamespace(
  cluster: Cluster,
  { groupSpec, steps, storage }: GroupPlan,
  { setup, features, groups }: Settings,
): Promise<void> {
  const { api } = cluster;
  const { namespace, gpus = setup.gpus, cpu = setup.cpu, memory = setup.memory } = groupSpec;
  const sizes = { ...setup, cpu, memory };
  const snapshot = cluster.snapshot();
  const create = (path: string, body: object): Promise<unknown> => createIn(api, path, body);
  const gpuLines = each(gpuLinesFor(snapshot), String(gpus));
  const level = { [LEVEL]: sizes.podSecurity };
  const size = (resource: "cpu" | "memory", max = Infinity, share = 1): string =>
    toQuantity(resource, Math.min(max, Math.floor(sizes[resource] / share)));
  const both = (maxCpu: string, maxMemory: string, share: number): object => ({
    cpu: size("cpu", amountOf("cpu", maxCpu), share),
    memory: size("memory", amountOf("memory", maxMemory), share),
  });

  const actions: Partial<Record<Step, () => Promise<unknown>>> = {
    namespace: () =>
      create(pathOf("Namespace"), { metadata: { name: namespace, labels: { ...MANAGED_BY, ...level } } }),
    label: () =>
      api.text(pathOf("Namespace", "", namespace), { method: "PATCH", body: { metadata: { labels: level } } }),
    network: () => isolate(api, namespace, isolationFrom(groups, snapshot)),
    quota: () =>
      create(pathOf("ResourceQuota", namespace), {
        metadata: { name: "group-quota", labels: MANAGED_BY },
        spec: {
          hard: {
            pods: String(sizes.pods),
            "limits.cpu": size("cpu"),
            "limits.memory": size("memory"),
            ...gpuLines,
          },
        },
      }),
    async gpus() {
      for (const quota of snapshot.of("ResourceQuota").in(namespace).filter(isOwn)) {
        // A kind of GPU that no node offers today may come back.
        const earlier = Object.keys(quota.spec.hard).filter((line) => isGpu(line.replace("requests.", "")));
        await patchObject(api, quota, { spec: { hard: { ...each(earlier, String(gpus)), ...gpuLines } } });
      }
    },
    async sizes() {
      const hard = { "limits.cpu": groupSpec.cpu && size("cpu"), "limits.memory": groupSpec.memory && size("memory") };
      for (const quota of snapshot.of("ResourceQuota").in(namespace).filter(isOwn))
        await patchObject(api, quota, { spec: { hard } });
    },
    limits: () =>
      create(pathOf("LimitRange", namespace), {
        metadata: { name: "group-defaults", labels: MANAGED_BY },
        spec: { limits: [{ type: "Container", default: both("2", "4Gi", 4), defaultRequest: both("500m", "1Gi", 8) }] },
      }),
    async rights() {
      const account = await serviceAccountOf(api);
      for (const grant of grantsFor(features, storage))
        await create(resourcePath(ROLE_BINDINGS, namespace), bindingOf(grant, namespace, account));
    },
    // The API server takes a moment to honour a new binding, and the leader makes what is still missing.
    volume: () =>
      ensureClaim(cluster, { namespace, storage }).catch((error: unknown) => {
        if (!lacksRight(error) || !steps.includes("rights")) throw error;
      }),
  };
  for (const step of steps) await actions[step]?.();
}

/** Lets the bot make a claim in a namespace that it manages. Returns false if the namespace is not such a one. */
export async function grantStorage(cluster: Cluster, namespace: string): Promise<boolean> {
  const { api } = cluster;
  if (!isManaged(cluster.snapshot().of("Namespace").get(namespace))) return false;
  await createIn(
    api,
    resourcePath(ROLE_BINDINGS, namespace),
    bindingOf(STORAGE, namespace, await serviceAccountOf(api)),
  );
  return true;
}

/**
 * New groups and kinds of GPU appear after a namespace is made, so the leader keeps its policy and quota up to date.
 */
export async function keepNamespaces(clusters: Clusters, { groups }: Settings): Promise<void> {
  const namespaces = groups.filter(({ kubeconfig }) => !kubeconfig).map(({ namespace }) => namespace);
  if (namespaces.length === 0) return;
  const { api } = clusters.own();
  const snapshot = clusters.own().snapshot();
  const managed = namespaces.filter((name) => {
    const namespace = snapshot.of("Namespace").get(name);
    return isManaged(namespace) && !namespace?.metadata.deletionTimestamp;
  });
  if (managed.length === 0 || !(await mayMakeNamespaces(api))) return;
  const policies = await ingressPolicies(api);
  const spec = isolationFrom(groups, snapshot);
  const gpuLines = gpuLinesFor(snapshot);
  for (const namespace of managed) {
    const present = policies.get(namespace) ?? [];
    if (present.length === 0) await isolate(api, namespace, spec);
    for (const { metadata } of present.filter((policy) => isOwn(policy) && !isDeepStrictEqual(policy.spec, spec)))
      await api.text(policyPath(namespace, metadata.name), { method: "PATCH", body: { spec } });
    for (const quota of snapshot.of("ResourceQuota").in(namespace).filter(isOwn)) {
      const count = quota.spec.hard[GPU_LINE];
      const missing = gpuLines.filter((line) => !(line in quota.spec.hard));
      if (count && missing.length > 0) await patchObject(api, quota, { spec: { hard: each(missing, count) } });
    }
  }
}
