import { isDeepStrictEqual } from "node:util";
import { MANAGED_BY, NO_GPUS, USER_ID } from "../domain/own-pods.ts";
import type { Defaults } from "../domain/run-spec.ts";
import { podFrom } from "../fit/admission.ts";
import { countedBy, unstatedNeeds } from "../fit/quota.ts";
import { type Pod, podTemplate } from "../snapshot/objects/pod.ts";
import { containersOf } from "../snapshot/pods.ts";
import { amountOf, GPU, toQuantity } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { unique } from "../util/collections.ts";
import { podSetOf } from "./job-pods.ts";
import { type ManifestContainer, containersIn, type Manifest, PROJECT_LABEL, type Template } from "./manifest.ts";
import { gpusOfContainer } from "./vet.ts";

export interface Place {
  readonly namespace: string;
  readonly snapshot: Snapshot;
  /** Returns the defaults that a run with this many GPUs would get. */
  readonly defaultsFor: (gpus: number) => Defaults;
}

/** A project has many pods, so one that names no size gets at most this part of the quota. */
const SHARES = 10;
const RESTRICTED = { runAsNonRoot: true, runAsUser: USER_ID, seccompProfile: { type: "RuntimeDefault" } };

export const podOf = (template: Template, { namespace, snapshot }: Place): Pod =>
  podFrom(podTemplate.parse(template), namespace, "", snapshot);

/**
 * Returns the object as it is applied, with labels and a run's defaults. `added` lists the additions other than labels.
 */
export function adapt(written: Manifest, project: string, place: Place): { manifest: Manifest; added: string[] } {
  const manifest = structuredClone(written);
  const { kind, metadata, spec } = manifest;
  const added: string[] = [];
  const claims = (spec?.volumeClaimTemplates ?? []).map((claim) => claim.metadata);
  for (const labelled of [metadata, ...claims, ...(spec?.template ? [(spec.template.metadata ??= {})] : [])])
    labelled.labels = { ...labelled.labels, ...MANAGED_BY, [PROJECT_LABEL]: project };
  metadata["namespace"] = place.namespace;
  if (!spec?.template) return { manifest, added };

  const containers = containersIn(manifest);
  const usesGpu = containers.some((container) => gpusOfContainer(container) > 0);
  const defaults = place.defaultsFor(Number(usesGpu));
  added.push(
    ...placePod(spec.template.spec, defaults),
    ...containers.flatMap((container) => [...hideGpus(container, place.defaultsFor(0))]),
    ...size(
      spec.template,
      containers,
      kind === "Job" ? Math.max(2, podSetOf(manifest)?.atOnce ?? 1) * containers.length : SHARES,
      defaults,
      place,
    ),
    ...(defaults.restricted ? restrict(spec.template.spec, containers) : []),
  );
  if (kind === "Job") spec.template.spec["restartPolicy"] = "Never";
  // Without `replicas`, the workload would stay at the zero that a house rule set.
  else spec.replicas ??= 1;
  // A rolling update starts the new pod first, which takes one more GPU.
  if (
    kind === "Deployment" &&
    usesGpu &&
    spec.strategy?.type !== "Recreate" &&
    spec.strategy?.rollingUpdate?.["maxSurge"] !== 0
  ) {
    spec.strategy = { type: "RollingUpdate", rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } };
    added.push("maxSurge: 0");
  }
  return { manifest, added: unique(added) };
}

function* placePod(
  pod: Template["spec"],
  { runtimeClass, nodeSelector, tolerations, pullSecret }: Defaults,
): Generator<string> {
  if (runtimeClass && !pod.runtimeClassName) yield `runtimeClassName: ${(pod.runtimeClassName = runtimeClass)}`;
  for (const [key, value] of Object.entries(nodeSelector)) {
    if (pod.nodeSelector?.[key] === value) continue;
    (pod.nodeSelector ??= {})[key] = value;
    yield `nodeSelector: ${key}=${value}`;
  }
  const own = new Set(pod.tolerations?.map(({ key }) => key));
  for (const toleration of tolerations.filter(({ key }) => !own.has(key))) {
    (pod.tolerations ??= []).push(toleration);
    yield `tolerations: ${toleration.key}`;
  }
  if (pullSecret && !pod.imagePullSecrets?.some(({ name }) => name === pullSecret)) {
    (pod.imagePullSecrets ??= []).push({ name: pullSecret });
    yield `imagePullSecrets: ${pullSecret}`;
  }
  if (pod["automountServiceAccountToken"] !== false) yield "automountServiceAccountToken: false";
  pod["automountServiceAccountToken"] = false;
}

/** CUDA images would show every GPU of the node to a container that was given none, and a LimitRange may give it one. */
function* hideGpus(container: ManifestContainer, { limits }: Defaults): Generator<string> {
  if (gpusOfContainer(container) > 0) return;
  (container.env ??= []).push({ ...NO_GPUS });
  yield `${NO_GPUS.name}=${NO_GPUS.value}`;
  if (!(GPU in limits)) return;
  ((container.resources ??= {}).limits ??= {})[GPU] = "0";
  yield `limits.${GPU}: 0`;
}

/** Fills in the requests and limits that a quota demands. Requests go first, since no limit may be below its request. */
function* size(
  template: Template,
  containers: readonly ManifestContainer[],
  shares: number,
  defaults: Defaults,
  place: Place,
): Generator<string> {
  for (const side of ["requests", "limits"] as const) {
    const pod = podOf(template, place);
    for (const { quota, line, containers: lacking } of unstatedNeeds(pod, place.snapshot)) {
      const { side: demanded, resource = "" } = countedBy(line) ?? {};
      if (demanded !== side) continue;
      const step = amountOf(resource, resource === "cpu" ? "10m" : "16Mi");
      const share = Math.max(1, Math.floor(amountOf(resource, quota.spec.hard[line]) / shares / step)) * step;
      const usual = Math.min(share, amountOf(resource, defaults[side][resource]));
      for (const container of containers.filter(({ name }) => lacking.includes(name))) {
        const { requests } = containersOf(pod.spec).find(({ name }) => name === container.name)?.resources ?? {};
        const quantity = toQuantity(resource, Math.max(usual, amountOf(resource, requests?.[resource])));
        yield `${side}.${resource}: ${(((container.resources ??= {})[side] ??= {})[resource] ??= quantity)}`;
      }
    }
  }
}

function* restrict(pod: Template["spec"], containers: readonly ManifestContainer[]): Generator<string> {
  const before = structuredClone(pod);
  if (pod.securityContext?.["runAsUser"] === undefined) yield `runAsUser: ${RESTRICTED.runAsUser}`;
  pod.securityContext = { ...RESTRICTED, ...pod.securityContext };
  for (const container of containers) {
    const context = (container.securityContext ??= {});
    context["allowPrivilegeEscalation"] ??= false;
    (context.capabilities ??= {})["drop"] ??= ["ALL"];
  }
  if (!isDeepStrictEqual(pod, before)) yield "securityContext (restricted)";
}
