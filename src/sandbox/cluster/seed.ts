import { parseAllDocuments } from "yaml";
import { z } from "zod";
import type { Settings } from "../../config/settings.ts";
import { LEVEL } from "../../fit/pod-security.ts";
import { type Api, resourcePath } from "../../kubernetes/api.ts";
import { rolesYaml } from "../../kubernetes/roles.ts";
import { until } from "../../system/time.ts";

const manifest = z.looseObject({
  apiVersion: z.string(),
  kind: z.string(),
  metadata: z.looseObject({ name: z.string(), namespace: z.string().optional() }),
});

/** Creates an object of any kind whose plural is regular. */
export async function create(api: Api, object: unknown): Promise<void> {
  const body = manifest.parse(object);
  const plural = body.kind.toLowerCase().replace(/s$/, "se").replace(/cy$/, "cie") + "s";
  await api.text(resourcePath({ ...body, plural }, body.metadata.namespace), {
    method: "POST",
    query: { fieldValidation: "Strict" },
    body,
  });
}

/** Creates the bot's account, exactly as `gpubot rbac` prints it for the settings. */
export async function seedAccount(api: Api, { groups, features, setup }: Settings): Promise<void> {
  for (const document of parseAllDocuments(rolesYaml({ groups, features, setup: setup.wanted, policy: true })))
    await create(api, document.toJS());
}

export async function seedRuntimeClass(api: Api): Promise<void> {
  await create(api, {
    apiVersion: "node.k8s.io/v1",
    kind: "RuntimeClass",
    metadata: { name: "nvidia" },
    handler: "nvidia",
  });
}

const QUOTA = {
  pods: "10",
  "requests.cpu": "4",
  "requests.memory": "8Gi",
  "limits.cpu": "8",
  "limits.memory": "16Gi",
  "requests.nvidia.com/gpu": "2",
};

export async function seedNamespace(api: Api, namespace: string, podSecurity = "baseline"): Promise<void> {
  const labels = { [LEVEL]: podSecurity };
  await create(api, { apiVersion: "v1", kind: "Namespace", metadata: { name: namespace, labels } });
  await create(api, {
    apiVersion: "v1",
    kind: "ResourceQuota",
    metadata: { name: "group-quota", namespace },
    spec: { hard: QUOTA },
  });
  // No pod is admitted until the controllers have made the account and counted the quota.
  const path = `/api/v1/namespaces/${namespace}`;
  await until("the namespace's account", () => api.text(`${path}/serviceaccounts/default`));
  await until("the quota's count", async () =>
    (await api.text(`${path}/resourcequotas/group-quota`)).includes('"used"'),
  );
}
