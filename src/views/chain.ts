import type { Run } from "../domain/run.ts";
import { isSweepId } from "../domain/sweep.ts";
import { code, say, type Text } from "../locales/phrase.ts";
import { failureLine, startLines } from "../runs/chain.ts";
import type { Chain } from "../scheduler/chains.ts";
import type { Fact } from "./card.ts";

export function chainFacts({ after }: Pick<Run, "after">): Fact[] {
  if (!after) return [];
  const { id, members: [best] = [] } = after;
  return [{ label: say("chain.fact"), value: best ? say("chain.best", { id, best }) : code(id) }];
}

/** Says why a run never ran, if its chain broke. */
export function brokenLine({ after }: Pick<Run, "after">): Text | undefined {
  if (!after?.broken) return undefined;
  const why = failureLine(after.broken);
  return after.broken.id === after.id ? say("chain.broken", { why }) : say("chain.brokenBefore", { id: after.id, why });
}

/** The ping of one run stands for those of its author's other runs. */
export const othersLine = ({ after }: Pick<Run, "after">): Text | undefined =>
  after?.ping === "for-all" ? say("chain.others") : undefined;

/** Tells the author at once what the run waits for, and what it gets from that. */
export function acceptedLines(run: Pick<Run, "after" | "gates">, hasVolume: boolean): Text[] {
  if (!run.after) return [];
  const { id } = run.after;
  return [
    say(run.gates?.includes("after") ? "chain.accepted" : "chain.noWait", { id }),
    hasVolume && isSweepId(id) ? say("chain.folders") : say(hasVolume ? "chain.folder" : "chain.noFolder", { id }),
  ];
}

/** The status has room for the likelier of the two estimates. */
export const waitParts = ({ after }: Pick<Run, "after">, start: Chain["start"] | undefined): Text[] =>
  after && start ? [say("chain.status", { id: after.id }), ...startLines(start).slice(0, 1)] : [];
