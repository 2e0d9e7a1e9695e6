import type { MemberSummary } from "../domain/sweep-record.ts";
import type { Rank } from "../domain/sweep.ts";
import { byImportance, isHeldOut, isLowerBetter, isSetting } from "../training/figures.ts";
import { pointOf } from "../training/series.ts";
import { groupBy } from "../util/collections.ts";

export const valueOf = ({ figures }: MemberSummary, figure: string | undefined): string | undefined =>
  figures.find(({ name }) => name === figure)?.value;

/** Returns the figures' names, with the most telling first. One that only echoes a variable is left out. */
export function figureNamesOf(members: readonly MemberSummary[]): string[] {
  const echoes = new Set(members.flatMap(({ each }) => each.map(({ name }) => name.toLowerCase())));
  const printers = groupBy(
    members.flatMap(({ figures }) => figures),
    ({ name }) => name,
  );
  const most = Math.max(...[...printers.values()].map(({ length }) => length));
  const weight = (name: string): number => ((printers.get(name)?.length ?? 0) * 4 < most ? 2 : isHeldOut(name) ? 0 : 1);
  return [...printers.keys()]
    .filter((name) => !echoes.has(name))
    .toSorted((a, b) => weight(a) - weight(b) || byImportance({ name: a }, { name: b }));
}

/** Returns the order that was asked for, as the programs spell its figure, or else the likeliest one. */
export function rankFor(members: readonly MemberSummary[], asked: Rank | undefined): Rank | undefined {
  if (asked && members.some((member) => valueOf(member, asked.figure))) return asked;
  const names = figureNamesOf(members);
  const longer = asked && names.find((name) => name.split(/[_/.-]/).includes(asked.figure));
  if (asked) return longer ? { ...asked, figure: longer } : undefined;
  const figure = names.find((name) => !isSetting(name));
  return figure ? { figure, best: isLowerBetter(figure) ? "min" : "max" } : undefined;
}

/** The members are listed in this order. An `unfinished` one has a figure from part of its work, which proves less. */
const TIERS = ["finished", "unfinished", "no-number", "silent", "pending"] as const;
export type Tier = (typeof TIERS)[number];

export function tierOf(member: MemberSummary, rank: Rank | undefined): Tier {
  const value = valueOf(member, rank?.figure);
  if (value === undefined) return member.seconds === undefined ? "pending" : "silent";
  return pointOf(value) === null ? "no-number" : member.outcome === "succeeded" ? "finished" : "unfinished";
}

/** Returns the members with the best first. Equals keep their order. */
export function ranked<T extends MemberSummary>(members: readonly T[], rank: Rank | undefined): T[] {
  return members
    .map((member) => ({
      member,
      tier: TIERS.indexOf(tierOf(member, rank)),
      score: (pointOf(valueOf(member, rank?.figure) ?? "nan") ?? 0) * (rank?.best === "max" ? -1 : 1),
    }))
    .toSorted((a, b) => a.tier - b.tier || a.score - b.score)
    .map(({ member }) => member);
}
