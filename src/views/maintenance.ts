import { joined, say, type Text, time } from "../locales/phrase.ts";
import { isOver, isUnderWay, type Maintenance } from "../waitlist/closures.ts";
import { type Card, present } from "./card.ts";

const span = ({ start, end }: Maintenance): Text => say("maintenance.span", { start: time(start), end: time(end) });

/** The announcement, which is edited as the window opens and closes. */
export function maintenanceCard(window: Maintenance, now: number): Card {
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
    say(isOver(window, now) ? "recovery.runs" : "maintenance.runs"),
  );
  return {
    tone: isOver(window, now) ? "neutral" : "waiting",
    title: joined(" ", "🔧", say(`maintenance.${state}`)),
    sections: [{ lines }],
  };
}

/** For staff, with a button that ends each. */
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
