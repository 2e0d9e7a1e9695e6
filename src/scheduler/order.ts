import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf, holdsResources } from "../snapshot/pods.ts";
import { sum } from "../util/collections.ts";
import { MINUTE } from "../util/duration.ts";
import { allGpusOf, type Line, type LineEntry, type Steps } from "./entry.ts";
import { fairOrder, memberKey } from "./fair-share.ts";
import type { Placement } from "./placement.ts";

/** A GPU that was only just assigned counts as this much usage, so that tied groups take turns. */
const JUST_GIVEN = MINUTE;

/** The runs that have had their turn come first. */
export function* inOrder(waiting: readonly LineEntry[], line: Line, placement: Placement): Steps<LineEntry[]> {
  const { use, useOfMembers, runOf } = line;
  const isFirst = ({ front, keepsTurn }: LineEntry): boolean => Boolean(front || (use && keepsTurn));
  const [first, rest] = [waiting.filter(isFirst), waiting.filter((entry) => !isFirst(entry))];
  if (!use) return [...first, ...rest];
  const ofAuthor = (pods: readonly Pod[], { author }: LineEntry): Pod[] =>
    pods.filter((pod) => runOf?.(pod)?.author === author);
  const holders = ({ pod }: LineEntry): readonly Pod[] => placement.holdersIn(pod.metadata.namespace);
  const byGpuTime = yield* fairOrder(rest, {
    ofGroup: (entry) => (use[entry.tenant.name] ?? 0) + JUST_GIVEN * sum(holders(entry), gpusOf),
    ofMember: (entry) =>
      (useOfMembers?.[memberKey(entry.tenant.name, entry.author ?? "")] ?? 0) +
      JUST_GIVEN * sum(ofAuthor(holders(entry), entry), gpusOf),
    costOf: (entry) =>
      allGpusOf(entry) * Math.max(JUST_GIVEN, entry.usual ?? entry.limit) * placement.prospects(entry.pod).rate,
  });

  // Runs without GPUs cost no GPU time, so they share their turns by how many such pods each owner has running.
  const withoutGpus = rest.filter(({ gpus }) => gpus === 0);
  const running = ({ pod }: LineEntry): Pod[] =>
    placement.world
      .of("Pod")
      .in(pod.metadata.namespace)
      .filter((other) => holdsResources(other) && gpusOf(other) === 0);
  const byPods = (yield* fairOrder(withoutGpus, {
    ofGroup: (entry) => running(entry).length,
    ofMember: (entry) => ofAuthor(running(entry), entry).length,
    costOf: ({ pods }) => pods,
  })).toReversed();
  return [...first, ...byGpuTime.map((entry) => (entry.gpus === 0 && byPods.pop()) || entry)];
}
