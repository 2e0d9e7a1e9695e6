import { code, say, type Text, time } from "../../locales/phrase.ts";
import { isGpuInstance } from "../../snapshot/gpu-hardware.ts";
import { showRequirement, showTaint, tolerates } from "../../snapshot/labels.ts";
import type { NodeClaim, NodePool } from "../../snapshot/objects/addons.ts";
import { conditionOf, createdAt, holds } from "../../snapshot/objects/common.ts";
import { type Event, lastSeenAt } from "../../snapshot/objects/event.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { gpusOf, requestsOf } from "../../snapshot/pods.ts";
import { amountOf, isGpu } from "../../snapshot/quantity.ts";
import { maxBy } from "../../util/collections.ts";
import { type Finding, staff } from "../finding.ts";
import { abridged, some } from "../names.ts";
import type { Inquiry, Rule } from "../rule.ts";
import { ARRIVAL, autoscalerFinding } from "./autoscaler.ts";
import { whyNeverOffered } from "./joined-node.ts";

export const POOL_LABEL = "karpenter.sh/nodepool";
const AT_LIMIT = /exceed limits for nodepool|limits have been exhausted/;
const says = (text: string): Text => say("karpenter.says", { text: abridged(text) });
const namesOf = (pools: readonly NodePool[]): Text => some(pools.map(({ metadata }) => metadata.name));

export const karpenter: Rule = (inquiry) => {
  const { pod, fitsNowhere, snapshot } = inquiry;
  const all = snapshot.of("NodePool").all();
  const event = snapshot
    .eventsAbout(pod)
    .find(({ message }) => /^(Pod should schedule on|Failed to schedule pod)/.test(message));
  if ((!fitsNowhere && snapshot.of("Node").covers()) || (all.length === 0 && !event)) return undefined;
  const pools = poolsFor(pod, all);
  return (
    launching(pools, event, inquiry) ?? refusing(pools, event?.reason === "Nominated" ? undefined : event, inquiry)
  );
};

/** A pool without GPUs always lacks resources for a GPU pod, so only the others are judged. */
function poolsFor(pod: Pod, pools: readonly NodePool[]): readonly NodePool[] {
  const named = pools.filter(({ metadata }) => metadata.name === pod.spec.nodeSelector?.[POOL_LABEL]);
  return named.length > 0 ? named : gpusOf(pod) > 0 ? gpuPools(pools) : pools;
}

/** Returns the pools that are plainly for GPU nodes or, failing that, those that allow any instance type. */
export function gpuPools(pools: readonly NodePool[]): NodePool[] {
  const certain = pools.filter(({ metadata, spec: { limits, template }, status }) => {
    const types = template.spec.requirements.filter(
      ({ key, operator }) => operator === "In" && /instance-(type|family|category)$/.test(key),
    );
    if (types.length > 0)
      return types.some(({ values = [] }) => values.some((type) => isGpuInstance(type) || /^[gp]$/.test(type)));
    const resources = [
      ...Object.keys({ ...limits, ...status.resources }),
      ...template.spec.taints.map(({ key }) => key),
    ];
    return (
      resources.some(isGpu) ||
      /gpu/.test(metadata.name) ||
      template.spec.requirements.some(({ key }) => key.includes("gpu"))
    );
  });
  return certain.length > 0
    ? certain
    : pools.filter((pool) => !pool.spec.template.spec.requirements.some(({ key }) => key.includes("instance-")));
}

/** Reports on a machine that Karpenter has requested, which is either on its way or has failed. */
function launching(pools: readonly NodePool[], event: Event | undefined, inquiry: Inquiry): Finding | undefined {
  const { snapshot } = inquiry;
  const nominated = /nodeclaim\/([\w.-]+)/.exec(event?.message ?? "")?.[1];
  const ofPools = (name: string): boolean => pools.some(({ metadata }) => name.startsWith(`${metadata.name}-`));
  const claims = snapshot
    .of("NodeClaim")
    .all()
    .filter((claim) => !claim.metadata.deletionTimestamp && !holds(claim, "Initialized"));
  // A pod that Karpenter turned down is not the one that a new machine is for.
  const unnamed = event && !nominated ? [] : claims.filter(({ metadata }) => ofPools(metadata.name));
  const claim = claims.find(({ metadata }) => metadata.name === nominated) ?? maxBy(unnamed, createdAt);
  const shortage = maxBy(
    snapshot
      .of("Event")
      .in("default")
      .filter(
        ({ involvedObject: { kind, name }, type }) =>
          kind === "NodeClaim" && type === "Warning" && (name === nominated || ofPools(name)),
      ),
    lastSeenAt,
  );
  const complaints = shortage && snapshot.now - lastSeenAt(shortage) < ARRIVAL ? [says(shortage.message)] : [];
  const poolNames = claim ? code(claim.metadata.labels[POOL_LABEL] ?? claim.metadata.name) : namesOf(pools);
  if (!claim) {
    if (complaints.length > 0 && !AT_LIMIT.test(event?.message ?? ""))
      return failure(poolNames, complaints, shortage, inquiry);
    const unseen =
      nominated &&
      event &&
      !snapshot.of("NodeClaim").covers() &&
      !snapshot.of("NodePool").covers() &&
      snapshot.now - lastSeenAt(event) < ARRIVAL;
    return unseen ? autoscalerFinding("provisioning", code(nominated), [says(event.message)], inquiry) : undefined;
  }
  const node = snapshot.of("Node").get(claim.status.nodeName ?? "");
  const unfit = node && whyNeverOffered(node, inquiry);
  if (unfit) {
    const finding = autoscalerFinding("failed", poolNames, [unfit, ...claimLines(claim)], inquiry);
    return { ...finding, summary: say("joined.summary", { pools: poolNames }), remedies: [staff(say("joined.mend"))] };
  }
  const launched = holds(claim, "Launched");
  const launchFails =
    !launched &&
    (complaints.length > 0 || !/^(AwaitingReconciliation)?$/.test(conditionOf(claim, "Launched")?.reason ?? ""));
  const failed = launchFails || snapshot.now - createdAt(claim) > ARRIVAL;
  const evidence = [...(launched ? [] : complaints), ...claimLines(claim)];
  return failed
    ? failure(poolNames, evidence, launched || complaints.length === 0 ? undefined : shortage, inquiry)
    : autoscalerFinding("provisioning", poolNames, evidence, inquiry);
}

function failure(pools: Text, evidence: Text[], complaint: Event | undefined, inquiry: Inquiry): Finding {
  const finding = autoscalerFinding("failed", pools, evidence, inquiry);
  // Karpenter gives an account's exhausted quota the same reason as a shortage.
  return complaint?.reason === "InsufficientCapacityError" &&
    !/quota|LimitExceeded|CountExceeded/i.test(complaint.message)
    ? { ...finding, summary: say("soldOut.summary", { pools }), remedies: [staff(say("soldOut.widen"))] }
    : finding;
}

function claimLines(claim: NodeClaim): Text[] {
  const step =
    (["Launched", "Registered", "Initialized"] as const).find((type) => !holds(claim, type)) ?? "Initialized";
  const { reason, message } = conditionOf(claim, step) ?? {};
  const values = { name: claim.metadata.name, since: time(createdAt(claim)) };
  return [say(`claimBefore.${step}`, values), ...(message ? [says(`${reason}: ${message}`)] : [])];
}

/** Explains why Karpenter requests no machine. */
function refusing(pools: readonly NodePool[], event: Event | undefined, inquiry: Inquiry): Finding | undefined {
  const { pod, snapshot } = inquiry;
  const message = event?.message ?? "";
  const parts = message.replace(/^Failed to schedule pod, /, "").split("; ");
  const own = parts.filter((part) => pools.some(({ metadata }) => part.includes(metadata.name)));
  const quotes = event ? [says((own.length > 0 ? own : parts).join("; "))] : [];

  const full = pools.filter((pool) => exhausted(pool, pod).length > 0);
  if (
    AT_LIMIT.test(own.length > 0 ? own.join() : message) ||
    (!event && full.length > 0 && full.length === pools.length)
  ) {
    const limited = pools.filter(({ metadata }) =>
      parts.some((part) => AT_LIMIT.test(part) && part.includes(metadata.name)),
    );
    const named = limited.length > 0 ? limited : full;
    return autoscalerFinding("limit", namesOf(named), [...named.flatMap(limitLines), ...quotes], inquiry);
  }
  // A pool that is not Ready is left out of the pod's event without a word.
  const broken = pools.filter((pool) => (conditionOf(pool, "Ready")?.status ?? "True") !== "True");
  if (broken.length > 0)
    return autoscalerFinding("failed", namesOf(broken), broken.slice(0, 3).flatMap(notReadyLines), inquiry);
  if (message.includes("required offering")) return autoscalerFinding("failed", namesOf(pools), quotes, inquiry);
  if (!event && pools.length > 0) return undefined;
  const judged = pools.length > 0 ? pools : snapshot.of("NodePool").all();
  const lines = [
    ...(pools.length === 0 && judged.length > 0 ? [say("karpenter.noGpuType")] : []),
    ...judged.slice(0, 3).flatMap((pool) => termLines(pool, pod)),
  ];
  return autoscalerFinding("no-match", namesOf(judged), [...lines, ...quotes], inquiry);
}

const exhausted = ({ spec, status }: NodePool, pod: Pod): string[] =>
  Object.keys(spec.limits).filter(
    (resource) =>
      amountOf(resource, status.resources[resource]) + (requestsOf(pod)[resource] ?? 1) >
      amountOf(resource, spec.limits[resource]),
  );

const limitLines = ({ metadata, spec, status }: NodePool): Text[] =>
  Object.entries(spec.limits).map(([resource, max]) =>
    say("karpenter.limit", { pool: metadata.name, resource, max, used: status.resources[resource] ?? "0" }),
  );

function notReadyLines(pool: NodePool): Text[] {
  const { type, reason, message } =
    pool.status.conditions.find((one) => one.type !== "Ready" && one.status === "False") ??
    conditionOf(pool, "Ready") ??
    {};
  const { kind = "", name = "" } = pool.spec.template.spec.nodeClassRef ?? {};
  const values = { pool: pool.metadata.name };
  return [
    type === "NodeClassReady"
      ? say("karpenter.classNotReady", { ...values, kind, name })
      : say("karpenter.poolNotReady", values),
    says(`${reason}: ${message}`),
  ];
}

function termLines({ metadata, spec: { template } }: NodePool, pod: Pod): Text[] {
  const pool = metadata.name;
  const taints = template.spec.taints.filter(
    (taint) => taint.effect !== "PreferNoSchedule" && !tolerates(pod.spec.tolerations, taint),
  );
  return [
    say("karpenter.allows", { pool, requirements: some(template.spec.requirements.map(showRequirement)) }),
    ...(taints.length > 0 ? [say("karpenter.taints", { pool, taints: some(taints.map(showTaint)) })] : []),
  ];
}
