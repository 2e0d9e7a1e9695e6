import { PROGRAM } from "../program/index.ts";
import { QUEUES } from "../queues/index.ts";
import type { Rule } from "../rule.ts";
import { forbidden, limitRange, missingObjects, podSecurity, unreadableSecrets } from "./admission.ts";
import { clusterAutoscaler } from "./cluster-autoscaler.ts";
import { limitRangeDefaults } from "./defaults.ts";
import { deviceClaim } from "./devices.ts";
import { deadlineExceeded, disrupted, jobWithoutPods, rejectedByKubelet } from "./ended.ts";
import { gpuHolders } from "./gpu-holders.ts";
import { gpuNotAdvertised, gpuResourceName, noGpuNodes } from "./gpu-supply.ts";
import { gpuTypeAbsent } from "./gpu-type.ts";
import { gated, heldByBot, suspended } from "./held.ts";
import { imagePull, imagePulling } from "./image.ts";
import { karpenter } from "./karpenter.ts";
import { hostPort, podAffinity, topologySpread } from "./neighbours.ts";
import { nodePodLimit, nodeResourcesShort, requestTooLarge } from "./node-size.ts";
import { nodeCordoned, nodeLost, nodeUnavailable } from "./node-state.ts";
import { quotaExceeded, quotaNeedsRequests } from "./quota.ts";
import { rolloutDeadlock } from "./rollout.ts";
import { preemption, schedulerMissing } from "./scheduler.ts";
import { selectorMismatch } from "./selector.ts";
import { sharedCards } from "./shared-cards.ts";
import { hamiBypassed, severalShares } from "./shared-requests.ts";
import { sidecarBlocks, sidecarMissing } from "./sidecars.ts";
import { containerConfig, podSetUp } from "./start.ts";
import { untoleratedTaint } from "./taints.ts";
import { volumeClaims, volumeNodeConflict } from "./volumes.ts";
import { webhook } from "./webhooks.ts";

/** These rules find what keeps a pod from being created. */
export const ADMISSION: readonly Rule[] = [
  forbidden,
  unreadableSecrets,
  missingObjects,
  limitRange,
  podSecurity,
  webhook,
  quotaNeedsRequests,
  quotaExceeded,
];

/** These rules find what keeps a pod from reaching the scheduler. */
export const HOLDS: readonly Rule[] = [heldByBot, ...QUEUES, suspended, gated, schedulerMissing];

/** These rules find what keeps a pod from getting a node. */
export const PLACEMENT: readonly Rule[] = [
  preemption,
  karpenter,
  clusterAutoscaler,
  rolloutDeadlock,
  limitRangeDefaults,
  gpuHolders,
  gpuNotAdvertised,
  gpuResourceName,
  noGpuNodes,
  deviceClaim,
  sharedCards,
  hamiBypassed,
  severalShares,
  requestTooLarge,
  nodeResourcesShort,
  nodePodLimit,
  untoleratedTaint,
  gpuTypeAbsent,
  selectorMismatch,
  podAffinity,
  topologySpread,
  hostPort,
  nodeUnavailable,
  nodeCordoned,
  volumeClaims,
  volumeNodeConflict,
];

/** These rules find what goes wrong once a pod has a node. */
export const ON_NODE: readonly Rule[] = [
  nodeLost,
  rejectedByKubelet,
  podSetUp,
  imagePull,
  imagePulling,
  containerConfig,
  disrupted,
  deadlineExceeded,
  ...PROGRAM,
  sidecarBlocks,
  sidecarMissing,
];

export const IDLE: readonly Rule[] = [deadlineExceeded, jobWithoutPods, suspended];
