import type { VolumeListing } from "../domain/storage.ts";
import type { Text } from "../locales/phrase.ts";
import type { NamedFile } from "../util/files.ts";
import type { Results } from "./runs.ts";

/** What `/gpu files` found or did. `path` is relative to the volume's root. */
export type FilesAnswer = { readonly path: string } & (
  | { readonly listing: VolumeListing }
  | { readonly file: NamedFile }
  | { readonly folder: Results }
  | { readonly uploaded: number; readonly wasReplaced: boolean }
  | { readonly doomed: VolumeListing; readonly confirmation: string }
);

/** What a user has to see of a volume before agreeing to delete it. */
export interface VolumeContents {
  readonly claim: string;
  /** The size that the claim asks for. */
  readonly size: string;
  readonly listing?: VolumeListing;
  /** Why the bot could not look inside, if it tried. */
  readonly unread?: readonly Text[];
}

/** `folder` is where the group's volume has all of a run's results, if it does. */
export type RunResults = Results & { readonly folder?: string };
