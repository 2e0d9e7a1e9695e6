import { workloads as english } from "../en/workloads.ts";

export const workloads: Record<keyof typeof english, string> = {};
