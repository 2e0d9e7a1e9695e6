import { groupClaimOf } from "../../domain/storage.ts";
import { code, confidential, joined, say, type Text } from "../../locales/phrase.ts";
import { maxBy, present } from "../../util/collections.ts";
import { type Explain, findingOf, own, type Sighting, valuesOf } from "./sighting.ts";

// These set a path that a program names against the container's mounts.

interface Mount {
  readonly path: string;
  /** The claim or the volume, and where it is mounted. */
  readonly label: Text;
  readonly isClaim: boolean;
  readonly isWritable: boolean;
}

function mountsOf({ pod, container }: Sighting): Mount[] {
  // The bot mounts the group's volume there again only to have folders made.
  const mounts = (container.volumeMounts ?? []).filter(({ mountPath }) => !/^\/gpubot\/(run|cache)$/.test(mountPath));
  return mounts.map(({ name, mountPath, readOnly }) => {
    const {
      persistentVolumeClaim: claim,
      emptyDir,
      hostPath,
      ephemeral,
    } = pod.spec.volumes?.find((volume) => volume.name === name) ?? {};
    const label = joined("", code(claim?.claimName ?? name), " (", code(mountPath), ")");
    return {
      path: mountPath.replace(/\/$/, ""),
      label: confidential(pod.metadata.namespace, label, "…"),
      isClaim: claim !== undefined,
      isWritable: !readOnly && mountPath !== "/dev/shm" && (claim ?? emptyDir ?? hostPath ?? ephemeral) !== undefined,
    };
  });
}

const mountOf = (sighting: Sighting): Mount | undefined =>
  maxBy(
    mountsOf(sighting).filter(({ path }) => `${sighting.name}/`.startsWith(`${path}/`)),
    ({ path }) => path.length,
  );

const writableFolder = (sighting: Sighting): Text =>
  own(sighting, mountsOf(sighting).find(({ isWritable }) => isWritable)?.path ?? "/tmp");

export const noHome: Explain = (sighting) => {
  const values = { ...valuesOf(sighting), folder: writableFolder(sighting) };
  const hasNoFolder =
    sighting.container.securityContext?.readOnlyRootFilesystem &&
    !mountsOf(sighting).some(({ isWritable }) => isWritable);
  const summary = sighting.name ? say("home.cannotWrite", values) : say("home.none", values);
  return findingOf(sighting, "permission-denied", summary, hasNoFolder ? say("home.mount") : say("home.set", values));
};

/** A user with no entry in /etc/passwd has `/` for a home, where libraries make their hidden folders. */
const isInHome = ({ name = "" }: Sighting): boolean =>
  /^(\/\.\w|\/nonexistent|\/root\b|\/home\/[^/]+(\/\.|$))/.test(name);

const notWritable =
  (onVolume: "denied-volume" | "read-only-volume", inImage: "denied-image" | "read-only-image"): Explain =>
  (sighting) => {
    const mount = mountOf(sighting);
    if (!mount && isInHome(sighting)) return noHome(sighting);
    const values = { ...valuesOf(sighting), folder: writableFolder(sighting), volume: mount?.label ?? "" };
    const place = mount ? onVolume : inImage;
    const isNamed = place === "read-only-image" && sighting.name;
    const change = isNamed ? say("named.read-only", values) : say(`unwritableAdvice.${place}`, values);
    const advice = sighting.hasOptions ? say("storage.writeInRun") : change;
    return findingOf(sighting, "permission-denied", say(`unwritable.${place}`, values), advice);
  };
export const permissionDenied = notWritable("denied-volume", "denied-image");
export const readOnly = notWritable("read-only-volume", "read-only-image");

export const diskFull: Explain = (sighting) => {
  const values = valuesOf(sighting);
  const writable = mountsOf(sighting).filter(({ isWritable }) => isWritable);
  // Most writes fail without naming their file, which leaves every volume in doubt.
  const isNamed = sighting.name?.startsWith("/");
  const suspects = isNamed ? present(mountOf(sighting)) : writable;
  if (sighting.hasOptions && groupClaimOf(sighting.pod) && suspects.some(({ isClaim }) => isClaim))
    return findingOf(sighting, "disk-full", say(isNamed ? "data.full" : "data.probablyFull"), say("data.makeRoom"));
  if (sighting.hasOptions || suspects.length === 0) {
    const advice = say(sighting.hasOptions ? "full.writeLess" : "full.mount");
    return findingOf(sighting, "disk-full", say("full.node", values), advice);
  }
  const volume = suspects.slice(0, 3).map(({ label }) => label);
  const summary = say(isNamed ? "full.volume" : "full.probably", { ...values, volume });
  return findingOf(
    sighting,
    "disk-full",
    summary,
    say(suspects.some(({ isClaim }) => isClaim) ? "full.growClaim" : "full.growVolume", { volume }),
  );
};

const missing =
  (cause: "file-not-found" | "command-not-found"): Explain =>
  (sighting) => {
    const mount = mountOf(sighting);
    const values = { ...valuesOf(sighting), volume: mount?.label ?? "" };
    if (sighting.hasOptions)
      return findingOf(sighting, cause, say("noFile.anywhere", values), say("noFile.attach", values));
    if (mount) return findingOf(sighting, cause, say("noFile.inVolume", values), say("noFile.fillVolume", values));
    const labels = mountsOf(sighting).flatMap(({ path, label }) => (path === "/dev/shm" ? [] : [label]));
    const facts = labels.length > 0 ? [say("noFile.mounts", { volume: labels.slice(0, 4) })] : [];
    return findingOf(sighting, cause, say("noFile.anywhere", values), say("noFile.mount", values), ...facts);
  };
export const noFile = missing("file-not-found");
export const noScript = missing("command-not-found");
