import type { Language } from "../locales/wording.ts";
import type { Labels } from "../snapshot/labels.ts";
import type { Toleration } from "../snapshot/objects/common.ts";
import type { Storage } from "./storage.ts";

/** Matches a valid namespace name. */
export const DNS_LABEL = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;

/** Nodes that are dedicated to a group: the selector requires them, and the tolerations permit them. */
export interface Pool {
  readonly selector: Labels;
  readonly tolerations: readonly Toleration[];
}

/** Times are in milliseconds. A rule without a limit is Infinity. */
export interface HouseRules {
  readonly defaultTime: number;
  readonly longestTime: number;
  readonly mostGpus: number;
  readonly mostWaiting: number;
  /** The size is in bytes, as the registry stores the image. */
  readonly largestImage: number;
  /** How many bytes one run may write to its node's disk. */
  readonly mostDisk: number;
  readonly allowedImages?: readonly string[];
  readonly sweepAfter: number;
}

/** Staff have to switch these features on, since each needs its own rights in the cluster. */
export const FEATURES = ["dev", "exec", "apply"] as const;
export type Feature = (typeof FEATURES)[number];

export interface Group {
  readonly name: string;
  readonly namespace: string;
  readonly channel: string;
  readonly language: Language;
  /** Without a role, everyone who can write in the channel is a member. */
  readonly role?: string;
  readonly kubeconfig?: string;
  readonly pullSecret?: string;
  /** The image that clones a run's repository, in place of the usual one. */
  readonly gitImage?: string;
  readonly pool?: Pool;
  readonly storage?: Storage;
  /** Twice the weight earns twice the GPU time. */
  readonly weight: number;
  readonly rules: HouseRules;
  readonly features: readonly Feature[];
  /** Whether the group's runs get the collector sidecar, which brings back `/output`. */
  readonly results: boolean;
  /** `from` and `to` are milliseconds after midnight in `timeZone`. */
  readonly quietHours?: { readonly from: number; readonly to: number; readonly timeZone: string };
  /** A RuntimeClass's name, `auto` or `none`. */
  readonly runtimeClass: string;
}

/** The defaults for a namespace that is made from chat. CPU is in millicores, and memory in bytes. */
export interface NewGroups {
  readonly gpus: number;
  readonly cpu: number;
  readonly memory: number;
  readonly pods: number;
  readonly podSecurity: string;
}
