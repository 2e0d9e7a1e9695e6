import { joined, say, type Text, time } from "../locales/phrase.ts";
import { isOver, isUnderWay, type Maintenance } from "../scheduler/closures.ts";
import { minBy, present } from "../util/collections.ts";
import type { Card } from "./card.ts";

const span = ({ start, end }: Maintenance): Text => say("maintenance.span", { start: time(start), end: time(end) });

/** What becomes of the waiting runs when a window is over. */
export function afterWindowLine(all: readonly Maintenance[], now: number): Text {
  const next = minBy(
    all.filter((window) => !isOver(window, now)),
    ({ start }) => start,
  );
  return next ? say("maintenance.another", { span: span(next) }) : say("recovery.runs");
}

/** The announcement, which is edited as the window opens and closes. */
export function maintenanceCard(window: Maintenance, all: readonly Maintenance[], now: number): Card {
  const calledOff = window.endedAt !== undefined && window.endedAt < window.start;
  const state = calledOff
    ? "calledOff"
    : isOver(window, now)
      ? "over"
      : isUnderWay(window, now)
        ? "underWay"
        : "planned";
  const lines = present<Text>(
    span(window),
    window.reason,
    !isOver(window, now) ? say("maintenance.runs") : afterWindowLine(all, now),
  );
  return {
    tone: isOver(window, now) ? "neutral" : "waiting",
    title: joined(" ", "🔧", say(`maintenance.${state}`)),
    sections: [{ lines }],
  };
}

/** Lists the windows for staff, each with a button that ends it. */
export function windowsCard(windows: readonly Maintenance[], ...remarks: Text[]): Card {
  const lines = windows.map((window, index) => joined(" · ", `${index + 1}`, span(window), window.reason));
  return {
    tone: "neutral",
    title: say("maintenance.title"),
    sections: [{ lines: remarks }, { lines: lines.length > 0 ? lines : [say("maintenance.none")] }],
    buttons: windows.map(({ id }, index) => ({
      action: "end",
      id,
      label: say("button.end", { number: index + 1 }),
      style: "danger",
    })),
  };
}
