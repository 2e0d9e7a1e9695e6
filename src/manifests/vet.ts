import type { Group } from "../domain/group.ts";
import { parseImage } from "../domain/image.ts";
import { RUN_SECRET } from "../domain/secret.ts";
import { code, joined, say, type Text } from "../locales/phrase.ts";
import { toleration } from "../snapshot/objects/common.ts";
import { amountsOf, GPU, gpusIn } from "../snapshot/quantity.ts";
import { BASELINE, exceeds, inPod, type Limit } from "./baseline.ts";
import { type ManifestField, fieldsOf, showPath } from "./fields.ts";
import { objectionsToPods } from "./job-pods.ts";
import { type ManifestContainer, containersIn } from "./manifest.ts";
import type { ManifestEntry } from "./read.ts";

const OWN_LABELS = /(labels|annotations|matchLabels|selector)\.(gpubot\/(?!keep$)|app\.kubernetes\.io\/managed-by$)/;
const VOLUMES = "name|configMap|secret|emptyDir|downwardAPI|projected|persistentVolumeClaim|ephemeral|hostPath";
const NVIDIA = /^NVIDIA_/i;
/** The grace period is capped, in seconds, since a pod keeps its GPU for that long after its time is up. */
const LONGEST_GRACE = 120;

const FORBIDDEN: readonly (readonly [Text, ...Limit])[] = [
  ...BASELINE.map((limit) => [say("apply.no.baseline"), ...limit] as const),
  [say("apply.no.account"), inPod("serviceAccount(Name)?|automountServiceAccountToken")],
  [say("apply.no.account"), inPod("volumes\\[]\\.projected\\.sources\\[]\\.(serviceAccountToken|podCertificate)")],
  [say("apply.no.node"), inPod("nodeName")],
  [say("apply.no.priority"), inPod("priority(ClassName)?")],
  [say("apply.no.priority"), inPod("schedulerName"), /^default-scheduler$/],
  [say("apply.no.device"), inPod("resourceClaims")],
  [say("apply.no.device"), /^spec\.template\.metadata\.annotations\.(\w+\.)?cdi\.k8s\.io\//],
  [say("apply.no.device"), inPod("containers\\[]\\.volumeMounts\\[]\\.mountPath"), /^(?!.*nvidia-container-devices)/],
  [say("apply.no.volume"), inPod(`volumes\\[]\\.(?!(${VOLUMES})$)\\w+`)],
  [say("apply.no.volume"), /^spec\.template\.metadata\.annotations\.sidecar\.istio\.io\/userVolume$/],
  [say("apply.no.claim"), /(^|volumeClaimTemplates?(\[])?\.)spec\.(volumeName|dataSourceRef\.namespace)$/],
  [say("apply.no.claim"), /volumeClaimTemplates?(\[])?\.spec\.selector$/],
  [say("apply.no.retention"), /^spec\.persistentVolumeClaimRetentionPolicy\.\w+$/, /^Retain$/],
  [say("apply.no.exposed"), /^spec\.externalIPs$/],
  [say("apply.no.exposed"), /^spec\.type$/, /^ClusterIP$/],
  [say("apply.no.owner"), /(^|^spec\..*\.)metadata\.(ownerReferences|finalizers)$/],
  [say("apply.no.runName"), /^metadata\.name$/, /^(?!run-[2-9b-df-hjkmnp-tv-xz]{6}($|-))/],
  [say("secret.ownVolume"), inPod("(volumes|containers\\[]\\.volume(Mounts|Devices))\\[]\\.name"), /^(?!gpubot-)/],
  [say("apply.no.suspend"), /^spec\.suspend$/],
];

interface Bounds {
  readonly group: Group;
  /** The RuntimeClass that the group's GPU runs get. */
  readonly runtimeClass?: string;
  /** All the objects in the upload. */
  readonly entries: readonly ManifestEntry[];
}

export const gpusOfContainer = ({ resources }: ManifestContainer): number =>
  gpusIn(amountsOf({ ...resources?.requests, ...resources?.limits }));

const about = (path: string, reason: Text): Text => joined(": ", code(showPath(path)), reason);

/** Returns an objection to every field by which the object would borrow the bot's rights or take GPUs unseen. */
export function vet(entry: ManifestEntry, bounds: Bounds): Text[] {
  const byField = fieldsOf(entry.written).flatMap((field) => {
    const reason = FORBIDDEN.find(([, ...limit]) => exceeds(field, limit))?.[0] ?? objection(field, entry, bounds);
    return reason ? [about(field.path, reason)] : [];
  });
  const holders = entry.manifest ? containersIn(entry.manifest).filter((one) => gpusOfContainer(one) > 0) : [];
  const grace = entry.manifest?.spec?.template?.spec.terminationGracePeriodSeconds ?? 0;
  return [
    ...byField,
    ...(entry.manifest ? objectionsToPods(entry.manifest) : []),
    ...holders
      .filter((holder) => holder.envFrom?.some((source) => mayBringNvidia(source, bounds.entries)))
      .map(({ name }) => about(`containers[${name}].envFrom`, say("apply.no.envFrom"))),
    ...(holders.length > 0 && grace > LONGEST_GRACE
      ? [about("terminationGracePeriodSeconds", say("apply.no.grace", { max: LONGEST_GRACE }))]
      : []),
  ];
}

/** Checks the rules that depend on the group or the kind, or need more than a pattern. */
function objection(
  { shape, value }: ManifestField,
  { ref }: ManifestEntry,
  { group, runtimeClass }: Bounds,
): Text | false {
  if (/^(metadata|spec)\./.test(shape) && OWN_LABELS.test(shape)) return say("apply.no.label");
  if (/^(data|binaryData)\.NVIDIA_/i.test(shape)) return say("apply.no.nvidia");
  // Any field counts, since an annotation can have a webhook mount a Secret.
  if (typeof value === "string" && shape.startsWith("spec.") && RUN_SECRET.test(value)) return say("secret.runsSecret");
  switch (shape) {
    case "metadata.namespace":
      return value !== "" && value !== group.namespace && say("apply.no.namespace", { namespace: group.namespace });
    case "metadata.name":
      return ref === `persistentvolumeclaim/${group.storage?.claim}` && say("apply.no.groupVolume");
    case "spec.selector":
      return ref.startsWith("persistentvolumeclaim/") && say("apply.no.claim");
    case "spec.template.spec.runtimeClassName":
      return value !== runtimeClass && say("apply.no.runtime");
    case "spec.template.spec.tolerations[]":
      return !isPermitted(value, group) && say("apply.no.toleration");
    case "spec.template.spec.containers[].env[].name":
      return typeof value === "string" && NVIDIA.test(value) && say("apply.no.nvidia");
    case "spec.template.spec.containers[].image":
      return typeof value === "string" && !parseImage(value) && say("apply.no.image");
    default:
      return false;
  }
}

function isPermitted(written: unknown, { pool }: Group): boolean {
  const { key, operator, value = "" } = toleration.safeParse(written).data ?? {};
  return (
    key === GPU ||
    (pool?.tolerations ?? []).some(
      (own) => own.key === key && (own.operator === "Exists" || (operator !== "Exists" && (own.value ?? "") === value)),
    )
  );
}

/** The keys of an applied ConfigMap are vetted each time it changes. Those of any other source are out of sight. */
function mayBringNvidia(
  { prefix, configMapRef }: NonNullable<ManifestContainer["envFrom"]>[number],
  entries: readonly ManifestEntry[],
): boolean {
  if (prefix) return NVIDIA.test(prefix) || "NVIDIA_".startsWith(prefix.toUpperCase());
  return !configMapRef || !entries.some(({ ref }) => ref === `configmap/${configMapRef.name}`);
}
