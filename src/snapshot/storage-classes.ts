import type { StorageClass } from "./objects/storage.ts";

const SHARED =
  /nfs|efs\.csi|file\.csi\.azure|azure-file|filestore|cephfs|smb\.csi|lustre|fsx\.csi|juicefs|nasplugin|gluster|beegfs|weka/;
const ONE_NODE = /local|host-?path|no-provisioner|topolvm|\bebs\b|\bpd\b|disk|rbd|cinder/;

/** A StorageClass does not list its access modes, so they are told from its provisioner. */
export const sharingOf = ({ provisioner }: StorageClass): "shared" | "oneNode" | "unknown" =>
  SHARED.test(provisioner) ? "shared" : ONE_NODE.test(provisioner) ? "oneNode" : "unknown";

export const isDefaultClass = ({ metadata }: StorageClass): boolean =>
  metadata.annotations?.["storageclass.kubernetes.io/is-default-class"] === "true";
