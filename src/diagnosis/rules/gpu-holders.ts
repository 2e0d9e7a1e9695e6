import { misfitsOf, type NodeFit } from "../../fit/fit.ts";
import type { Misfit, MisfitOf } from "../../fit/misfit.ts";
import { code, confidential, say, type Text, time } from "../../locales/phrase.ts";
import { gpuResourcesOf } from "../../snapshot/gpu-hardware.ts";
import { kindOf } from "../../snapshot/gpu-kinds.ts";
import { gpuTypeOf } from "../../snapshot/gpu-type.ts";
import { showRequirement, showTaint } from "../../snapshot/labels.ts";
import { freeGpusOn, isReady } from "../../snapshot/nodes.ts";
import { instant } from "../../snapshot/objects/common.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { gpusOf } from "../../snapshot/pods.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { podsOf, rootOf } from "../../snapshot/workloads.ts";
import { groupBy, present, sum } from "../../util/collections.ts";
import { type Finding, inGeneral, staff, you } from "../finding.ts";
import { holdingsOn, rounded, sharesLine } from "../gpu-ledger.ts";
import { offerList } from "../gpu-offers.ts";
import { gpusHeld, type Holding, holdingLines, isInfrastructure, isStuckTerminating, untilOf } from "../holders.ts";
import { fullNameOf, nodeNames, some } from "../names.ts";
import { gpuShortage } from "../node-fits.ts";
import type { Inquiry, Rule } from "../rule.ts";
import { isOfGpuType } from "./gpu-type.ts";

/** A node whose GPUs would do, if they were not held. */
interface Taken {
  readonly node: Node;
  readonly short: MisfitOf<"resource">;
  readonly holdings: readonly Holding[];
}

export const gpuHolders: Rule = (inquiry) => {
  const { closest, snapshot } = inquiry;
  const taken = closest.flatMap((nodeFit): Taken | [] => {
    const { node } = nodeFit;
    const short = gpuShortage(nodeFit);
    if (!short || short.requested > short.allocatable || !isReady(node)) return [];
    return { node, short, holdings: holdingsOn(node, short.resource, snapshot) };
  });
  const isStuck = ({ nature, pods }: Holding): boolean =>
    nature === "terminating" && pods.every((pod) => isStuckTerminating(pod, snapshot.now));
  const byCause = groupBy(taken, (node) =>
    blockedBy(isDaemon, node) ? "daemon" : blockedBy(isStuck, node) ? "stuck" : "work",
  );
  const [daemon, stuck, inUse] = [byCause.get("daemon"), byCause.get("stuck"), byCause.get("work")];
  // A replica is not said to wait for its sibling replicas' GPUs if there are other GPUs that it should have had.
  const own = new Set(podsOf(inquiry.workload, snapshot));
  const onlyFellows = inUse?.every(
    ({ holdings }) => holdings.length > 0 && podsIn(holdings).every((pod) => own.has(pod)),
  );
  const work = onlyFellows && (daemon ?? stuck ?? !closest.every(gpuShortage)) ? undefined : inUse;
  const waitingHelps = work ? undefined : false;
  return [
    ...(daemon ? [{ ...heldByDaemon(daemon, inquiry), waitingHelps }] : []),
    ...(stuck ? [{ ...heldByTerminating(podsIn(holdingsOf(stuck).filter(isStuck))), waitingHelps }] : []),
    ...(work ? [fragmented(work, inquiry) ?? busy(work, inquiry)] : []),
  ];
};

const holdingsOf = (nodes: readonly Taken[]): Holding[] => nodes.flatMap(({ holdings }) => holdings);
const podsIn = (holdings: readonly Holding[]): Pod[] => holdings.flatMap(({ pods }) => pods);
const isDaemon = ({ nature, pods }: Holding): boolean => nature !== "work" && pods.every(isInfrastructure);

/** Whether these holders are what blocks the pod, either now or for good because they never leave. */
function blockedBy(isHolder: (holding: Holding) => boolean, { short, holdings }: Taken): boolean {
  const held = gpusHeld(holdings.filter(isHolder));
  return held > 0 && (short.free + held >= short.requested || short.allocatable - held < short.requested);
}

function heldByDaemon(nodes: readonly Taken[], { snapshot }: Inquiry): Finding {
  const daemons = podsIn(holdingsOf(nodes).filter(isDaemon));
  return {
    code: "gpu-held-by-daemon",
    summary: say("daemon.summary", { gpus: sum(daemons, gpusOf) }),
    evidence: [
      ...[...groupBy(daemons, (pod) => rootOf(pod, snapshot))].slice(0, 4).map(([root, pods]) =>
        say("daemon.holds", {
          name: fullNameOf(root),
          gpus: sum(pods, gpusOf),
          nodes: some(pods.map((pod) => pod.spec.nodeName ?? "")),
        }),
      ),
      say("daemon.comesBack"),
    ],
    remedies: [inGeneral(staff(say("daemon.dropLimit")))],
  };
}

function heldByTerminating(pods: readonly Pod[]): Finding {
  return {
    code: "gpu-held-by-terminating",
    summary: say("terminating.summary"),
    evidence: pods.slice(0, 4).flatMap((pod) => {
      const { namespace, deletionTimestamp, finalizers = [] } = pod.metadata;
      const values = {
        name: fullNameOf(pod),
        node: pod.spec.nodeName ?? "",
        since: time(instant(deletionTimestamp) ?? 0),
      };
      const kept =
        finalizers.length > 0
          ? [confidential(namespace, say("terminating.finalizers", { finalizers: some(finalizers) }))]
          : [];
      return [say("terminating.pod", values), ...kept];
    }),
    remedies: [staff(say("terminating.checkFirst"))],
  };
}

function fragmented(nodes: readonly Taken[], inquiry: Inquiry): Finding | undefined {
  const requested = nodes[0]?.short.requested ?? 0;
  const open = inquiry.meant.filter(({ misfits }) => misfits.every(({ reason }) => reason === "resource"));
  const free = sum(open, (nodeFit) => gpuShortage(nodeFit)?.free ?? 0);
  if (free < requested) return undefined;
  const emptiest = nodes.toSorted((a, b) => b.short.free - a.short.free);
  return {
    code: "gpus-fragmented",
    summary: say("fragmented.summary", { free, requested }),
    evidence: [
      ...[...groupBy(emptiest, ({ short }) => short.free)]
        .slice(0, 4)
        .map(([gpus, same]) => say("fragmented.free", { gpus, nodes: nodeNames(same) })),
      say("fragmented.closest", { nodes: nodeNames(emptiest.slice(0, 1)) }),
      ...holdingLines(holdingsOf(emptiest.slice(0, 1)), inquiry.snapshot),
    ],
    ...waitingFor(holdingsOf(nodes), inquiry.snapshot),
    remedies: [inGeneral(you(say("fragmented.wait")))],
  };
}

/** Says how far waiting for these holders helps. */
export function waitingFor(
  holdings: readonly Holding[],
  snapshot: Snapshot,
): Pick<Finding, "waitingHelps" | "openEnded" | "remedies"> {
  const stays = (holding: Holding): boolean => untilOf(holding, snapshot) === undefined;
  return {
    waitingHelps: true,
    openEnded: snapshot.of("Pod").covers() && holdings.length > 0 && holdings.every(stays),
    remedies: [inGeneral(you(say(holdings.some(stays) ? "busy.wait" : "remedy.nothingToDo")))],
  };
}

function busy(nodes: readonly Taken[], inquiry: Inquiry): Finding {
  const { snapshot } = inquiry;
  const holdings = holdingsOf(nodes);
  const [type, gpus] = [gpuTypeOf(inquiry.pod), Math.ceil(rounded(gpusHeld(holdings)))];
  const held = type ? say("gpuType.busy", { type, gpus }) : say("busy.summary", { gpus });
  return {
    code: "gpus-busy",
    summary: snapshot.of("Pod").covers() ? held : say("busy.unseen"),
    evidence: [
      ...holdingLines(holdings, snapshot),
      ...idleElsewhere(inquiry),
      ...present(nodes[0] && sharesLine(nodes[0].node)),
      ...(inquiry.pod.spec.preemptionPolicy === "Never" ? [say("busy.neverPreempts")] : []),
    ],
    ...waitingFor(holdings, snapshot),
  };
}

/** Answers "but a GPU is free" by listing the free GPUs on nodes that are closed to this pod, with what closes them. */
function idleElsewhere({ pod, meant, closest, snapshot }: Inquiry): Text[] {
  if (meant.length === closest.length || !snapshot.of("Pod").covers()) return [];
  const spokenOf = new Set(closest);
  const idle = meant.filter((nodeFit) => !spokenOf.has(nodeFit) && freeGpusOn(nodeFit.node, snapshot) > 0);
  const isOtherType = (nodeFit: NodeFit): boolean =>
    misfitsOf(nodeFit, "selector").some((gap) => isOfGpuType(pod, gap));
  // Another `gpu-type` does not open a node that is closed in other ways too.
  const otherType = idle.filter((nodeFit) =>
    nodeFit.misfits.every((misfit) => misfit.reason === "selector" && isOfGpuType(pod, misfit)),
  );
  const offers = otherType.flatMap(({ node }) => kindOf(node) ?? []);
  const barrierOf = ({ node, misfits }: NodeFit): string | undefined =>
    misfits.map(barrier).find(Boolean) ??
    (gpuShortage({ node, misfits })?.allocatable === 0 ? gpuResourcesOf(node).join(" ") : undefined);
  const closed = [
    ...groupBy(
      idle.filter((nodeFit) => !isOtherType(nodeFit)),
      barrierOf,
    ),
  ]
    .flatMap(([reason, same]) =>
      reason ? say("busy.idleElsewhere", { nodes: nodeNames(same), reason: code(reason) }) : [],
    )
    .slice(0, 3);
  return present(offers.length > 0 && say("gpuType.othersFree", { offers: offerList(offers) }), ...closed);
}

function barrier(misfit: Misfit): string | undefined {
  if (misfit.reason === "taint") return showTaint(misfit.taint);
  if (misfit.reason === "selector") return showRequirement(misfit.requirement);
  return misfit.reason === "volume" ? `persistentvolumeclaim/${misfit.claim}` : undefined;
}
