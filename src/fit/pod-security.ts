import type { Pod } from "../snapshot/objects/pod.ts";
import { containersOf } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

export const BASELINE_CAPABILITIES =
  /^(AUDIT_WRITE|CHOWN|DAC_OVERRIDE|FOWNER|FSETID|KILL|MKNOD|NET_BIND_SERVICE|SETFCAP|SETGID|SETPCAP|SETUID|SYS_CHROOT)$/;

export const LEVEL = "pod-security.kubernetes.io/enforce";

export const enforcedLevel = (namespace: string, snapshot: Snapshot): string | undefined =>
  snapshot.of("Namespace").get(namespace)?.metadata.labels[LEVEL];

/** Returns the fields that commonly break the namespace's Pod Security level. The API server checks a few more. */
export function securityBreaches({ metadata, spec }: Pod, snapshot: Snapshot): string[] {
  const level = enforcedLevel(metadata.namespace, snapshot);
  if (level !== "baseline" && level !== "restricted") return [];
  const containers = containersOf(spec);
  const contexts = containers.map(({ securityContext }) => ({ ...spec.securityContext, ...securityContext }));
  const added = contexts.flatMap(({ capabilities }) => capabilities?.add ?? []);
  const baseline = {
    hostNetwork: spec.hostNetwork,
    hostPID: spec.hostPID,
    hostIPC: spec.hostIPC,
    hostPath: spec.volumes?.some((volume) => volume.hostPath),
    hostPort: containers.some(({ ports }) => ports?.some((port) => port.hostPort)),
    privileged: contexts.some((context) => context.privileged),
    "capabilities.add": added.some((name) =>
      level === "baseline" ? !BASELINE_CAPABILITIES.test(name) : name !== "NET_BIND_SERVICE",
    ),
  };
  const restricted = {
    allowPrivilegeEscalation: contexts.some((context) => context.allowPrivilegeEscalation !== false),
    "capabilities.drop": contexts.some(({ capabilities }) => !capabilities?.drop?.includes("ALL")),
    runAsNonRoot: contexts.some((context) => !context.runAsNonRoot || context.runAsUser === 0),
    seccompProfile: contexts.some(({ seccompProfile }) => !seccompProfile || seccompProfile.type === "Unconfined"),
  };
  return Object.entries({ ...baseline, ...(level === "restricted" && restricted) }).flatMap(([field, breached]) =>
    breached ? field : [],
  );
}
