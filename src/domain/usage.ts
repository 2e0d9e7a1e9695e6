import type { Amounts } from "../snapshot/quantity.ts";

/** One group's day. Times are in milliseconds; `waited` is the sum over the `runs` that ended that day. */
export interface DayOfUse {
  readonly day: string;
  readonly group: string;
  readonly gpuTime: number;
  readonly runs: number;
  readonly waited: number;
}

/** How busy a pod's GPUs are, in percent: now, and at their busiest over the time after which they count as idle. */
export interface Utilisation {
  readonly now: number;
  readonly peak: number;
}

export type Utilisations = (pod: { readonly namespace: string; readonly name: string }) => Utilisation | undefined;

/** The CPU and memory that a pod uses now, where the cluster measures that. */
export type PodLoads = (pod: { readonly namespace: string; readonly name: string }) => Amounts | undefined;
