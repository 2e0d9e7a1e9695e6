import { byImportance } from "../training/figures.ts";
import { pointOf, type Series } from "../training/series.ts";
import { elide } from "./elide.ts";
import { INK, MARGIN, picture, text, WIDTH } from "./svg.ts";

const MAX_PANELS = 4;
const COLOURS = ["#748ffc", INK.free, "#f0b232", "#e599f7"];
const PANEL = { height: 200, title: 44, plot: 130, left: 132, right: WIDTH - MARGIN };

/** Four digits fit beside the axis. */
export function rounded(value: number): string {
  const isPlain = value === 0 || (Math.abs(value) >= 0.01 && Math.abs(value) < 1e6);
  return isPlain ? String(Number(value.toPrecision(4))) : value.toExponential(1);
}

function panel({ name, points, stride, count, last }: Series, index: number): string {
  const { left, right, plot } = PANEL;
  const [top, colour] = [MARGIN + index * PANEL.height + PANEL.title, COLOURS[index] ?? INK.text];
  const values = [...points, pointOf(last)];
  const finite = values.filter((value) => value !== null);
  const [min, max] = [Math.min(...finite), Math.max(...finite)];
  const marks = values.map((value, at) => {
    const x = (left + ((right - left) * Math.min(at * stride, count)) / count).toFixed(1);
    if (value === null) return { shape: `<rect x="${x}" y="${top}" width="3" height="12" fill="${INK.fault}"/>` };
    const y = (top + plot * ((max - value) / (max - min) || (max === min ? 0.5 : 0))).toFixed(1);
    return {
      // The line breaks where a value was not a number.
      stroke: `${typeof values[at - 1] === "number" ? "L" : "M"}${x} ${y}`,
      shape: values.length <= 30 ? `<circle cx="${x}" cy="${y}" r="4" fill="${colour}"/>` : "",
    };
  });
  return [
    text(MARGIN, top - 22, elide(name, 30), 24, colour),
    text(right, top - 22, last, 24, INK.text, "end"),
    text(left - 12, top + 10, rounded(max), 18, INK.faint, "end"),
    text(left - 12, top + plot + 2, rounded(min), 18, INK.faint, "end"),
    `<path d="M${left} ${top}H${right}M${left} ${top + plot}H${right}" stroke="${INK.faint}" opacity="0.3"/>`,
    `<path d="${marks.map(({ stroke = "" }) => stroke).join("")}" fill="none" stroke="${colour}" stroke-width="3" stroke-linejoin="round"/>`,
    ...marks.map(({ shape }) => shape),
  ].join("");
}

/** Draws each figure in the order in which its values were printed. Returns undefined if none has a curve. */
export function curves(series: readonly Series[]): string | undefined {
  const drawn = series
    .filter(({ isFigure, points }) => isFigure && points.some((point) => point !== null))
    .toSorted(byImportance)
    .slice(0, MAX_PANELS);
  return drawn.length > 0 ? picture(drawn.map(panel), MARGIN + drawn.length * PANEL.height) : undefined;
}
