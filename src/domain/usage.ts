import type { Amounts } from "../snapshot/quantity.ts";

/** One group's day. Times are in milliseconds; `waited` is the sum over the `runs` that ended that day. */
export interface DayOfUse {
  readonly day: string;
  readonly group: string;
  readonly gpuTime: number;
  readonly runs: number;
  readonly waited: number;
}

/** A pod's GPU utilisation in percent: its current value, and its peak over the period used to detect idleness. */
export interface Utilisation {
  readonly now: number;
  readonly peak: number;
}

export type Utilisations = (pod: { readonly namespace: string; readonly name: string }) => Utilisation | undefined;

/** The CPU and memory that a pod uses now, where the cluster measures that. */
export type PodLoads = (pod: { readonly namespace: string; readonly name: string }) => Amounts | undefined;
