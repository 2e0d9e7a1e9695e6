import { randomUUID } from "node:crypto";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import { hasEnded, type Run } from "../../domain/run.ts";
import { parseExactPath, PARTS_FOLDER, shownPath, type Storage } from "../../domain/storage.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { atMost, code, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { keptResultsOf } from "../../runs/data-volume.ts";
import { type Bytes, type TarEntry, unpacked } from "../../system/tar.ts";
import { present, sum } from "../../util/collections.ts";
import { baseName } from "../../util/files.ts";
import { memoizeByKey } from "../../util/memoize.ts";
import type { Placing } from "../../util/transfer.ts";
import { ownGroup } from "../access.ts";
import { lastResultsOf } from "../runs/results.ts";
import { Targets } from "../targets.ts";
import { hiddenOfLatest, hiddenOfNamed, runsNamedIn } from "./hidden.ts";
import { sharingVolume } from "./volume.ts";
import { withholding } from "./withhold.ts";

/** One file, or the folder `./` and all in it. */
export interface Download {
  readonly entries: AsyncIterable<TarEntry> | Iterable<TarEntry>;
  /** This is rough, and missing for a folder that took too long to measure. */
  readonly size?: number;
  /** How many of a run's files the bot did not keep. */
  readonly leftOut?: number;
}

/** Takes a download while its volume is within reach. */
interface Receiver {
  readonly signal: AbortSignal;
  readonly send: (download: Download) => Promise<void>;
}

interface Upload {
  readonly path: string;
  /** The name of the one file or folder that the archive holds. */
  readonly name: string;
  readonly placing: Placing;
  /** The archive's size. Its checksum follows it in `bytes`. */
  readonly size: number;
  readonly bytes: Bytes;
  readonly signal: AbortSignal;
}

export function ownVolume(actor: Actor, services: Services): [GroupCluster, Storage] {
  const home = ownGroup(actor, services);
  if (!home.group.storage) throw new UserError(say("files.noStorage"));
  return [home, home.group.storage];
}

/** Returns where the file or folder now is. */
export function copyToVolume(actor: Actor, upload: Upload, services: Services): Promise<{ path: string }> {
  const { name, placing, size, bytes, signal } = upload;
  const path = parseExactPath(upload.path);
  return sharingVolume(...ownVolume(actor, services), actor.user, services, async (volume) => {
    const part = randomUUID();
    try {
      return { path: shownPath(await volume.feed("put", path, [String(size), part, name, placing], bytes, signal)) };
    } catch (error) {
      // The script clears up too, but its pod may be deleted before it has.
      await volume.run("remove", `${PARTS_FOLDER}/${part}`).catch(() => undefined);
      throw error;
    }
  });
}

export async function copyFromVolume(
  actor: Actor,
  typed: string,
  receiver: Receiver,
  services: Services,
): Promise<void> {
  const path = parseExactPath(typed);
  if (!(await sendFromVolume(actor, path, receiver, services)))
    throw new UserError(say("copy.nothingAt", { path: shownPath(path) }));
}

/** `path` is within the run's `/output`. What the volume lacks is looked for in the store. */
export async function copyResults(
  actor: Actor,
  asked: { run: string; path: string },
  receiver: Receiver,
  services: Services,
): Promise<void> {
  const target = await new Targets(actor, services).find(asked.run);
  if (!("run" in target)) throw new UserError(say("copy.notARun", { name: asked.run.slice(0, 100) }));
  const { run, group } = target;
  const inOutput = asked.path.replace(/^\/output(\/+|$)/, "");
  if (inOutput.startsWith("/") || inOutput.split("/").includes(".."))
    throw new UserError(say("copy.onlyOutput", { id: run.id }));
  const path = parseExactPath(inOutput);
  const folder = group.storage && keptResultsOf(run);
  if (folder && (await sendFromVolume(actor, present(folder, path).join("/"), receiver, services))) return;
  await receiver.send(await storedResults(run, path, services));
}

/** Returns false if nothing is at the path. */
function sendFromVolume(actor: Actor, path: string, { signal, send }: Receiver, services: Services): Promise<boolean> {
  const [home, storage] = ownVolume(actor, services);
  const { name: group } = home.group;
  return sharingVolume(home, storage, actor.user, services, async (volume) => {
    const measured = await volume.run("measure", path);
    if (!measured) return false;
    const latest = await hiddenOfLatest(group, services, actor.user);
    const hiddenFor = memoizeByKey(async (ids: string) => [
      ...(await hiddenOfNamed(runsNamedIn(ids), group, services, actor.user)),
      ...latest,
    ]);
    async function* entries(): AsyncGenerator<TarEntry> {
      for await (const entry of unpacked(volume.archive(path, signal)))
        yield* withholding(entry, await hiddenFor(runsNamedIn(`${path}/${entry.name}`).join()));
    }
    await send({ entries: entries(), size: Number.parseInt(String(measured)) * 1024 || undefined });
    return true;
  });
}

/** The store's files were masked when they were kept. */
async function storedResults(run: Run, path: string, { store }: Services): Promise<Download> {
  const { id } = run;
  const results = await lastResultsOf(run, store);
  const { files = [], leftOut = run.attempt.ending?.results?.leftOut } = results ?? {};
  const isMeant = ({ name }: { name: string }): boolean => !path || `${name}/`.startsWith(`${path}/`);
  const found = files.filter(isMeant);
  const missing = path ? (leftOut?.files.filter(isMeant).length ?? 0) : (leftOut?.count ?? 0);
  if (found.length === 0) {
    if (missing > 0 && !keptResultsOf(run)) throw new UserError(say("copy.notKept", { count: missing }));
    if (results)
      throw new UserError(
        say("copy.notInResults", {
          id,
          path,
          files: atMost(
            8,
            files.map(({ name }) => code(name)),
          ),
        }),
      );
    throw new UserError(say(hasEnded(run) ? "copy.noResults" : "copy.noResultsYet", { id }));
  }
  const entries = found.map(({ name, data }): TarEntry => {
    const inside = name === path ? baseName(name) : name.slice(path ? path.length + 1 : 0);
    return { name: `./${inside}`, type: "file", size: data.length, data: [data] };
  });
  return {
    entries: found[0]?.name === path ? entries : [{ name: "./", type: "directory" }, ...entries],
    size: sum(found, ({ data }) => data.length),
    leftOut: missing,
  };
}
