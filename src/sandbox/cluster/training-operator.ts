import { z } from "zod";
import { type Api, pathOf, unless404 } from "../../kubernetes/api.ts";
import { until } from "../../system/time.ts";
import { create } from "./seed.ts";

/** Installs a definition that accepts any object of the kind, and waits until it is served. */
export async function defineKind(api: Api, apiVersion: string, kind: string): Promise<void> {
  const [group, version] = apiVersion.split("/");
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  await create(api, {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: "Namespaced",
      names: { kind, plural },
      versions: [{ name: version, served: true, storage: true, schema }],
    },
  });
  await until(kind, async () => (await api.text("/apis")).includes(`"${apiVersion}"`));
  await until(kind, async () => (await api.text(`/apis/${apiVersion}`)).includes(`"${plural}"`));
}

const JOB = { apiVersion: "kubeflow.org/v1", kind: "PyTorchJob" };
const NAME = "two-nodes";
const limits = { cpu: "1", memory: "1Gi", "nvidia.com/gpu": "1" };
const POD = {
  tolerations: [{ key: "nvidia.com/gpu", operator: "Exists" }],
  restartPolicy: "Never",
  containers: [{ name: "pytorch", image: "sandbox/train:1", resources: { limits } }],
};
const stored = z.object({ metadata: z.object({ uid: z.string() }) });

/** Stands in for Kubeflow's operator, as far as making the pods of one PyTorchJob in each namespace. */
export class TrainingOperator {
  hasJobs = false;
  private readonly api: Api;
  private readonly namespaces: readonly string[];

  constructor(api: Api, namespaces: readonly string[]) {
    this.api = api;
    this.namespaces = namespaces;
  }

  install(): Promise<void> {
    return defineKind(this.api, JOB.apiVersion, JOB.kind);
  }

  /** All masters are made before any worker, so that each job gets a part of the GPUs. */
  async submit(): Promise<void> {
    this.hasJobs = true;
    const role = { replicas: 1, template: { spec: POD } };
    for (const namespace of this.namespaces)
      await create(this.api, {
        ...JOB,
        metadata: { name: NAME, namespace },
        spec: { pytorchReplicaSpecs: { Master: role, Worker: role } },
        status: { conditions: [{ type: "Created", status: "True" }] },
      });
    for (const name of [`${NAME}-master-0`, `${NAME}-worker-0`])
      for (const namespace of this.namespaces) {
        const { uid } = (await this.api.json(stored, pathOf("PyTorchJob", namespace, NAME))).metadata;
        const metadata = { name, namespace, ownerReferences: [{ ...JOB, name: NAME, uid, controller: true }] };
        await create(this.api, { apiVersion: "v1", kind: "Pod", metadata, spec: POD });
      }
  }

  async withdraw(): Promise<void> {
    this.hasJobs = false;
    for (const namespace of this.namespaces)
      await this.api.text(pathOf("PyTorchJob", namespace, NAME), { method: "DELETE" }).catch(unless404);
  }
}
