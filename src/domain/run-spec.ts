import { z } from "zod";
import { requirement, strings, toleration } from "../snapshot/objects/common.ts";
import { podSet } from "./pod-set.ts";
import { repo } from "./repo.ts";
import { dataVolume } from "./storage.ts";
import { axis, rank } from "./sweep.ts";

const jobTemplate = z.looseObject({
  metadata: z.looseObject({ labels: strings.optional(), annotations: strings.optional() }).optional(),
  spec: z.looseObject({}),
});

/** Describes a run's attached files. The store keeps their contents under the digest. */
const source = z.object({
  name: z.string(),
  digest: z.string(),
  paths: z.array(z.string()),
  /** The arguments of nvcc. */
  build: z.array(z.string()).optional(),
  /** What is run if the author gave no command. */
  start: z.array(z.string()).optional(),
  /** The files list packages, and none of their scripts installs any. */
  install: z.boolean().optional(),
  /** The files are on the group's volume, in the archive with this SHA-256. The store has only those that say how to start. */
  upload: z.string().optional(),
});
export type Source = z.infer<typeof source>;

/** What a run's author asked for. */
export const runSpec = z.object({
  image: z.string(),
  name: z.string().optional(),
  /** The line as typed, and the arguments that it stands for. */
  command: z.object({ line: z.string(), argv: z.array(z.string()) }).optional(),
  gpus: z.number(),
  /** The models or the memory that its GPUs must have, as typed. */
  gpuType: z.string().optional(),
  timeLimitSeconds: z.number(),
  cpu: z.string().optional(),
  memory: z.string().optional(),
  env: z.array(z.object({ name: z.string(), value: z.string() })),
  source: source.optional(),
  repo: repo.optional(),
  /** A run has one value of each variable, which its `argv` holds and its `line` does not. Only a sweep has more. */
  each: z.array(axis).optional(),
  rank: rank.optional(),
  pods: podSet.optional(),
  /** The run or sweep that has to succeed first. A name that was typed becomes an id before the run is stored. */
  after: z.string().optional(),
  /** At its time limit the run goes back in line. */
  resume: z.boolean().optional(),
  /** The program runs twice: once plainly, and once under Nsight Compute. */
  profile: z.boolean().optional(),
  /** The command that made the run, if it was not `/gpu run`. */
  purpose: z.enum(["test", "dev"]).optional(),
  /** A dev shell ends after this long with nothing running in it. */
  idleSeconds: z.number().optional(),
  /** The validated pod template of a Job that came as a manifest. It replaces the options above. */
  template: jobTemplate.optional(),
});
export type RunSpec = z.infer<typeof runSpec>;

/**
 * The values that the bot chose to suit the namespace. They are fixed at release, so every worker makes the same Job.
 */
export const defaults = z.object({
  requests: strings,
  limits: strings,
  /** This is undefined while the namespace's Pod Security level is unknown. */
  restricted: z.boolean().optional(),
  runtimeClass: z.string().optional(),
  pullSecret: z.string().optional(),
  nodeSelector: strings,
  tolerations: z.array(toleration),
  /** The resources of the sidecar that brings back `/output`, if it has one. */
  collector: z.object({ requests: strings, limits: strings }).optional(),
  /** Where the node keeps the GPU's driver, if the image would not find it. */
  driverFolder: z.string().optional(),
  /** A node with the run's `gpu-type` meets one of these sets of requirements. There are none if no node has it. */
  gpuNodes: z.array(z.array(requirement)).optional(),
  /** These weights lead the scheduler to the smallest free card, where the sizes differ. */
  gpuPreferences: z.array(z.object({ weight: z.number(), nodes: z.array(requirement) })).optional(),
  data: dataVolume.optional(),
  /** The image that clones a repository, if the settings name one. */
  gitImage: z.string().optional(),
  /** The nodes that are reserved for runs ahead of this one. */
  avoid: z.array(z.string()).optional(),
});
export type Defaults = z.infer<typeof defaults>;
