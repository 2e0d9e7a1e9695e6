import type { Rule } from "../rule.ts";
import { elasticQuota } from "./elastic-quota.ts";
import { gangIncomplete } from "./gang-size.ts";
import { kaiQueue } from "./kai.ts";
import { kueueWaiting } from "./kueue/rule.ts";
import { volcanoQueue } from "./volcano.ts";
import { yunikornQueue } from "./yunikorn.ts";

/** These rules find why a queue or a gang scheduler holds a workload back. */
export const QUEUES: readonly Rule[] = [
  kueueWaiting,
  volcanoQueue,
  kaiQueue,
  yunikornQueue,
  elasticQuota,
  gangIncomplete,
];
