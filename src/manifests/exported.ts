import { fieldAt, without } from "./fields.ts";

const BOOKKEEPING = [
  /(^|volumeClaimTemplates\[]\.)status$/,
  /^metadata\.(uid|resourceVersion|generation|creationTimestamp|managedFields|selfLink)$/,
  /^metadata\.annotations\.(kubectl\.kubernetes\.io\/last-applied|(deployment|pv|volume|volume\.beta)\.kubernetes\.io\/(?!storage-class))/,
];

/** For each kind, the fields that the cluster assigned to the original and has to assign anew for a copy. */
const ASSIGNED = new Map<unknown, RegExp>([
  ["Job", /^spec\.selector$|metadata\.labels\.(batch\.kubernetes\.io\/)?(controller-uid|job-name)$/],
  ["Service", /^spec\.clusterIPs?$/],
  ["PersistentVolumeClaim", /^spec\.volumeName$/],
]);

/** Strips the fields that `kubectl get -o yaml` prints but the object's author did not write. */
export function asWritten(object: unknown): unknown {
  const isExport = fieldAt(object, ["metadata", "uid"]).value !== undefined;
  const assigned = isExport ? ASSIGNED.get(fieldAt(object, ["kind"]).value) : undefined;
  return without(
    object,
    ({ shape, value }) =>
      BOOKKEEPING.some((pattern) => pattern.test(shape)) ||
      (shape === "metadata.finalizers[]" && value === "kubernetes.io/pvc-protection") ||
      (assigned?.test(shape) === true && value !== "None"),
  );
}
