import { z } from "zod";
import type { Defaults } from "../domain/run-spec.ts";
import { isGpu } from "../snapshot/quantity.ts";
import { memoize } from "../util/memoize.ts";

const named = z.looseObject({ name: z.string() });
const mount = named.extend({ mountPath: z.string() });
const container = named.extend({ env: z.array(named).nullish(), volumeMounts: z.array(mount).nullish() });

/** This types only what the bot adds to. The rest of an applied Job passes through. */
const draftPod = z.looseObject({
  containers: z.tuple([container], container),
  initContainers: z.array(container).nullish(),
  volumes: z.array(named).nullish(),
  imagePullSecrets: z.array(named).nullish(),
  securityContext: z.looseObject({}).nullish(),
  terminationGracePeriodSeconds: z.number().nullish(),
});
export type DraftPod = z.infer<typeof draftPod>;
export type DraftContainer = z.infer<typeof container>;

/** Returns an applied Job's pod. Callers share it, so none may change it. */
export const draftOf = memoize((template: { readonly spec?: unknown }): DraftPod => draftPod.parse(template.spec));

/** What one feature, such as the group's volume, adds to a run's pod. */
export interface PodPart {
  /** The variables, mounts and other fields are the program's. */
  readonly env?: readonly z.infer<typeof named>[];
  readonly mounts?: readonly z.infer<typeof mount>[];
  readonly container?: object;
  /** A volume's name starts with `gpubot-`, which an applied Job may not use. */
  readonly volumes?: readonly z.infer<typeof named>[];
  readonly initContainers?: readonly DraftContainer[];
  readonly pullSecrets?: readonly string[];
  readonly securityContext?: object;
  readonly subdomain?: string;
}

/** Kubernetes replaces `$(NAME)` and `$$` in commands and variables. Doubling keeps the author's text as typed. */
export const literal = (text: string): string => text.replaceAll(/\$(?=[$(])/g, "$$$$");

function added<T>(own: readonly T[] | null | undefined, more: readonly T[] = [], key: keyof T): T[] | undefined {
  const all = [...(own ?? []), ...more.filter((one) => !own?.some((other) => other[key] === one[key]))];
  return all.length > 0 ? all : undefined;
}

/** Adds a part to a pod. A variable, path or field that the pod has already stays as it is. */
export function withPart(pod: DraftPod, part: PodPart): DraftPod {
  const [program, ...others] = pod.containers;
  const volumeMounts = added(program.volumeMounts, part.mounts, "mountPath");
  const mounts = [...(volumeMounts ?? []), ...(part.initContainers ?? []).flatMap((one) => one.volumeMounts ?? [])];
  const volumes = part.volumes?.filter((volume) => mounts.some(({ name }) => name === volume.name));
  const pullSecrets = part.pullSecrets?.map((name) => ({ name }));
  return {
    ...pod,
    ...(part.subdomain && { subdomain: part.subdomain }),
    imagePullSecrets: added(pod.imagePullSecrets, pullSecrets, "name"),
    securityContext: part.securityContext ? { ...part.securityContext, ...pod.securityContext } : pod.securityContext,
    initContainers: added(pod.initContainers, part.initContainers, "name"),
    containers: [{ ...part.container, ...program, env: added(program.env, part.env, "name"), volumeMounts }, ...others],
    volumes: added(pod.volumes, volumes, "name"),
  };
}

/** Returns a part that gives the program a folder on a volume of its own. */
export const folder = (name: string, mountPath: string, volume: object = { emptyDir: {} }): PodPart => ({
  mounts: [{ name: `gpubot-${name}`, mountPath }],
  volumes: [{ name: `gpubot-${name}`, ...volume }],
});

/** What Pod Security `restricted` demands of every container. */
export const securityContextOf = ({ restricted }: { readonly restricted?: boolean }): object | undefined =>
  restricted ? { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] } } : undefined;

const withoutGpus = (resources: Defaults["limits"]): Defaults["limits"] =>
  Object.fromEntries(Object.entries(resources).map(([name, amount]) => [name, isGpu(name) ? "0" : amount]));

/** The program's resources suit the namespace. An init container ends before it, so the quota counts them once. */
export const helperResourcesOf = ({ requests, limits }: Defaults): object => ({
  requests: withoutGpus(requests),
  limits: withoutGpus(limits),
});

export const POD_NAME = { name: "GPUBOT_POD", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } };
