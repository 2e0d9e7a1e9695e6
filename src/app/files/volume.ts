import { createHash } from "node:crypto";
import { text } from "node:stream/consumers";
import { finished, pipeline } from "node:stream/promises";
import type { VolumeContents } from "../../answers/files.ts";
import type { Services } from "../../controllers/services.ts";
import {
  DATA_CLAIM,
  DATA_FOLDER,
  shownPath,
  type Storage,
  storageOf,
  type VolumeListing,
} from "../../domain/storage.ts";
import { ApiError } from "../../kubernetes/api.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { exec, openExec, type RemoteProcess } from "../../kubernetes/exec.ts";
import { duration, say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { PACKED_TEXT_BYTES } from "../../runs/packing.ts";
import { type Operation, parseListing, REFUSALS, TAR_FAILED, volumeCommand } from "../../runs/volume-scripts.ts";
import type { VolumeClaim } from "../../snapshot/objects/storage.ts";
import { showBytes } from "../../snapshot/quantity.ts";
import { collecting, inBatches } from "../../system/batches.ts";
import { serial, type Serial } from "../../system/serial.ts";
import { type Bytes, hashed } from "../../system/tar.ts";
import { MINUTE } from "../../util/duration.ts";
import { memoizeByKey } from "../../util/memoize.ts";
import { type Helper, helperFor } from "./helper.ts";

const TIMEOUT = 2 * MINUTE;

/** A volume that is within reach. Each method throws a `UserError` if it fails. */
export class Volume {
  private readonly home: GroupCluster;
  private readonly helper: Helper;

  constructor(home: GroupCluster, helper: Helper) {
    this.home = home;
    this.helper = helper;
  }

  /** Returns undefined if nothing is at the path. With `follow`, a link stands for what it leads to. */
  async look(path: string, { follow = true } = {}): Promise<VolumeListing | undefined> {
    const output = await this.run("look", path, [follow ? "follow" : "stay"]);
    const listing = output && parseListing(output.toString());
    if (output && !listing) throw new UserError(say("files.failed", { path: shownPath(path), detail: "stat" }));
    return listing;
  }

  /** Returns the script's output, or undefined if nothing is at the path. */
  async run(
    operation: Operation,
    path: string,
    args: readonly string[] = [],
    input?: Buffer,
  ): Promise<Buffer | undefined> {
    const values = { path: shownPath(path) };
    const argv = volumeCommand(DATA_FOLDER, operation, path, ...args);
    // An error message would be mixed into what is read.
    const quiet = operation !== "write" && operation !== "remove";
    const request = { input, quiet, keepBytes: PACKED_TEXT_BYTES, timeout: TIMEOUT };
    const { exitCode, bytes } = await exec(this.home.cluster.api, this.helper.pod, argv, request).catch(
      (error: unknown) => this.rethrow(error, path),
    );
    if (exitCode === 0) return bytes;
    if (exitCode === REFUSALS.missing) return undefined;
    if (exitCode === undefined) throw new UserError(say("files.tooSlow", { ...values, time: duration(TIMEOUT) }));
    throw (
      refusalOf(exitCode, path) ??
      (quiet ? new UserError(say("files.unreadable", values)) : failure(path, String(bytes)))
    );
  }

  /** Runs a script that takes `input`, whose length it has to know. Returns what it prints. */
  async feed(
    operation: Operation,
    path: string,
    args: readonly string[],
    input: Bytes,
    signal: AbortSignal,
  ): Promise<string> {
    using script = await this.open(operation, path, args, signal, true);
    const fed = pipeline(collecting(input), script.stdin, { end: false });
    const answer = text(script.stdout).then(async (printed) => (await script.ended(printed), printed));
    // A script that refuses does so before it has read its input.
    return await Promise.race([answer, fed.then(() => answer)]);
  }

  /** Yields an archive of the path. It fails at its end unless the pod's checksum agrees. */
  async *archive(path: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
    using script = await this.open("get", path, [], signal, false);
    const md5 = createHash("md5");
    yield* hashed(collecting(inBatches(script.stdout)), md5);
    if (!(await script.ended("")).includes(md5.digest("hex"))) throw new UserError(say("copy.garbled"));
  }

  private async open(
    operation: Operation,
    path: string,
    args: readonly string[],
    signal: AbortSignal,
    stdin: boolean,
  ): Promise<Script> {
    const connection = new AbortController();
    const argv = volumeCommand(DATA_FOLDER, operation, path, ...args);
    const options = { stdin, knowsEnd: true, signal: AbortSignal.any([signal, connection.signal]) };
    const remote = await openExec(this.home.cluster.api, this.helper.pod, argv, options).catch((error: unknown) =>
      this.rethrow(error, path),
    );
    let errors = "";
    remote.stderr.setEncoding("utf8").on("data", (more: string) => {
      errors = errors.slice(-1000) + more;
      if (errors.includes(TAR_FAILED)) connection.abort();
    });
    return {
      ...remote,
      async ended(printed) {
        await finished(remote.stderr);
        if (errors.includes(TAR_FAILED)) throw failure(path, errors.slice(0, errors.indexOf(TAR_FAILED)));
        const exitCode = await remote.exitCode.catch(() => {
          throw new UserError(say("copy.broken"));
        });
        if (exitCode !== 0) throw refusalOf(exitCode, path, printed) ?? failure(path, errors || `exit ${exitCode}`);
        return errors;
      },
      [Symbol.dispose]: () => connection.abort(),
    };
  }

  private rethrow(error: unknown, path: string): never {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 403) throw new UserError(say("feature.forbidden", { namespace: this.home.group.namespace }));
    throw failure(path, error.message);
  }
}

interface Script extends RemoteProcess, Disposable {
  /** Returns the end of its standard error, or throws if it has failed. `printed` is its standard output. */
  ended(printed: string): Promise<string>;
}

const failure = (path: string, detail: string): UserError =>
  new UserError(say("files.failed", { path: shownPath(path), detail: detail.trim().slice(-300) }));

function refusalOf(exitCode: number, path: string, printed = ""): UserError | undefined {
  const values = { path: shownPath(path) };
  const reasons: Partial<Record<number, Text>> = {
    [REFUSALS.outside]: say("files.linkOutside", values),
    [REFUSALS.exists]: say("files.exists", values),
    [REFUSALS.notFolder]: say("files.notFolder", values),
    [REFUSALS.clash]: say("copy.clash", { path: shownPath(printed) }),
    [REFUSALS.noRoom]: say("copy.noRoom", { free: showBytes(Number(printed)) }),
    [REFUSALS.garbled]: say("copy.garbled"),
  };
  const reason = reasons[exitCode];
  return reason === undefined ? undefined : new UserError(reason);
}

type WithVolume = <T>(
  home: GroupCluster,
  storage: Storage,
  user: string,
  services: Services,
  work: (volume: Volume) => Promise<T>,
) => Promise<T>;

/** This is for work that may take long, and so neither waits for other work nor holds it up. */
export const sharingVolume: WithVolume = async (home, storage, user, services, work) => {
  const { cluster, group } = home;
  if (cluster.link !== "current") throw new UserError(say("access.unreachable"), say("fixed.nothingChanged"));
  const claims = cluster.snapshot().of("PersistentVolumeClaim");
  if (claims.covers(group.namespace) && !claims.get(storage.claim, group.namespace))
    throw new UserError(say("data.noClaim", { claim: storage.claim }), say("data.check"));
  await using helper = await helperFor(home, storage, user, services);
  return await work(new Volume(home, helper));
};

const serialFor = memoizeByKey<string, Serial>(serial);

/** Commands take turns in a namespace, since each looks before it changes, and holds megabytes in memory. */
export const withVolume: WithVolume = (home, ...rest) =>
  serialFor(home.group.namespace)(() => sharingVolume(home, ...rest));

/** Looking into a volume takes some seconds, so further ones are only named. */
const MAX_OPENED = 5;

/** Says what is on these volumes. A course without `storage` has no image to look with, so its claims are only named. */
export async function contentsOf(
  claims: readonly VolumeClaim[],
  home: GroupCluster,
  user: string,
  services: Services,
): Promise<VolumeContents[]> {
  const own = home.group.storage;
  const found: VolumeContents[] = [];
  const isData = ({ metadata }: VolumeClaim): boolean => metadata.name === (own?.claim ?? DATA_CLAIM);
  for (const one of claims.toSorted((a, b) => Number(isData(b)) - Number(isData(a)))) {
    // A claim without a volume has never held anything.
    if (one.status.phase === "Pending") continue;
    const claim = one.metadata.name;
    const storage = own && isData(one) ? own : storageOf({ claim }, own);
    const inside =
      (own ?? isData(one)) && found.length < MAX_OPENED
        ? await withVolume(home, storage, user, services, async (volume) => ({ listing: await volume.look("") })).catch(
            asUnread,
          )
        : {};
    found.push({ claim, size: one.spec.resources.requests["storage"] ?? "", ...inside });
  }
  return found;
}

function asUnread(error: unknown): Pick<VolumeContents, "unread"> {
  if (!(error instanceof UserError)) throw error;
  return { unread: error.reasons };
}
