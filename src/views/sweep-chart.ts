import type { SweepMember } from "../answers/sweeps.ts";
import type { Rank } from "../domain/sweep.ts";
import { valueOf } from "../sweeps/ranking.ts";
import { pointOf } from "../training/series.ts";
import { groupBy, unique } from "../util/collections.ts";
import { rounded } from "./curves.ts";
import { elide } from "./elide.ts";
import { INK, MARGIN, picture, text, WIDTH } from "./svg.ts";
import { valueIn, varyingIn } from "./sweep-table.ts";

const MAX = { variables: 3, values: 8 };
const PLOT = { left: 220, right: WIDTH - 2 * MARGIN, top: 84, row: 36 };
const DOT = "#748ffc";

/**
 * Draws a row for each value of a variable, with a dot at the figure of each run that had it. `ranked` has the members
 * of `all` with the best first. Returns undefined if there are no two figures to compare.
 */
export function sweepChart(
  all: readonly SweepMember[],
  ranked: readonly SweepMember[],
  rank: Rank,
): string | undefined {
  const points = ranked.flatMap((member) => {
    const value = pointOf(valueOf(member, rank.figure) ?? "nan");
    return value === null ? [] : { member, value };
  });
  const [best] = points;
  if (!best || points.length < 2) return undefined;
  const [min, max] = [Math.min(...points.map(({ value }) => value)), Math.max(...points.map(({ value }) => value))];
  // One run that diverged would otherwise squeeze all the others into a corner.
  const isLog = min > 0 && max / min > 50;
  const scale = isLog ? Math.log : Number;
  const xOf = (value: number): number =>
    Math.round(
      PLOT.left +
        (PLOT.right - PLOT.left) * (max === min ? 0.5 : (scale(value) - scale(min)) / (scale(max) - scale(min))),
    );

  const shapes = [
    text(MARGIN, 42, `${elide(rank.figure, 24)}${isLog ? " (log)" : ""}`, 26, INK.text),
    text(WIDTH - MARGIN, 42, `${rank.best} ${valueOf(best.member, rank.figure)}`, 26, INK.free, "end"),
    text(PLOT.left, PLOT.top, rounded(min), 20, INK.faint, "middle"),
    text(PLOT.right, PLOT.top, rounded(max), 20, INK.faint, "middle"),
  ];
  let y = PLOT.top;
  for (const variable of varyingIn(all).slice(0, MAX.variables)) {
    // A variable with many values shows its best ones, in the order in which they were typed.
    const rows = new Map([...groupBy(points, ({ member }) => valueIn(member, variable))].slice(0, MAX.values));
    shapes.push(text(MARGIN, y, elide(variable, 12), 24, DOT));
    for (const value of unique(all.map((member) => valueIn(member, variable))).filter((one) => rows.has(one))) {
      y += PLOT.row;
      const own = rows.get(value) ?? [];
      const dot = (x: number, paint: string): string => `<circle cx="${x}" cy="${y - 7}" r="8" ${paint}/>`;
      const isBest = own.some((point) => point === best);
      const dots = own.map(({ member, value: at }) =>
        dot(
          xOf(at),
          member.stage === "succeeded"
            ? `fill="${DOT}" opacity="0.7"`
            : `fill="none" stroke="${INK.faint}" stroke-width="2"`,
        ),
      );
      shapes.push(
        text(PLOT.left - 24, y, elide(value ?? "", 13), 22, isBest ? INK.free : INK.text, "end"),
        `<path d="M${PLOT.left} ${y - 7}H${PLOT.right}" stroke="${INK.faint}" opacity="0.3"/>`,
        ...unique(dots),
        isBest ? dot(xOf(best.value), `fill="${INK.free}"`) : "",
      );
    }
    y += PLOT.row + 8;
  }
  return picture(shapes, y - PLOT.row + MARGIN);
}
