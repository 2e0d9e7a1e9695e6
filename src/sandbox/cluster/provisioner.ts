import { unlessApiError } from "../../kubernetes/api.ts";
import { Cluster } from "../../kubernetes/cluster.ts";
import { Credentials } from "../../kubernetes/credentials.ts";
import { createLogger } from "../../system/log.ts";
import { Loop } from "../../system/loop.ts";
import type { ControlPlane } from "./control-plane.ts";
import { create } from "./seed.ts";

const CLASS = "simulated-nfs";
const DRIVER = "nfs.simulated.example";

/** Stands in for a file server's provisioner: it gives each claim of the default class a volume that every node reaches. */
export async function startProvisioner({ admin, adminKubeconfig }: ControlPlane): Promise<AsyncDisposable> {
  await create(admin, {
    apiVersion: "storage.k8s.io/v1",
    kind: "StorageClass",
    metadata: { name: CLASS, annotations: { "storageclass.kubernetes.io/is-default-class": "true" } },
    provisioner: DRIVER,
  });
  const view = new Cluster(Credentials.fromFile(adminKubeconfig), [], createLogger("silent"), [
    "PersistentVolumeClaim",
  ]);
  async function provision(): Promise<void> {
    for (const { metadata, spec, status } of view.snapshot().of("PersistentVolumeClaim").all()) {
      if (status.phase !== "Pending" || spec.storageClassName !== CLASS) continue;
      const { name, namespace, uid } = metadata;
      await create(admin, {
        apiVersion: "v1",
        kind: "PersistentVolume",
        metadata: { name: `pvc-${uid}` },
        spec: {
          storageClassName: CLASS,
          accessModes: spec.accessModes,
          capacity: spec.resources.requests,
          claimRef: { name, namespace, uid },
          csi: { driver: DRIVER, volumeHandle: uid },
        },
      }).catch(unlessApiError);
    }
  }
  const loop = new Loop(200, provision, unlessApiError);
  return { [Symbol.asyncDispose]: () => loop.stop().then(() => view.stop()) };
}
