import { confidential, say } from "../../locales/phrase.ts";
import { offeredGpus } from "../../snapshot/nodes.ts";
import type { KubeObject } from "../../snapshot/objects/common.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { type CustomWorkload, outlineOf } from "../../snapshot/operators/index.ts";
import { customWorkloadsIn } from "../../snapshot/ownership.ts";
import { gpusOf, isLive, isPlaced } from "../../snapshot/pods.ts";
import { hasAutoscaler, type Snapshot } from "../../snapshot/snapshot.ts";
import { podsOf } from "../../snapshot/workloads.ts";
import { groupBy, present, sum } from "../../util/collections.ts";
import { type Finding, inGeneral, staff, you } from "../finding.ts";
import { endOf, holderLines, isInfrastructure } from "../holders.ts";
import { fullNameOf, nodeNames } from "../names.ts";
import type { Inquiry, Rule } from "../rule.ts";
import { type Gang, gangOf, gangsOf, nodesFor, seating } from "./gang.ts";

const LASTING = { waitingHelps: false, overrides: ["gpus-busy", "gpus-fragmented"] } as const;

/** Finds a gang whose pods each fit but not all at once, and any pod that waits for GPUs that will never come free. */
export const gangRoom: Rule = (inquiry) => {
  const { pod, fitsNowhere, snapshot } = inquiry;
  if (!snapshot.of("Pod").covers() || !snapshot.of("Node").covers()) return undefined;
  const gang = gangOf(pod, snapshot);
  const waiting = gang?.waiting.length ? gang.waiting : heldPods(inquiry);
  const placed = new Set(gang?.placed);
  const size = waiting.length + placed.size;
  if (size === 1 && !fitsNowhere) return undefined;
  const stuck = stuckHolders(snapshot).filter((other) => !other.placed.some((one) => placed.has(one)));
  if (size === 1 && stuck.length === 0) return undefined;

  const open = nodesFor(pod, snapshot);
  const seats = seating(waiting, snapshot);
  const now = seats(() => true);
  // A pod that no node could ever take has a cause of its own.
  if (now === waiting.length || open.length === 0) return undefined;
  const isFixed = (holder: Pod): boolean => placed.has(holder) || isInfrastructure(holder);
  const atBest = seats(isFixed);
  if (atBest < waiting.length)
    return size === 1 || hasAutoscaler(snapshot)
      ? undefined
      : tooLarge([...placed, ...waiting], placed.size + atBest, inquiry);

  const blockers = neverEnding(stuck, placed, snapshot);
  const held = new Set(blockers.flatMap((blocker) => blocker.placed));
  if (seats((holder) => isFixed(holder) || held.has(holder)) < waiting.length) {
    const names = new Set(open.map(({ metadata }) => metadata.name));
    const inTheWay = blockers.filter((blocker) => blocker.placed.some(({ spec }) => names.has(spec.nodeName ?? "")));
    return blocked(inTheWay, gang, inquiry);
  }
  if (fitsNowhere) return undefined;
  const holders = open.flatMap((node) => snapshot.podsOn(node)).filter((one) => gpusOf(one) > 0 && !placed.has(one));
  return {
    code: holders.length > 0 ? "gpus-busy" : "node-resources-short",
    summary: say("gang.waits", { size, room: placed.size + now }),
    evidence: holderLines(holders, snapshot),
    waitingHelps: true,
    openEnded: holders.length > 0 && holders.every((holder) => endOf(holder, snapshot) === undefined),
    remedies: [you(say("gang.waitOrFewer"))],
  };
};

/** The line releases a run only with room for all the pods that it lacks. */
const heldPods = ({ pod, held, lacking }: Inquiry): Pod[] =>
  held && lacking > 1
    ? Array.from({ length: lacking }, (_, index) => ({
        ...pod,
        metadata: { ...pod.metadata, name: `${pod.metadata.name}-${index}` },
      }))
    : [pod];

function tooLarge(pods: readonly Pod[], room: number, { pod, snapshot }: Inquiry): Finding {
  const open = nodesFor(pod, snapshot);
  const closed = snapshot.nodes.filter((node) => offeredGpus(node) > 0 && !open.includes(node));
  const gpus = sum(pods, gpusOf);
  return {
    code: "request-too-large",
    summary: say("gang.tooLarge", { size: pods.length, room }),
    evidence: present(
      gpus > 0 &&
        say("gang.gpus", { gpus, offered: sum(open, offeredGpus), nodes: nodeNames(open.map((node) => ({ node }))) }),
      gpus > 0 && closed.length > 0 && say("gang.closed", { nodes: nodeNames(closed.map((node) => ({ node }))) }),
    ),
    ...LASTING,
    remedies: [you(say("gang.fewer"))],
  };
}

/** A holder that does no work: a gang that lacks pods, or what a finished workload has left running. */
type Holder = Gang & { readonly leftover?: CustomWorkload };

function stuckHolders(snapshot: Snapshot): Holder[] {
  const stays = (pod: Pod): boolean => isPlaced(pod) && isLive(pod) && endOf(pod, snapshot) === undefined;
  return customWorkloadsIn(undefined, snapshot)
    .flatMap((workload): Holder[] => {
      const { state, cleanUpBy } = outlineOf(workload);
      if (cleanUpBy && (state === "succeeded" || state === "failed"))
        return [{ workload, leftover: workload, placed: podsOf(workload, snapshot).filter(stays), waiting: [] }];
      return gangsOf(workload, snapshot).filter(({ waiting, placed }) => waiting.length > 0 && placed.every(stays));
    })
    .filter(({ placed }) => placed.some(gpusOf));
}

/** A gang that gets its last pods once ordinary work has ended will end too, which may let in the next. */
function neverEnding(stuck: readonly Holder[], own: ReadonlySet<Pod>, snapshot: Snapshot): Holder[] {
  let left = stuck.slice(0, MAX_STUCK).map((holder) => ({ holder, seats: seating(holder.waiting, snapshot) }));
  for (;;) {
    const held = new Set([...own, ...left.flatMap(({ holder }) => holder.placed)]);
    const still = left.filter(
      ({ holder, seats }) =>
        holder.leftover !== undefined || seats((pod) => held.has(pod) || isInfrastructure(pod)) < holder.waiting.length,
    );
    if (still.length === left.length) return still.map(({ holder }) => holder);
    left = still;
  }
}

const MAX_STUCK = 20;

function blocked(blockers: readonly Holder[], own: Gang | undefined, { pod, snapshot }: Inquiry): Finding | undefined {
  const first = blockers.find(({ workload }) => workload.metadata.namespace === pod.metadata.namespace) ?? blockers[0];
  if (!first) return undefined;
  const named = [...blockers.slice(0, 4), ...(own?.placed.length ? [own] : [])];
  // Another group reads only what a namespace holds in all.
  const lines = [...groupBy(named, ({ workload }) => workload.metadata.namespace)].flatMap(([namespace, holders]) =>
    holders.map(({ workload, placed, waiting }, index) => {
      const values = { name: fullNameOf(workload), gpus: sum(placed, gpusOf), lacking: waiting.length };
      const inAll =
        index === 0
          ? holderLines(
              holders.flatMap((holder) => holder.placed),
              snapshot,
            )
          : "";
      return confidential(namespace, say(waiting.length > 0 ? "deadlock.holds" : "leftover.holds", values), inAll);
    }),
  );
  const whoever = ({ metadata }: KubeObject): typeof you =>
    metadata.namespace === pod.metadata.namespace ? you : staff;
  const { leftover } = blockers.find((blocker) => blocker.leftover) ?? {};
  if (leftover) {
    const values = { name: fullNameOf(leftover), setting: outlineOf(leftover).cleanUpBy ?? "" };
    return {
      code: "gpus-busy",
      summary: say("leftover.summary", values),
      evidence: lines,
      ...LASTING,
      remedies: [
        whoever(leftover)(
          confidential(leftover.metadata.namespace, say("leftover.delete", values), say("fix.deleteOthers", values)),
        ),
      ],
    };
  }
  const name = fullNameOf(first.workload);
  return {
    code: "gang-deadlock",
    summary: say(own?.placed.length ? "deadlock.summary" : "deadlock.behind", { name }),
    evidence: lines,
    ...LASTING,
    remedies: present(
      own?.placed[0] && whoever(first.workload) === staff && you(say("deadlock.stopOwn")),
      inGeneral(whoever(first.workload)(say("deadlock.stopOne", { name }))),
      staff(say("deadlock.prevent")),
    ),
  };
}
