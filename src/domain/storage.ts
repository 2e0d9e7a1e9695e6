import { z } from "zod";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import type { Pod } from "../snapshot/objects/pod.ts";

export const ACCESS_MODES = ["ReadWriteMany", "ReadWriteOnce"] as const;
export type AccessMode = (typeof ACCESS_MODES)[number];

/** A group's lasting volume. */
export interface Storage {
  readonly claim: string;
  /** The size is in bytes. Without one, staff made the claim, and the bot only mounts it. */
  readonly size?: number;
  readonly class?: string;
  readonly accessMode?: AccessMode;
  /** The image of the pod through which `/gpu files` reaches the volume. */
  readonly image: string;
}

/** The name of a claim that the bot makes. */
export const DATA_CLAIM = "gpubot-data";
export const FILES_IMAGE = "busybox:1.37";
/** The names of the Jobs through which the bot reaches a volume start with this. */
export const FILES_JOB = "gpubot-files-";

/** A group's own values replace those for all groups. A size asks for a claim that the bot makes. */
export function storageOf(own: Partial<Storage>, shared?: Storage): Storage {
  const image = own.image ?? shared?.image ?? FILES_IMAGE;
  return own.claim ? { claim: own.claim, image } : { ...shared, ...own, claim: DATA_CLAIM, image };
}

export const DATA_FOLDER = "/data";

/** These paths are relative to the volume's root. */
export const RUNS_FOLDER = "runs";
export const runFolderOf = (id: string): string => `${RUNS_FOLDER}/${id}`;
export const resultsFolderOf = (id: string): string => `${runFolderOf(id)}/output`;

export const OWN_FOLDER = ".gpubot";
/** A copy stays here until it is whole. */
export const PARTS_FOLDER = `${OWN_FOLDER}/parts`;
export const UPLOADS_FOLDER = `${OWN_FOLDER}/uploads`;
export const uploadPathOf = (sha256: string): string => `${UPLOADS_FOLDER}/${sha256}.tgz`;

/** The group's volume, as a run mounts it. */
export const dataVolume = z.object({
  claim: z.string(),
  /** One node mounts the volume at a time, so the pods that use it have to share a node. */
  together: z.boolean().optional(),
  /** The pod has to go to a node with one of these host names. */
  hosts: z.array(z.string()).optional(),
  /** The volume is a file share that staff named, so the permissions of its files are not the bot's to change. */
  keepsOwners: z.boolean().optional(),
});
export type DataVolume = z.infer<typeof dataVolume>;

export const VOLUME_LABEL = "gpubot/volume";
export const HOSTNAME = "kubernetes.io/hostname";
/** The name of the group's volume within a pod. */
export const DATA_VOLUME = "gpubot-data";

/** A run's folder is also mounted here, which makes the kubelet create it. */
export const RUN_MOUNT = "/gpubot/run";

/** An applied Job may have given the group's volume a name of its own. */
export function groupClaimOf({ spec }: Pod): string | undefined {
  const mount = spec.containers[0]?.volumeMounts?.find(({ mountPath }) => mountPath === RUN_MOUNT);
  return spec.volumes?.find(({ name }) => name === (mount?.name ?? DATA_VOLUME))?.persistentVolumeClaim?.claimName;
}

export interface VolumeEntry {
  readonly name: string;
  readonly kind: "folder" | "file" | "link" | "other";
  /** The size is in bytes. It is undefined for a folder that took too long to measure. */
  readonly size?: number;
  readonly changedAt: number;
}

/** What is at a path. Only a folder has entries. */
export interface VolumeListing {
  readonly self: VolumeEntry;
  readonly entries: readonly VolumeEntry[];
  /** The number of entries, including those beyond the listing's limit. */
  readonly count: number;
  /** The bytes left on the file system. */
  readonly free?: number;
}

export const shownPath = (path: string): string => (path ? `${DATA_FOLDER}/${path}` : DATA_FOLDER);

const MAX_PATH = 1000;

/** Returns the path relative to the volume's root. It may be typed with `/data` or without, and in quotes. */
export function parseVolumePath(typed: string): string {
  return parseExactPath(typed.trim().replace(/^(["'`])(.*)\1$/s, "$2"));
}

/** Does the same for a path that a shell has read already, so that spaces and quotes belong to it. */
export function parseExactPath(text: string): string {
  const steps = text.split("/").filter((step) => step !== "" && step !== ".");
  const leavesRoot = steps.includes("..") || (text.startsWith("/") && steps.length > 0 && steps.shift() !== "data");
  if (leavesRoot || text.length > MAX_PATH || /\p{Cc}/u.test(text))
    throw new UserError(say("files.badPath", { path: text.slice(0, 100), max: MAX_PATH }));
  return steps.join("/");
}

/** A group's images run as different users, and each has to be able to add to the caches that another began. */
export const shareFiles = (data: DataVolume | undefined): string | undefined =>
  data && !data.keepsOwners ? "umask 0" : undefined;
