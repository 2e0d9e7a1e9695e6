import { isOwn, MANAGED_BY } from "../domain/own-pods.ts";
import type { AccessMode, Storage } from "../domain/storage.ts";
import { some } from "../diagnosis/names.ts";
import { joined, say, type Text } from "../locales/phrase.ts";
import type { PersistentVolume, StorageClass, VolumeClaim } from "../snapshot/objects/storage.ts";
import { amountOf, toQuantity } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { isDefaultClass, sharingOf } from "../snapshot/storage-classes.ts";

// These decide which claim the bot makes for a group.

export const classOf = (storage: Storage, snapshot: Snapshot): StorageClass | undefined =>
  storage.class
    ? snapshot.of("StorageClass").get(storage.class)
    : snapshot.of("StorageClass").all().find(isDefaultClass);

/** Volumes that an administrator made may name a class that has no object, or none. */
function freeVolumes(storage: Storage, snapshot: Snapshot): PersistentVolume[] {
  const name = storage.class ?? classOf(storage, snapshot)?.metadata.name ?? "";
  return snapshot
    .of("PersistentVolume")
    .all()
    .filter(({ spec }) => spec.storageClassName === name && !spec.claimRef);
}

export function accessModeFor(storage: Storage, snapshot: Snapshot): AccessMode {
  const storageClass = classOf(storage, snapshot);
  const isShared =
    (storageClass && sharingOf(storageClass) === "shared") ||
    freeVolumes(storage, snapshot).some(({ spec }) => spec.accessModes.includes("ReadWriteMany"));
  return storage.accessMode ?? (isShared ? "ReadWriteMany" : "ReadWriteOnce");
}

/** Says why no volume would come. The claim is then not made, since its class could never be corrected. */
export function whyNoClass(storage: Storage, snapshot: Snapshot): Text | undefined {
  const classes = snapshot.of("StorageClass");
  if (!classes.covers() || classOf(storage, snapshot) || freeVolumes(storage, snapshot).length > 0) return undefined;
  const names = classes.all().map(({ metadata }) => metadata.name);
  return joined(
    " ",
    storage.class ? say("claim.unknownClass", { name: storage.class }) : say("claim.noDefaultClass"),
    names.length > 0 ? say("claim.chooseClass", { classes: some(names) }) : say("claim.noClasses"),
  );
}

/** Whether the bot can enlarge the claim to this size. Nothing ever shrinks one. */
export const growsTo = (size: number, claim: VolumeClaim, snapshot: Snapshot): boolean =>
  isOwn(claim) &&
  amountOf("storage", claim.spec.resources.requests["storage"]) < size &&
  snapshot.of("StorageClass").get(claim.spec.storageClassName ?? "")?.allowVolumeExpansion === true;

export const requestFor = (size: number): object => ({
  resources: { requests: { storage: toQuantity("storage", size) } },
});

export const claimManifest = (storage: Storage, size: number, snapshot: Snapshot): object => ({
  metadata: { name: storage.claim, labels: MANAGED_BY },
  spec: { storageClassName: storage.class, accessModes: [accessModeFor(storage, snapshot)], ...requestFor(size) },
});
