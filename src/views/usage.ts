import type { DayOfUse } from "../domain/usage.ts";
import { code, duration, joined, say } from "../locales/phrase.ts";
import { groupBy, sum } from "../util/collections.ts";
import { HOUR, MINUTE } from "../util/duration.ts";
import type { Card } from "./card.ts";
import { csvOf, textCell } from "./csv.ts";
import { elide } from "./elide.ts";
import { INK, MARGIN, picture, short, text, WIDTH } from "./svg.ts";

interface Row {
  readonly label: string;
  readonly gpuTime: number;
  readonly runs: number;
  readonly meanWait: number;
}

function rowOf(label: string, days: readonly DayOfUse[]): Row {
  const runs = sum(days, (day) => day.runs);
  return {
    label,
    runs,
    gpuTime: sum(days, ({ gpuTime }) => gpuTime),
    meanWait: runs && sum(days, ({ waited }) => waited) / runs,
  };
}

const hours = (time: number): number => Number((time / HOUR).toFixed(2));
const MAX_BARS = 31;

/** One group's days or, for several groups, their totals. */
export function usageCard(days: readonly DayOfUse[]): Card {
  const groups = [...groupBy(days, ({ group }) => group)]
    .map(([group, own]) => rowOf(group, own))
    .toSorted((a, b) => b.gpuTime - a.gpuTime);
  const bars =
    groups.length === 1 ? days.slice(-MAX_BARS).map((day) => rowOf(day.day, [day])) : groups.slice(0, MAX_BARS);
  const lines = groups.map(({ label, gpuTime, runs, meanWait }) =>
    joined(": ", code(label), say("usage.line", { hours: hours(gpuTime), runs, wait: duration(meanWait) })),
  );
  return {
    tone: "neutral",
    title: say("usage.title", { from: days[0]?.day ?? "", to: days.at(-1)?.day ?? "" }),
    sections: [{ lines }, { lines: [say("usage.legend")] }],
    picture: { name: "usage.png", svg: chart(bars) },
    files: [{ name: "usage.csv", data: csv(days) }],
  };
}

function chart(rows: readonly Row[]): string {
  const [left, longest, height] = [220, WIDTH - 220 - MARGIN - 110, 58];
  const series = [
    { colour: "#5c7cfa", scale: HOUR, valueOf: (row: Row) => row.gpuTime, show: (time: number) => `${hours(time)}h` },
    {
      colour: "#f0b232",
      scale: MINUTE,
      valueOf: (row: Row) => row.meanWait,
      show: (time: number) => (time < MINUTE ? `${Math.round(time / 1000)}s` : short(time)),
    },
  ];
  const shapes = rows.flatMap((row, index) => [
    text(MARGIN, MARGIN + index * height + 32, elide(row.label, 14), 22, INK.text),
    ...series.map(({ colour, scale, valueOf, show }, line) => {
      const [y, length] = [
        MARGIN + index * height + line * 24,
        (longest * valueOf(row)) / Math.max(scale, ...rows.map(valueOf)),
      ];
      return `<rect x="${left}" y="${y}" width="${Math.max(2, length)}" height="20" rx="3" fill="${colour}"/>${text(left + length + 10, y + 18, show(valueOf(row)), 20, colour)}`;
    }),
  ]);
  return picture(shapes, 2 * MARGIN + rows.length * height);
}

function csv(days: readonly DayOfUse[]): string {
  const rows = days.map((day) => [
    day.day,
    textCell(day.group),
    (day.gpuTime / HOUR).toFixed(4),
    day.runs,
    (rowOf("", [day]).meanWait / MINUTE).toFixed(2),
  ]);
  return csvOf([["day", "group", "gpu_hours", "runs", "mean_wait_minutes"], ...rows]);
}
