import { z } from "zod";
import type { Predecessor } from "../domain/chain.ts";
import { hasWorkers } from "../domain/pod-set.ts";
import { USER_ID } from "../domain/own-pods.ts";
import type { Run } from "../domain/run.ts";
import type { Defaults } from "../domain/run-spec.ts";
import {
  DATA_FOLDER,
  DATA_VOLUME,
  type DataVolume,
  resultsFolderOf,
  RUN_MOUNT,
  runFolderOf,
} from "../domain/storage.ts";
import { isSweepId } from "../domain/sweep.ts";
import { draftOf, POD_NAME, type PodPart } from "./pod-part.ts";
import { OUTPUT_FOLDER } from "./scripts.ts";

const CACHE_FOLDER = ".cache";

/** HF_HOME is left alone, since it also holds the login token. */
const CACHES = {
  HF_HUB_CACHE: "huggingface/hub",
  HF_DATASETS_CACHE: "huggingface/datasets",
  TORCH_HOME: "torch",
  PIP_CACHE_DIR: "pip",
  UV_CACHE_DIR: "uv",
};

/** Mounts the whole volume, and lets any user write to it where the driver honours `fsGroup`. */
export const volumePart = (
  { claim, keepsOwners }: DataVolume,
  mountPath = DATA_FOLDER,
  name = DATA_VOLUME,
): PodPart => ({
  mounts: [{ name, mountPath }],
  volumes: [{ name, persistentVolumeClaim: { claimName: claim } }],
  // Without this policy, every start would walk all the files.
  securityContext: keepsOwners ? undefined : { fsGroup: USER_ID, fsGroupChangePolicy: "OnRootMismatch" },
});

const claimed = z.object({ claimName: z.string() });

/** A sweep has no folder of its own, so its best run's stands for it. */
function foldersBefore(
  { id, members = isSweepId(id) ? [] : [id] }: Predecessor,
  root: string,
): { name: string; value?: string }[] {
  const folders = members.map((member) => `${root}/${runFolderOf(member)}`);
  return [
    { name: "GPUBOT_AFTER_DIR", value: folders[0] },
    { name: "GPUBOT_AFTER_DIRS", value: folders.join(" ") },
  ];
}

/** Gives a run the group's volume, with the caches, a folder of its own, and `/output` inside that folder. */
export function dataPart({ id, spec, after }: Pick<Run, "id" | "spec" | "after">, { data }: Defaults): PodPart {
  if (!data) return {};
  const applied = spec.template && draftOf(spec.template);
  // A pod that names one claim in two volumes never starts.
  const { name = DATA_VOLUME } =
    applied?.volumes?.find((one) => claimed.safeParse(one["persistentVolumeClaim"]).data?.claimName === data.claim) ??
    {};
  const isTaken = applied?.containers[0].volumeMounts?.some(
    (mount) => /^\/data\/?$/.test(mount.mountPath) && (mount.name !== name || "subPath" in mount),
  );
  const root = isTaken ? "/gpubot/data" : DATA_FOLDER;
  return {
    ...volumePart(data, root, name),
    env: [
      { name: "GPUBOT_RUN_DIR", value: `${root}/${runFolderOf(id)}` },
      ...(after ? foldersBefore(after, root) : []),
      ...Object.entries(CACHES).map(([variable, path]) => ({
        name: variable,
        value: `${root}/${CACHE_FOLDER}/${path}`,
      })),
      ...(hasWorkers(spec) ? [POD_NAME] : []),
      // uv warns at every install that it cannot link from another file system.
      { name: "UV_LINK_MODE", value: "copy" },
    ],
    mounts: [
      { name, mountPath: root },
      // The kubelet makes a missing subPath as writable as the volume's root, so the image needs no shell and no root.
      { name, mountPath: RUN_MOUNT, subPath: runFolderOf(id) },
      { name, mountPath: "/gpubot/cache", subPath: CACHE_FOLDER },
      // Workers run one program, and so would write over one another's files.
      hasWorkers(spec)
        ? { name, mountPath: OUTPUT_FOLDER, subPathExpr: `${resultsFolderOf(id)}/$(${POD_NAME.name})` }
        : { name, mountPath: OUTPUT_FOLDER, subPath: resultsFolderOf(id) },
    ],
  };
}

/** Returns where on the volume a run's `/output` is, unless it has no volume, or its manifest mounts another there. */
export function keptResultsOf(run: Run): string | undefined {
  const own = run.spec.template && draftOf(run.spec.template).containers[0].volumeMounts;
  const isOnVolume = run.attempt.defaults?.data && !own?.some(({ mountPath }) => mountPath === OUTPUT_FOLDER);
  return isOnVolume ? resultsFolderOf(run.id) : undefined;
}
