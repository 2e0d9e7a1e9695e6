import type { NodeFit } from "../../fit/fit.ts";
import type { Misfit, MisfitOf } from "../../fit/misfit.ts";
import { say } from "../../locales/phrase.ts";
import { claimOn, devicesOn, podsUsing } from "../../snapshot/devices.ts";
import { gpuResourcesOf } from "../../snapshot/gpu-hardware.ts";
import { NVIDIA, vendorOf } from "../../snapshot/gpu-vendors.ts";
import { isReservation } from "../../snapshot/kai-fractions.ts";
import { showRequirement, showTaint, tolerates } from "../../snapshot/labels.ts";
import { isReady } from "../../snapshot/nodes.ts";
import type { Requirement, Taint } from "../../snapshot/objects/common.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import type { Pod, PodSpec } from "../../snapshot/objects/pod.ts";
import { isGpu } from "../../snapshot/quantity.ts";
import { VOLCANO } from "../../snapshot/shared-cards.ts";
import { rootOf } from "../../snapshot/workloads.ts";
import { isInfrastructure, isStuckTerminating } from "../holders.ts";
import { fullNameOf } from "../names.ts";
import { isAutomaticTaint, isControlPlaneTaint, labelMeant, shouldOffer } from "../node-fits.ts";
import type { Inquiry } from "../rule.ts";
import { askingAtMost } from "./asking-less.ts";
import { cardWays, fewerCards } from "./card-fixes.ts";
import { withPodSpec } from "./change.ts";
import { deleting, freeing, requestFor } from "./deleting.ts";
import { COST, eachContainer, editing, type Fix, type Ways, withResource } from "./fix.ts";

/** Returns the ways past each thing that keeps the pod off this node. */
export function nodeWays({ node, misfits }: NodeFit, inquiry: Inquiry): Ways[] {
  // The cordon's own taint is skipped, since uncordoning removes it.
  const distinct = misfits.filter(
    (misfit) => misfit.reason !== "taint" || !misfit.taint.key.endsWith("/unschedulable"),
  );
  return isReady(node) ? distinct.map((misfit) => waysPast(misfit, node, inquiry)) : [[]];
}

const only = (fix: Fix | undefined): Ways => (fix ? [[fix]] : []);

function waysPast(misfit: Misfit, node: Node, inquiry: Inquiry): Ways {
  switch (misfit.reason) {
    case "cordoned": {
      const change = {
        op: "patch",
        object: node,
        after: { ...node, spec: { ...node.spec, unschedulable: false } },
      } as const;
      return only({
        key: `uncordon ${node.metadata.name}`,
        cost: COST.uncordon,
        by: "staff",
        text: say("fix.uncordon", { node: node.metadata.name }),
        change,
      });
    }
    case "taint":
      return only(tolerating(misfit.taint, inquiry));
    case "selector":
      return only(selecting(misfit.requirement, node));
    case "resource":
      return makingRoom(misfit, node, inquiry);
    case "card":
      return cardWays(misfit, node, inquiry);
    case "one-share":
      return only(fewerCards(misfit.resource, 1, inquiry));
    case "port":
      return [
        ...(inquiry.pod.spec.hostNetwork ? [] : only(WITHOUT_HOST_PORTS)),
        ...only(deleting(misfit.other, inquiry)),
      ];
    case "spread":
      return only(SPREADING_IF_POSSIBLE);
    case "affinity": {
      const side = misfit.rule === "near" ? "podAffinity" : "podAntiAffinity";
      const drop = editing(side, COST.dropRule, say("fix.remove", { field: `affinity.${side}` }), (spec) => ({
        ...spec,
        affinity: { ...spec.affinity, [side]: undefined },
      }));
      return [
        ...(misfit.rule === "repelled" ? [] : only(drop)),
        ...(misfit.other && misfit.rule !== "near" ? only(deleting(misfit.other, inquiry)) : []),
      ];
    }
    case "device": {
      const { snapshot } = inquiry;
      const users = devicesOn(node.metadata.name, snapshot)
        .map((device) => claimOn(device, snapshot))
        .map((claim) => (claim ? podsUsing(claim, snapshot) : []));
      const share = (pod: Pod): number =>
        users.reduce((total, sharing) => total + (sharing.includes(pod) ? 1 / sharing.length : 0), 0);
      return freeing(misfit.requested - misfit.free - 1e-9, [...new Set(users.flat())], share, (pod) =>
        deleting(pod, inquiry),
      );
    }
    default:
      return [];
  }
}

const WITHOUT_HOST_PORTS = editing("hostPort", COST.dropRule, say("fix.remove", { field: "hostPort" }), (spec) =>
  eachContainer(spec, (container) => ({
    ...container,
    ports: container.ports?.map((port) => ({ ...port, hostPort: undefined, hostIP: undefined })),
  })),
);

const SPREADING_IF_POSSIBLE = editing("spread", COST.less, say("fix.spread"), (spec) => ({
  ...spec,
  topologySpreadConstraints: spec.topologySpreadConstraints?.map((rule) => ({
    ...rule,
    minDomains: undefined,
    whenUnsatisfiable: "ScheduleAnyway",
  })),
}));

/** A group gets the GPU taint's toleration and its own pool's, and no other. */
function tolerating(taint: Taint, { pod, permitted }: Inquiry): Fix | undefined {
  const rightful = isGpu(taint.key) || tolerates(permitted, taint);
  if (isAutomaticTaint(taint) || isControlPlaneTaint(taint) || (permitted && !rightful)) return undefined;
  const aimsThere = Object.keys(pod.spec.nodeSelector ?? {}).length > 0 || pod.spec.affinity?.nodeAffinity;
  const { key, value, effect } = taint;
  const toleration = value ? { key, operator: "Equal", value, effect } : { key, operator: "Exists", effect };
  const shown = showTaint(taint);
  return editing(
    `tolerate ${shown}`,
    rightful || aimsThere ? COST.correction : COST.dropRule,
    say(rightful ? "fix.tolerate" : "fix.tolerateIfYours", { taint: shown }),
    (spec) => ({
      ...spec,
      tolerations: [...(spec.tolerations ?? []), toleration],
    }),
  );
}

/** Corrects the requirement to the label that was meant or, failing that, drops it. */
function selecting(requirement: Requirement, node: Node): Fix | undefined {
  const { key } = requirement;
  if (key === "metadata.name") return undefined;
  const meant = labelMeant(requirement, node);
  const edit = (spec: PodSpec): PodSpec => {
    const { [key]: selected, ...others } = spec.nodeSelector ?? {};
    const terms = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms.map(
      (term) => ({
        ...term,
        matchExpressions: term.matchExpressions?.flatMap((one) =>
          one.key !== key ? one : meant ? { key: meant[0], operator: "In", values: [meant[1]] } : [],
        ),
      }),
    );
    // A term with nothing left in it would match no node, where it now should match any.
    const required = terms?.every((term) => term.matchExpressions?.length || term.matchFields?.length)
      ? { nodeSelectorTerms: terms }
      : undefined;
    return {
      ...spec,
      nodeSelector: selected === undefined ? spec.nodeSelector : { ...others, ...(meant && { [meant[0]]: meant[1] }) },
      affinity: terms
        ? { ...spec.affinity, nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: required } }
        : spec.affinity,
    };
  };
  const old = showRequirement(requirement);
  const text = meant ? say("fix.select", { meant: meant.join("="), old }) : say("fix.unselect", { old });
  return editing(`select ${key}`, meant ? COST.correction : COST.dropRule, text, edit);
}

function makingRoom(
  { resource, requested, free, allocatable }: MisfitOf<"resource">,
  node: Node,
  inquiry: Inquiry,
): Ways {
  if (isGpu(resource) && !shouldOffer(node, resource))
    return gpuResourcesOf(node)
      .filter((other) => isSubstitute(resource, other))
      .map((other) => [renaming(resource, other)]);
  const holders = inquiry.snapshot.podsOn(node);
  const evicting = (wanted: number): Ways =>
    freeing(wanted - free, holders, requestFor(resource), (holder) => removing(holder, resource, inquiry));
  const [lessThanFree, lessThanAll] = [free, allocatable].map((max) =>
    resource === "pods" ? [] : askingAtMost(resource, max, inquiry),
  );
  return [
    ...(lessThanFree?.length ? [lessThanFree] : []),
    ...(requested <= allocatable
      ? evicting(requested)
      : lessThanAll?.length && free < allocatable
        ? evicting(allocatable).map((way) => [...lessThanAll, ...way])
        : []),
  ];
}

/** A program is built for one vendor's cards, and Volcano's vGPUs need another scheduler too. */
const isSubstitute = (resource: string, other: string): boolean =>
  (vendorOf(resource) ?? NVIDIA) === (vendorOf(other) ?? NVIDIA) && other !== VOLCANO.resource;

function renaming(resource: string, other: string): Fix {
  // The largest MIG slice is the nearest thing to a whole card.
  const size = Number(/mig-(\d+)g/.exec(other)?.[1] ?? 9);
  return editing(`rename ${resource}`, COST.otherResource - size / 10, say("fix.rename", { resource, other }), (spec) =>
    eachContainer(spec, (container) => {
      const count = container.resources?.limits?.[resource];
      if (count === undefined) return container;
      return withResource(withResource(container, resource, { requests: undefined, limits: undefined }), other, {
        limits: count,
      });
    }),
  );
}

function removing(holder: Pod, resource: string, inquiry: Inquiry): Fix | undefined {
  const { snapshot } = inquiry;
  if (isReservation(holder)) return undefined;
  if (isStuckTerminating(holder, snapshot.now)) {
    const text = say("fix.forceDelete", { name: fullNameOf(holder), node: holder.spec.nodeName ?? "" });
    return {
      key: `force ${holder.metadata.namespace}/${holder.metadata.name}`,
      cost: COST.forceDelete,
      by: "staff",
      text,
      change: { op: "delete", object: holder, force: true },
    };
  }
  const object = rootOf(holder, snapshot);
  if (
    !isGpu(resource) ||
    !isInfrastructure(holder) ||
    object.kind === "Pod" ||
    object.kind === "Job" ||
    object === rootOf(inquiry.workload, snapshot)
  )
    return deleting(holder, inquiry);
  const after = withPodSpec(object, (spec) =>
    eachContainer(spec, (container) => withResource(container, resource, { requests: undefined, limits: undefined })),
  );
  const text = say("fix.daemon", { name: fullNameOf(object), resource });
  return {
    key: `daemon ${object.metadata.namespace}/${object.metadata.name}`,
    cost: COST.daemon,
    by: "staff",
    text,
    change: { op: "patch", object, after },
  };
}
