import type { AuditEntry } from "../domain/audit-entry.ts";
import { channel, code, joined, say, type Text, time, user } from "../locales/phrase.ts";
import { type Card, note } from "./card.ts";
import { csvOf, textCell } from "./csv.ts";

const MARKS = { done: "✅", refused: "⛔", failed: "❌" };

/** Returns an answer's first sentence, with its channels as links. No id is cut in two. */
function startOf(answer: string): Text {
  const start = answer.replace(/(?<=^.{20,}?\.) .*/s, "").replace(/^(.{120}\d{0,20}).*/s, "$1");
  return joined("", ...start.split(/#(\d{15,20})/).map((part, index) => (index % 2 ? channel(part) : part)));
}

/** The newest few, and all as a file. */
export function auditCard(entries: readonly AuditEntry[]): Card {
  if (entries.length === 0) return note("neutral", say("audit.none"));
  const lines = entries
    .slice(0, 12)
    .map((entry) =>
      joined(
        " · ",
        joined(" ", MARKS[entry.outcome], time(entry.at)),
        entry.user ? user(entry.user) : "gpubot",
        entry.group,
        code(entry.action.slice(0, 90)),
        startOf(entry.answer),
      ),
    );
  const rows = entries.map((entry) => [
    new Date(entry.at).toISOString(),
    ...[entry.user, entry.group, entry.action, entry.outcome, entry.answer].map((text = "") => textCell(text)),
  ]);
  return {
    tone: "neutral",
    title: say("audit.title"),
    sections: [{ lines }],
    files: [{ name: "audit.csv", data: csvOf([["time", "user", "group", "action", "outcome", "answer"], ...rows]) }],
  };
}
