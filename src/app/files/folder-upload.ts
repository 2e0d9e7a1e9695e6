import { createHash } from "node:crypto";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import { hasEnded } from "../../domain/run.ts";
import { uploadPathOf, UPLOADS_FOLDER } from "../../domain/storage.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { staleUploads } from "../../runs/stale-uploads.ts";
import { showBytes } from "../../snapshot/quantity.ts";
import { FILE_RETENTION } from "../../store/runs.ts";
import { type Bytes, hashed } from "../../system/tar.ts";
import { SOURCE_LIMITS, UPLOAD_LIMITS } from "../../util/transfer.ts";
import { ownGroup } from "../access.ts";
import { ownVolume } from "./copy.ts";
import { sharingVolume, type Volume } from "./volume.ts";

/** An archive of files that do not compress is a little larger than they are. */
const MAX_ARCHIVE = UPLOAD_LIMITS.bytes * 1.05;

interface FolderUpload {
  readonly sha256: string;
  readonly size: number;
  readonly bytes: Bytes;
  readonly signal: AbortSignal;
}

/** Returns how large a folder the actor may send with a run. */
export function folderLimits(actor: Actor, services: Services): typeof UPLOAD_LIMITS & { hasStorage: boolean } {
  const hasStorage = ownGroup(actor, services).group.storage !== undefined;
  return { ...(hasStorage ? UPLOAD_LIMITS : SOURCE_LIMITS), hasStorage };
}

/** Keeps the archive of a run's folder on the volume. One that is there already is not read again. */
export function uploadFolder(actor: Actor, upload: FolderUpload, services: Services): Promise<{ isNew: boolean }> {
  const { sha256, size, signal } = upload;
  const [home, storage] = ownVolume(actor, services);
  if (size > MAX_ARCHIVE) throw new UserError(say("api.tooLarge", { max: showBytes(MAX_ARCHIVE) }));
  return sharingVolume(home, storage, actor.user, services, async (volume) => {
    const path = uploadPathOf(sha256);
    if (await volume.run("renew", path, [sha256])) return { isNew: false };
    await removeStale(volume, home.group.name, services);
    await volume.feed("write", path, [String(size), "replace"], verified(upload), signal);
    return { isNew: true };
  });
}

/** The last bytes are held back until the sum agrees, so that a wrong archive never gets its name. */
async function* verified({ bytes, sha256 }: FolderUpload): AsyncGenerator<Uint8Array> {
  const hash = createHash("sha256");
  let held: Uint8Array[] = [];
  for await (const chunk of hashed(bytes, hash)) {
    yield* held;
    held = [chunk];
  }
  if (hash.digest("hex") !== sha256) throw new UserError(say("copy.garbled"));
  yield* held;
}

/** The store forgets them too, so that **Run again** is refused at once. */
async function removeStale(volume: Volume, group: string, { store }: Services): Promise<void> {
  const open = (await store.runs.openOfGroup(group)).filter((run) => !hasEnded(run));
  const needed = open.flatMap(({ spec }) => spec.source?.upload ?? []);
  const { entries = [] } = (await volume.look(UPLOADS_FOLDER)) ?? {};
  for (const name of staleUploads(entries, needed, Date.now(), FILE_RETENTION)) {
    await store.runs.sources.forget(/^[\da-f]{64}/.exec(name) ?? []);
    await volume.run("remove", `${UPLOADS_FOLDER}/${name}`);
  }
}
