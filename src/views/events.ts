import type { GroupEvents } from "../answers/runs.ts";
import { code, joined, say, time } from "../locales/phrase.ts";
import { type Event, lastSeenAt } from "../snapshot/objects/event.ts";
import type { Card } from "./card.ts";
import { elide } from "./elide.ts";
import { dated } from "./staleness.ts";

const [MAX_SHOWN, LONGEST_SHOWN] = [10, 200];

/** Shows the newest events, oldest first as in a log. If that leaves anything out, all are attached as a file. */
export function eventsCard(groups: readonly GroupEvents[]): Card {
  const about = ({ metadata, involvedObject: { kind, name } }: Event): string =>
    `${groups.length > 1 ? `${metadata.namespace}/` : ""}${kind.toLowerCase()}/${name}`;
  const events = groups
    .flatMap((group) => group.events)
    // Most events are dated only to the second, but their names end in a finer time.
    .toSorted((a, b) => lastSeenAt(a) - lastSeenAt(b) || fineTime(a).localeCompare(fineTime(b)));
  const shown = events.slice(-MAX_SHOWN);
  const lines = shown.map((event) =>
    joined(
      " · ",
      joined(" ", event.type === "Warning" ? "⚠️" : undefined, time(lastSeenAt(event))),
      code(about(event)),
      `${event.reason}: ${elide(event.message, LONGEST_SHOWN)}`,
    ),
  );
  const unseen = groups.some(({ namespace, snapshot }) => !snapshot.of("Event").covers(namespace));
  const isWhole = shown.length === events.length && shown.every(({ message }) => message.length <= LONGEST_SHOWN);
  const row = (event: Event): string =>
    `${[new Date(lastSeenAt(event)).toISOString(), event.type, about(event), event.reason, event.message].join("  ")}\n`;
  const card: Card = {
    tone: "neutral",
    title: say("events.title"),
    sections: [
      { lines },
      { lines: [say(unseen ? "events.unseen" : events.length > 0 ? "events.hint" : "events.none")] },
    ],
    files: isWhole ? undefined : [{ name: "events.txt", data: events.map(row).join("") }],
  };
  return groups[0] ? dated(card, groups[0].snapshot.moment) : card;
}

const fineTime = ({ metadata }: Event): string => metadata.name.split(".").at(-1) ?? "";
