import type { Language } from "../locales/wording.ts";
import type { Labels } from "../snapshot/labels.ts";
import type { Toleration } from "../snapshot/objects/common.ts";

/** What a namespace may be called. */
export const DNS_LABEL = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;

/** Nodes that are dedicated to a group: the selector requires them, and the tolerations permit them. */
export interface Pool {
  readonly selector: Labels;
  readonly tolerations: readonly Toleration[];
}

/** Times are in milliseconds. What has no limit is infinite. */
export interface HouseRules {
  readonly defaultTime: number;
  readonly longestTime: number;
  readonly mostGpus: number;
  readonly mostWaiting: number;
  /** In bytes, as the registry stores it. */
  readonly largestImage: number;
  /** In bytes: what one run may write to its node's disk. */
  readonly mostDisk: number;
  readonly allowedImages?: readonly string[];
  readonly sweepAfter: number;
}

/** What staff have to switch on, since each needs rights of its own in the cluster. */
export const FEATURES = ["dev", "exec", "apply"] as const;
export type Feature = (typeof FEATURES)[number];

export interface Group {
  readonly name: string;
  readonly namespace: string;
  readonly channel: string;
  readonly language: Language;
  /** Without one, everyone who can write in the channel is a member. */
  readonly role?: string;
  readonly kubeconfig?: string;
  readonly pullSecret?: string;
  readonly pool?: Pool;
  /** Twice the weight earns twice the GPU time. */
  readonly weight: number;
  readonly rules: HouseRules;
  readonly features: readonly Feature[];
  /** Whether its runs get the helper that brings back `/output`. */
  readonly results: boolean;
  /** Milliseconds after midnight, by the clocks of `timeZone`. */
  readonly quietHours?: { readonly from: number; readonly to: number; readonly timeZone: string };
  /** A RuntimeClass's name, `auto` or `none`. */
  readonly runtimeClass: string;
}

/** What a namespace gets that is made from Discord. CPU is in millicores, and memory in bytes. */
export interface NewGroups {
  readonly gpus: number;
  readonly cpu: number;
  readonly memory: number;
  readonly pods: number;
  readonly podSecurity: string;
}
