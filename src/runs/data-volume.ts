import { type Defaults, type Run, USER_ID } from "../domain/run.ts";
import { DATA_FOLDER, resultsFolderOf, runFolderOf } from "../domain/storage.ts";
import { draftPod, type PodPart } from "./pod-part.ts";
import { OUTPUT_FOLDER } from "./scripts.ts";

const VOLUME = "gpubot-data";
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
export const volumePart = (claim: string, mountPath = DATA_FOLDER): Required<Pick<PodPart, "mounts">> & PodPart => ({
  mounts: [{ name: VOLUME, mountPath }],
  volumes: [{ name: VOLUME, persistentVolumeClaim: { claimName: claim } }],
  // Without this policy, every start would walk all the files.
  securityContext: { fsGroup: USER_ID, fsGroupChangePolicy: "OnRootMismatch" },
});

/** Gives a run the group's volume, with the caches, a folder of its own, and `/output` inside that folder. */
export function dataPart({ id, spec }: Run, { data }: Defaults): PodPart {
  if (!data) return {};
  const own = spec.template && draftPod.parse(spec.template.spec).containers[0].volumeMounts;
  const root = own?.some(({ mountPath }) => /^\/data\/?$/.test(mountPath)) ? "/gpubot/data" : DATA_FOLDER;
  const whole = volumePart(data.claim, root);
  return {
    ...whole,
    env: [
      { name: "GPUBOT_RUN_DIR", value: `${root}/${runFolderOf(id)}` },
      ...Object.entries(CACHES).map(([name, path]) => ({ name, value: `${root}/${CACHE_FOLDER}/${path}` })),
      // uv warns at every install that it cannot link from another file system.
      { name: "UV_LINK_MODE", value: "copy" },
    ],
    mounts: [
      ...whole.mounts,
      { name: VOLUME, mountPath: OUTPUT_FOLDER, subPath: resultsFolderOf(id) },
      // The kubelet makes a missing subPath as writable as the volume's root, so the image needs no shell and no root.
      { name: VOLUME, mountPath: "/gpubot/run", subPath: runFolderOf(id) },
      { name: VOLUME, mountPath: "/gpubot/cache", subPath: CACHE_FOLDER },
    ],
  };
}
