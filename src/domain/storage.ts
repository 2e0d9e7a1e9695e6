import { z } from "zod";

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
const FILES_IMAGE = "busybox:1.37";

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

/** The group's volume, as a run mounts it. */
export const dataVolume = z.object({ claim: z.string() });
export type DataVolume = z.infer<typeof dataVolume>;
