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
import { exec } from "../../kubernetes/exec.ts";
import { duration, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { PACKED_TEXT_BYTES } from "../../runs/packing.ts";
import { type Operation, parseListing, REFUSALS, volumeCommand } from "../../runs/volume-scripts.ts";
import type { VolumeClaim } from "../../snapshot/objects/storage.ts";
import { serial, type Serial } from "../../system/serial.ts";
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
    const { group, cluster } = this.home;
    const values = { path: shownPath(path) };
    const argv = volumeCommand(DATA_FOLDER, operation, path, ...args);
    // An error message would be mixed into what is read.
    const quiet = operation !== "write" && operation !== "remove";
    const request = { input, quiet, keepBytes: PACKED_TEXT_BYTES, timeout: TIMEOUT };
    const { exitCode, bytes } = await exec(cluster.api, this.helper.pod, argv, request).catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 403) throw new UserError(say("feature.forbidden", { namespace: group.namespace }));
      throw new UserError(say("files.failed", { ...values, detail: error.message.slice(-300) }));
    });
    switch (exitCode) {
      case 0:
        return bytes;
      case REFUSALS.missing:
        return undefined;
      case REFUSALS.outside:
        throw new UserError(say("files.linkOutside", values));
      case REFUSALS.exists:
        throw new UserError(say("files.exists", values));
      case REFUSALS.notFolder:
        throw new UserError(say("files.notFolder", values));
      case undefined:
        throw new UserError(say("files.tooSlow", { ...values, time: duration(TIMEOUT) }));
      default:
        throw new UserError(
          quiet
            ? say("files.unreadable", values)
            : say("files.failed", { ...values, detail: bytes.toString().trim().slice(-300) }),
        );
    }
  }
}

/** A namespace has one helper at a time. A local lock will do, as there is one gateway. */
const serialFor = memoizeByKey<string, Serial>(serial);

export function withVolume<T>(
  home: GroupCluster,
  storage: Storage,
  user: string,
  services: Services,
  work: (volume: Volume) => Promise<T>,
): Promise<T> {
  return serialFor(home.group.namespace)(async () => {
    const { cluster, group } = home;
    if (cluster.link !== "current") throw new UserError(say("access.unreachable"), say("fixed.nothingChanged"));
    const claims = cluster.snapshot().of("PersistentVolumeClaim");
    if (claims.covers(group.namespace) && !claims.get(storage.claim, group.namespace))
      throw new UserError(say("data.noClaim", { claim: storage.claim }), say("data.check"));
    await using helper = await helperFor(home, storage, user, services);
    return await work(new Volume(home, helper));
  });
}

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
