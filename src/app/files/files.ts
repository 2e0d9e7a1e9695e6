import type { Changed } from "../../answers/changes.ts";
import type { FilesAnswer } from "../../answers/files.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import type { Env } from "../../domain/env.ts";
import { hasEnded, RESULT_LIMITS } from "../../domain/run.ts";
import { parseVolumePath, resultsFolderOf, shownPath, type VolumeListing } from "../../domain/storage.ts";
import { maskFile, maskFiles } from "../../kubernetes/masking.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { unpack } from "../../runs/packing.ts";
import { showBytes } from "../../snapshot/quantity.ts";
import { zip } from "../../system/zip.ts";
import { present } from "../../util/collections.ts";
import { type Attachment, baseName, extensionOf, type NamedFile } from "../../util/files.ts";
import { ownGroup } from "../access.ts";
import { readUpload } from "../uploads.ts";
import { hiddenIn } from "./hidden.ts";
import { type Volume, withVolume } from "./volume.ts";

interface FilesOptions {
  readonly path?: string;
  readonly file?: Attachment;
  readonly replace?: boolean;
  readonly zip?: boolean;
  readonly delete?: boolean;
}

/** Lists a folder or fetches a file, unless an option asks to upload, zip or delete. */
export async function manageFiles(actor: Actor, options: FilesOptions, services: Services): Promise<FilesAnswer> {
  // The file is read first, so that an attached kubeconfig gets its warning whatever else is wrong.
  const file = options.file && (await readUpload(options.file));
  const path = parseVolumePath(options.path ?? "");
  if ([file, options.zip, options.delete].filter(Boolean).length > 1) throw new UserError(say("files.oneThing"));
  if (options.delete && !path) throw new UserError(say("files.notEverything"));
  return inOwnVolume(actor, services, async (volume, group) => {
    if (file) return upload(volume, path, file, options.replace);
    const listing = await volume.look(path, { follow: !options.delete });
    if (!listing) throw nothingAt(path);
    if (options.delete) {
      await refuseIfInUse(path, group, services);
      const confirmation = await services.store.intents.ask(actor.user, { group, path, target: fingerprint(listing) });
      return { path, doomed: listing, confirmation };
    }
    const hidden = (files: readonly NamedFile[]): Promise<Env> =>
      hiddenIn([path, ...files.map(({ name }) => name)], group, services);
    if (listing.self.kind !== "folder") {
      const found = await read(volume, path, listing);
      return { path, file: await maskFile(found, await hidden([])) };
    }
    if (!options.zip) return { path, listing };
    const { files: found, leftOut } = unpack(String(await volume.run("pack", path)));
    const env = await hidden(found);
    const files = await maskFiles(found, env);
    return { path, folder: { files, leftOut, archive: await zip(files) } };
  });
}

/** Deletes what the actor has confirmed, unless it has changed since it was shown. */
export function deletePath(actor: Actor, path: string, shown: string, services: Services): Promise<Changed> {
  return inOwnVolume(actor, services, async (volume, group) => {
    const listing = await volume.look(path, { follow: false });
    if (!listing) throw nothingAt(path);
    if (fingerprint(listing) !== shown) throw new UserError(say("files.changed", { path: shownPath(path) }));
    await refuseIfInUse(path, group, services);
    await volume.run("remove", path);
    return { group, purpose: "cancel", changes: [say("files.deleted", { path: shownPath(path) })] };
  });
}

function inOwnVolume<T>(
  actor: Actor,
  services: Services,
  work: (volume: Volume, group: string) => Promise<T>,
): Promise<T> {
  const home = ownGroup(actor, services);
  const { storage, name } = home.group;
  if (!storage) throw new UserError(say("files.noStorage"));
  return withVolume(home, storage, actor.user, services, (volume) => work(volume, name));
}

const nothingAt = (path: string): UserError => new UserError(say("files.nothingAt", { path: shownPath(path) }));

const fingerprint = ({ self, count }: VolumeListing): string => [self.kind, self.size, self.changedAt, count].join();

/** A run whose folder is deleted under it can write neither checkpoints nor results, and one with `after` loses its input. */
async function refuseIfInUse(path: string, group: string, { store }: Services): Promise<void> {
  const live = (await store.runs.openOfGroup(group)).filter((run) => !hasEnded(run));
  const holdsResultsOf = (id: string): boolean => `${resultsFolderOf(id)}/`.startsWith(`${path}/`);
  const writer = live.find(({ id }) => holdsResultsOf(id));
  if (writer) throw new UserError(say("files.inUse", { path: shownPath(path), id: writer.id }));
  const reader = live.find(({ after }) => after && (after.members ?? [after.id]).some(holdsResultsOf));
  if (reader) throw new UserError(say("chain.folderInUse", { path: shownPath(path), id: reader.id }));
}

async function read(volume: Volume, path: string, { self }: VolumeListing): Promise<NamedFile> {
  const refuseIfLarge = (size = 0): void => {
    const values = { path: shownPath(path), size: showBytes(size), max: showBytes(RESULT_LIMITS.bytes) };
    if (size > RESULT_LIMITS.bytes) throw new UserError(say("files.tooLarge", values));
  };
  if (self.kind !== "file") throw new UserError(say("files.unreadable", { path: shownPath(path) }));
  refuseIfLarge(self.size);
  const data = await volume.run("read", path);
  if (!data) throw nothingAt(path);
  // A run may have added to it meanwhile.
  refuseIfLarge(data.length);
  return { name: baseName(path), data };
}

/** The path names the file itself if one is there, or if it ends as the file's name does. Otherwise it is a folder. */
async function upload(volume: Volume, typed: string, { name, data }: NamedFile, replace = false): Promise<FilesAnswer> {
  const there = (await volume.look(typed))?.self.kind;
  const isFileName = there
    ? there !== "folder"
    : extensionOf(name)
      ? extensionOf(typed) === extensionOf(name)
      : baseName(typed) === name;
  const path = isFileName ? typed : present(typed, name).join("/");
  const before = (await volume.look(path, { follow: false }))?.self;
  if (before?.kind === "folder") throw new UserError(say("files.isFolder", { path: shownPath(path) }));
  if (before && !replace) throw new UserError(say("files.exists", { path: shownPath(path) }));
  await volume.run("write", path, [String(data.length), replace ? "replace" : "keep"], Buffer.from(data));
  return { path, uploaded: data.length, wasReplaced: before !== undefined };
}
