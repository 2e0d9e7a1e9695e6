import type { FilesAnswer, VolumeContents } from "../answers/files.ts";
import { RESULT_LIMITS } from "../domain/run.ts";
import { shownPath, type VolumeEntry, type VolumeListing } from "../domain/storage.ts";
import { code, joined, say, type Text, time } from "../locales/phrase.ts";
import { showBytes } from "../snapshot/quantity.ts";
import { present, sum } from "../util/collections.ts";
import { baseName } from "../util/files.ts";
import { type Card, note, type Section } from "./card.ts";
import { attached, leftOutLines } from "./results.ts";

const MAX_SHOWN = 25;

const ICONS = { folder: "📁", file: "📄", link: "🔗", other: "📄" };

const nameOf = ({ name, kind }: VolumeEntry): string => (kind === "folder" ? `${name}/` : name);
const sizeOf = ({ size, kind }: VolumeEntry): string | undefined =>
  size === undefined || kind === "link" ? undefined : showBytes(size);

function entryLines({ entries, count }: VolumeListing, max: number): Text[] {
  const lines = entries
    .slice(0, max)
    .map((entry) =>
      joined(" · ", joined(" ", ICONS[entry.kind], code(nameOf(entry))), sizeOf(entry), time(entry.changedAt)),
    );
  return present(...lines, count > lines.length && joined(" ", "…", say("list.more", { count: count - lines.length })));
}

function totalLine({ entries, count }: VolumeListing): Text {
  if (count === 0) return say("files.empty");
  const isExact = entries.length === count && entries.every(({ size }) => size !== undefined);
  return say(isExact ? "files.total" : "files.atLeast", {
    count,
    size: showBytes(sum(entries, ({ size = 0 }) => size)),
  });
}

function listingCard(path: string, listing: VolumeListing): Card {
  const { entries, free } = listing;
  const row = (entry: VolumeEntry): string =>
    `${new Date(entry.changedAt).toISOString()}\t${sizeOf(entry) ?? ""}\t${JSON.stringify(nameOf(entry)).slice(1, -1)}\n`;
  const room = free === undefined ? undefined : say("files.free", { size: showBytes(free) });
  return {
    tone: "neutral",
    title: say("files.title"),
    sections: [
      { lines: [code(shownPath(path)), ...entryLines(listing, MAX_SHOWN)] },
      { lines: [joined(" ", totalLine(listing), room), say("files.how", { max: showBytes(RESULT_LIMITS.bytes) })] },
    ],
    files: entries.length > MAX_SHOWN ? [{ name: "files.txt", data: entries.map(row).join("") }] : undefined,
  };
}

function questionCard(path: string, doomed: VolumeListing, confirmation: string): Card {
  const { self } = doomed;
  const inside =
    self.kind === "folder"
      ? [...entryLines(doomed, 10), totalLine(doomed)]
      : entryLines({ ...doomed, count: 1, entries: [{ ...self, name: baseName(path) }] }, 1);
  return {
    ...note("waiting", say("files.confirm", { path: shownPath(path) }), ...inside),
    buttons: [{ action: "confirm", id: confirmation, label: say("button.delete"), style: "danger" }],
  };
}

export function filesCard(answer: FilesAnswer): Card {
  const path = shownPath(answer.path);
  if ("listing" in answer) return listingCard(answer.path, answer.listing);
  if ("doomed" in answer) return questionCard(answer.path, answer.doomed, answer.confirmation);
  if ("uploaded" in answer)
    return note(
      "good",
      say(answer.wasReplaced ? "files.replaced" : "files.uploaded", { path, size: showBytes(answer.uploaded) }),
    );
  if ("file" in answer) {
    const { file } = answer;
    // A chat service refuses an attachment without content.
    return {
      ...note("good", joined(" · ", code(path), showBytes(file.data.length))),
      files: file.data.length > 0 ? [file] : undefined,
    };
  }
  const { files, leftOut } = answer.folder;
  const lines = [
    joined(" · ", code(path), say("files.fetched", { count: files.length })),
    ...leftOutLines(leftOut, answer.path),
  ];
  return {
    ...note(leftOut.count > 0 ? "waiting" : "good", ...lines),
    files: attached(answer.folder, `${baseName(path)}.zip`),
  };
}

/** Shows what would be lost with each volume. */
export const contentsSections = (volumes: readonly VolumeContents[]): Section[] =>
  volumes.map(({ claim, size, listing, unread = [] }) => ({
    heading: say("contents.heading", { claim, size }),
    lines: listing ? [...entryLines(listing, 8), totalLine(listing)] : [say("contents.unseen"), ...unread],
  }));
