import type { Rule } from "../rule.ts";
import { kueueWaiting } from "./kueue.ts";

/** These rules find why a queue or a gang scheduler holds a workload back. */
export const QUEUES: readonly Rule[] = [kueueWaiting];
